"""Giving up on a flight, by choice or by force."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt
from engines.core.steps import Decision, Move, Outcome
from engines.galaxy_trucker.table import Result, Table

FLY, GIVE_UP = Move("fly"), Move("give-up")


def forced_out(table: Table, seat: int, lead: int) -> Event | None:
    """GT-QUIT-1, with the leader on space `lead`."""
    player = table.players[seat]
    if not player.humans:
        return Event("GT-QUIT-1", "{0:seat} has no human to fly the ship, and gives up.", (seat,))
    if player.stalled:
        return Event("GT-QUIT-1", "{0:seat} declared no engine strength, and gives up.", (seat,))
    if lead - player.at > table.route.spaces:
        return Event(
            "GT-QUIT-1", "{0:seat} is lapped, {1:#space} behind, and gives up.", (seat, lead - player.at)
        )
    return None


class FlyOn(Decision[Table], frozen=True, tag="fly-on"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-QUIT-2", "{0:seat} may fly on or give up, with {1:#card} to go.", (self.seat, len(table.deck))
        )

    def moves(self, table: Table) -> Sequence[Move]:
        return (FLY, GIVE_UP) if table.players[self.seat].flying else ()

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "fly":
            return Outcome(table)
        return Outcome(
            table.with_player(self.seat, flying=False),
            (Event("GT-QUIT-2", "{0:seat} gives up.", (self.seat,)),),
        )
