"""The learned evaluation: each seat's expected final points, and from those its chance to win."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, hypot
from operator import mul
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from engines.core.game import Game
from engines.core.judge import Outlook

STEPS = 40
"""Weights are worked out once for each of so many steps of a phase."""
UNLEARNED_DOUBT = 5.0
REMEMBERED = 1024


class Phase(Struct, frozen=True):
    """Each list has an entry for evenly spaced points of the phase, from its end back to its start."""

    weights: dict[str, list[float]]
    """By feature: the points still to come for each unit of it."""
    doubt: dict[int, list[float]]
    """By number of players: the lead, in points, that makes a seat e times as likely to win as a rival."""
    unseen: dict[int, list[float]] = {}
    """By number of players: the points by which what a rival chose and hides beats what is dealt to it anew."""


class Learned(Struct, frozen=True):
    """A game's data file."""

    games: int
    phases: dict[str, Phase]


def _between(knots: Sequence[float], left: float) -> float:
    place = left * (len(knots) - 1)
    low = min(int(place), len(knots) - 2)
    return knots[low] + (knots[low + 1] - knots[low]) * (place - low)


def features_of(game: Game[Any]) -> list[str]:
    return [name for aspect in game.judge.aspects for name in aspect.features]


class Model:
    """In a phase that it has not learned, the points stand as they are."""

    def __init__(self, game: Game[Any], learned: Learned) -> None:
        self.learned, self._par, self._features = learned, game.judge.par, features_of(game)
        self._weights: dict[tuple[str, int], list[float]] = {}
        self._sums: dict[int, tuple[float, list[float], Sequence[float]]] = {}
        self._doubts = lru_cache(REMEMBERED)(self._doubt)

    def weights(self, outlook: Outlook) -> list[float]:
        key = outlook.phase, round(outlook.left * STEPS)
        if key not in self._weights:
            phase = self.learned.phases.get(outlook.phase)
            row = [_between(phase.weights[name], key[1] / STEPS) if phase else 0 for name in self._features]
            self._weights[key] = [1 + row[0], *row[1:]]
        return self._weights[key]

    def points(self, outlook: Outlook) -> list[float]:
        """Unless the game has a par, only their differences mean anything."""
        weights = self.weights(outlook)
        return [self._sum(weights, features) for features in outlook.seats]

    def _sum(self, weights: list[float], features: Sequence[float]) -> float:
        """A judge hands out the same row again and again. It is kept with its sum, so that no other gets its id."""
        known = self._sums.get(id(features))
        if known is None or known[1] is not weights:
            if len(self._sums) >= REMEMBERED:
                self._sums.clear()
            known = self._sums[id(features)] = sum(map(mul, weights, features)), weights, features
        return known[0]

    def doubt(self, outlook: Outlook) -> float:
        return self._doubts(outlook.phase, outlook.left, outlook.later, len(outlook.seats))

    def _doubt(self, phase: str, left: float, later: tuple[str, ...], players: int) -> float:
        if not (phases := self.learned.phases):
            return UNLEARNED_DOUBT
        now = _between(phases[phase].doubt[players], left) if phase in phases else 0.3
        return hypot(now, *[phases[name].doubt[players][-1] for name in later if name in phases])

    def unseen(self, outlook: Outlook) -> float:
        phase = self.learned.phases.get(outlook.phase)
        return _between(phase.unseen[len(outlook.seats)], outlook.left) if phase and phase.unseen else 0

    def shares(self, points: Sequence[float], doubt: float) -> list[float]:
        """Where nobody may win, they add up to less than 1."""
        field = points if self._par is None else [*points, self._par]
        best = max(field)
        odds = [exp((each - best) / doubt) for each in field]
        total = sum(odds)
        return [each / total for each in odds[: len(points)]]


def file_of(game: Game[Any]) -> Path:
    return game.folder() / "analysis" / "learned.json"


_MODELS: dict[type, Model] = {}


def model_of(game: Game[Any]) -> Model:
    if type(game) not in _MODELS:
        file = file_of(game)
        learned = json.decode(file.read_bytes(), type=Learned) if file.exists() else Learned(0, {})
        _MODELS[type(game)] = Model(game, learned)
    return _MODELS[type(game)]
