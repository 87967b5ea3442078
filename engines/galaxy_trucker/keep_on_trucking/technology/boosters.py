"""Boosters: chains through boosted, active components, and the best use of any number of batteries."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from engines.core.phrases import Refusal

Joins = Mapping[str, Sequence[str]]
Boosts = tuple[tuple[str, str], ...]
MAX_BOOSTED = 3


class Mount(NamedTuple):
    """A cannon or an engine: its strength and what a boost adds, in halves."""

    halves: int
    boost: int
    double: bool


class Plan(NamedTuple):
    """A strength in halves, what is powered for it, and each booster with what it boosts, in chain order."""

    halves: int
    powered: tuple[str, ...] = ()
    boosts: Boosts = ()


def in_reach(joins: Joins, kin: Container[str], boosts: Boosts, booster: str) -> list[str]:
    """KOT-BOOST-1: the components of its type joined to a booster, or to one that it is boosting."""
    chain = [booster, *[target for source, target in boosts if source == booster]]
    return sorted({other for link in chain for other in joins[link] if other in kin and other not in chain})


def targets(
    joins: Joins, mounts: Mapping[str, Mount], powered: Container[str], boosts: Boosts, booster: str
) -> list[str]:
    """What a powered booster can boost next."""
    near = in_reach(joins, mounts, boosts, booster)
    return [target for target in near if not _unfit(mounts, powered, boosts, booster, target)]


def _unfit(
    mounts: Mapping[str, Mount], powered: Container[str], boosts: Boosts, booster: str, target: str
) -> Refusal | None:
    if target not in mounts:
        return Refusal("KOT-BOOST-1", "Nothing at {0} is of this booster's type and working.", (target,))
    sources, boosted = zip(*boosts, strict=True) if boosts else ((), ())
    if target in boosted:
        return Refusal("KOT-BOOST-1", "{0} is already boosted, and nothing is boosted twice.", (target,))
    if sources.count(booster) >= MAX_BOOSTED:
        return Refusal(
            "KOT-BOOST-1", "The booster at {0} already boosts {1} components.", (booster, MAX_BOOSTED)
        )
    if mounts[target].double and target not in powered:
        return Refusal("KOT-BOOST-1", "The double at {0} is not powered, so it cannot be boosted.", (target,))
    return None


def why_not_boost(
    joins: Joins,
    mounts: Mapping[str, Mount],
    powered: Container[str],
    boosts: Boosts,
    booster: str,
    target: str,
) -> Refusal | None:
    if refusal := _unfit(mounts, powered, boosts, booster, target):
        return refusal
    if target not in in_reach(joins, mounts, boosts, booster):
        args = (target, booster)
        return Refusal(
            "KOT-BOOST-1", "{0} is joined neither to the booster at {1} nor to anything it boosts.", args
        )
    return None


def chains(joins: Joins, kin: Container[str], booster: str) -> list[tuple[str, ...]]:
    """Every set of components that one booster could boost, each in chain order, the shortest first."""
    found: dict[frozenset[str], tuple[str, ...]] = {}
    growing: list[tuple[str, ...]] = [()]
    for _length in range(MAX_BOOSTED):
        longer = [
            (*chain, target)
            for chain in growing
            for target in in_reach(joins, kin, tuple((booster, link) for link in chain), booster)
        ]
        growing = [chain for chain in longer if found.setdefault(frozenset(chain), chain) is chain]
    return list(found.values())


def shield_chains(
    joins: Joins, boosters: Sequence[str], shields: Sequence[str], goals: Sequence[str]
) -> list[tuple[str, ...]]:
    """KOT-BOOST-4: each booster with shields that lead from it to one of the goals, the cheapest first."""
    found = [(booster, *chain) for booster in boosters for chain in chains(joins, shields, booster)]
    return sorted((chain for chain in found if any(goal in chain for goal in goals)), key=len)


def _boosted_plans(joins: Joins, mounts: Mapping[str, Mount], boosters: Sequence[str]) -> list[Plan]:
    """What the boosters and the doubles in their chains can add, booster by booster.

    Of two plans that cost the same, power the same sorts of double and leave the same components to the
    boosters still to come, only the stronger is kept.
    """
    options = [chains(joins, mounts, booster) for booster in boosters]
    plans = [Plan(0)]
    for number, booster in enumerate(boosters):
        contested = {square for later in options[number + 1 :] for chain in later for square in chain}
        best: dict[object, Plan] = {}
        for plan in plans:
            taken = {target for _booster, target in plan.boosts}
            for longer in (
                plan,
                *(_with(plan, mounts, booster, c) for c in options[number] if taken.isdisjoint(c)),
            ):
                key = (
                    frozenset(target for _booster, target in longer.boosts if target in contested),
                    *sorted(mounts[square].halves if square in mounts else 0 for square in longer.powered),
                )
                if key not in best or longer.halves > best[key].halves:
                    best[key] = longer
        plans = list(best.values())
    return plans


def _with(plan: Plan, mounts: Mapping[str, Mount], booster: str, chain: tuple[str, ...]) -> Plan:
    doubles = tuple(square for square in chain if mounts[square].double)
    gain = sum(mounts[square].boost for square in chain) + sum(mounts[square].halves for square in doubles)
    boosts = tuple((booster, square) for square in chain)
    return Plan(plan.halves + gain, (*plan.powered, booster, *doubles), plan.boosts + boosts)


def best_plans(joins: Joins, mounts: Mapping[str, Mount], boosters: Sequence[str]) -> tuple[Plan, ...]:
    """The strongest plan for at most 0, 1, 2... batteries, up to the most that can be of use."""
    singles = sum(mount.halves for mount in mounts.values() if not mount.double)
    doubles = sorted(
        (square for square in mounts if mounts[square].double), key=lambda at: -mounts[at].halves
    )
    by_cost: dict[int, Plan] = {}
    for boosted in _boosted_plans(joins, mounts, boosters):
        ladder = [boosted._replace(halves=boosted.halves + singles)]
        for square in doubles:
            if square not in boosted.powered:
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
