"""Cannons and engines as sources of strength, and the best use of any number of batteries."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

Drive = Literal["cannon", "engine"]
Boosts = tuple[tuple[str, str], ...]
"""Each powered tile that strengthens a cannon or an engine, with the one that it strengthens."""


class Mount(NamedTuple):
    """A cannon or an engine. Strengths are kept in halves."""

    halves: int
    forward: bool
    double: bool


class Plan(NamedTuple):
    """A strength in halves, with what is powered and boosted for it."""

    halves: int
    powered: tuple[str, ...] = ()
    boosts: Boosts = ()


def best_plans(mounts: Mapping[str, Mount], partial: Iterable[Plan]) -> tuple[Plan, ...]:
    """The strongest plan for at most 0, 1, 2... batteries, up to the most that can be of use.

    Each is one of the partial plans, completed with the singles and with the strongest doubles that it leaves.
    """
    singles = sum(mount.halves for mount in mounts.values() if not mount.double)
    doubles = sorted(
        (square for square in mounts if mounts[square].double), key=lambda at: -mounts[at].halves
    )
    by_cost: dict[int, Plan] = {}
    for start in partial:
        ladder = [start._replace(halves=start.halves + singles)]
        for square in doubles:
            if square not in start.powered:
                halves, powered, boosts = ladder[-1]
                ladder.append(Plan(halves + mounts[square].halves, (*powered, square), boosts))
        for plan in ladder:
            cost = len(plan.powered)
            if cost not in by_cost or plan.halves > by_cost[cost].halves:
                by_cost[cost] = plan
    best = [by_cost[0]]
    for cost in range(1, max(by_cost) + 1):
        best.append(max(best[-1], by_cost.get(cost, best[-1]), key=lambda plan: plan.halves))
    return tuple(best[: best.index(best[-1]) + 1])
