"""Shark: Prototype and Stockpile."""

from collections.abc import Sequence

from engines.core.language import N_
from engines.core.phrases import Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.card import Card, Steps
from engines.cryo.choice import SKIP, Choice, Gain, Moves
from engines.cryo.costs import Pay, can_pay, unpaid
from engines.cryo.goods import ENERGY
from engines.cryo.table import Table

RULE = "CRYO-SHARK-U"


class Shark(Card):
    name = "shark"
    vehicle, upgrade, mission = N_("Shark"), N_("Prototype"), N_("Stockpile")
    mission_rulings = ("CRYO-AMB-29",)

    def points(self, table: Table, seat: int) -> int:
        return sum(table.players[seat].stock[:ENERGY]) // 2

    def after_slotting(self, seat: int, face: str) -> Steps:
        return (Prototype(seat, face),)


class Prototype(Choice, frozen=True, tag="prototype"):
    face: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt(RULE, "{0:seat} may pay 1 tech to gain {1:benefit} as well.", (self.seat, self.face))

    def options(self, table: Table) -> Moves:
        return (Move("prototype"), SKIP) if can_pay(table.players[self.seat], "tech") else (SKIP,)

    def choose(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table)
        return Outcome(
            table, (), (Pay(self.seat, "tech", RULE, ("CRYO-AMB-34",)), Gain(self.seat, self.face, RULE))
        )

    def object(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return (
            unpaid(table.players[self.seat], "tech", RULE, ("CRYO-AMB-34",)) if verb == "prototype" else None
        )
