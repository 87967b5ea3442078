"""Turtle: Overclock and Community."""

from collections.abc import Sequence

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.card import Card, Steps
from engines.cryo.choice import SKIP, Choice, Moves, each
from engines.cryo.costs import Pay, can_pay, unpaid
from engines.cryo.deploy import action_at, impossible, possible
from engines.cryo.table import Table

RULE = "CRYO-TURTLE-U"
RULING = ("CRYO-AMB-16",)


class Turtle(Card):
    name = "turtle"
    vehicle, upgrade, mission = N_("Turtle"), N_("Overclock"), N_("Community")

    def points(self, table: Table, seat: int) -> int:
        return 2 * sum([cavern.pods[seat] >= 2 for cavern in table.caverns])

    def after_action(self, seat: int, dock: str, action: str) -> Steps:
        return (Overclock(seat, dock, action),)


class Overclock(Choice, frozen=True, tag="overclock"):
    dock: str
    used: str

    def _paid(self, table: Table) -> Table:
        return Pay(self.seat, "energy", RULE).skip(table).table

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            RULE, "{0:seat} may pay 1 energy for another action next to {1:dock}.", (self.seat, self.dock)
        )

    def options(self, table: Table) -> Moves:
        if not can_pay(table.players[self.seat], "energy"):
            return (SKIP,)
        sites = possible(self._paid(table), self.seat, self.dock)
        return (*each("use", tuple([site for site in sites if site != self.used])), SKIP)

    def choose(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table)
        seat, site = self.seat, move.args[0]
        event = Event(RULE, "{0:seat} overclocks the drone and uses {1:site} too.", (seat, site), RULING)
        return Outcome(table, (event,), (Pay(seat, "energy", RULE), action_at(table, seat, site)))

    def object(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "use":
            return None
        if list(words) == [self.used]:
            return Refusal(RULE, "The second action must differ from the first.", (), RULING)
        fault = unpaid(table.players[self.seat], "energy", RULE)
        return fault or impossible(self._paid(table), self.seat, self.dock, words)
