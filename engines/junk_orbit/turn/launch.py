"""Step 1: launch a tile, and let it stop."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.core.table import less
from engines.junk_orbit import places
from engines.junk_orbit.components import Tile
from engines.junk_orbit.modifier import Modifiers, changes
from engines.junk_orbit.orbits import HEADINGS, Heading, Orbits, Path
from engines.junk_orbit.places import tile_goes
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.hits import hits
from engines.junk_orbit.turn.move import MoveShip


class Landing(Struct, frozen=True):
    """One place where a launched tile can stop."""

    move: Move
    path: Path
    headings: tuple[Heading, ...]
    """The headings open to the ship: both, if the tile can get here either way round."""
    rules: tuple[str, ...]


@lru_cache(maxsize=4096)
def landings(orbits: Orbits, start: str, value: int, modifiers: Modifiers) -> dict[str, Landing]:
    found: dict[str, Landing] = {}
    for change, cited in changes((modifier, modifier.launch_changes) for modifier in modifiers).items():
        for heading, opposite in zip(HEADINGS, HEADINGS[::-1], strict=True):
            for city, path in orbits.flights(start, max(value + change, 1), heading).items():
                if city not in found:
                    rules = orbits.rules_of(path) + cited
                    found[city] = Landing(Move("stop", (city,)), path, (opposite,), rules)
                elif opposite not in found[city].headings:
                    found[city] = replace(found[city], headings=HEADINGS)
    return found


class Launch(Decision[Table], frozen=True, tag="launch"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-TURN-1", "{0:seat}: choose a tile of your cargo to launch.", (self.seat,))

    def moves(self, table: Table) -> Sequence[Move]:
        return [Move("launch", (tile,)) for tile in dict.fromkeys(table.players[self.seat].cargo)]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, tile = self.seat, move.args[0]
        launched = Event("JO-LAUNCH-1", "{0:seat} launches {1:tile}.", (seat, tile), at=(places.cargo(seat),))
        return Outcome(table, (launched,), (Stop(seat, tile),))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.copies(f"cargo:{self.seat}", table.players[self.seat].cargo, move.args[0])

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb == "deliver":
            return Refusal(
                "JO-TURN-1", "A turn starts with a launch. Direct delivery comes after the ship has moved."
            )
        if verb != "launch":
            return None
        tile = table.box.tile(" ".join(words))
        if tile in table.players[self.seat].delivered:
            return Refusal(
                "JO-LAUNCH-1", "{0:tile} is already delivered. Only cargo can be launched.", (tile,)
            )
        return Refusal("JO-LAUNCH-1", "{0:seat} has no {1:tile} in their cargo.", (self.seat, tile))


class Stop(Decision[Table], frozen=True, tag="stop"):
    """The tile stays in the cargo until it has stopped."""

    tile: Tile

    def landings(self, table: Table) -> dict[str, Landing]:
        ship = table.players[self.seat]
        return landings(table.orbits, ship.at, self.tile.value, table.modifiers(self.seat))

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-LAUNCH-2", "{0:seat}: choose where {1:tile} stops.", (self.seat, self.tile))

    def moves(self, table: Table) -> Sequence[Move]:
        return [landing.move for landing in self.landings(table).values()]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, tile, city = self.seat, self.tile, move.args[0]
        ship, landing = table.players[seat], self.landings(table)[city]
        flew = Event(
            "JO-LAUNCH-2",
            "It flies {0:#city|cities} from {1:city} to {2:city}.",
            (len(landing.path.boards), ship.at, city),
            landing.rules,
            motions=tile_goes(tile, *landing.path.places),
        )
        if city == tile.destination:
            table = table.deliver(seat, tile)
            stopped = Event(
                "JO-REMOTE-1",
                "That is its destination: {0:seat} delivers it for {1}.",
                (seat, tile.value),
                motions=tile_goes(tile, places.city(city), places.deliveries(seat)),
            )
        else:
            table = table.with_player(seat, cargo=less(ship.cargo, tile)).drop(city, tile)
            also = () if tile.destination else ("JO-REMOTE-2",)
            stopped = Event(
                "JO-REST-1", "It comes to rest at {0:city}.", (city,), also, at=(places.city(city),)
            )
        struck = hits(table, seat, tile, city)
        return Outcome(
            table,
            (flew, stopped, *struck.events),
            (*struck.then, MoveShip(seat, tile.value, landing.headings)),
        )

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (places.city(move.args[0]),)

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "stop":
            return None
        city, at = table.box.city(" ".join(words)), table.players[self.seat].at
        if city not in table.junk:
            return Refusal(
                "JO-SETUP-1", "{0:city} is not in play with {1} players.", (city, len(table.players))
            )
        return Refusal(
            "JO-LAUNCH-2",
            "A {0} flies exactly {0:#city|cities}. From {1:city}, {2:city} is {3:counts}.",
            (self.tile.value, at, city, table.orbits.counts(at, city)),
        )
