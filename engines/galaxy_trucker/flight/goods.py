"""Gaining and losing goods."""

from collections.abc import Sequence

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.galaxy_trucker.cards import COLOURS, Colour
from engines.galaxy_trucker.flight.batteries import PayBatteries
from engines.galaxy_trucker.flight.holds import less, roomy_holds, stow, stowed, suits, unstow, why_not_stow
from engines.galaxy_trucker.keep_on_trucking.technology import furnaces
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import DONE, Choice, Count, Result, Steps, Table


def in_bank(table: Table, blocks: Sequence[Colour]) -> tuple[Colour, ...]:
    """Those of the blocks that the bank can supply, if the edition limits it."""
    supplied: list[Colour] = []
    for block in blocks:
        size = table.box.goods[block].bank
        if not size or size > supplied.count(block) + sum(each.blocks.count(block) for each in table.players):
            supplied.append(block)
    return tuple(supplied)


class GainGoods(Effect[Table], frozen=True, tag="gain-goods"):
    seat: Seat
    blocks: tuple[Colour, ...]

    def run(self, table: Table) -> Result:
        blocks = in_bank(table, self.blocks)
        then: Steps = (Load(self.seat, tuple(sorted(blocks))),)
        for twist in table.players[self.seat].twists:
            then += twist.after_loading(table, self.seat, len(blocks))
        return Outcome(
            table, (Event(table.card.rule, "{0:seat} may load {1:block+}.", (self.seat, blocks)),), then
        )


class Load(Decision[Table], frozen=True, tag="load"):
    """GT-GOODS-1. Blocks go between the holds and the dock; those left on the dock are dumped."""

    dock: tuple[Colour, ...]
    burnt: tuple[str, ...] = ()
    """The furnaces that have had their block."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-GOODS-1",
            "{0:seat} loads and rearranges goods. Still outside: {1:block+}.",
            (self.seat, self.dock),
        )

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        moves = [DONE]
        holds = roomy_holds(player) if self.dock else ()
        hearths = furnaces.ready(player, self.burnt) if self.dock else ()
        for block in dict.fromkeys(self.dock):
            for hold in holds:
                if suits(player, hold, block):
                    moves.append(Move("load", (block, hold)))
            for pair in hearths:
                moves.append(Move("burn", (block, *pair)))
        for each in stowed(player):
            moves.append(Move("unload", each))
        return moves if len(moves) > 1 else []

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "done":
            return self.skip(table)
        seat, block, square = self.seat, move.args[0], move.args[1]
        if move.verb == "unload":
            event = Event("GT-GOODS-1", "{0:seat} takes {1:block} out of {2}.", (seat, block, square))
            again = Load(seat, tuple(sorted((*self.dock, block))), self.burnt)
            return Outcome(unstow(table, seat, square, block), (event,), (again,))
        dock = less(self.dock, block)
        if move.verb == "burn":
            table, event = furnaces.burn(table, seat, block, move.args[2])
            return Outcome(table, (event,), (Load(seat, dock, (*self.burnt, square)),))
        event = Event("GT-GOODS-1", "{0:seat} loads {1:block} into {2}.", (seat, block, square))
        return Outcome(stow(table, seat, square, block), (event,), (Load(seat, dock, self.burnt),))

    def skip(self, table: Table) -> Result:
        event = Event("GT-GOODS-1", "{0:seat} leaves {1:block+} behind.", (self.seat, self.dock))
        return Outcome(table, (event,) if self.dock else ())

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb not in ("load", "unload", "burn") or len(words) < 2:
            return None
        block, square = one_of(words[0], COLOURS, "colour"), read_square(words[1])
        if verb == "unload":
            return Refusal("GT-GOODS-1", "There is no {0:colour} block at {1}.", (block, square))
        if block not in self.dock:
            return Refusal("GT-GOODS-1", "No {0:colour} block is waiting to be loaded.", (block,))
        if verb == "burn":
            return furnaces.why_not(square, self.burnt)
        return why_not_stow(table.players[self.seat], square, block)


def drop(table: Table, seat: int, move: Move, rule: str) -> tuple[Table, Event]:
    block, square = move.args
    return unstow(table, seat, square, block), Event(
        rule, "{0:seat} hands over {1:block} from {2}.", (seat, block, square)
    )


class LoseGoods(Choice, frozen=True, tag="lose-goods"):
    """GT-GOODS-2."""

    count: Count

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-GOODS-2",
            "{0:seat} must lose {1:#more block}, the most valuable first.",
            (self.seat, self.count),
        )

    def choices(self, table: Table) -> list[Move]:
        aboard = stowed(table.players[self.seat]) if self.count else []
        prices = table.box.prices
        best = max((prices[block] for block, _square in aboard), default=0)
        return [Move("drop", each) for each in aboard if prices[each[0]] == best]

    def play(self, table: Table, move: Move) -> Result:
        table, event = drop(table, self.seat, move, "GT-GOODS-2")
        return Outcome(table, (event,), (LoseGoods(self.seat, self.count - 1),))

    def otherwise(self, table: Table) -> Result:
        if not self.count:
            return Outcome(table)
        event = Event(
            "GT-GOODS-2", "{0:seat} is {1:#block} short, and pays in batteries.", (self.seat, self.count)
        )
        return Outcome(table, (event,), (PayBatteries(self.seat, self.count, powering=False),))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "drop":
            return None
        block, square = self.choices(table)[0].args
        return Refusal(
            "GT-GOODS-2", "The most valuable goods go first, such as {0:block} at {1}.", (block, square)
        )
