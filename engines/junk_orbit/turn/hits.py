"""Ships that are hit, and the tile that each gives up."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Chance, Decision, Effect, Move, Outcome, Step
from engines.core.table import less
from engines.junk_orbit import places
from engines.junk_orbit.components import Tile
from engines.junk_orbit.modifier import reach
from engines.junk_orbit.places import tile_goes
from engines.junk_orbit.table import Table, Tiles


def struck(table: Table, seat: int, city: str) -> dict[str, tuple[str, ...]]:
    """Where ships are hit when a seat's junk stops in a city, each with any rule that adds it."""
    return reach(table, seat, "struck_cities", city)


def hits(table: Table, seat: int, tile: Tile, city: str) -> Outcome[Table]:
    """The hits of a tile that has stopped in `city`, in turn order after its launcher."""
    ships, rulings = table.players, table.box.rulings
    cities = struck(table, seat, city)
    victims = [victim for victim, ship in enumerate(ships) if ship.at in cities]
    if not victims:
        return Outcome(table)
    delivered = city == tile.destination
    if delivered and rulings["delivery-hits"] == "no":
        return Outcome(table, (Event("JO-RULING-3", "A delivered tile hits nobody."),))
    events: tuple[Event, ...] = ()
    if seat in victims and (rulings["self-hit"] == "no" or ships[seat].at != city):
        victims.remove(seat)
        if ships[seat].at == city:
            events = (Event("JO-RULING-4", "{0:seat} is not hit by their own junk.", (seat,)),)
    steps: list[Step[Table]] = []
    for victim in sorted(victims, key=lambda victim: (victim - seat - 1) % len(ships)):
        direct = ships[victim].at == city
        also = (
            *cities[ships[victim].at],
            *(("JO-HIT-2",) if len(victims) > 1 else ()),
            *(("JO-RULING-3",) if delivered else ()),
            *(("JO-RULING-4",) if victim == seat else ()),
        )
        at = ships[victim].at
        events += (
            Event("JO-HIT-1", "{0:seat} is hit at {1:city}.", (victim, at), also, at=(places.city(at),)),
        )
        steps.append(Hit(victim, True, tile if direct and not delivered else None))
    return Outcome(table, events, tuple(steps))


class Hit(Effect[Table], frozen=True, tag="hit"):
    seat: int
    by_junk: bool
    resting: Tile | None = None
    """The launched tile, if it now lies in this ship's city."""

    def run(self, table: Table) -> Outcome[Table]:
        for modifier in table.modifiers(self.seat):
            if dodged := modifier.dodge(table, self.seat, self.resting):
                return dodged
        if not (drops := table.box.values.hit_drops):
            return Outcome(table, (Event("JO-HIT-1", "{0:seat} gives up nothing.", (self.seat,)),))
        return Outcome(table, (), (Drop(self.seat, self.by_junk, drops - 1),))


