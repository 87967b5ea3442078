"""Shark: Prototype and Stockpile."""

from collections.abc import Sequence

from engines.core.language import N_
from engines.core.phrases import Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.cards.card import Card
from engines.cryo.choice import SKIP, Moves, TurnDecision
from engines.cryo.components.goods import ENERGY
from engines.cryo.modifier import Modifier
from engines.cryo.resources.benefits import Gain
from engines.cryo.resources.costs import Pay, can_pay, why_not_pay
from engines.cryo.table import Steps, Table

RULE = "CRYO-SHARK-U"


class Prototype(Modifier, frozen=True):
    name, rule = "shark", RULE

    def after_slotting(self, seat: int, face: str) -> Steps:
        return (OfferPrototype(seat, face),)


class Shark(Card):
    name = "shark"
    vehicle, upgrade, mission = N_("Shark"), N_("Prototype"), N_("Stockpile")
    modifier = Prototype()
    mission_rulings = ("CRYO-AMB-29",)

    def points(self, table: Table, seat: int) -> int:
        return sum(table.players[seat].stock[:ENERGY]) // 2


class OfferPrototype(TurnDecision, frozen=True, tag="prototype"):
    face: str

    def prompt(self, table: Table) -> Prompt:
        return Prompt(RULE, "{0:seat} may pay 1 tech to gain {1:benefit} as well.", (self.seat, self.face))

    def moves(self, table: Table) -> Moves:
        return (Move("prototype"), SKIP) if can_pay(table.players[self.seat], "tech") else (SKIP,)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table)
        return Outcome(
            table, (), (Pay(self.seat, "tech", RULE, ("CRYO-AMB-34",)), Gain(self.seat, self.face, RULE))
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return (
            why_not_pay(table.players[self.seat], "tech", RULE, ("CRYO-AMB-34",))
            if verb == "prototype"
            else None
        )
