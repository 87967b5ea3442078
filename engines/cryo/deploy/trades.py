"""The three actions that turn materials into energy, nanites or cards."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.cryo.cards.hand import ResearchCards
from engines.cryo.choice import Moves, each, number
from engines.cryo.components.goods import ICONS, NANITE, Stock, times, track_places, without
from engines.cryo.deploy.action import COUNTS, PAID, Action, why_not_count
from engines.cryo.resources.benefits import Gain
from engines.cryo.resources.costs import Pay, can_pay, why_not_pay
from engines.cryo.table import Table

_MIXES = ["+".join(mix) for count in COUNTS for mix in combinations_with_replacement(ICONS[:NANITE], count)]
_SPLITS = {
    count: [Move("research", (count - plays, plays)) for plays in range(count + 1)] for count in COUNTS
}


class Charge(Action, frozen=True, tag="charge"):
    def _why_not(self, table: Table, count: int) -> Refusal | None:
        return why_not_pay(table.players[self.seat], times("crystal", count), "CRYO-ENERGY-1", PAID)

    def why_impossible(self, table: Table) -> Refusal | None:
        return self._why_not(table, 1)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-ENERGY-1", "{0:seat} chooses how many crystals to turn into energy.", (self.seat,)
        )

    def moves(self, table: Table) -> Moves:
        return each("charge", tuple([count for count in COUNTS if not self._why_not(table, count)]))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, count, rule = self.seat, move.args[0], "CRYO-ENERGY-1"
        return Outcome(
            table, (), (Pay(seat, times("crystal", count), rule), Gain(seat, times("energy", count), rule))
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return (
            why_not_count(number(words)) or self._why_not(table, number(words)) if verb == "charge" else None
        )


@lru_cache(maxsize=512)
def _refinings(basics: Stock) -> Moves:
    return each("refine", tuple([mix for mix in _MIXES if min(without(basics, mix)) >= 0]))


class Refine(Action, frozen=True, tag="refine"):
    def why_impossible(self, table: Table) -> Refusal | None:
        if self.moves(table):
            return None
        return Refusal(
            "CRYO-NANITE-1", "You have no crystal, organic or tech to turn into nanites.", (), PAID
        )

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-NANITE-1", "{0:seat} chooses up to 3 materials to turn into nanites.", (self.seat,)
        )

    def moves(self, table: Table) -> Moves:
        return _refinings(table.players[self.seat].stock[:NANITE])

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, player, mix = self.seat, table.players[self.seat], move.args[0]
        return Outcome(
            table.with_player(seat, stock=without(player.stock, mix)),
            (
                Event(
                    "CRYO-NANITE-1",
                    "{0:seat} pays {1:goods}.",
                    (seat, mix),
                    ("CRYO-AMB-25",),
                    at=track_places(seat, mix),
                ),
            ),
            (Gain(seat, times("nanite", mix.count("+") + 1), "CRYO-NANITE-1"),),
        )


class Research(Action, frozen=True, tag="research"):
    def why_impossible(self, table: Table) -> Refusal | None:
        return why_not_pay(table.players[self.seat], "tech", "CRYO-RESEARCH-1", PAID)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-RESEARCH-2",
            "{0:seat} declares how many cards to draw and to play, for 1 tech each.",
            (self.seat,),
        )

    def moves(self, table: Table) -> Moves:
        player = table.players[self.seat]
        return tuple(
            [move for count in COUNTS if can_pay(player, times("tech", count)) for move in _SPLITS[count]]
        )

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, (draws, plays) = self.seat, move.args
        return Outcome(
            table,
            (Event("CRYO-RESEARCH-2", "{0:seat} will draw {1:#card} and play {2}.", (seat, draws, plays)),),
            (Pay(seat, times("tech", draws + plays), "CRYO-RESEARCH-1"), ResearchCards(seat, draws, plays)),
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "research":
            return None
        count = number(words) + number(words, 1)
        return why_not_count(count) or why_not_pay(
            table.players[self.seat], times("tech", count), "CRYO-RESEARCH-1", PAID
        )
