"""The order of a turn, and of the players."""

from msgspec.structs import replace

from engines.core.phrases import Event
from engines.core.steps import Effect, Outcome, Step
from engines.junk_orbit.scoring import final_scores
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.launch import Launch
from engines.junk_orbit.turn.pick_up import PickUp


def turn_steps(table: Table) -> tuple[Step[Table], ...]:
    """JO-TURN-1. The launch brings the move with it."""
    seat = table.turn
    return (
        (Launch(seat), PickUp(seat), EndTurn()) if table.players[seat].cargo else (NoCargo(seat), EndTurn())
    )


class NoCargo(Effect[Table], frozen=True, tag="no-cargo"):
    seat: int

    def run(self, table: Table) -> Outcome[Table]:
        seat = self.seat
        stranded = Event("JO-RULING-8", "{0:seat} has nothing to launch.", (seat,))
        whole_turn = (
            table.box.rulings["empty-cargo"] == "pick-up-first" and table.junk[table.players[seat].at]
        )
        return Outcome(
            table, (stranded,), (PickUp(seat), Launch(seat), PickUp(seat)) if whole_turn else (PickUp(seat),)
        )


class EndTurn(Effect[Table], frozen=True, tag="end-turn"):
    def run(self, table: Table) -> Outcome[Table]:
        seat = (table.turn + 1) % len(table.players)
        if seat == table.ended_by:
            return Outcome(table, final_scores(table))
        table = replace(table, turn=seat)
        return Outcome(table, (Event("JO-TURN-2", "{0:seat} is next.", (seat,)),), turn_steps(table))
