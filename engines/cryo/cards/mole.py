"""Mole: Automation and Industry."""

from collections.abc import Sequence

from engines.core.input.forms import one_of
from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.box import MACHINES
from engines.cryo.card import Card, Steps
from engines.cryo.choice import SKIP, Choice, Moves, each
from engines.cryo.platform import run, stalled
from engines.cryo.table import Table

RULE = "CRYO-MOLE-U"


class Mole(Card):
    name = "mole"
    vehicle, upgrade, mission = N_("Mole"), N_("Automation"), N_("Industry")

    def points(self, table: Table, seat: int) -> int:
        return sum(map(bool, table.players[seat].slots))

    def after_landing(self, seat: int) -> Steps:
        return (Automation(seat),)


class Automation(Choice, frozen=True, tag="automation"):
    def _fault(self, table: Table, machine: str) -> Refusal | None:
        if machine in table.players[self.seat].home:
            return Refusal(RULE, "There is a drone on {0:machine}, so Automation cannot run it.", (machine,))
        return stalled(table, self.seat, machine)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(RULE, "{0:seat} may run one platform action that has no drone.", (self.seat,))

    def options(self, table: Table) -> Moves:
        return (*each("automate", tuple([name for name in MACHINES if not self._fault(table, name)])), SKIP)

    def choose(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table)
        args = (self.seat, move.args[0])
        event = Event(RULE, "{0:seat} runs {1:machine} by Automation.", args, ("CRYO-AMB-17",))
        return Outcome(table, (event,), run(table, *args))

    def object(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "automate":
            return None
        return self._fault(table, one_of(" ".join(words), MACHINES, "platform action"))