class Drop(Decision[Table], frozen=True, tag="drop", omit_defaults=True):
    by_junk: bool
    more: int = 0
    """How many more tiles this hit takes."""

    def deliveries(self, table: Table) -> Tiles:
        """Those that can be dropped."""
        return () if table.box.values.safe_deliveries else table.players[self.seat].delivered

    def prompt(self, table: Table) -> Prompt:
        if table.box.values.safe_deliveries:
            return Prompt("JO-HIT-1", "{0:seat} is hit: choose a tile of your cargo to drop.", (self.seat,))
        return Prompt(
            "JO-HIT-1", "{0:seat} is hit: choose a tile of your cargo or deliveries to drop.", (self.seat,)
        )

    def moves(self, table: Table) -> Sequence[Move]:
        ship = table.players[self.seat]
        return [
            *(Move("drop", (tile,)) for tile in dict.fromkeys(ship.cargo)),
            *(Move("drop", ("delivered", tile)) for tile in dict.fromkeys(self.deliveries(table))),
        ]

    def skip(self, table: Table) -> Outcome[Table]:
        from_stack = table.box.rulings["empty-hit"] == "from-stack"
        nothing = Event("JO-RULING-5", "{0:seat} has no tile to drop.", (self.seat,))
        return Outcome(table, (nothing,), (DropFromStack(self.seat),) if from_stack else ())

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, tile, attacker = self.seat, move.args[-1], table.turn
        table, dropped = self._give_up(table, tile, delivered=move.args[0] == "delivered")
        attacked = self.by_junk and seat != attacker
        modifiers = table.modifiers(attacker) if attacked else ()
        spoils = None
        for modifier in modifiers:
            spoils = spoils or modifier.spoils(table, attacker, tile, table.players[seat].at)
        table, fate = spoils or self._fall(table, tile)
        if self.more and self.moves(table):
            return Outcome(table, (dropped, fate), (Drop(seat, self.by_junk, self.more - 1),))
        then = [step for modifier in modifiers for step in modifier.after_hit(attacker, seat)]
        return Outcome(table, (dropped, fate), tuple(then))

    def _give_up(self, table: Table, tile: Tile, delivered: bool) -> tuple[Table, Event]:
        seat, ship = self.seat, table.players[self.seat]
        motions = tile_goes(
            tile, places.deliveries(seat) if delivered else places.cargo(seat), places.city(ship.at)
        )
        if delivered:
            event = Event(
                "JO-HIT-1", "{0:seat} gives up {1:tile} from their deliveries.", (seat, tile), motions=motions
            )
            return table.with_player(seat, delivered=less(ship.delivered, tile)), event
        event = Event(
            "JO-HIT-1", "{0:seat} gives up {1:tile} from their cargo.", (seat, tile), motions=motions
        )
        return table.with_player(seat, cargo=less(ship.cargo, tile)), event

    def _fall(self, table: Table, tile: Tile) -> tuple[Table, Event]:
        ship = table.players[self.seat]
        city = places.city(ship.at)
        if tile.destination != ship.at:
            fell = Event("JO-HIT-1", "It falls on {0:city}.", (ship.at,), at=(city,))
            return table.drop(ship.at, tile), fell
        if table.box.rulings["drop-delivers"] == "no":
            fell = Event("JO-RULING-6", "It falls on its destination, undelivered.", at=(city,))
            return table.drop(ship.at, tile), fell
        motions = tile_goes(tile, city, places.deliveries(self.seat))
        delivered = Event("JO-RULING-6", "It falls on its destination and is delivered.", motions=motions)
        return table.with_player(self.seat, delivered=(*ship.delivered, tile)), delivered

    def places(self, table: Table, move: Move) -> Sequence[str]:
        ship = table.players[self.seat]
        if move.args[0] == "delivered":
            return places.copies(f"delivered:{self.seat}", ship.delivered, move.args[1])
        return places.copies(f"cargo:{self.seat}", ship.cargo, move.args[0])

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "drop":
            return None
        if words and words[0] == "delivered":
            tile = table.box.tile(" ".join(words[1:]))
            if tile in table.players[self.seat].delivered:
                return Refusal("JO-HIT-1", "{0:tile} is delivered, and a hit cannot take it.", (tile,))
            return Refusal("JO-HIT-1", "{0:seat} has no {1:tile} in their deliveries.", (self.seat, tile))
        tile = table.box.tile(" ".join(words))
        return Refusal("JO-HIT-1", "{0:seat} has no {1:tile} in their cargo.", (self.seat, tile))


class DropFromStack(Chance[Table], frozen=True, tag="drop-from-stack"):
    seat: int

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-RULING-5", "A tile is drawn for {0:seat} to drop.", (self.seat,))

    def lots(self, table: Table) -> Sequence[Tile]:
        return table.stacks[table.box.stack_of[table.players[self.seat].at]]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        city, tile = table.players[self.seat].at, move.args[0]
        stack = table.box.stack_of[city]
        motions = tile_goes(tile, places.stack(stack), places.city(city))
        fell = Event(
            "JO-RULING-5", "{0:tile} falls on {1:city} from the stack.", (tile, city), motions=motions
        )
        return Outcome(table.draw(stack, tile).drop(city, tile), (fell,))
