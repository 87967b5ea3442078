"""Turning caverns face up."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.phrases import EVERYONE, Event, Motion, Prompt, Refusal
from engines.core.steps import Chance, Effect, Move, Outcome
from engines.core.table import put
from engines.cryo.caves.survey import survey
from engines.cryo.choice import Moves, each
from engines.cryo.deploy.action import PAID, Action
from engines.cryo.resources.costs import Pay, why_not_pay
from engines.cryo.table import Cavern, Steps, Table

SCOUTING_COST = "nanite+energy"


def spare_tiles(table: Table, name: str) -> list[str]:
    """The cavern tiles that could lie on a space: those of its size, while the edition has any."""
    box, dealt = table.box, {cavern.tile for cavern in table.caverns}
    spare = [tile for tile in box.cavern_tiles if tile not in dealt]
    return [tile for tile in spare if box.cavern_tiles[tile].size == box.caverns[name].size] or spare


def dealt(table: Table, cavern: Cavern, tile: str) -> Table:
    face = table.box.cavern_tiles[tile]
    return table.with_cavern(replace(cavern, tile=tile, cost=face.cost, points=(face.first, face.second)))


def in_play(table: Table, name: str) -> Cavern:
    """A cavern that is known to be on the table."""
    return next(cavern for cavern in table.caverns if cavern.name == name)


def sees_caverns(table: Table, seat: int) -> bool:
    """An onlooker's seat is below 0."""
    return seat >= 0 and any(modifier.sees_caverns for modifier in table.modifiers(seat))


class DealCavern(Chance[Table], frozen=True, tag="deal-cavern"):
    """Settle which tile lies on a space, when it is first seen: by everyone, or by one seat."""

    verb: ClassVar[str] = "reveal"
    cavern: str
    rule: str
    viewer: int = EVERYONE

    def prompt(self, table: Table) -> Prompt:
        return Prompt(self.rule, "The tile of cavern {0} is seen for the first time.", (self.cavern,))

    def lots(self, table: Table) -> list[str]:
        return [] if in_play(table, self.cavern).tile else spare_tiles(table, self.cavern)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        return Outcome(dealt(table, in_play(table, self.cavern), move.args[0]))

    def seen_by(self, table: Table, move: Move) -> int:
        return self.viewer


class TurnCavern(Effect[Table], frozen=True, tag="turn-cavern"):
    cavern: str
    rule: str

    def run(self, table: Table) -> Outcome[Table]:
        cavern = in_play(table, self.cavern)
        args = (cavern.name, cavern.cost, *cavern.points)
        event = Event(
            self.rule,
            "Cavern {0} is turned up: it costs {1:goods} and scores {2} and {3}.",
            args,
            at=(f"cavern:{cavern.name}",),
        )
        return Outcome(table.with_cavern(replace(cavern, face_up=True)), (event,))


class Scout(Action, frozen=True, tag="scout"):
    def why_impossible(self, table: Table) -> Refusal | None:
        player = table.players[self.seat]
        if not player.pods:
            return Refusal("CRYO-SCOUT-3", "You have no pod to put in the new cavern.", (), ("CRYO-AMB-13",))
        if refusal := why_not_pay(player, SCOUTING_COST, "CRYO-SCOUT-1", PAID):
            return refusal
        return None if survey(table).frontier else Refusal("CRYO-SCOUT-2", "No cavern is left to scout.")

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-SCOUT-1", "{0:seat} chooses a face-down cavern to scout.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        return () if self.why_impossible(table) else each("scout", survey(table).frontier)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        name, rule = move.args[0], "CRYO-SCOUT-1"
        then = (Pay(self.seat, SCOUTING_COST, rule), DealCavern(name, rule), TurnCavern(name, rule))
        return Outcome(table, (), (*then, PlaceScoutPod(self.seat, name)))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "scout":
            return None
        name = one_of(" ".join(words), table.box.caverns, "cavern")
        if (cavern := table.cavern(name)) is None:
            return Refusal(
                "CRYO-SETUP-9", "Cavern {0} is not used with {1} players.", (name, len(table.players))
            )
        if cavern.face_up:
            return Refusal("CRYO-SCOUT-1", "Cavern {0} is already face up.", (name,))
        return Refusal("CRYO-SCOUT-2", "No tunnel joins cavern {0} to a face-up cavern.", (name,))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"cavern:{move.args[0]}",)


def settle(table: Table, seat: int, name: str, pods: int) -> Table:
    """Move pods from a platform to a cavern."""
    player, cavern = table.players[seat], in_play(table, name)
    table = table.with_cavern(replace(cavern, pods=put(cavern.pods, seat, cavern.pods[seat] + pods)))
    return table.with_player(seat, pods=player.pods - pods)


class PlaceScoutPod(Effect[Table], frozen=True, tag="pioneer"):
    """The scout's pod enters the new cavern."""

    seat: int
    cavern: str

    def run(self, table: Table) -> Outcome[Table]:
        then: Steps = ()
        for seat in range(len(table.players)):
            for modifier in table.modifiers(seat):
                then += modifier.after_scouting(table, seat, self.seat, self.cavern)
        motion = Motion("pod", (f"awake:{self.seat}", f"cavern:{self.cavern}"), self.seat)
        event = Event(
            "CRYO-SCOUT-3", "{0:seat} puts a pod in cavern {1}.", (self.seat, self.cavern), motions=(motion,)
        )
        return Outcome(
            settle(table, self.seat, self.cavern, min(table.players[self.seat].pods, 1)), (event,), then
        )
