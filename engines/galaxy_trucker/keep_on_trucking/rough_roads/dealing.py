"""The Rough Roads deck: drawing cards for everyone or as a handicap, and the card that replaces itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from engines.core.errors import BadInput
from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome
from engines.galaxy_trucker.keep_on_trucking.rough_roads import (
    aftermath,
    construction,
    encounters,
    personnel,
    projectiles,
    rivalry,
)
from engines.galaxy_trucker.keep_on_trucking.rough_roads.road import Road
from engines.galaxy_trucker.options import Options
from engines.galaxy_trucker.ship.fitting import refit
from engines.galaxy_trucker.table import Result, Seats, Steps, Table


class NastySurprise(Road, frozen=True):
    name, rule = "nasty-surprise", "KOT-ROUGH-21"

    def after_building(self, table: Table) -> Steps:
        return (DrawRoad(() if self.name in table.roads else self.seats(table), surprise=True),)


_CARDS: tuple[type[Road], ...] = (
    projectiles.BadLuck,
    aftermath.CosmicPsychosis,
    construction.DeadZone,
    construction.DefectiveConnectors,
    projectiles.ExplosiveStuff,
    construction.GravitationalAnomaly,
    personnel.InfectedGoods,
    aftermath.MetalFatigue,
    projectiles.MurphysLaw,
    encounters.ParanoidLocals,
    personnel.PersonalizedCabins,
    projectiles.PiercingProjectiles,
    encounters.RemorselessFate,
    aftermath.SpaceJunk,
    encounters.ToughTrip,
    personnel.UnionShip,
    rivalry.WelcomeToTheLead,
    encounters.AbandonedDebris,
    encounters.BigBaddies,
    projectiles.MeteoricInversion,
    NastySurprise,
)
ROADS = {card.name: card() for card in _CARDS}
ROAD_NAMES = tuple(sorted([*ROADS, "murphy's-law"]))
if TYPE_CHECKING:
    RoadName = str
else:
    RoadName = Literal[ROAD_NAMES]


def road_named(name: str) -> Road:
    return ROADS[name.replace("'", "")]


def check_roads(options: Options) -> None:
    everyone, handicap = (
        [] if isinstance(wanted, int) else list(map(road_named, wanted))
        for wanted in (options.rough_roads, options.handicap)
    )
    for road in everyone + handicap:
        if (everyone + handicap).count(road) > 1:
            raise BadInput(f"options.rough_roads: there is only one {road.name} card.")
        if road.needs_everyone and road in handicap:
            raise BadInput(f"options.handicap: {road.name} works only when it applies to everyone.")


def deal_roads(table: Table) -> Steps:
    """The cards that were named come first, so that they are not drawn as well."""
    options = table.options
    named: Steps = ()
    drawn: Steps = ()
    for wanted, seats in (
        (options.rough_roads, ()),
        (options.handicap, tuple(sorted({*options.handicapped}))),
    ):
        if isinstance(wanted, int):
            drawn += (DrawRoad(seats),) * wanted
        else:
            named += tuple(PutInForce(name, seats) for name in wanted)
    return named + drawn


def with_road(table: Table, road: Road, seats: Sequence[int] = ()) -> Table:
    """The table with a card in force for these seats, or with none given for everyone."""
    for seat in seats or range(len(table.players)):
        table = table.with_more_modifiers(seat, road)
    return refit(table if seats else replace(table, roads=(*table.roads, road.name)))


def without_road(table: Table, road: Road) -> Table:
    for seat, player in enumerate(table.players):
        table = table.with_modifiers(seat, (modifier for modifier in player.modifiers if modifier != road))
    return refit(replace(table, roads=tuple(name for name in table.roads if name != road.name)))


def _enforce(table: Table, road: Road, seats: tuple[int, ...]) -> Result:
    table = replace(with_road(table, road, seats), spent_roads=tuple(sorted({*table.spent_roads, road.name})))
    if seats:
        event = Event(
            "KOT-ROADS-2", "{0:rule} is a handicap for {1:seat+}.", (road.rule, seats), (road.rule,)
        )
    else:
        event = Event("KOT-ROADS-1", "{0:rule} is in force.", (road.rule,), (road.rule,))
    return Outcome(table, (event,))


class PutInForce(Effect[Table], frozen=True, tag="enforce"):
    road: RoadName
    seats: Seats = ()

    def run(self, table: Table) -> Result:
        return _enforce(table, road_named(self.road), self.seats)


class DrawRoad(Chance[Table], frozen=True, tag="draw-road"):
    seats: Seats = ()
    """The handicapped seats; none for a card that applies to everyone."""
    surprise: bool = False

    def prompt(self, table: Table) -> Prompt:
        if self.surprise:
            return Prompt(NastySurprise.rule, "Draw the card that replaces Nasty Surprise.")
        return Prompt("KOT-ROADS-2" if self.seats else "KOT-ROADS-1", "Draw a Rough Roads card.")

    def lots(self, table: Table) -> Sequence[str]:
        in_force = table.modifiers
        return [
            name
            for name, road in ROADS.items()
            if name not in table.spent_roads
            and road not in in_force
            and (table.options.unknown_roads or not road.made_up)
            and not (self.seats and road.needs_everyone)
            and not (self.surprise and road.affects_building)
        ]

    def play(self, table: Table, move: Move) -> Result:
        if not self.surprise:
            return _enforce(table, ROADS[move.args[0]], self.seats)
        drawn = _enforce(without_road(table, NastySurprise()), ROADS[move.args[0]], self.seats)
        return Outcome(drawn.table, (Event(NastySurprise.rule, "Nasty Surprise is replaced."), *drawn.events))
