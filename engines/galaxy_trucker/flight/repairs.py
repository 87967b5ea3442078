"""Removing tiles until a ship has no building problem."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker import places
from engines.galaxy_trucker.flight.crew import after_crew_loss
from engines.galaxy_trucker.flight.damage import KeepPiece, lose_tiles
from engines.galaxy_trucker.table import Result, Steps, Table


class Repair(Decision[Table], frozen=True, tag="repair"):
    """GT-CHECK-1 before launch, and GT-CHECK-2 in flight."""

    begun: bool = False

    def prompt(self, table: Table) -> Prompt:
        problem = table.players[self.seat].ship.problems()[0]
        args = (self.seat, problem.reason)
        return Prompt(
            _rule(table), "{0:seat} must remove tiles until the ship is legal. {1}", args, (problem.rule,)
        )

    def moves(self, table: Table) -> list[Move]:
        ship = table.players[self.seat].ship
        return [Move("remove", (square,)) for square in ship.squares] if ship.problems() else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args)

    def play(self, table: Table, move: Move) -> Result:
        seat, player = self.seat, table.players[self.seat]
        loss = lose_tiles(table, seat, move.args, "given up", _rule(table))
        table, events = loss.table, loss.events
        if table.options.learning:
            table = table.with_player(seat, lost=player.lost)
            events += (Event("GT-LEARN-1", "On the learning flight a mistake costs nothing."),)
        elif table.phase == "flight" and not self.begun:
            table = table.with_player(seat, credits=max(player.credits - 1, 0))
            events += (Event("GT-CHECK-2", "{0:seat} is fined 1 credit for flying with a flaw.", (seat,)),)
        then: Steps = (Repair(seat, begun=True),)
        if table.box.rulings["waking"] != "fewer-chances" and table.players[seat].crew < player.crew:
            then += after_crew_loss(player, seat, ())
        return Outcome(table, events, then)

    def skip(self, table: Table) -> Result:
        return Outcome(table, (), (KeepPiece(self.seat),))


def _rule(table: Table) -> str:
    return "GT-CHECK-2" if table.phase == "flight" else "GT-CHECK-1"
