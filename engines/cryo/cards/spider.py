"""Spider: Early Warning and Memorial. As a vehicle it has Rescue."""

from engines.core.language import N_
from engines.core.phrases import Event, Motion
from engines.core.steps import Effect, Outcome
from engines.core.table import put
from engines.cryo.cards.card import Card
from engines.cryo.components.box import CHAMBERS
from engines.cryo.modifier import Modifier
from engines.cryo.table import Steps, Table

RULE = "CRYO-SPIDER-U"
RULING = ("CRYO-AMB-18",)


class EarlyWarning(Modifier, frozen=True):
    name, rule = "spider", RULE

    def before_sabotage(self, seat: int, chamber: str) -> Steps:
        return (MoveWarnedPod(seat, chamber),)


class Spider(Card):
    name = "spider"
    vehicle, upgrade, mission = N_("Spider"), N_("Early Warning"), N_("Memorial")
    modifier = EarlyWarning()
    mission_rulings = ("CRYO-AMB-19",)

    def points(self, table: Table, seat: int) -> int:
        if table.box.rulings["memorial"] == "destroyed":
            return 2 * table.players[seat].destroyed
        return 2 * table.salvage.count(seat)

    def when_built(self, seat: int) -> Steps:
        return (Rescue(seat),)


class Rescue(Effect[Table], frozen=True, tag="rescue"):
    seat: int

    def run(self, table: Table) -> Outcome[Table]:
        player = table.players[self.seat]
        if not player.destroyed:
            return Outcome(table)
        return Outcome(
            table.with_player(self.seat, destroyed=player.destroyed - 1, pods=player.pods + 1),
            (
                Event(
                    "CRYO-SPIDER-V",
                    "The Spider of {0:seat} rescues a destroyed pod.",
                    (self.seat,),
                    RULING,
                    motions=(Motion("pod", (f"destroyed:{self.seat}", f"awake:{self.seat}"), self.seat),),
                ),
            ),
        )


class MoveWarnedPod(Effect[Table], frozen=True, tag="early-warning"):
    seat: int
    chamber: str

    def _pod_to(self, place: str) -> tuple[Motion, ...]:
        return (Motion("pod", (f"chamber:{self.chamber}", place), self.seat),)

    def run(self, table: Table) -> Outcome[Table]:
        seat, player, index = self.seat, table.players[self.seat], CHAMBERS.index(self.chamber)
        if not player.stasis[index]:
            return Outcome(table)
        stasis, last = put(player.stasis, index, player.stasis[index] - 1), self.chamber.endswith("3")
        if last and table.room(seat) > 0:
            event = Event(
                RULE,
                "Early Warning moves a pod of {0:seat} to the platform.",
                (seat,),
                RULING,
                motions=self._pod_to(f"awake:{seat}"),
            )
            return Outcome(table.with_player(seat, stasis=stasis, pods=player.pods + 1), (event,))
        if last or CHAMBERS[index + 1] in table.sabotaged:
            return Outcome(
                table, (Event(RULE, "Early Warning has nowhere to move the pod of {0:seat}.", (seat,)),)
            )
        event = Event(
            RULE,
            "Early Warning moves a pod of {0:seat} to {1:chamber}.",
            (seat, CHAMBERS[index + 1]),
            RULING,
            motions=self._pod_to(f"chamber:{CHAMBERS[index + 1]}"),
        )
        return Outcome(
            table.with_player(seat, stasis=put(stasis, index + 1, stasis[index + 1] + 1)),
            (event,),
        )
