"""Step 2: the ship recoils, and may deliver where it stops."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome, Step
from engines.junk_orbit import places
from engines.junk_orbit.components import Value
from engines.junk_orbit.modifier import Modifiers, changes, reach
from engines.junk_orbit.orbits import HEADINGS, Heading, Orbits, Path
from engines.junk_orbit.places import tile_goes
from engines.junk_orbit.table import Table

KEEP = Move("keep")


class Recoil(Struct, frozen=True):
    """One way for the ship to recoil, to a city where it can stop."""

    move: Move
    path: Path
    rules: tuple[str, ...]


@lru_cache(maxsize=4096)
def recoils(
    orbits: Orbits, start: str, value: int, headings: tuple[Heading, ...], modifiers: Modifiers
) -> dict[str, Recoil]:
    found: dict[str, Recoil] = {}
    turners = tuple(modifier.rule for modifier in modifiers if modifier.hairpin)[:1]
    for change, cited in changes((modifier, modifier.move_changes) for modifier in modifiers).items():
        for hairpin in dict.fromkeys((False, bool(turners))):
            for heading in headings:
                for city, path in orbits.flights(start, max(value + change, 1), heading, hairpin).items():
                    rules = orbits.rules_of(path) + cited + (turners if hairpin else ())
                    found.setdefault(city, Recoil(Move("move", (city,)), path, rules))
    return found


class MoveShip(Decision[Table], frozen=True, tag="move-ship"):
    value: Value
    headings: tuple[Heading, ...]

    def recoils(self, table: Table) -> dict[str, Recoil]:
        ship = table.players[self.seat]
        return recoils(table.orbits, ship.at, self.value, self.headings, table.modifiers(self.seat))

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "JO-MOVE-1", "{0:seat}: move your ship {1:#city|cities} the other way.", (self.seat, self.value)
        )

    def moves(self, table: Table) -> Sequence[Move]:
        return [recoil.move for recoil in self.recoils(table).values()]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, city = self.seat, move.args[0]
        recoil = self.recoils(table)[city]
        shared = any(other.at == city for number, other in enumerate(table.players) if number != seat)
        also = (*recoil.rules, "JO-MOVE-2") if shared else recoil.rules
        moved = Event(
            "JO-MOVE-1",
            "{0:seat} recoils {1:#city|cities} to {2:city}.",
            (seat, len(recoil.path.boards), city),
            also,
            motions=(Motion("ship", recoil.path.places, seat),),
        )
        table = table.with_player(seat, at=city)
        then: tuple[Step[Table], ...] = ()
        for modifier in table.modifiers(seat):
            then += modifier.after_move(table, seat)
        return Outcome(table, (moved,), (*then, Deliver(seat)))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (places.city(move.args[0]),)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "move":
            return None
        city, at, orbits = table.box.city(" ".join(words)), table.players[self.seat].at, table.orbits
        if city not in table.junk:
            return Refusal(
                "JO-SETUP-1", "{0:city} is not in play with {1} players.", (city, len(table.players))
            )
        if any(city in orbits.flights(at, self.value, heading) for heading in HEADINGS):
            return Refusal(
                "JO-MOVE-1",
                "{0:city} is {1:#city|cities} away, but the way the junk went. The ship goes the other way.",
                (city, self.value),
            )
        if any(city in orbits.flights(at, self.value, heading, hairpin=True) for heading in self.headings):
            return Refusal(
                "JO-ORBIT-2",
                "To reach {0:city} in {1} the ship would have to turn back as it switches orbits.",
                (city, self.value),
            )
        return Refusal(
            "JO-MOVE-1",
            "The ship moves exactly {0:#city|cities}. Going away from the junk, {1:city} is {2:counts}.",
            (self.value, city, orbits.counts(at, city, self.headings)),
        )


def served(table: Table, seat: int, city: str) -> dict[str, tuple[str, ...]]:
    """The destinations that a ship serves from a city, each with any rule that adds it."""
    return reach(table, seat, "delivery_cities", city)


class Deliver(Decision[Table], frozen=True, tag="deliver"):
    """Direct delivery, tile by tile."""

    late: bool = False
    """After the pick-up, which only a ruling allows."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-DIRECT-1", "{0:seat}: deliver a tile here, or keep the rest.", (self.seat,))

    def moves(self, table: Table) -> Sequence[Move]:
        ship = table.players[self.seat]
        cities = served(table, self.seat, ship.at)
        due = [tile for tile in ship.cargo if tile.destination in cities]
        return [*(Move("deliver", (tile,)) for tile in dict.fromkeys(due)), KEEP] if due else ()

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, ship = self.seat, table.players[self.seat]
        if move == KEEP:
            return Outcome(table, (Event("JO-DIRECT-1", "{0:seat} keeps what could be delivered.", (seat,)),))
        tile = move.args[0]
        also = served(table, seat, ship.at)[tile.destination] + (("JO-RULING-7",) if self.late else ())
        delivered = Event(
            "JO-DIRECT-1",
            "{0:seat} delivers {1:tile} for {2}.",
            (seat, tile, tile.value),
            also,
            motions=tile_goes(
                tile, places.cargo(seat), places.city(tile.destination), places.deliveries(seat)
            ),
        )
        return Outcome(table.deliver(seat, tile), (delivered,), (self,))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        cargo = table.players[self.seat].cargo
        return () if move == KEEP else places.copies(f"cargo:{self.seat}", cargo, move.args[0])

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "deliver":
            return None
        tile, ship = table.box.tile(" ".join(words)), table.players[self.seat]
        if not tile.destination:
            return Refusal("JO-REMOTE-2", "A starter has no destination, so it cannot be delivered.")
        if tile in ship.cargo:
            return Refusal(
                "JO-DIRECT-1", "The ship is at {0:city}, not at {1:city}.", (ship.at, tile.destination)
            )
        if tile in table.junk[ship.at]:
            return Refusal(
                "JO-RULING-7", "{0:tile} is not aboard yet: delivery comes before the pick-up.", (tile,)
            )
        return Refusal("JO-DIRECT-1", "{0:seat} has no {1:tile} in their cargo.", (self.seat, tile))
