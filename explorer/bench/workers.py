"""Simulation on two workers against one, by the clock on the wall. Each counts with its fastest round."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

import engines
from engines.core.state import State
from explorer.analysis import simulate
from explorer.bench.figures import Figure

ROUNDS = 5


def _rate(start: State[Any], games: int, workers: int) -> float:
    began = perf_counter()
    simulate(start, games, workers=workers)
    return games / (perf_counter() - began)


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    for name in games:
        start = engines.load(name).new()
        _rate(start, 50, 1)  # The first games fill the caches.
        count = max(round(10 * seconds * _rate(start, 100, 1)), 20)
        rounds = [(_rate(start, count, 1), _rate(start, count, 2)) for _round in range(ROUNDS)]
        one, two = (round(max(rates), 1) for rates in zip(*rounds, strict=True))
        yield Figure(f"workers: {name}, on 2", two, "games/s", one, "1 worker")
