"""Boosters: chains through cannons, engines or shields, which each make stronger for a battery."""

from collections.abc import Container, Mapping, Sequence, Set
from typing import ClassVar

from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.flight.batteries import PayBatteries, too_few, uses_left
from engines.galaxy_trucker.flight.hits import SHIELDED, Defend
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.modifier import Technology
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.power import Boosts, Drive, Mount, Plan
from engines.galaxy_trucker.ship.squares import SIDES, read_square
from engines.galaxy_trucker.ship.tiles import CANNONS, ENGINES, Kind
from engines.galaxy_trucker.table import Player, Result, Table

MAX_BOOSTED = 3
BOOST_SHIELD = Move("boost-shield")


def _boost(mount: Mount) -> int:
    """KOT-BOOST-2 and KOT-BOOST-3: the halves that a boost adds."""
    return 2 if mount.forward else 1


def in_reach(ship: Ship, kin: Container[str], boosts: Boosts, booster: str) -> list[str]:
    """KOT-BOOST-1: the components of its type joined to a booster, or to one that it is boosting."""
    chain = [booster, *[target for source, target in boosts if source == booster]]
    return sorted({other for link in chain for other in ship.joins(link, kin) if other not in chain})


def _why_not_target(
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


def _why_not_boost(ship: Ship, step: Declare, booster: str, target: str) -> Refusal | None:
    if booster not in step.powered or booster not in ship.working(f"{step.drive}-booster"):
        return Refusal("KOT-BOOST-1", "There is no powered booster of the right type at {0}.", (booster,))
    mounts = ship.mounts(step.drive)
    if refusal := _why_not_target(mounts, step.powered, step.boosts, booster, target):
        return refusal
    if target not in in_reach(ship, mounts, step.boosts, booster):
        says = N_("{0} is joined neither to the booster at {1} nor to anything it boosts.")
        return Refusal("KOT-BOOST-1", says, (target, booster))
    return None


def _boost_moves(ship: Ship, step: Declare) -> list[Move]:
    if not (boosters := ship.working(f"{step.drive}-booster")):
        return []
    mounts = ship.mounts(step.drive)
    return [
        Move("boost", (booster, target))
        for booster in step.powered
        if booster in boosters
        for target in in_reach(ship, mounts, step.boosts, booster)
        if not _why_not_target(mounts, step.powered, step.boosts, booster, target)
    ]


def chains(ship: Ship, kin: Container[str], booster: str) -> list[tuple[str, ...]]:
    """Every set of components that one booster could boost, each in chain order, the shortest first."""
    found: dict[frozenset[str], tuple[str, ...]] = {}
    growing: list[tuple[str, ...]] = [()]
    for _length in range(MAX_BOOSTED):
        longer = [
            (*chain, target)
            for chain in growing
            for target in in_reach(ship, kin, tuple((booster, link) for link in chain), booster)
        ]
        growing = [chain for chain in longer if found.setdefault(frozenset(chain), chain) is chain]
    return list(found.values())


def _shield_chain(ship: Ship, step: Defend) -> tuple[str, ...]:
    """KOT-BOOST-4: the cheapest booster and shields that would stop a hit too strong for a plain shield."""
    if step.force in SHIELDED or not (boosters := ship.working("shield-booster")):
        return ()
    if not (goals := set(ship.shields(SIDES.index(step.side)))):
        return ()
    found = [
        (booster, *chain) for booster in boosters for chain in chains(ship, ship.working("shield"), booster)
    ]
    return min((chain for chain in found if goals.intersection(chain)), key=len, default=())


def _boosted_plans(ship: Ship, drive: Drive, plans: list[Plan]) -> list[Plan]:
    """What the boosters and the doubles in their chains can add, booster by booster.

    Of two plans that cost the same, power the same sorts of double and leave the same components to the
    boosters still to come, only the stronger is kept.
    """
    mounts, boosters = ship.mounts(drive), ship.working(f"{drive}-booster")
    options = [chains(ship, mounts, booster) for booster in boosters]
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
    gain = sum(_boost(mounts[square]) for square in chain) + sum(mounts[square].halves for square in doubles)
    boosts = tuple((booster, square) for square in chain)
    return Plan(plan.halves + gain, (*plan.powered, booster, *doubles), plan.boosts + boosts)


def _booster(title: str, rule: str, part: str, kin: frozenset[str], drive: Drive | None) -> Kind:
    return Kind(title, rule, (part,), wired_to=kin, uses_batteries=True, drive=drive, plans=_boosted_plans)


class Boosters(Technology, frozen=True):
    name, rule = "boosters", "KOT-BOOST-1"
    kinds: ClassVar = {
        "cannon-booster": _booster(N_("cannon booster"), "KOT-BOOST-2", "cannon-booster", CANNONS, "cannon"),
        "engine-booster": _booster(N_("engine booster"), "KOT-BOOST-3", "engine-booster", ENGINES, "engine"),
        "shield-booster": _booster(
            N_("shield booster"), "KOT-BOOST-4", "shield-booster", frozenset({"shield"}), None
        ),
    }
    verbs: ClassVar = {"boost": N_("Boost {1} from {0}"), "boost-shield": N_("Boost the shield")}

    def output(self, player: Player, declaration: Declare) -> int:
        if not declaration.boosts:
            return 0
        mounts = player.ship.mounts(declaration.drive)
        return sum([_boost(mounts[target]) for _booster, target in declaration.boosts])

    def moves(self, table: Table, step: Decision[Table]) -> Sequence[Move]:
        if isinstance(step, Declare) and step.powered:
            return _boost_moves(table.players[step.seat].ship, step)
        if isinstance(step, Defend) and (chain := _shield_chain(table.players[step.seat].ship, step)):
            return (BOOST_SHIELD,) if len(chain) <= uses_left(table.players[step.seat]) else ()
        return ()

    def play(self, table: Table, step: Decision[Table], move: Move) -> Result:
        ship = table.players[step.seat].ship
        if isinstance(step, Declare):
            args = (*move.args, _boost(ship.mounts(step.drive)[move.args[1]]))
            rule = self.kinds[f"{step.drive}-booster"].rule
            event = Event(rule, "The booster at {0} boosts {1} by {2:halves}.", args, (self.rule,))
            return Outcome(table, (event,), (replace(step, boosts=(*step.boosts, move.args)),))
        assert isinstance(step, Defend)
        booster, *shields = _shield_chain(ship, step)
        says = N_("{0:seat}'s booster at {1} boosts {2:square+}, which stops the hit.")
        event = Event("KOT-BOOST-4", says, (step.seat, booster, shields), motions=step.arriving(step.squares))
        return Outcome(table, (event,), (PayBatteries(step.seat, 1 + len(shields)),))

    def tiles_used(self, table: Table, step: Decision[Table], move: Move) -> Sequence[str]:
        return (
            _shield_chain(table.players[step.seat].ship, step) if isinstance(step, Defend) else move.args[1:]
        )

    def refuse(self, table: Table, step: Decision[Table], verb: str, words: Sequence[str]) -> Refusal | None:
        player = table.players[step.seat]
        if isinstance(step, Declare) and verb == "boost" and len(words) == 2:
            return _why_not_boost(player.ship, step, read_square(words[0]), read_square(words[1]))
        if isinstance(step, Defend) and verb == "boost-shield" and not words:
            if chain := _shield_chain(player.ship, step):
                return too_few(player, len(chain))
            return Refusal(
                "KOT-BOOST-4",
                "A booster helps only against a large meteor or heavy fire, if it reaches a shield for that side.",
            )
        return None

    def meant(self, table: Table, step: Decision[Table], square: str) -> str:
        ship = table.players[step.seat].ship
        if isinstance(step, Declare):
            powered = [at for at in step.powered if at in ship.working(f"{step.drive}-booster")]
            return f"boost {powered[-1]} {square}" if powered and square not in powered else ""
        return (
            "boost-shield"
            if isinstance(step, Defend) and ship.squares[square].kind == "shield-booster"
            else ""
        )

    def habit(self, moves: Sequence[Move]) -> Sequence[Move]:
        """A bot boosts only as the ship's best plans do."""
        return ()

    def caveat(self, player: Player, forces: Set[Force]) -> str:
        useful = forces & {"large", "heavy"} and player.ship.working("shield-booster")
        return N_("Its shield boosters are not used here, and could save more.") if useful else ""
