"""Resource spaces: take the top tile, and gain it or build it into the platform."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.core.table import put
from engines.cryo.choice import Moves, each
from engines.cryo.components.piles import Reveal
from engines.cryo.deploy.action import Action
from engines.cryo.resources.benefits import Gain, gain
from engines.cryo.table import Stack, Steps, Table

CASH = Move("cash")


class TurnTile(Reveal, frozen=True, tag="turn-tile"):
    site: str
    rule: str = "CRYO-TILE-2"

    def pile(self, table: Table) -> str:
        return str(table.box.sites[self.site].section)

    def prompt(self, table: Table) -> Prompt:
        return Prompt(self.rule, "The top tile of {0:site} is turned up.", (self.site,))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        index, face = table.box.spaces[self.site], move.args[0]
        stacks = put(table.stacks, index, Stack(face, max(table.stacks[index].below - 1, 0)))
        event = Event(
            self.rule,
            "The top tile of {0:site} shows {1:benefit}.",
            (self.site, face),
            at=(f"action:{self.site}",),
        )
        return Outcome(replace(self.seen(table, face), stacks=stacks), (event,))


def _why_not_slot(slot: str, tile: str, no_cost: bool) -> Refusal | None:
    if tile:
        return Refusal(
            "CRYO-TILE-1", "There is a tile in {0:slot}. Scrap it to free the slot.", (slot,), ("CRYO-AMB-8",)
        )
    if no_cost and "-cost" in slot:
        return Refusal("CRYO-AMB-7", "A tile with two icons side by side cannot be a cost.")
    return None


@lru_cache(maxsize=4096)
def _placings(slots: tuple[str, ...], tiles: tuple[str, ...], no_cost: bool) -> Moves:
    free = [slot for slot, tile in zip(slots, tiles, strict=True) if not _why_not_slot(slot, tile, no_cost)]
    return (CASH, *each("slot", tuple(free)))


class TakeTile(Action, frozen=True, tag="take-tile"):
    def face(self, table: Table) -> str:
        return table.stacks[table.box.spaces[self.site]].top

    def _no_cost(self, table: Table) -> bool:
        return table.box.rulings["pair-as-cost"] == "never" and "+" in self.face(table)

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, self.face(table))
        return Prompt(
            "CRYO-TILE-1", "{0:seat} gains {1:benefit} now, or puts the tile in a platform slot.", args
        )

    def moves(self, table: Table) -> Moves:
        if not self.face(table):
            return ()
        return _placings(table.box.slots, table.players[self.seat].slots, self._no_cost(table))

    def skip(self, table: Table) -> Outcome[Table]:
        return gain(table, self.seat, table.box.printed[self.site], "CRYO-TILE-3")

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, index = self.seat, table.box.spaces[self.site]
        stack = table.stacks[index]
        table = replace(table, stacks=put(table.stacks, index, Stack("", stack.below)))
        then: Steps = (TurnTile(self.site),) if stack.below else ()
        if move.verb == "cash":
            return Outcome(table, (), (Gain(seat, stack.top, "CRYO-TILE-1", ("CRYO-SCRAP-3",)), *then))
        player, slot = table.players[seat], move.args[0]
        for modifier in table.modifiers(seat):
            then = modifier.after_slotting(seat, stack.top) + then
        return Outcome(
            table.with_player(seat, slots=put(player.slots, table.box.slots.index(slot), stack.top)),
            (
                Event(
                    "CRYO-TILE-1",
                    "{0:seat} puts the tile with {1:goods} in {2:slot}.",
                    (seat, stack.top, slot),
                    motions=(
                        Motion("tile", (f"action:{self.site}", f"slot:{seat}:{slot}"), None, stack.top),
                    ),
                ),
            ),
            then,
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "slot":
            return None
        slot = one_of(" ".join(words), table.box.slots, "slot")
        return _why_not_slot(
            slot, table.players[self.seat].slots[table.box.slots.index(slot)], self._no_cost(table)
        )

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [f"slot:{self.seat}:{name}" for name in move.args]
