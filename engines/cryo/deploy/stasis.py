"""Stasis Control: waking pods."""

from collections.abc import Sequence

from engines.core.input.forms import one_of
from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Move, Outcome
from engines.core.table import put
from engines.cryo.choice import Moves, TurnDecision, each, number
from engines.cryo.components.box import CHAMBERS, chambers_of
from engines.cryo.components.goods import times
from engines.cryo.components.rows import Section
from engines.cryo.deploy.action import COUNTS, PAID, Action, why_not_count
from engines.cryo.resources.costs import Pay, why_not_pay
from engines.cryo.table import Table


def discounted(table: Table, seat: int, cost: str) -> tuple[str, tuple[str, ...]]:
    """The cost of a Stasis Control action, and the rules that lowered it."""
    also: tuple[str, ...] = ()
    for modifier in table.modifiers(seat):
        if (lower := modifier.stasis_cost(cost)) != cost:
            cost, also = lower, (*also, modifier.rule, "CRYO-AMB-15")
    return cost, also


def why_no_room(table: Table, seat: int, pods: int) -> Refusal | None:
    if (room := table.room(seat)) >= pods:
        return None
    also = ("CRYO-POD-3", "CRYO-AMB-6")
    return Refusal(
        "CRYO-STASIS-2", "Your platform and vehicles have room for {0:#more pod}.", (max(room, 0),), also
    )


class StasisControl(Action, frozen=True, tag="stasis-control"):
    def _why_not(self, table: Table, pods: int) -> Refusal | None:
        player, section = table.players[self.seat], table.box.sites[self.site].section
        if (asleep := sum(player.stasis[3 * section - 3 : 3 * section])) < pods:
            return Refusal("CRYO-STASIS-1", "You have {0:#pod} asleep in {1:section}.", (asleep, section))
        cost = discounted(table, self.seat, times("organic", pods))[0]
        return why_no_room(table, self.seat, pods) or why_not_pay(player, cost, "CRYO-STASIS-1", PAID)

    def why_impossible(self, table: Table) -> Refusal | None:
        return self._why_not(table, 1)

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-STASIS-1", "{0:seat} chooses how many pods to wake.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        return each("wake", tuple([pods for pods in COUNTS if not self._why_not(table, pods)]))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, pods = self.seat, move.args[0]
        cost, also = discounted(table, seat, times("organic", pods))
        thaws = (Thaw(seat, table.box.sites[self.site].section),) * pods
        return Outcome(table, (), (Pay(seat, cost, "CRYO-STASIS-1", also), *thaws))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        return why_not_count(number(words)) or self._why_not(table, number(words)) if verb == "wake" else None


class Thaw(TurnDecision, frozen=True, tag="thaw"):
    """One pod that has been paid for, from a section or, for section 0, from anywhere."""

    section: Section = 0

    @property
    def rule(self) -> str:
        return "CRYO-STASIS-1" if self.section else "CRYO-PLATFORM-2"

    def prompt(self, table: Table) -> Prompt:
        return Prompt(self.rule, "{0:seat} chooses the chamber to take a pod from.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        stasis = table.players[self.seat].stasis
        within = chambers_of(self.section) if self.section else range(len(CHAMBERS))
        return each("thaw", tuple([CHAMBERS[n] for n in within if stasis[n]]))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        player, index = table.players[self.seat], CHAMBERS.index(move.args[0])
        stasis = put(player.stasis, index, player.stasis[index] - 1)
        args, also = (self.seat, move.args[0]), ("CRYO-POD-1", "CRYO-AMB-12")
        motion = Motion("pod", (f"chamber:{move.args[0]}", f"awake:{self.seat}"), self.seat)
        event = Event(self.rule, "{0:seat} wakes a pod from {1:chamber}.", args, also, motions=(motion,))
        return Outcome(table.with_player(self.seat, pods=player.pods + 1, stasis=stasis), (event,))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "thaw":
            return None
        chamber = one_of(" ".join(words), CHAMBERS, "chamber")
        if self.section and CHAMBERS.index(chamber) not in chambers_of(self.section):
            return Refusal(
                self.rule, "This Stasis Control reaches only the chambers of {0:section}.", (self.section,)
            )
        return Refusal(self.rule, "You have no pod in {0:chamber}.", (chamber,), ("CRYO-AMB-12",))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"chamber:{move.args[0]}",)
