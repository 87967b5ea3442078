"""Setting a flight up, with the parts of the expansion that were chosen."""

from msgspec.structs import replace

from engines.core.phrases import Event
from engines.core.steps import Effect, Outcome
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.building.fleets import DrawFleet
from engines.galaxy_trucker.building.heap import without_tiles
from engines.galaxy_trucker.building.turns import NextBuildingTurn
from engines.galaxy_trucker.flight.deck import Level, fresh_deck
from engines.galaxy_trucker.flight.rewards import sheet, totals
from engines.galaxy_trucker.options import Options
from engines.galaxy_trucker.ship.fitting import refit
from engines.galaxy_trucker.ship.layout import ship_for
from engines.galaxy_trucker.ship.squares import CENTRE
from engines.galaxy_trucker.ship.tiles import START_CABIN
from engines.galaxy_trucker.table import Player, Result, Steps, Table, Yard
from engines.galaxy_trucker.trek.awards import DrawTitle


def start(box: Box, options: Options) -> Result:
    options.check()
    box.expansion.check(options)
    level = options.first_level
    yard, events = box.expansion.first_yard(box, options)
    table = _fresh_table(Table((), box, options, level, yard=yard), [0] * options.players)
    titles = (DrawTitle(),) if options.trek else ()
    return Outcome(table, events, (*titles, BeginFlight(), *later_flights(table)))


def later_flights(table: Table) -> Steps:
    return tuple(NextFlight(level) for level in range(table.level + 1, 4)) if table.options.trek else ()


def _fresh_table(table: Table, credits: list[int]) -> Table:
    """Bare ships, a fresh deck and the whole heap."""
    box, options, unseen = table.box, table.options, table.yard.unseen
    ship = ship_for(box.hulls[options.board(table.level)], {CENTRE: START_CABIN})
    tiles = box.expansion.tiles_in_play(box, options)
    timed = options.ships == "build" and not options.learning
    table = Table(
        tuple([Player(ship, credits=each) for each in credits]),
        box,
        options,
        table.level,
        yard=Yard(
            without_tiles(tiles, unseen) if unseen else tiles,
            (),
            unseen,
            table.yard.removed,
            int(timed),
            timed,
        ),
        deck=fresh_deck(box, table.level, options.learning),
        spent_roads=table.spent_roads,
        titles=table.titles,
    )
    for seat in range(len(credits)):
        table = table.with_more_modifiers(
            seat, *box.expansion.standing_modifiers(table, seat), *box.house_rules
        )
    return table


class NextFlight(Effect[Table], frozen=True, tag="next-flight"):
    level: Level

    def run(self, table: Table) -> Result:
        table = _fresh_table(replace(table, level=self.level), totals(sheet(table)))
        event = Event(
            "KOT-TILES-2", "The {0} tiles removed before the first flight stay out.", (table.yard.removed,)
        )
        return Outcome(table, (event,) if table.yard.removed else (), (BeginFlight(),))


class BeginFlight(Effect[Table], frozen=True, tag="begin-flight"):
    def run(self, table: Table) -> Result:
        args = (table.level, table.players[0].ship.hull.name, len(table.deck))
        also: tuple[str, ...] = ("GT-LEARN-1",) if table.options.learning else ()
        if table.options.has("cards"):
            also += ("KOT-CARDS-1",)
        event = Event("GT-DECK-1", "A level {0:level} flight on ship {1}, with {2:#card}.", args, also)
        return Outcome(table, (event,), (*table.box.expansion.set_up_flight(table), BeforeBuilding()))


class BeforeBuilding(Effect[Table], frozen=True, tag="before-building"):
    def run(self, table: Table) -> Result:
        steps: Steps = ()
        for modifier in table.modifiers:
            steps += modifier.before_building(table)
        first = NextBuildingTurn(0) if table.options.ships == "build" else DrawFleet(passed_round=True)
        return Outcome(refit(table), (), (*steps, first))
