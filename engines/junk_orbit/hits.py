"""Ships that are hit, and the tile that each gives up."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Chance, Decision, Effect, Move, Outcome, Step
from engines.junk_orbit.components import Tile
from engines.junk_orbit.table import Table, without


def hits(table: Table, seat: int, tile: Tile, city: str) -> Outcome[Table]:
    """The hits of a tile that has stopped in `city`, in turn order after its launcher."""
    ships, rulings = table.ships, table.box.rulings
    card = ships[seat].card
    cities = card.struck_cities(table, city)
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
            *(() if direct else card.rules),
            *(("JO-HIT-2",) if len(victims) > 1 else ()),
            *(("JO-RULING-3",) if delivered else ()),
            *(("JO-RULING-4",) if victim == seat else ()),
        )
        events += (Event("JO-HIT-1", "{0:seat} is hit at {1:city}.", (victim, ships[victim].at), also),)
        steps.append(Hit(victim, True, tile if direct and not delivered else None))
    return Outcome(table, events, tuple(steps))


class Hit(Effect[Table], frozen=True, tag="hit"):
    seat: int
    by_junk: bool
    resting: Tile | None = None
    """The launched tile, if it now lies in this ship's city."""

    def run(self, table: Table) -> Outcome[Table]:
        dodged = table.ships[self.seat].card.dodge(table, self.seat, self.resting)
        return dodged or Outcome(table, (), (Drop(self.seat, self.by_junk),))


class Drop(Decision[Table], frozen=True, tag="drop"):
    by_junk: bool

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "JO-HIT-1", "{0:seat} is hit: choose a tile of your cargo or deliveries to drop.", (self.seat,)
        )

    def moves(self, table: Table) -> Sequence[Move]:
        ship = table.ships[self.seat]
        return [
            *(Move("drop", (tile,)) for tile in dict.fromkeys(ship.cargo)),
            *(Move("drop", ("delivered", tile)) for tile in dict.fromkeys(ship.delivered)),
        ]

    def skip(self, table: Table) -> Outcome[Table]:
        from_stack = table.box.rulings["empty-hit"] == "from-stack"
        nothing = Event("JO-RULING-5", "{0:seat} has no tile to drop.", (self.seat,))
        return Outcome(table, (nothing,), (DropFromStack(self.seat),) if from_stack else ())

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, tile = self.seat, move.args[-1]
        ship = table.ships[seat]
        if move.args[0] == "delivered":
            ship = replace(ship, delivered=without(ship.delivered, tile))
            dropped = Event("JO-HIT-1", "{0:seat} gives up {1:tile} from their deliveries.", (seat, tile))
        else:
            ship = replace(ship, cargo=without(ship.cargo, tile))
            dropped = Event("JO-HIT-1", "{0:seat} gives up {1:tile} from their cargo.", (seat, tile))
        table, card = table.with_ship(seat, ship), table.ships[table.turn].card
        attacked = self.by_junk and seat != table.turn
        table, fate = (attacked and card.spoils(table, table.turn, tile)) or self._fall(table, tile)
        return Outcome(table, (dropped, fate), card.after_hit(table.turn, seat) if attacked else ())

    def _fall(self, table: Table, tile: Tile) -> tuple[Table, Event]:
        ship = table.ships[self.seat]
        if tile.destination != ship.at:
            return table.drop(ship.at, tile), Event("JO-HIT-1", "It falls on {0:city}.", (ship.at,))
        if table.box.rulings["drop-delivers"] == "no":
            return table.drop(ship.at, tile), Event(
                "JO-RULING-6", "It falls on its destination, undelivered."
            )
        table = table.with_ship(self.seat, replace(ship, delivered=(*ship.delivered, tile)))
        return table, Event("JO-RULING-6", "It falls on its destination and is delivered.")

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "drop":
            return None
        if words and words[0] == "delivered":
            tile = table.box.tile(" ".join(words[1:]))
            return Refusal("JO-HIT-1", "{0:seat} has no {1:tile} in their deliveries.", (self.seat, tile))
        tile = table.box.tile(" ".join(words))
        return Refusal("JO-HIT-1", "{0:seat} has no {1:tile} in their cargo.", (self.seat, tile))


class DropFromStack(Chance[Table], frozen=True, tag="drop-from-stack"):
    seat: int

    def prompt(self, table: Table) -> Prompt:
        return Prompt("JO-RULING-5", "A tile is drawn for {0:seat} to drop.", (self.seat,))

    def lots(self, table: Table) -> Sequence[Tile]:
        return table.stacks[table.box.stack_of[table.ships[self.seat].at]]

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        city, tile = table.ships[self.seat].at, move.args[0]
        fell = Event("JO-RULING-5", "{0:tile} falls on {1:city} from the stack.", (tile, city))
        return Outcome(table.draw(table.box.stack_of[city], tile).drop(city, tile), (fell,))
