"""A seat's decisions, judged within a fixed amount of work, and its mistakes by opportunity."""

from bisect import insort
from collections.abc import Iterable
from math import inf
from random import Random
from typing import Any

from engines.core.game import Game
from engines.core.state import State
from explorer.analysis.coach.mistakes import Mistake, Suspect, judged, suspected
from explorer.analysis.coach.thinking import Line, Thinker
from explorer.study import Node

LARGE = 6.0
"""A suspect that seems to lose so many points is always measured, and at once."""


class Verdicts:
    """Each seat has its own work, or the verdicts on it would depend on a rival's secrets."""

    def __init__(self, game: Game[Any], shares: float) -> None:
        """`shares` is the number of seats whose work this one may use."""
        self._thinker = Thinker(game, reviewing=True)
        self._allowed = game.judge.effort.review_work * shares or inf
        self._found: list[Mistake] = []
        self.mistakes: list[Mistake] = []
        self.waiting: list[Suspect] = []
        """The small suspects that have not been measured, largest last."""

    def look_at(self, before: State[Any], node: Node, follow: Line, rng: Random) -> None:
        if not (suspect := suspected(self._thinker, before, node, follow, rng)):
            return
        if suspect.gap >= LARGE or self._allowed == inf:
            self._measure(suspect)
        else:
            insort(self.waiting, suspect, key=lambda each: each.gap)

    @property
    def spent(self) -> bool:
        return self._thinker.work >= self._allowed

    def measure_next(self) -> None:
        self._measure(self.waiting.pop())

    def _measure(self, suspect: Suspect) -> None:
        if mistake := judged(self._thinker, suspect):
            self._found.append(mistake)
            self.mistakes = _by_opportunity(self._found)


def _by_opportunity(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Each is listed once, at the decision that lost most by passing it over."""
    groups: list[list[Mistake]] = []
    for mistake in sorted(mistakes, key=lambda each: each.node.depth):
        alike, others = [mistake], []
        for group in groups:
            if any(map(mistake.repeats, group)):
                alike += group
            else:
                others.append(group)
        groups = [*others, alike]
    return [_headed(group) for group in groups]


def _headed(alike: list[Mistake]) -> Mistake:
    alike = sorted(alike, key=lambda each: each.node.depth)
    worst = max(alike, key=lambda each: each.loss)
    return worst._replace(again=tuple(each for each in alike if each is not worst))
