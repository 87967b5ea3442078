"""Catapults, which throw goods."""

from collections.abc import Container, Sequence, Set
from typing import ClassVar

from msgspec.structs import replace

from engines.core.language import N_
from engines.core.phrases import Event, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker import motions
from engines.galaxy_trucker.cards import Colour, Force
from engines.galaxy_trucker.flight.hits import Defend
from engines.galaxy_trucker.flight.holds import holds_with_room, stow, stowed, unstow
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.modifier import Technology
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.squares import SIDES, line_of
from engines.galaxy_trucker.table import Player, Result, Steps, Table


class Catapults(Technology, frozen=True):
    name, rule = "catapults", "KOT-CATAPULT-1"
    kinds = ("catapult",)
    verbs: ClassVar = {
        "launch": N_("Launch {1:block} from {2} with the catapult at {0}, to the {3:side}"),
        "sling": N_("Catapult {1:block} from {2} at the meteor headed for {0}"),
    }

    def after_boarding(self, table: Table, seat: int) -> Steps:
        return (LoadCatapults(seat),) if table.players[seat].ship.working("catapult") else ()

    def output(self, player: Player, step: Decision[Table]) -> int:
        if not isinstance(step, Declare) or not step.used:
            return 0
        catapults = player.ship.working("catapult")
        return sum([2 if forward else 1 for square, forward in step.used if square in catapults])

    def moves(self, table: Table, step: Decision[Table]) -> Sequence[Move]:
        player = table.players[step.seat]
        if not player.goods or not player.ship.working("catapult"):
            return ()
        if isinstance(step, Declare) and step.drive == "cannon":
            return _launches(player, [square for square, _forward in step.used])
        if isinstance(step, Defend) and step.force == "large":
            return [
                move for square in step.squares for move in _slings(player, SIDES.index(step.side), square)
            ]
        return ()

    def play(self, table: Table, step: Decision[Table], move: Move) -> Result:
        square, block, hold = move.args[:3]
        table = unstow(table, step.seat, hold, block)
        thrown = motions.off_ship("block", step.seat, hold, block)
        if isinstance(step, Defend):
            says = N_("A catapult stops the meteor headed for {0}, with {1:block} from {2}.")
            return Outcome(
                table,
                (Event("KOT-CATAPULT-3", says, move.args, motions=thrown + step.arriving((square,))),),
                step.rest(square),
            )
        assert isinstance(step, Declare)
        event = Event(
            "KOT-CATAPULT-2",
            "The catapult at {0} launches {1:block} from {2} to the {3:side}.",
            move.args,
            motions=thrown,
        )
        return Outcome(
            table, (event,), (replace(step, used=(*step.used, (square, move.args[3] == "front"))),)
        )

    def tiles_used(self, table: Table, step: Decision[Table], move: Move) -> Sequence[str]:
        """The catapult that launches, or the hold that a slung block comes from."""
        return (move.args[0 if move.verb == "launch" else 2],)

    def refuse(self, table: Table, step: Decision[Table], verb: str, words: Sequence[str]) -> Refusal | None:
        if isinstance(step, Declare) and verb == "launch":
            return Refusal(
                "KOT-CATAPULT-2", "Counting cannons, a catapult launches one block from a hold joined to it."
            )
        if isinstance(step, Defend) and verb == "sling":
            return step.why_not_shootable() or Refusal(
                "KOT-CATAPULT-3", "That takes a catapult in range, and a block in a hold joined to it."
            )
        return None

    def intended_move(self, table: Table, step: Decision[Table], square: str) -> str:
        if table.players[step.seat].ship.squares[square].kind != "catapult":
            return ""
        return (
            f"launch {square}" if isinstance(step, Declare) else "sling" if isinstance(step, Defend) else ""
        )

    def habit(self, moves: Sequence[Move]) -> Sequence[Move]:
        """Only a blue block, and only forward."""
        launches = [move for move in moves if move.verb == "launch"]
        return [move for move in launches if (move.args[1], move.args[3]) == ("blue", "front")][:1]

    def caveat(self, player: Player, forces: Set[Force]) -> str:
        useful = "large" in forces and player.ship.working("catapult")
        return N_("Its catapults are not used here, and could save more.") if useful else ""


class LoadCatapults(Effect[Table], frozen=True, tag="load-catapults"):
    seat: Seat

    def run(self, table: Table) -> Result:
        player = table.players[self.seat]
        ship = player.ship
        fed = {hold for catapult in ship.working("catapult") for hold in ship.joined(catapult, "hold")}
        holds = [hold for hold in holds_with_room(player) if hold in fed]
        for hold in holds:
            table = stow(table, self.seat, hold, "blue")
        event = Event(
            "KOT-CATAPULT-1",
            "{0:seat} gets a blue block for catapults at {1:square+}.",
            (self.seat, holds),
            motions=tuple(each for at in holds for each in motions.onto_ship("block", self.seat, at, "blue")),
        )
        return Outcome(table, (event,) if holds else ())


def _ammunition(player: Player, catapult: str) -> list[tuple[Colour, str]]:
    return [(block, hold) for block, hold in stowed(player) if hold in player.ship.joins(catapult)]


def _launches(player: Player, used: Container[str]) -> list[Move]:
    """KOT-CATAPULT-2. The direction is a side of the flight."""
    ship = player.ship
    return [
        Move("launch", (catapult, block, hold, SIDES[ship.hull.facing(side)]))
        for catapult in ship.working("catapult")
        if catapult not in used
        for block, hold in _ammunition(player, catapult)
        for side in ship.squares[catapult].covers
    ]


def _slings(player: Player, side: int, square: str) -> list[Move]:
    """KOT-CATAPULT-3: the ways to stop a large meteor that is headed for this square."""
    ship = player.ship
    ammunition = {
        each
        for catapult in ship.working("catapult")
        if side in ship.squares[catapult].covers and ship.in_range(catapult, side, line_of(square, side))
        for each in _ammunition(player, catapult)
    }
    return [Move("sling", (square, block, hold)) for block, hold in sorted(ammunition)]
