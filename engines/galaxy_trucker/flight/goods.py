"""Gaining and losing goods."""

from collections import Counter
from collections.abc import Sequence

from msgspec import field

from engines.core.input.forms import one_of
from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome
from engines.core.table import less
from engines.galaxy_trucker import motions, places
from engines.galaxy_trucker.cards import COLOURS, Colour
from engines.galaxy_trucker.flight.batteries import PayBatteries
from engines.galaxy_trucker.flight.holds import (
    can_hold,
    holds_with_room,
    stow,
    stowed,
    unstow,
    why_not_stow,
)
from engines.galaxy_trucker.modifier import added_moves, added_places, added_refusal, owner_of
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import DONE, Count, Result, Steps, Table


def in_bank(table: Table, blocks: Sequence[Colour]) -> tuple[Colour, ...]:
    """GT-GOODS-3: those of the blocks that the bank can supply, if the edition limits it."""
    supplied: list[Colour] = []
    for block in blocks:
        goods = table.box.goods[block]
        size = goods.bank and goods.bank + goods.added * table.options.has("tiles")
        if not size or size > supplied.count(block) + sum(each.blocks.count(block) for each in table.players):
            supplied.append(block)
    return tuple(supplied)


class GainGoods(Effect[Table], frozen=True, tag="gain-goods"):
    seat: Seat
    blocks: tuple[Colour, ...]

    def run(self, table: Table) -> Result:
        blocks = in_bank(table, self.blocks)
        then: Steps = (Load(self.seat, tuple(sorted(blocks))),)
        for modifier in table.players[self.seat].modifiers:
            then += modifier.after_loading(table, self.seat, self.blocks)
        events = [Event(table.card.rule, "{0:seat} may load {1:blocks}.", (self.seat, blocks))]
        if lacking := tuple((Counter(self.blocks) - Counter(blocks)).elements()):
            says = N_("The bank has run short, so {0:seat} goes without {1:blocks}.")
            events.append(Event("GT-GOODS-3", says, (self.seat, lacking)))
        return Outcome(table, tuple(events), then)


class Load(Decision[Table], frozen=True, tag="load"):
    """GT-GOODS-1. Blocks go between the holds and the dock; those left on the dock are dumped."""

    dock: tuple[Colour, ...]
    used: tuple[str, ...] = field(default=(), name="burnt")
    """The tiles that work once for each loading, and have done so."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-GOODS-1",
            "{0:seat} loads and rearranges goods. Still outside: {1:blocks}.",
            (self.seat, self.dock),
        )

    def moves(self, table: Table) -> list[Move]:
        player = table.players[self.seat]
        holds = holds_with_room(player) if self.dock else ()
        moves = [
            Move("load", (block, hold))
            for block in dict.fromkeys(self.dock)
            for hold in holds
            if can_hold(player, hold, block)
        ]
        if added := added_moves(table, self):
            moves = sorted(moves + added, key=lambda move: str(move.args[:1]))  # Block by block.
        moves += [Move("unload", each) for each in stowed(player)]
        return [DONE, *moves] if moves else []

    def places(self, table: Table, move: Move) -> Sequence[str]:
        if move.verb in ("load", "unload", "done"):
            return places.squares(self.seat, move.args[1:])
        return added_places(table, self, move)

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "done":
            return self.skip(table)
        if move.verb not in ("load", "unload"):
            return owner_of(table, self, move).play(table, self, move)
        seat, block, square = self.seat, move.args[0], move.args[1]
        if move.verb == "unload":
            event = Event(
                "GT-GOODS-1",
                "{0:seat} takes {1:block} out of {2}.",
                (seat, block, square),
                motions=motions.off_ship("block", seat, square, block),
            )
            again = Load(seat, tuple(sorted((*self.dock, block))), self.used)
            return Outcome(unstow(table, seat, square, block), (event,), (again,))
        dock = less(self.dock, block)
        event = Event(
            "GT-GOODS-1",
            "{0:seat} loads {1:block} into {2}.",
            (seat, block, square),
            motions=motions.onto_ship("block", seat, square, block),
        )
        return Outcome(stow(table, seat, square, block), (event,), (Load(seat, dock, self.used),))

    def skip(self, table: Table) -> Result:
        event = Event("GT-GOODS-1", "{0:seat} leaves {1:blocks} behind.", (self.seat, self.dock))
        return Outcome(table, (event,) if self.dock else ())

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb not in ("load", "unload") or len(words) < 2:
            return added_refusal(table, self, verb, words)
        block, square = one_of(words[0], COLOURS, "colour"), read_square(words[1])
        if verb == "unload":
            return Refusal("GT-GOODS-1", "There is no {0:colour} block at {1}.", (block, square))
        return self.why_not_waiting(block) or why_not_stow(table.players[self.seat], square, block)

    def why_not_waiting(self, block: str) -> Refusal | None:
        if block in self.dock:
            return None
        return Refusal("GT-GOODS-1", "No {0:colour} block is waiting to be loaded.", (block,))


def drop(table: Table, seat: int, move: Move, rule: str) -> tuple[Table, Event]:
    block, square = move.args
    return unstow(table, seat, square, block), Event(
        rule,
        "{0:seat} hands over {1:block} from {2}.",
        (seat, block, square),
        motions=motions.off_ship("block", seat, square, block),
    )


class LoseGoods(Decision[Table], frozen=True, tag="lose-goods"):
    """GT-GOODS-2."""

    automatic = True
    count: Count

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-GOODS-2",
            "{0:seat} must lose {1:#more block}, the most valuable first.",
            (self.seat, self.count),
        )

    def moves(self, table: Table) -> list[Move]:
        aboard = stowed(table.players[self.seat]) if self.count else []
        prices = table.box.prices
        best = max((prices[block] for block, _square in aboard), default=0)
        return [Move("drop", each) for each in aboard if prices[each[0]] == best]

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return places.squares(self.seat, move.args[1:])

    def play(self, table: Table, move: Move) -> Result:
        table, event = drop(table, self.seat, move, "GT-GOODS-2")
        return Outcome(table, (event,), (LoseGoods(self.seat, self.count - 1),))

    def skip(self, table: Table) -> Result:
        if not self.count:
            return Outcome(table)
        event = Event(
            "GT-GOODS-2", "{0:seat} is {1:#block} short, and pays in batteries.", (self.seat, self.count)
        )
        return Outcome(table, (event,), (PayBatteries(self.seat, self.count, powering=False),))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "drop":
            return None
        block, square = self.moves(table)[0].args
        return Refusal(
            "GT-GOODS-2", "The most valuable goods go first, such as {0:block} at {1}.", (block, square)
        )
