"""Paying. A payment is one step, with no scrapping in the middle of it."""

from collections.abc import Sequence

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Move, Outcome
from engines.cryo.cards.hand import Discard
from engines.cryo.choice import Moves, each
from engines.cryo.components.goods import (
    CARD,
    NANITE,
    NOTHING,
    amounts,
    shortfall,
    track_places,
    ways_to_pay,
    without,
)
from engines.cryo.table import Player, Table


def can_pay(player: Player, cost: str) -> bool:
    return bool(ways_to_pay(cost, player.stock, len(player.hand) if "card" in cost else 0))


def why_not_pay(player: Player, cost: str, rule: str, also: tuple[str, ...] = ()) -> Refusal | None:
    """Why a cost cannot be paid, if it cannot."""
    if can_pay(player, cost):
        return None
    lack = shortfall(cost, player.stock, len(player.hand))
    if "energy" in lack:
        also += ("CRYO-RES-3",)
    if "nanite" in lack:
        also += ("CRYO-RES-2",)
    return Refusal(rule, "That costs {0:goods}, and you are short of {1:goods}.", (cost, lack), also)


class Pay(Decision[Table], frozen=True, tag="pay"):
    """A cost that is known to be payable. It is a decision only when there are several ways."""

    automatic = True
    cost: str
    rule: str
    also: tuple[str, ...] = ()

    def ways(self, table: Table) -> tuple[str, ...]:
        player = table.players[self.seat]
        return ways_to_pay(self.cost, player.stock, len(player.hand) if "card" in self.cost else 0)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            self.rule, "{0:seat} chooses how to pay {1:goods}.", (self.seat, self.cost), ("CRYO-RES-2",)
        )

    def moves(self, table: Table) -> Moves:
        return each("pay", self.ways(table))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        bundle = move.args[0]
        seat, player, spent = self.seat, table.players[self.seat], amounts(bundle)
        if bundle == NOTHING:
            return Outcome(table, (Event(self.rule, "{0:seat} has nothing to pay.", (seat,), self.also),))
        wild = spent[NANITE] and bundle not in self.cost.split("/")
        also = (*self.also, "CRYO-RES-2") if wild else self.also
        return Outcome(
            table.with_player(seat, stock=without(player.stock, bundle)),
            (
                Event(
                    self.rule, "{0:seat} pays {1:goods}.", (seat, bundle), also, at=track_places(seat, bundle)
                ),
            ),
            (Discard(seat, "CRYO-CARD-3"),) * spent[CARD],
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb == "scrap":
            return Refusal("CRYO-AMB-26", "Finish paying before you scrap.")
        if verb == "pay":
            return Refusal("CRYO-RES-2", "You can pay this with {0:goods}.", ("/".join(self.ways(table)),))
        return None
