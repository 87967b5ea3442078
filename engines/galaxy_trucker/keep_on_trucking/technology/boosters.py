"""Boosters: chains through cannons, engines or shields, which each make stronger for a battery.

Which chains a layout allows is in `ship/boosts.py`, as a bare ship's strength counts them too.
"""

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
from engines.galaxy_trucker.ship.boosts import MAX_BOOSTED, boost_of, chains, in_reach
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.power import Boosts, Mount
from engines.galaxy_trucker.ship.squares import SIDES, read_square
from engines.galaxy_trucker.ship.tiles import KINDS
from engines.galaxy_trucker.table import Player, Result, Table

BOOST_SHIELD = Move("boost-shield")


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
    if target not in in_reach(ship.joins, mounts, step.boosts, booster):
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
        for target in in_reach(ship.joins, mounts, step.boosts, booster)
        if not _why_not_target(mounts, step.powered, step.boosts, booster, target)
    ]


def _shield_chain(ship: Ship, step: Defend) -> tuple[str, ...]:
    """KOT-BOOST-4: the cheapest booster and shields that would stop a hit too strong for a plain shield."""
    if step.force in SHIELDED or not (boosters := ship.working("shield-booster")):
        return ()
    if not (goals := set(ship.shields(SIDES.index(step.side)))):
        return ()
    found = [
        (booster, *chain)
        for booster in boosters
        for chain in chains(ship.joins, ship.working("shield"), booster)
    ]
    return min((chain for chain in found if goals.intersection(chain)), key=len, default=())


class Boosters(Technology, frozen=True):
    name, rule = "boosters", "KOT-BOOST-1"
    kinds = ("cannon-booster", "engine-booster", "shield-booster")
    verbs: ClassVar = {"boost": N_("Boost {1} from {0}"), "boost-shield": N_("Boost the shield")}

    def output(self, player: Player, step: Decision[Table]) -> int:
        if not isinstance(step, Declare) or not step.boosts:
            return 0
        mounts = player.ship.mounts(step.drive)
        return sum([boost_of(mounts[target]) for _booster, target in step.boosts])

    def moves(self, table: Table, step: Decision[Table]) -> Sequence[Move]:
        if isinstance(step, Declare) and step.powered:
            return _boost_moves(table.players[step.seat].ship, step)
        if isinstance(step, Defend) and (chain := _shield_chain(table.players[step.seat].ship, step)):
            return (BOOST_SHIELD,) if len(chain) <= uses_left(table.players[step.seat]) else ()
        return ()

    def play(self, table: Table, step: Decision[Table], move: Move) -> Result:
        ship = table.players[step.seat].ship
        if isinstance(step, Declare):
            args = (*move.args, boost_of(ship.mounts(step.drive)[move.args[1]]))
            rule = KINDS[f"{step.drive}-booster"].rule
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

    def intended_move(self, table: Table, step: Decision[Table], square: str) -> str:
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
