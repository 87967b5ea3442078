"""Setting the table."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Chance, Effect, Move, Outcome, Step
from engines.junk_orbit import places
from engines.junk_orbit.components import SOURCES, START, STARTERS, JunkBox, Source, Tile
from engines.junk_orbit.modifier import PLAIN
from engines.junk_orbit.orbits import orbits_for
from engines.junk_orbit.places import tile_goes
from engines.junk_orbit.powers import CARDS, SIDES
from engines.junk_orbit.table import Ship, Table
from engines.junk_orbit.turn.order import turn_steps
from engines.junk_orbit.turn.pick_up import why_not_draw


class Options(Struct, frozen=True):
    players: Annotated[int, Meta(ge=2, le=5, title="Players", examples=[2, 3, 4, 5])] = 2
    powers: Annotated[
        Literal["off", "A", "B"],
        Meta(
            title="Ship powers", description="The printed game uses side A. Eight of our ten are stand-ins."
        ),
    ] = "off"
    night: Annotated[bool, Meta(title="Night sides", description="All five are stand-ins.")] = False


def set_up(box: JunkBox, options: Options) -> Outcome[Table]:
    orbits, seats = orbits_for(box, options.players), range(options.players)
    ships = tuple(Ship(START, STARTERS, (), PLAIN) for _seat in seats)
    table = Table(
        ships, box, dict.fromkeys(orbits.cities, ()), box.stacks[options.players], night=options.night
    )
    events = (
        Event("JO-SETUP-1", "{0} players use {1:board+}.", (options.players, tuple(orbits.boards))),
        Event("JO-SETUP-2", "The stacks hold {0:count+} tiles.", (tuple(map(len, table.stacks)),)),
        Event("JO-SETUP-4", "All ships start at {0:city}.", (START,)),
    )
    steps: list[Step[Table]] = [StockCity(city) for city in orbits.cities]
    if options.powers != "off":
        steps += [DealCard(seat, options.powers) for seat in seats]
    steps += [DealCargo(seat, source) for seat in seats for source in SOURCES * box.values.starting_tiles]
    return Outcome(table, events, (*steps, FirstTurn()))


class StockCity(Chance[Table], frozen=True, tag="seed"):
    city: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-SETUP-3", "A tile is drawn for {0:city}.", (self.city,))

    def lots(self, table: Table) -> Sequence[Tile]:
        return table.stacks[table.box.stack_of[self.city]]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        city, tile = self.city, move.args[0]
        stack = table.box.stack_of[city]
        motions = tile_goes(tile, places.stack(stack), places.city(city))
        seeded = Event("JO-SETUP-3", "{0:city} starts with {1:tile}.", (city, tile), motions=motions)
        return Outcome(table.draw(stack, tile).drop(city, tile), (seeded,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return why_not_draw(table, table.box.stack_of[self.city], verb, words)


class DealCard(Chance[Table], frozen=True, tag="deal-card"):
    verb = "deal"
    seat: int
    side: Literal["A", "B"]

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-SETUP-4", "A ship card is dealt to {0:seat}.", (self.seat,))

    def lots(self, table: Table) -> Sequence[str]:
        return [
            card.name for card in SIDES[self.side] if all(ship.modifier != card for ship in table.players)
        ]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, name = self.seat, move.args[0]
        dealt = Event("JO-SETUP-4", "{0:seat} flies the {1:card}.", (seat, name))
        return Outcome(table.with_player(seat, modifier=CARDS[name]), (dealt,))


class DealCargo(Chance[Table], frozen=True, tag="deal-cargo"):
    seat: int
    source: Source

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-SETUP-5", "{0:seat} draws from the {1:board} stack.", (self.seat, self.source))

    def lots(self, table: Table) -> Sequence[Tile]:
        return table.stacks[SOURCES.index(self.source)] if table.room(self.seat) else ()

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, tile = self.seat, move.args[0]
        stack = SOURCES.index(self.source)
        motions = tile_goes(tile, places.stack(stack), places.cargo(seat))
        dealt = Event("JO-SETUP-5", "{0:seat} starts with {1:tile}.", (seat, tile), motions=motions)
        return Outcome(table.draw(stack, tile).stow(seat, (tile,)), (dealt,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return why_not_draw(table, SOURCES.index(self.source), verb, words)


class FirstTurn(Effect[Table], frozen=True, tag="begin"):
    def run(self, table: Table) -> Outcome[Table]:
        return Outcome(table, (Event("JO-TURN-2", "{0:seat} goes first.", (table.turn,)),), turn_steps(table))
