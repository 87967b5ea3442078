"""Mole: Automation and Industry."""

from collections.abc import Sequence

from engines.core.input.forms import one_of
from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.cards.card import Card
from engines.cryo.choice import SKIP, Moves, TurnDecision, each
from engines.cryo.components.box import MACHINES
from engines.cryo.modifier import Modifier
from engines.cryo.recall.platform import run, why_not_run
from engines.cryo.table import Steps, Table

RULE = "CRYO-MOLE-U"


class Automation(Modifier, frozen=True):
    name, rule = "mole", RULE

    def after_landing(self, seat: int) -> Steps:
        return (Automate(seat),)


class Mole(Card):
    name = "mole"
    vehicle, upgrade, mission = N_("Mole"), N_("Automation"), N_("Industry")
    modifier = Automation()

    def points(self, table: Table, seat: int) -> int:
        return sum(map(bool, table.players[seat].slots))


class Automate(TurnDecision, frozen=True, tag="automation"):
    def _why_not(self, table: Table, machine: str) -> Refusal | None:
        if machine in table.players[self.seat].home:
            return Refusal(RULE, "There is a drone on {0:machine}, so Automation cannot run it.", (machine,))
        return why_not_run(table, self.seat, machine)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(RULE, "{0:seat} may run one platform action that has no drone.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        return (*each("automate", tuple([name for name in MACHINES if not self._why_not(table, name)])), SKIP)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table)
        args = (self.seat, move.args[0])
        event = Event(
            RULE,
            "{0:seat} runs {1:machine} by Automation.",
            args,
            ("CRYO-AMB-17",),
            at=(f"machine:{self.seat}:{move.args[0]}",),
        )
        return Outcome(table, (event,), run(table, *args))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "automate":
            return None
        return self._why_not(table, one_of(" ".join(words), MACHINES, "platform action"))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [f"machine:{self.seat}:{name}" for name in move.args]
