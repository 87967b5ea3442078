"""What the search asks of a game: which moves to try, and how good a state is."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from engines.core.game import Game
from engines.core.state import State
from engines.core.steps import Move, Pick
from explorer.analysis.coach.model import Model, model_of
from explorer.analysis.playouts import Prospects, is_untrained, played_out, solved

WIN_POINTS = 8.0
"""What a sure win is worth over a sure loss, beyond the lead itself. So a leader likes the game to end."""


class Score(NamedTuple):
    """How good a state is for one seat."""

    lead: float
    """The expected final lead, in points."""
    chance: float
    """To win."""

    @property
    def value(self) -> float:
        """What the search makes as large as it can."""
        return self.lead + WIN_POINTS * (self.chance - 0.5)


def lead_of(points: Sequence[float], seat: int) -> float:
    """The seat's points less a weighted mean of its rivals', in which the best rival counts most."""
    rivals = [*points[:seat], *points[seat + 1 :]]
    return points[seat] - (0.7 * max(rivals) + 0.3 * sum(rivals) / len(rivals) if rivals else 0)


class Evaluator:
    """Scores by the game's rules of thumb. They give no chance to win, so that is always 0.5."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def score(self, state: State[Any], seat: int) -> Score:
        return Score(self.game.strategy.worth(state, seat), 0.5)

    def candidates(self, state: State[Any]) -> Sequence[Move]:
        """The moves to choose among."""
        return self.game.strategy.shortlist(state)

    def follow_ups(self, state: State[Any]) -> Sequence[Move]:
        """The moves to try later in the turn."""
        return self.candidates(state)

    def turn_is_over(self, state: State[Any], seat: int) -> bool:
        return state.actor is None or self.game.strategy.stops_search(state, seat)

    def project(self, state: State[Any], move: Move, pick: Pick) -> State[Any] | None:
        """A state to score in place of searching the turn, or None to search it."""
        return None


class LearnedEvaluator(Evaluator):
    """Scores by the game's features and their learned weights."""

    def __init__(self, game: Game[Any], model: Model) -> None:
        super().__init__(game)
        self._judge, self._model = game.judge, model

    def score(self, state: State[Any], seat: int) -> Score:
        points, chances = self._model.forecast(state)
        return Score(lead_of(points, seat), chances[seat])

    def candidates(self, state: State[Any]) -> Sequence[Move]:
        return self._judge.candidates(state)

    def follow_ups(self, state: State[Any]) -> Sequence[Move]:
        moves = self.candidates(state)
        return moves[:1] if self._judge.trusts_move_order else moves

    def project(self, state: State[Any], move: Move, pick: Pick) -> State[Any] | None:
        return self._judge.project(state, move, pick)


class PlayoutEvaluator(Evaluator):
    """Scores the state after each move by the games that can follow, so it needs nothing but the rules."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._rng, self._solving = Random(0), True

    def _solved(self, state: State[Any]) -> Prospects | None:
        """A failed attempt is costly, so after one no more are made."""
        found = solved(state) if self._solving else None
        self._solving = found is not None
        return found

    def follow_ups(self, state: State[Any]) -> Sequence[Move]:
        """Unless the game is solved: a move that wins at once, or else a random one, as in a playout."""
        moves = self.candidates(state)
        if self._solved(state):
            return moves
        ends = ((move, state.play(move)) for move in moves)
        wins = [move for move, end in ends if end.actor is None and end.winners() == (state.actor,)]
        return wins[:1] or [self._rng.choice(moves)]

    def score(self, state: State[Any], seat: int) -> Score:
        wins, points = self._solved(state) or played_out(state, self._rng)
        return Score(lead_of(points, seat), wins[seat])

    def turn_is_over(self, state: State[Any], seat: int) -> bool:
        return True


def best_evaluator(game: Game[Any], model: Model | None = None) -> Evaluator:
    """The learned one, if anything has been learned for the game."""
    if is_untrained(game):
        return PlayoutEvaluator(game)
    model = model or model_of(game)
    return LearnedEvaluator(game, model) if model.learned.phases else Evaluator(game)
