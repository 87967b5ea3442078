"""Stasis chambers, and waking those who sleep in them."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker.flight.crew import free_berths
from engines.galaxy_trucker.modifiers import Twist
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.table import DONE, Result, Steps, Table, counted

BEDS = 4


def full_chambers(ship: Ship) -> dict[str, int]:
    return dict.fromkeys(ship.working("stasis-chamber"), BEDS)


class Stasis(Twist, frozen=True):
    name, rule, rank = "stasis", "KOT-STASIS-1", 1

    def embark(self, table: Table, seat: int) -> Steps:
        return (FillStasis(seat),) if table.players[seat].ship.working("stasis-chamber") else ()

    def after_crew_loss(self, seat: int, cabins: tuple[str, ...]) -> Steps:
        return (Wake(seat),)


class FillStasis(Effect[Table], frozen=True, tag="fill-stasis"):
    seat: Seat

    def run(self, table: Table) -> Result:
        sleepers = full_chambers(table.players[self.seat].ship)
        event = Event(
            "KOT-STASIS-1", "{0:seat} lays {1} astronauts in stasis.", (self.seat, BEDS * len(sleepers))
        )
        return Outcome(table.put(self.seat, sleepers=sleepers), (event,))


class Wake(Decision[Table], frozen=True, tag="wake"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "KOT-STASIS-2", "{0:seat} may wake astronauts into cabins joined to their chamber.", (self.seat,)
        )

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        if not player.sleepers:
            return []
        moves = [
            Move("wake", (chamber, cabin))
            for chamber in sorted(player.sleepers)
            for cabin in free_berths(player)
            if cabin in player.ship.joins[chamber]
        ]
        return [*moves, DONE] if moves else []

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "done":
            return Outcome(table)
        player, (chamber, cabin) = table.players[self.seat], move.args
        sleepers, humans = counted(player.sleepers, chamber, -1), counted(player.humans, cabin, 1)
        event = Event(
            "KOT-STASIS-2", "{0:seat} wakes an astronaut from {1} into {2}.", (self.seat, chamber, cabin)
        )
        return Outcome(table.put(self.seat, sleepers=sleepers, humans=humans), (event,), (self,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "wake":
            return None
        return Refusal(
            "KOT-STASIS-2", "A sleeper needs a cabin joined to the chamber, with room and with no alien."
        )
