"""Pods at work on the salvage spaces."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.core.table import put
from engines.cryo.choice import SKIP, Moves, each
from engines.cryo.components.rows import Count
from engines.cryo.deploy.action import COUNTS, Action
from engines.cryo.deploy.stasis import why_no_room
from engines.cryo.resources.benefits import Gain
from engines.cryo.table import Steps, Table


def salvage_income(table: Table, seat: int) -> Steps:
    spaces = zip(table.box.salvage.values(), table.salvage, strict=True)
    return tuple([Gain(seat, space.gives, "CRYO-RECALL-4") for space, owner in spaces if owner == seat])


def _set(table: Table, seat: int, space: str, owner: int | None) -> Table:
    player = table.players[seat]
    table = replace(table, salvage=put(table.salvage, list(table.box.salvage).index(space), owner))
    return table.with_player(seat, pods=player.pods + (1 if owner is None else -1))


class Assign(Action, frozen=True, tag="assign"):
    def _why_not(self, table: Table, space: str) -> Refusal | None:
        if len(table.players) < (fewest := table.box.salvage[space].players):
            return Refusal("CRYO-SALVAGE-2", "That space is used only with {0} or more players.", (fewest,))
        if (owner := table.salvage[list(table.box.salvage).index(space)]) is not None:
            return Refusal("CRYO-SALVAGE-1", "{0:seat} already has a pod on that space.", (owner,))
        return None

    def why_impossible(self, table: Table) -> Refusal | None:
        if not table.players[self.seat].pods:
            return Refusal("CRYO-SALVAGE-1", "You have no pod on your platform or vehicles.")
        return None if self.moves(table) else Refusal("CRYO-SALVAGE-1", "No salvage space is empty.")

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-SALVAGE-1", "{0:seat} chooses a salvage space for a pod.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        spaces = table.box.salvage if table.players[self.seat].pods else ()
        return each("assign", tuple([space for space in spaces if not self._why_not(table, space)]))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        motion = Motion("pod", (f"awake:{self.seat}", f"salvage:{move.args[0]}"), self.seat)
        event = Event(
            "CRYO-SALVAGE-1",
            "{0:seat} puts a pod on {1:salvage}.",
            (self.seat, move.args[0]),
            motions=(motion,),
        )
        return Outcome(_set(table, self.seat, move.args[0], self.seat), (event,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "assign":
            return None
        return self._why_not(table, one_of(" ".join(words), table.box.salvage, "salvage space"))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"salvage:{move.args[0]}",)


class Retrieve(Action, frozen=True, tag="retrieve"):
    taken: Count = 0

    def why_impossible(self, table: Table) -> Refusal | None:
        if self.seat not in table.salvage:
            return Refusal("CRYO-SALVAGE-3", "You have no pod on a salvage space.")
        return why_no_room(table, self.seat, 1)

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-SALVAGE-3", "{0:seat} chooses a pod to bring back from salvage.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        if self.taken not in (0, *COUNTS[:-1]) or self.why_impossible(table):
            return ()
        spaces = [
            space for space, owner in zip(table.box.salvage, table.salvage, strict=True) if owner == self.seat
        ]
        return each("retrieve", tuple(spaces)) + ((SKIP,) if self.taken else ())

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move == SKIP:
            return Outcome(table)
        motion = Motion("pod", (f"salvage:{move.args[0]}", f"awake:{self.seat}"), self.seat)
        event = Event(
            "CRYO-SALVAGE-3",
            "{0:seat} brings a pod back from {1:salvage}.",
            (self.seat, move.args[0]),
            motions=(motion,),
        )
        return Outcome(
            _set(table, self.seat, move.args[0], None), (event,), (replace(self, taken=self.taken + 1),)
        )

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [f"salvage:{name}" for name in move.args]
