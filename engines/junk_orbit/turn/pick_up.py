"""Step 3: pick up the junk, and refill the city."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Chance, Decision, Effect, Move, Outcome, Step
from engines.core.table import less
from engines.junk_orbit import places
from engines.junk_orbit.components import SOURCES, Tile
from engines.junk_orbit.places import tile_goes
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.move import Deliver


class PickUp(Effect[Table], frozen=True, tag="pick-up"):
    seat: int

    def run(self, table: Table) -> Outcome[Table]:
        seat, ship = self.seat, table.players[self.seat]
        city, junk = ship.at, table.junk[ship.at]
        then: tuple[Step[Table], ...] = (Refill(city),)
        for modifier in table.modifiers(seat):
            then += modifier.after_pick_up(seat)
        if table.box.rulings["late-delivery"] == "yes":
            then = (Deliver(seat, late=True), *then)
        if len(junk) > (room := table.room(seat)):
            says = "{0:seat} has room for {1} of the {2:#tile} at {3:city}. The rest stays there."
            full = Event("JO-PICKUP-1", says, (seat, room, len(junk), city), at=(places.city(city),))
            return Outcome(table, (full,), (ChooseJunk(seat), *then))
        path = (places.city(city), places.cargo(seat))
        motions = tuple([Motion("tile", path, None, tile) for tile in junk])
        picked_up = Event(
            "JO-PICKUP-1", "{0:seat} picks up {1:tile+} at {2:city}.", (seat, junk, city), motions=motions
        )
        return Outcome(table.with_junk(city, ()).stow(seat, junk), (picked_up,), then)


class ChooseJunk(Decision[Table], frozen=True, tag="choose-junk"):
    """A pick-up, tile by tile, when not all the junk fits."""

    automatic = True

    def prompt(self, table: Table) -> Prompt:
        says = "{0:seat}: choose a tile to pick up. There is room for {1} more."
        return Prompt("JO-PICKUP-1", says, (self.seat, table.room(self.seat)))

    def moves(self, table: Table) -> Sequence[Move]:
        city = table.players[self.seat].at
        junk = table.junk[city] if table.room(self.seat) else ()
        return [Move("take", (tile, "from", city)) for tile in dict.fromkeys(junk)]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, (tile, _from, city) = self.seat, move.args
        motions = tile_goes(tile, places.city(city), places.cargo(seat))
        took = Event(
            "JO-PICKUP-1", "{0:seat} picks up {1:tile} at {2:city}.", (seat, tile, city), motions=motions
        )
        return Outcome(
            table.with_junk(city, less(table.junk[city], tile)).stow(seat, (tile,)), (took,), (self,)
        )

    def places(self, table: Table, move: Move) -> Sequence[str]:
        tile, _from, city = move.args
        return places.copies(f"junk:{city}", table.junk[city], tile)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        here = Refusal(
            "JO-PICKUP-1", "Only junk at {0:city} can be picked up.", (table.players[self.seat].at,)
        )
        return here if verb == "take" else None


def why_not_draw(table: Table, stack: int, verb: str, words: Sequence[str]) -> Refusal | None:
    if verb != "draw":
        return None
    tile = table.box.tile(" ".join(words))
    return Refusal("JO-SETUP-2", "There is no {0:tile} in the {1:board} stack.", (tile, SOURCES[stack]))


def trigger_end(table: Table, why: Event) -> Outcome[Table]:
    if table.ended_by is not None:
        return Outcome(table, (why,))
    last_round = Event(
        "JO-END-1", "The end is near: every player but {0:seat} takes one last turn.", (table.turn,)
    )
    return Outcome(replace(table, ended_by=table.turn), (why, last_round))


class Refill(Chance[Table], frozen=True, tag="refill"):
    city: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-REFILL-1", "A tile is drawn to refill {0:city}.", (self.city,))

    def lots(self, table: Table) -> Sequence[Tile]:
        stack = table.stacks[table.box.stack_of[self.city]]
        return stack if len(stack) > table.box.values.unused_tiles else ()

    def skip(self, table: Table) -> Outcome[Table]:
        stack = SOURCES[table.box.stack_of[self.city]]
        empty = Event(
            "JO-END-1", "{0:city} cannot be refilled: the {1:board} stack is empty.", (self.city, stack)
        )
        return trigger_end(table, empty)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        city, tile = self.city, move.args[0]
        stack = table.box.stack_of[city]
        table = table.draw(stack, tile).drop(city, tile)
        refilled = Event(
            "JO-REFILL-1",
            "{0:city} is refilled with {1:tile} from the {2:board} stack.",
            (city, tile, SOURCES[stack]),
            ("JO-REFILL-2",) if city in table.orbits.transfer_points else (),
            motions=tile_goes(tile, places.stack(stack), places.city(city)),
        )
        if len(table.stacks[stack]) > table.box.values.unused_tiles:
            return Outcome(table, (refilled,))
        last = Event("JO-RULING-9", "That was the last tile of the {0:board} stack.", (SOURCES[stack],))
        ends = table.box.rulings["last-tile-ends"] == "yes"
        outcome = trigger_end(table, last) if ends else Outcome(table, (last,))
        return Outcome(outcome.table, (refilled, *outcome.events))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return why_not_draw(table, table.box.stack_of[self.city], verb, words)
