"""How good a state is in a game for which nothing has been learned: solved if it is small, and else played out."""

from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from engines import CHANCE
from engines.core.game import Game
from engines.core.state import State

SOLVE_STATES, SOLVE_DEPTH = 6000, 60
"""One attempt may visit so many new states, in lines of so many moves."""
MOST_LINES, PROBES = 10**8, 5
"""It is not made if one of so many random games suggests more lines of play than this."""
KEPT = 200_000
PLAYOUTS, MOVES, LONGEST = 200, 800, 400
"""Random games are played until there are so many, or they have taken so many moves. Each is cut off at the longest."""


class Prospects(NamedTuple):
    """By seat."""

    wins: tuple[float, ...]
    points: tuple[float, ...]


def _as_it_stands(state: State[Any]) -> Prospects:
    scores, winners = state.scores(), state.winners()
    return Prospects(
        tuple(1 / len(winners) if seat in winners else 0.0 for seat in range(len(scores))), scores
    )


def _mean(all_prospects: list[Prospects], weights: list[float] | None = None) -> Prospects:
    wins, points = (
        tuple(fmean(seat, weights) for seat in zip(*rows, strict=True))
        for rows in zip(*all_prospects, strict=True)
    )
    return Prospects(wins, points)


def played_out(state: State[Any], rng: Random) -> Prospects:
    """The mean of some games of random moves."""
    ends, moves = list[Prospects](), 0
    while len(ends) < PLAYOUTS and moves < MOVES:
        end, limit = state, moves + LONGEST
        while end.actor is not None and moves < limit:
            end = end.play(end.draw(rng.randrange) if end.actor == CHANCE else rng.choice(end.moves()))
            moves += 1
        ends.append(_as_it_stands(end))
    return _mean(ends)


class _TooLarge(Exception):
    pass


class Solver:
    """Expectimax to the end of the game, in which each seat wants the win first and the lead second.

    Whether a state is solved depends on that state alone, never on what was asked before.
    """

    def __init__(self) -> None:
        self._answers: dict[bytes, Prospects | None] = {}

    def solve(self, state: State[Any]) -> Prospects | None:
        """None if the game from here is too large, or can go round in a circle."""
        if (key := _key(state)) not in self._answers:
            answers = self._answers if len(self._answers) < KEPT else {}
            found: dict[bytes, Prospects | None] = {}
            try:
                _probe(state)
                _solved(state, found, 0)
                answers |= found
            except _TooLarge:
                answers[key] = None
            self._answers = answers
        return self._answers[key]


def _probe(state: State[Any]) -> None:
    """Knuth's estimate of a tree's size: the product of the numbers of choices along a line."""
    rng = Random(0)
    for _game in range(PROBES):
        end, lines = state, 1
        for _move in range(SOLVE_DEPTH):
            if end.actor is not None and (lines := lines * len(moves := end.moves())) <= MOST_LINES:
                end = end.play(rng.choice(moves))
        if end.actor is not None:
            raise _TooLarge


def _key(state: State[Any]) -> bytes:
    return msgspec.json.encode((state.game.write(state.table), state.pending))


def _solved(state: State[Any], found: dict[bytes, Prospects | None], depth: int) -> Prospects:
    """In `found`, None marks a state of the line that is being followed."""
    if known := found.get(key := _key(state)):
        return known
    if key in found or len(found) > SOLVE_STATES or depth > SOLVE_DEPTH:
        raise _TooLarge
    found[key] = None
    after = [_solved(state.play(move), found, depth + 1) for move in state.moves()]
    if (seat := state.actor) is None:
        best = _as_it_stands(state)
    elif seat == CHANCE:
        best = _mean(after, list(map(float, state.odds().values())))
    else:
        best = max(after, key=lambda each: (each.wins[seat], each.points[seat] - fmean(each.points)))
    found[key] = best
    return best


@lru_cache(maxsize=4)
def _solver_of(game: Game[Any]) -> Solver:
    return Solver()


def is_untrained(game: Game[Any]) -> bool:
    return not game.strategy.weights_file


def solved(state: State[Any]) -> Prospects | None:
    """A game with secrets is never solved: that would assume that every seat sees them."""
    return None if state.game.has_secrets else _solver_of(state.game).solve(state)


def prospects(state: State[Any], seed: float) -> Prospects:
    return _prospects(state.game, state, seed)


@lru_cache(maxsize=256)
def _prospects(game: Game[Any], state: State[Any], seed: float) -> Prospects:
    """A page asks again at each redrawing. Equal states can be of different games."""
    return solved(state) or played_out(state, Random(seed))
