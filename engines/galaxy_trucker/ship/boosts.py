"""The chains that a ship's boosters can form, and what they add to its strength."""

from collections.abc import Callable, Container, Mapping, Sequence

from engines.galaxy_trucker.ship.power import Boosts, Mount, Plan

MAX_BOOSTED = 3
Joins = Callable[[str, Container[str]], list[str]]
"""`Ship.joins`: those of some squares that are joined to a square."""


def boost_of(mount: Mount) -> int:
    """KOT-BOOST-2 and KOT-BOOST-3: the halves that a boost adds."""
    return 2 if mount.forward else 1


def in_reach(joins: Joins, kin: Container[str], boosts: Boosts, booster: str) -> list[str]:
    """KOT-BOOST-1: the components of its type joined to a booster, or to one that it is boosting."""
    chain = [booster, *[target for source, target in boosts if source == booster]]
    return sorted({other for link in chain for other in joins(link, kin) if other not in chain})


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


def boosted_plans(joins: Joins, mounts: Mapping[str, Mount], boosters: Sequence[str]) -> list[Plan]:
    """What the boosters and the doubles in their chains can add, booster by booster.

    Of two plans that cost the same, power the same sorts of double and leave the same components to the
    boosters still to come, only the stronger is kept.
    """
    plans = [Plan(0)]
    options = [chains(joins, mounts, booster) for booster in boosters]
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
    gain = sum(boost_of(mounts[square]) for square in chain) + sum(
        mounts[square].halves for square in doubles
    )
    boosts = tuple((booster, square) for square in chain)
    return Plan(plan.halves + gain, (*plan.powered, booster, *doubles), plan.boosts + boosts)
