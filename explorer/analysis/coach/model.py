"""The learned evaluation: each seat's expected final points, and from those its chance to win."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp, hypot
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, json

from engines.core.game import Game
from engines.core.judge import Features, Judge
from engines.core.state import State

STEPS = 40
"""Weights are worked out once for each of so many steps of a phase."""
UNLEARNED_TEMPERATURE = 5.0
FINAL_TEMPERATURE = 0.3
"""In a phase that has no weights because nothing is left to decide in it."""


class Phase(Struct, frozen=True):
    """Each list has an entry for evenly spaced points of the phase, from its end back to its start."""

    weights: dict[str, list[float]]
    """By feature: the points still to come for each unit of it."""
    temperature: dict[int, list[float]]
    """By number of players: the lead, in points, that makes a seat e times as likely to win as a rival."""
    secret_bonus: dict[int, list[float]] = {}
    """By number of players: the points by which what a rival chose and hides beats what is dealt to it anew."""


class Learned(Struct, frozen=True):
    """A game's data file."""

    games: int
    phases: dict[str, Phase]


class Forecast(NamedTuple):
    """By seat."""

    points: list[float]
    """Expected at the end. Unless the game has a par, only their differences mean anything."""
    chances: list[float]


def _interpolated(knots: Sequence[float], left: float) -> float:
    place = left * (len(knots) - 1)
    low = min(int(place), len(knots) - 2)
    return knots[low] + (knots[low + 1] - knots[low]) * (place - low)


class Model:
    """In a phase that it has not learned, the points stand as they are."""

    def __init__(self, judge: Judge[Any], learned: Learned) -> None:
        self.learned, self._judge = learned, judge
        self._weights: dict[tuple[str, int], Mapping[str, float]] = {}

    def weights(self, features: Features) -> Mapping[str, float]:
        """The final points for each unit of a feature."""
        key = features.phase, round(features.left * STEPS)
        if key not in self._weights:
            weights = defaultdict[str, float](float, points=1)
            if phase := self.learned.phases.get(features.phase):
                for name, knots in phase.weights.items():
                    weights[name] += _interpolated(knots, key[1] / STEPS)
            self._weights[key] = weights
        return self._weights[key]

    def forecast(self, state: State[Any], viewer: int | None = None) -> Forecast:
        """In a world that `viewer` has imagined, its rivals get the bonus for their secrets."""
        features = self._judge.features(state)
        if state.actor is None:
            winners = state.winners()
            chances = [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]
            return Forecast([own["points"] for own in features.seats], chances)
        weight = self.weights(features).__getitem__
        points = [
            sum(map(mul, map(weight, own), own.values())) + self._judge.pending_points(state, seat)
            for seat, own in enumerate(features.seats)
        ]
        phase = self.learned.phases.get(features.phase)
        if viewer is not None and phase and phase.secret_bonus:
            bonus = _interpolated(phase.secret_bonus[len(points)], features.left)
            points = [each if seat == viewer else each + bonus for seat, each in enumerate(points)]
        return Forecast(points, self._chances(points, features))

    def _temperature(self, features: Features) -> float:
        if not (phases := self.learned.phases):
            return UNLEARNED_TEMPERATURE
        players, phase = len(features.seats), phases.get(features.phase)
        now = _interpolated(phase.temperature[players], features.left) if phase else FINAL_TEMPERATURE
        return hypot(now, *[phases[name].temperature[players][-1] for name in features.later])

    def _chances(self, points: list[float], features: Features) -> list[float]:
        """A softmax, in which the par takes part like a seat. A retired seat that is already beaten has none."""
        par = [] if self._judge.par is None else [self._judge.par]
        best, temperature = max(points + par), self._temperature(features)
        odds = [exp((each - best) / temperature) for each in points + par]
        final = {seat: features.seats[seat]["points"] for seat in features.retired}
        for seat, own in final.items():
            if own < max([*final.values(), *par]):
                odds[seat] = 0
        total = sum(odds)
        return [each / total for each in odds[: len(points)]]


def file_of(game: Game[Any]) -> Path:
    if not game.strategy.weights_file:
        raise TypeError(f"{game.title} needs a strategy with a weights_file.")
    return game.strategy.weights_file


@lru_cache(maxsize=16)
def model_of(game: Game[Any]) -> Model:
    file = game.strategy.weights_file
    learned = json.decode(file.read_bytes(), type=Learned) if file and file.exists() else Learned(0, {})
    return Model(game.judge, learned)
