"""The beam search behind bots, hints, reviews and their puzzles. docs/review.md explains it.

It never looks at the real state, only at worlds: copies in which all that the mover cannot see is dealt anew.
"""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from engines import CHANCE
from engines.core.state import State
from engines.core.steps import Move
from engines.core.turns import Turn
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.evaluators import Evaluator, Score

Line = tuple[Move, ...]
MAX_OWN_MOVES = 24
"""A turn that has no end of its own is cut off here."""


class SearchLimits(NamedTuple):
    """The size of a search. It has no time limit, so the same seed gives the same result."""

    finalists: int
    """The moves that are kept after the first look."""
    beam: int
    """The lines that are kept at each step of a turn."""
    worlds: int
    next_round: bool = False
    """Whether a turn is scored only after every seat has had one more."""


FIRST_LOOK = SearchLimits(finalists=1, beam=1, worlds=1)
PLAY = SearchLimits(finalists=3, beam=3, worlds=3)
ADVICE = SearchLimits(finalists=9, beam=8, worlds=6)


class Sample:
    """A figure, measured once in each world."""

    def __init__(self, values: Iterable[float]) -> None:
        self.values = tuple(values)
        self.mean = fmean(self.values)

    def __sub__(self, other: "Sample") -> "Sample":
        """World by world, so that the luck which two moves share cancels out."""
        return Sample(own - theirs for own, theirs in zip(self.values, other.values, strict=True))

    @property
    def error(self) -> float:
        """The standard error of the mean. It takes two worlds or more."""
        return stdev(self.values) / sqrt(len(self.values))

    @property
    def at_least(self) -> float:
        """A lower confidence bound: the mean less two standard errors."""
        return self.mean - 2 * self.error


class Ending(NamedTuple):
    """Where a line leads in one world."""

    line: Line
    """The mover's own moves."""
    state: State[Any]
    score: Score


class Estimate:
    """How good a move is, with its best follow-up."""

    def __init__(self, move: Move, endings: Sequence[Ending]) -> None:
        self.move, self.endings = move, endings
        self.value = Sample(each.score.value for each in endings)
        self.lead = Sample(each.score.lead for each in endings)
        self.chance = Sample(each.score.chance for each in endings)


def imagined(state: State[Any], rng: Random) -> State[Any]:
    """A world: the state with all that the mover cannot see dealt anew."""
    assert state.actor is not None
    return state.imagine(state.actor, rng.randrange)


def quick_move(evaluator: Evaluator, state: State[Any]) -> Move:
    """The move that looks best at once."""
    seat, moves = state.actor, evaluator.follow_ups(state)
    assert seat is not None
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: evaluator.score(state.play(move), seat).value)


def after_turn(evaluator: Evaluator, state: State[Any], turn: Turn, rng: Random) -> State[Any]:
    """Quick moves and draws, for as long as this turn lasts."""
    while state.actor is not None and state.game.turn(state) == turn:
        move = state.draw(rng.randrange) if state.actor == CHANCE else quick_move(evaluator, state)
        state = state.play(move)
    return state


class Search:
    """The search of one decision. The beam never drops the line `known`, such as the one really played."""

    def __init__(
        self,
        evaluator: Evaluator,
        state: State[Any],
        rng: Random,
        progress: Progress = unwatched,
        known: Line = (),
    ) -> None:
        assert state.actor is not None
        self._evaluator, self._state, self._seat = evaluator, state, state.actor
        self._rng, self._progress, self._known = rng, progress, known

    def best_moves(self, moves: Sequence[Move], limits: SearchLimits) -> list[Estimate]:
        """The finalists, best first. Of equal moves, the one with the shorter turn comes first."""
        if len(moves) > limits.finalists:
            kept = {each.move for each in _ranked(self.estimates(moves, FIRST_LOOK))[: limits.finalists]}
            moves = [move for move in moves if move in kept]
        return _ranked(self.estimates(moves, limits))

    def estimates(self, moves: Sequence[Move], limits: SearchLimits) -> list[Estimate]:
        """One for each move, in fresh worlds. All moves meet the same worlds and the same luck."""
        worlds = [(imagined(self._state, self._rng), self._rng.getrandbits(32)) for _ in range(limits.worlds)]
        estimates = []
        for number, move in enumerate(moves):
            self._progress(number, len(moves))
            endings = [self._best_ending(world, move, limits.beam, luck) for world, luck in worlds]
            if limits.next_round:
                endings = [
                    self._a_round_later(each, luck) for each, (_, luck) in zip(endings, worlds, strict=True)
                ]
            estimates.append(Estimate(move, endings))
        return estimates

    def _a_round_later(self, ending: Ending, luck: int) -> Ending:
        """The ending, scored after every seat has had one more turn. Unchanged if the turn is no one seat's."""
        game, rng, turn = self._state.game, Random(luck), self._state.game.turn(self._state)
        if turn.seat is None:
            return ending
        state = after_turn(self._evaluator, ending.state, turn, rng)
        for _seat in range(state.players):
            state = after_turn(self._evaluator, state, game.turn(state), rng)
        return ending._replace(score=self._evaluator.score(state, self._seat))

    def _best_ending(self, world: State[Any], move: Move, width: int, luck: int) -> Ending:
        """A beam search through the mover's own moves, to the end of the turn."""
        evaluator, seat = self._evaluator, self._seat
        if projected := evaluator.project(world, move, Random(luck).randrange):
            return Ending((move,), world.play(move), evaluator.score(projected, seat))
        beam, endings = [self._extended((), world, move, luck)], []
        while beam:
            longer = []
            for ending, later_luck in beam:
                line, state, _score = ending
                if evaluator.turn_is_over(state, seat) or len(line) == MAX_OWN_MOVES:
                    endings.append(ending)
                else:
                    longer += [self._extended(line, state, each, later_luck) for each in self._next(ending)]
            longer.sort(key=lambda each: (not self._is_known(each[0].line), -each[0].score.value))
            beam = longer[: width + any(self._is_known(ending.line) for ending, _luck in longer[:1])]
        return max(endings, key=lambda each: each.score.value)

    def _is_known(self, line: Line) -> bool:
        return line == self._known[: len(line)]

    def _next(self, ending: Ending) -> Sequence[Move]:
        moves = self._evaluator.follow_ups(ending.state)
        known = self._known[len(ending.line) :][:1] if self._is_known(ending.line) else ()
        return [*moves, *(move for move in known if move in ending.state.options and move not in moves)]

    def _extended(self, line: Line, state: State[Any], move: Move, luck: int) -> tuple[Ending, int]:
        """Play a move, then draws and rivals' replies. `luck` seeds the next draw, and goes up by 1 with each."""
        evaluator, seat, state = self._evaluator, self._seat, state.play(move)
        while state.actor != seat and not evaluator.turn_is_over(state, seat):
            if state.actor == CHANCE:
                state, luck = state.play(state.draw(Random(luck).randrange)), luck + 1
            else:
                state = state.play(quick_move(evaluator, state))
        return Ending((*line, move), state, evaluator.score(state, seat)), luck


def _ranked(estimates: Sequence[Estimate]) -> list[Estimate]:
    """Best first, without the moves that throw away every chance to win while another keeps one."""
    hopeful = [each for each in estimates if each.chance.mean > 0]
    return sorted(hopeful or estimates, key=lambda each: (-each.value.mean, len(each.endings[0].line)))
