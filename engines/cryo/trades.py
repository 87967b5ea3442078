"""The three actions that turn resources into energy, nanites or cards."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.action import COUNTS, PAID, Action, miscount
from engines.cryo.choice import Gain, Moves, each, number
from engines.cryo.costs import Pay, can_pay, unpaid
from engines.cryo.goods import ICONS, NANITE, Stock, times, without
from engines.cryo.hand import Declared
from engines.cryo.table import Table

_MIXES = ["+".join(mix) for count in COUNTS for mix in combinations_with_replacement(ICONS[:NANITE], count)]
_SPLITS = {
    count: [Move("research", (count - plays, plays)) for plays in range(count + 1)] for count in COUNTS
}


class Charge(Action, frozen=True, tag="charge"):
    def _fault(self, table: Table, count: int) -> Refusal | None:
        return unpaid(table.players[self.seat], times("crystal", count), "CRYO-ENERGY-1", PAID)

    def obstacle(self, table: Table) -> Refusal | None:
        return self._fault(table, 1)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-ENERGY-1", "{0:seat} chooses how many crystals to turn into energy.", (self.seat,)
        )

    def options(self, table: Table) -> Moves:
        return each("charge", tuple([count for count in COUNTS if not self._fault(table, count)]))

    def choose(self, table: Table, move: Move) -> Outcome[Table]:
        seat, count, rule = self.seat, move.args[0], "CRYO-ENERGY-1"
        return Outcome(
            table, (), (Pay(seat, times("crystal", count), rule), Gain(seat, times("energy", count), rule))
        )

    def object(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return miscount(number(words)) or self._fault(table, number(words)) if verb == "charge" else None


@lru_cache(maxsize=512)
def _refinings(basics: Stock) -> Moves:
    return each("refine", tuple([mix for mix in _MIXES if min(without(basics, mix)) >= 0]))


class Refine(Action, frozen=True, tag="refine"):
    def obstacle(self, table: Table) -> Refusal | None:
        if self.options(table):
            return None
        return Refusal(
            "CRYO-NANITE-1", "You have no crystal, organic or tech to turn into nanites.", (), PAID
        )

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-NANITE-1", "{0:seat} chooses up to 3 resources to turn into nanites.", (self.seat,)
        )

    def options(self, table: Table) -> Moves:
        return _refinings(table.players[self.seat].stock[:NANITE])

    def choose(self, table: Table, move: Move) -> Outcome[Table]:
        seat, player, mix = self.seat, table.players[self.seat], move.args[0]
        return Outcome(
            table.seated(seat, replace(player, stock=without(player.stock, mix))),
            (Event("CRYO-NANITE-1", "{0:seat} pays {1:goods}.", (seat, mix), ("CRYO-AMB-25",)),),
            (Gain(seat, times("nanite", mix.count("+") + 1), "CRYO-NANITE-1"),),
        )


class Research(Action, frozen=True, tag="research"):
    def obstacle(self, table: Table) -> Refusal | None:
        return unpaid(table.players[self.seat], "tech", "CRYO-RESEARCH-1", PAID)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-RESEARCH-2",
            "{0:seat} declares how many cards to draw and to play, for 1 tech each.",
            (self.seat,),
        )

    def options(self, table: Table) -> Moves:
        player = table.players[self.seat]
        return tuple(
            [move for count in COUNTS if can_pay(player, times("tech", count)) for move in _SPLITS[count]]
        )

    def choose(self, table: Table, move: Move) -> Outcome[Table]:
        seat, (draws, plays) = self.seat, move.args
        return Outcome(
            table,
            (Event("CRYO-RESEARCH-2", "{0:seat} will draw {1:#card} and play {2}.", (seat, draws, plays)),),
            (Pay(seat, times("tech", draws + plays), "CRYO-RESEARCH-1"), Declared(seat, draws, plays)),
        )

    def object(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "research":
            return None
        count = number(words) + number(words, 1)
        return miscount(count) or unpaid(
            table.players[self.seat], times("tech", count), "CRYO-RESEARCH-1", PAID
        )
