"""Catapults, which throw goods."""

from collections.abc import Container

from engines.core.phrases import Event
from engines.core.steps import Effect, Move, Outcome
from engines.galaxy_trucker.cards import Colour
from engines.galaxy_trucker.flight.holds import roomy_holds, stow, stowed, unstow
from engines.galaxy_trucker.modifiers import Twist
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.squares import SIDES, line_of
from engines.galaxy_trucker.table import Player, Result, Steps, Table


class Catapults(Twist, frozen=True):
    name, rule = "catapults", "KOT-CATAPULT-1"
    until_launch = True

    def embark(self, table: Table, seat: int) -> Steps:
        return (LoadCatapults(seat),) if table.players[seat].ship.working("catapult") else ()


class LoadCatapults(Effect[Table], frozen=True, tag="load-catapults"):
    seat: Seat

    def run(self, table: Table) -> Result:
        player = table.players[self.seat]
        ship = player.ship
        fed = {hold for catapult in ship.working("catapult") for hold in ship.joined(catapult, "hold")}
        holds = [hold for hold in roomy_holds(player) if hold in fed]
        for hold in holds:
            table = stow(table, self.seat, hold, "blue")
        event = Event(
            "KOT-CATAPULT-1", "{0:seat} gets a blue block for catapults at {1:square+}.", (self.seat, holds)
        )
        return Outcome(table, (event,) if holds else ())


def _ammunition(player: Player, catapult: str) -> list[tuple[Colour, str]]:
    return [(block, hold) for block, hold in stowed(player) if hold in player.ship.joins[catapult]]


def launches(player: Player, used: Container[str]) -> list[Move]:
    """KOT-CATAPULT-2. The direction is a side of the flight."""
    ship = player.ship
    return [
        Move("launch", (catapult, block, hold, SIDES[ship.hull.facing(side)]))
        for catapult in ship.working("catapult")
        if catapult not in used
        for block, hold in _ammunition(player, catapult)
        for side in ship.squares[catapult].covers
    ]


def launch(table: Table, seat: int, move: Move) -> tuple[Table, Event]:
    _catapult, block, hold, _side = move.args
    event = Event(
        "KOT-CATAPULT-2", "The catapult at {0} launches {1:block} from {2} to the {3:side}.", move.args
    )
    return unstow(table, seat, hold, block), event


def shots(player: Player, side: int, square: str) -> list[Move]:
    """KOT-CATAPULT-3: the ways to stop a large meteor that is headed for this square."""
    ship = player.ship
    ammunition = {
        each
        for catapult in ship.working("catapult")
        if side in ship.squares[catapult].covers and ship.in_range(catapult, side, line_of(square, side))
        for each in _ammunition(player, catapult)
    }
    return [Move("sling", (square, block, hold)) for block, hold in sorted(ammunition)]


def shoot(table: Table, seat: int, move: Move) -> tuple[Table, Event]:
    _square, block, hold = move.args
    event = Event(
        "KOT-CATAPULT-3", "A catapult stops the meteor headed for {0}, with {1:block} from {2}.", move.args
    )
    return unstow(table, seat, hold, block), event
