"""Preparing for launch: the check, the crew and the batteries."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Effect, Move, Outcome
from engines.galaxy_trucker import motions
from engines.galaxy_trucker.flight.crew import CABIN_BERTHS, OfferCabin
from engines.galaxy_trucker.flight.repairs import Repair
from engines.galaxy_trucker.flight.sequence import between_cards
from engines.galaxy_trucker.modifier import Modifier
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Bench, Player, Result, Steps, Table, Yard


def full_cabins(ship: Ship) -> dict[str, int]:
    return dict.fromkeys(ship.working("cabin"), CABIN_BERTHS)


def full_batteries(ship: Ship) -> dict[str, int]:
    return {square: ship.squares[square].capacity for square in ship.working("battery")}


class EndBuilding(Effect[Table], frozen=True, tag="end-building"):
    def run(self, table: Table) -> Result:
        events = []
        for seat, player in enumerate(table.players):
            left_over = len(player.bench.aside)
            if left_over:
                events.append(
                    Event("GT-BUILD-8", "{0:seat} loses {1:#tile} left set aside.", (seat, left_over))
                )
            at = table.route.starts[player.bench.place - 1]
            table = table.with_player(seat, at=at, lost=player.lost + left_over, bench=Bench())
        table = replace(
            table, phase="launch", yard=Yard(unseen=table.yard.unseen, removed=table.yard.removed)
        )
        steps: Steps = ()
        for modifier in table.modifiers:
            steps += modifier.after_building(table)
        return Outcome(table, tuple(events), (*steps, Prepare()))


class Prepare(Effect[Table], frozen=True, tag="prepare"):
    def run(self, table: Table) -> Result:
        order = table.order()
        steps: Steps = (*[Repair(seat) for seat in order], *[Embark(seat) for seat in order])
        for modifier in table.modifiers:
            steps += modifier.before_launch(table)
        return Outcome(table, (), (*steps, Launch()))


class Embark(Effect[Table], frozen=True, tag="embark"):
    seat: Seat

    def run(self, table: Table) -> Result:
        seat, player = self.seat, table.players[self.seat]
        humans, batteries = full_cabins(player.ship), full_batteries(player.ship)
        for cabin in player.aliens:
            humans.pop(cabin, None)
        args = (seat, sum(humans.values()), sum(batteries.values()))
        event = Event("GT-CREW-1", "{0:seat} takes on {1:#human} and {2:#battery|batteries}.", args)
        then: Steps = () if table.options.learning else (TakeAliens(seat),)
        for modifier in player.modifiers:
            then += modifier.after_boarding(table, seat)
        return Outcome(table.with_player(seat, humans=humans, batteries=batteries), (event,), then)


def why_not_alien(player: Player, colour: str, square: str) -> Refusal | None:
    """GT-CREW-2."""
    if colour in player.aliens.values():
        return Refusal("GT-CREW-2", "A ship takes at most one {0:colour} alien.", (colour,))
    if square in player.aliens:
        return Refusal("GT-CREW-2", "The cabin at {0} already holds an alien.", (square,))
    if player.ship.supports(square, colour):
        return None
    if square in player.ship.squares and player.ship.squares[square].kind == "start-cabin":
        return Refusal("GT-CREW-2", "An alien never goes in the starting cabin.")
    return Refusal("GT-CREW-2", "{0} is not a cabin joined to a {1:colour} life support.", (square, colour))


def cabins_for_alien(player: Player, colour: str) -> list[str]:
    ship = player.ship
    if colour in player.aliens.values() or not (supports := ship.working(f"{colour}-life-support")):
        return []
    near = {at for support in supports for at in ship.joined(support, "cabin")}
    return [square for square in sorted(near) if not why_not_alien(player, colour, square)]


def with_alien(table: Table, seat: int, colour: str, square: str) -> Table:
    player = table.players[seat]
    humans = {cabin: count for cabin, count in player.humans.items() if cabin != square}
    return table.with_player(seat, humans=humans, aliens={**player.aliens, square: colour})


class TakeAliens(OfferCabin, frozen=True, tag="take-aliens"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-CREW-2", "{0:seat} may put an alien in a cabin in place of its two humans.", (self.seat,)
        )

    def offers(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        return [
            Move("alien", (colour, square))
            for colour in ("purple", "brown")
            for square in cabins_for_alien(player, colour)
        ]

    def accept(self, table: Table, move: Move) -> Result:
        event = Event(
            "GT-CREW-2",
            "{0:seat} takes a {1:colour} alien at {2}.",
            (self.seat, *move.args),
            motions=motions.onto_ship("alien", self.seat, move.args[1], move.args[0]),
        )
        return Outcome(with_alien(table, self.seat, *move.args), (event,), (self,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb == "alien" and len(words) == 2 and words[0] in ("purple", "brown"):
            return why_not_alien(table.players[self.seat], words[0], read_square(words[1]))
        return None


def _lasting(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    return tuple([modifier for modifier in modifiers if not modifier.until_launch])


class Launch(Effect[Table], frozen=True, tag="launch"):
    def run(self, table: Table) -> Result:
        players = [replace(each, fallen=0, modifiers=_lasting(each.modifiers)) for each in table.players]
        table = replace(table, phase="flight", players=tuple(players), modifiers=_lasting(table.modifiers))
        event = Event("GT-FLIGHT-1", "The ships launch, in the order {0:seat+}.", (table.order(),))
        return Outcome(table, (event,), between_cards(table))
