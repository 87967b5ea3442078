"""The ten ship powers. Eight are stand-ins, so they are an option, off by default."""

from collections.abc import Sequence

from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome, Step
from engines.core.table import less
from engines.junk_orbit import places
from engines.junk_orbit.components import Tile
from engines.junk_orbit.modifier import Modifier
from engines.junk_orbit.places import tile_goes
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.hits import Hit

PASS = Move("pass")


class Hairpin(Modifier, frozen=True):
    name, rule, hairpin = "hairpin", "JO-SHIP-A1", True


class SpaceCowboy(Modifier, frozen=True):
    name, rule = "space-cowboy", "JO-SHIP-A2"

    def delivery_cities(self, table: Table, city: str) -> tuple[str, ...]:
        return (city, *table.orbits.neighbours(city))


class LongArm(Modifier, frozen=True):
    name, rule, launch_changes = "long-arm", "JO-SHIP-A3", (0, -1, 1)


class Afterburner(Modifier, frozen=True):
    name, rule, move_changes = "afterburner", "JO-SHIP-A4", (0, 1)


class Magnet(Modifier, frozen=True):
    name, rule = "magnet", "JO-SHIP-A5"

    def after_pick_up(self, seat: int) -> tuple[Step[Table], ...]:
        return (Attract(seat),)


class Attract(Decision[Table], frozen=True, tag="attract"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-SHIP-A5", "{0:seat}: take a tile from a neighbouring city, or pass.", (self.seat,))

    def moves(self, table: Table) -> Sequence[Move]:
        rich = [
            city for city in table.orbits.neighbours(table.players[self.seat].at) if len(table.junk[city]) > 1
        ]
        takes = [
            Move("take", (tile, "from", city)) for city in rich for tile in dict.fromkeys(table.junk[city])
        ]
        return [*takes, PASS] if takes and table.room(self.seat) else ()

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move == PASS:
            return Outcome(table, (Event("JO-SHIP-A5", "{0:seat} leaves the magnet off.", (self.seat,)),))
        tile, _from, city = move.args
        motions = tile_goes(tile, places.city(city), places.cargo(self.seat))
        took = Event(
            "JO-SHIP-A5",
            "{0:seat} pulls in {1:tile} from {2:city}.",
            (self.seat, tile, city),
            motions=motions,
        )
        return Outcome(table.with_junk(city, less(table.junk[city], tile)).stow(self.seat, (tile,)), (took,))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        if move == PASS:
            return ()
        tile, _from, city = move.args
        return places.copies(f"junk:{city}", table.junk[city], tile)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        reach = Refusal(
            "JO-SHIP-A5", "The magnet takes only from a neighbouring city with two or more tiles."
        )
        return reach if verb == "take" else None


class Rammer(Modifier, frozen=True):
    name, rule = "rammer", "JO-SHIP-B1"

    def after_move(self, table: Table, seat: int) -> tuple[Step[Table], ...]:
        ships = table.players
        others = ((seat + step) % len(ships) for step in range(1, len(ships)))
        return tuple(Ram(other) for other in others if ships[other].at == ships[seat].at)


class Ram(Effect[Table], frozen=True, tag="ram"):
    seat: int

    def run(self, table: Table) -> Outcome[Table]:
        rammed = Event("JO-SHIP-B1", "{0:seat} rams {1:seat}.", (table.turn, self.seat))
        return Outcome(table, (rammed,), (Hit(self.seat, by_junk=False),))


class Privateer(Modifier, frozen=True):
    name, rule = "privateer", "JO-SHIP-B2"

    def spoils(self, table: Table, seat: int, tile: Tile, city: str) -> tuple[Table, Event] | None:
        if not table.room(seat):
            return None
        motions = tile_goes(tile, places.city(city), places.cargo(seat))
        return table.stow(seat, (tile,)), Event(
            "JO-SHIP-B2", "{0:seat} takes it aboard.", (seat,), motions=motions
        )


class Scattergun(Modifier, frozen=True):
    name, rule = "scattergun", "JO-SHIP-B3"

    def struck_cities(self, table: Table, city: str) -> tuple[str, ...]:
        return (city, *table.orbits.neighbours(city))


class Catcher(Modifier, frozen=True):
    name, rule = "catcher", "JO-SHIP-B4"

    def dodge(self, table: Table, seat: int, resting: Tile | None) -> Outcome[Table]:
        city = table.players[seat].at
        if resting is None or resting not in table.junk[city] or seat == table.turn or not table.room(seat):
            return Outcome(table, (Event("JO-SHIP-B4", "{0:seat} gives up nothing.", (seat,)),))
        motions = tile_goes(resting, places.city(city), places.cargo(seat))
        caught = Event(
            "JO-SHIP-B4", "{0:seat} gives up nothing, and catches {1:tile}.", (seat, resting), motions=motions
        )
        return Outcome(
            table.with_junk(city, less(table.junk[city], resting)).stow(seat, (resting,)), (caught,)
        )


class Bouncer(Modifier, frozen=True):
    name, rule = "bouncer", "JO-SHIP-B5"

    def after_hit(self, seat: int, victim: int) -> tuple[Step[Table], ...]:
        return (Shove(seat, victim),)


class Shove(Decision[Table], frozen=True, tag="shove"):
    victim: int

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "JO-SHIP-B5",
            "{0:seat}: shove {1:seat} to a neighbouring city, or pass.",
            (self.seat, self.victim),
        )

    def moves(self, table: Table) -> Sequence[Move]:
        return [
            *(Move("shove", (city,)) for city in table.orbits.neighbours(table.players[self.victim].at)),
            PASS,
        ]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, victim = self.seat, self.victim
        if move == PASS:
            return Outcome(
                table, (Event("JO-SHIP-B5", "{0:seat} leaves {1:seat} in place.", (seat, victim)),)
            )
        motion = Motion("ship", (places.city(table.players[victim].at), places.city(move.args[0])), victim)
        shoved = Event(
            "JO-SHIP-B5",
            "{0:seat} shoves {1:seat} to {2:city}.",
            (seat, victim, move.args[0]),
            motions=(motion,),
        )
        return Outcome(table.with_player(victim, at=move.args[0]), (shoved,))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return () if move == PASS else (places.city(move.args[0]),)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return (
            Refusal("JO-SHIP-B5", "A ship is shoved only to a neighbouring city.")
            if verb == "shove"
            else None
        )


SIDES = {
    "A": (Hairpin(), SpaceCowboy(), LongArm(), Afterburner(), Magnet()),
    "B": (Rammer(), Privateer(), Scattergun(), Catcher(), Bouncer()),
}
CARDS = {card.name: card for side in SIDES.values() for card in side}
