"""Turtle: Overclock and Community."""

from collections.abc import Sequence

from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.cards.card import Card
from engines.cryo.choice import SKIP, Moves, TurnDecision, each
from engines.cryo.deploy.docks import action_at, usable_sites, why_not_use
from engines.cryo.modifier import Modifier
from engines.cryo.resources.costs import Pay, can_pay, why_not_pay
from engines.cryo.table import Steps, Table

RULE = "CRYO-TURTLE-U"
RULING = ("CRYO-AMB-16",)


class Overclock(Modifier, frozen=True):
    name, rule = "turtle", RULE

    def after_action(self, seat: int, dock: str, action: str) -> Steps:
        return (SecondAction(seat, dock, action),)


class Turtle(Card):
    name = "turtle"
    vehicle, upgrade, mission = N_("Turtle"), N_("Overclock"), N_("Community")
    modifier = Overclock()

    def points(self, table: Table, seat: int) -> int:
        return 2 * sum([cavern.pods[seat] >= 2 for cavern in table.caverns])


class SecondAction(TurnDecision, frozen=True, tag="overclock"):
    dock: str
    used: str

    def _paid(self, table: Table) -> Table:
        pay = Pay(self.seat, "energy", RULE)
        return pay.play(table, pay.moves(table)[0]).table

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            RULE, "{0:seat} may pay 1 energy for another action next to {1:dock}.", (self.seat, self.dock)
        )

    def moves(self, table: Table) -> Moves:
        if not can_pay(table.players[self.seat], "energy"):
            return (SKIP,)
        sites = usable_sites(self._paid(table), self.seat, self.dock)
        return (*each("use", tuple([site for site in sites if site != self.used])), SKIP)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table)
        seat, site = self.seat, move.args[0]
        event = Event(
            RULE,
            "{0:seat} overclocks the drone and uses {1:site} too.",
            (seat, site),
            RULING,
            at=(f"action:{site}",),
        )
        return Outcome(table, (event,), (Pay(seat, "energy", RULE), action_at(table, seat, site)))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "use":
            return None
        if list(words) == [self.used]:
            return Refusal(RULE, "The second action must differ from the first.", (), RULING)
        refusal = why_not_pay(table.players[self.seat], "energy", RULE)
        return refusal or why_not_use(self._paid(table), self.seat, self.dock, words)

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [f"action:{name}" for name in move.args]
