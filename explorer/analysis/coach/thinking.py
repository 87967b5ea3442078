"""Playing lines out with the learned evaluation. All of it happens in worlds that a seat has imagined."""

from collections.abc import Sequence
from math import tanh
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

from engines import CHANCE
from engines.core.game import Game
from engines.core.judge import Outlook
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.coach.model import Model, model_of

Line = tuple[Move, ...]
DEPTH = 10
LONGEST_WAIT = 400
STAKE = 4.0
"""The points that a sure win is worth beyond the lead itself, so that a leader likes the game to end."""


class Ending(NamedTuple):
    """Where a move leads in one world."""

    worth: float
    line: Line
    """The seat's own moves."""
    state: State[Any]
    outlook: Outlook | None = None
    """Of a stretch of play that was skipped, in place of the state's."""
    later: State[Any] | None = None
    """A round on, where that round was searched. The worth is then this state's."""


def lead_of(points: Sequence[float], seat: int) -> float:
    """Over the best rival, and a little over the others."""
    rivals = [*points[:seat], *points[seat + 1 :]]
    return points[seat] - (0.7 * max(rivals) + 0.3 * sum(rivals) / len(rivals) if rivals else 0)


class Thinker:
    def __init__(
        self, game: Game[Any], model: Model | None = None, wide: bool = False, reviewing: bool = False
    ) -> None:
        """A `wide` one follows a move up with the wide beam. A bot needs only one good turn, and can do without.

        One that is `reviewing` has no time for that, and takes more care only over an intricate move.
        """
        self.game, self.judge, self.model = game, game.judge, model or model_of(game)
        effort = self.judge.effort
        self._beam = max(effort.beam, effort.wide_beam * wide)
        self._careful_beam = max(self._beam, effort.review_beam * reviewing)
        self.work = 0
        """How many positions it has valued."""

    def points(self, state: State[Any], outlook: Outlook) -> list[float]:
        """Each seat's expected final points."""
        if state.actor is None:
            return [features[0] for features in outlook.seats]
        promise = self.judge.promise
        return [points + promise(state, seat) for seat, points in enumerate(self.model.points(outlook))]

    def shares(self, state: State[Any], viewer: int | None, outlook: Outlook | None = None) -> list[float]:
        """Each seat's chance to win in a world that `viewer` has imagined, or with None in the real one."""
        if state.actor is None:
            winners = state.winners()
            return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]
        outlook = outlook or self.judge.outlook(state)
        more = 0 if viewer is None else self.model.unseen(outlook)
        points = [each + more * (seat != viewer) for seat, each in enumerate(self.points(state, outlook))]
        return self.model.shares(points, self.model.doubt(outlook))

    def worth(self, state: State[Any], seat: int) -> float:
        """A game for which nothing was learned has its rule of thumb."""
        self.work += 1
        if not self.model.learned.phases:
            return self.game.worth(state, seat)
        outlook = self.judge.outlook(state)
        lead = lead_of(self.points(state, outlook), seat)
        if state.actor is None:
            return lead + (STAKE if seat in state.winners() else -STAKE)
        return lead + STAKE * tanh(lead / self.model.doubt(outlook) / 2)

    def ranked(self, state: State[Any], moves: Sequence[Move]) -> Sequence[Move]:
        """By how they look at once."""
        seat = state.actor
        assert seat is not None
        if len(moves) < 2 or self.judge.habitual:
            return moves
        return sorted(moves, key=lambda move: -self.worth(state.play(move), seat))

    def promising(self, state: State[Any], moves: Sequence[Move]) -> list[Move]:
        """Those that get a first look."""
        most, ranked = self.judge.effort.moves, self.ranked(state, moves)
        return [*ranked[:most], *filter(self.judge.underrated, ranked[most:])]

    def quick(self, state: State[Any], rng: Random) -> Move:
        """A draw, or the move that looks best at once."""
        if state.actor == CHANCE:
            return state.draw(rng.randrange)
        return self.ranked(state, self.judge.candidates(state))[0]

    def practised(self, state: State[Any], plan: Sequence[Move], rng: Random) -> Sequence[Move]:
        """The next moves in the games that it learns from. A plan for a turn holds until a draw comes."""
        width = self.judge.effort.practice_beam
        if not width or state.actor != self.game.turn(state).seat:
            return (self.quick(state, rng),)
        if plan and plan[0] in state.options:
            return plan
        firsts = self.ranked(state, self.judge.candidates(state))[: 2 * width]
        return self.own_turn(state, firsts, width, rng.random()).line if firsts[1:] else firsts

    def own_turn(self, state: State[Any], firsts: Sequence[Move], width: int, luck: float) -> Ending:
        """A beam search through the mover's own moves. Every line meets the same luck."""
        judge, seat = self.judge, state.actor
        assert seat is not None
        beam: list[tuple[float, Line, State[Any]]] = [(0, (move,), state.play(move)) for move in firsts]
        ends = []
        for depth in range(DEPTH + 1):
            longer = []
            for worth, line, start in beam:
                here = self._waited(start, seat, luck + depth)
                if here.actor != seat or depth == DEPTH or judge.at_rest(here, seat):
                    ends.append(
                        Ending(worth if depth and here is start else self.worth(here, seat), line, here)
                    )
                    continue
                for number, move in enumerate(judge.candidates(here)):
                    after = here.play(move)
                    habit = judge.habitual and not judge.at_rest(after, seat)
                    longer.append(
                        (worth - number if habit else self.worth(after, seat), (*line, move), after)
                    )
            beam = sorted(longer, key=itemgetter(0), reverse=True)[:width]
        return max(ends, key=itemgetter(0))

    def _waited(self, state: State[Any], seat: int, luck: float) -> State[Any]:
        """On through draws and rivals' moves, to the seat's next choice in this turn."""
        rng = None
        for _move in range(LONGEST_WAIT):
            if state.actor in (None, seat) or self.judge.at_rest(state, seat):
                break
            rng = rng or Random(luck)
            state = state.play(self.quick(state, rng))
        return state

    def _searched(self, state: State[Any], width: int, luck: float) -> State[Any]:
        """After the best turn that is found. An underrated move has a beam to itself, or it would be dropped early."""
        moves = self.judge.candidates(state)
        beams = [[move] for move in moves if self.judge.underrated(move)]
        beams.append([move for move in moves if not self.judge.underrated(move)])
        return max(
            (self.own_turn(state, each, width, luck) for each in beams if each), key=itemgetter(0)
        ).state

    def played_on(self, state: State[Any], mover: int, turns: int, width: int, luck: float) -> State[Any]:
        """After the turn under way, so many more. With a `width` each is searched."""
        rng, game = Random(luck), self.game
        turn = game.turn(state)
        turns += turn.seat == mover
        for _move in range(LONGEST_WAIT):
            if state.actor is None or turns <= 0:
                break
            if width and state.actor == turn.seat:
                state = self._searched(state, width, rng.random())
            else:
                state = state.play(self.quick(state, rng))
            if (now := game.turn(state)) != turn:
                turn, turns = now, turns - 1
        return state

    def ending(self, world: State[Any], move: Move, luck: float | None, turns: int = 0) -> Ending:
        """A move with its best follow-up, judged so many turns later. No luck means the plainest world."""
        seat, effort = world.actor, self.judge.effort
        assert seat is not None
        if outlook := self.judge.foresee(world, move, None if luck is None else Random(luck).randrange):
            return Ending(lead_of(self.model.points(outlook), seat), (move,), world.play(move), outlook)
        width = self._careful_beam if self.judge.intricate(world, move) else self._beam
        end = self.own_turn(world, (move,), width, luck or 0)
        if not turns:
            return end
        later = self.played_on(end.state, seat, turns, effort.reply_beam, luck or 0)
        return end._replace(worth=self.worth(later, seat))

    def a_round_later(self, world: State[Any], ending: Ending, luck: float) -> Ending:
        """Where a move leads after one more searched turn of every seat."""
        seat = world.actor
        assert seat is not None
        state = self.played_on(ending.state, seat, world.players, self.judge.effort.beam, luck)
        return ending._replace(worth=self.worth(state, seat), later=state)
