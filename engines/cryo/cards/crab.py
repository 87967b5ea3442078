"""Crab: Awakening Protocol and Refuge."""

from engines.core.language import N_
from engines.core.table import less
from engines.cryo.cards.card import Card
from engines.cryo.components.box import CryoBox
from engines.cryo.components.goods import NOTHING
from engines.cryo.components.rows import CardFace
from engines.cryo.modifier import Modifier
from engines.cryo.table import Table


class AwakeningProtocol(Modifier, frozen=True):
    name, rule = "crab", "CRYO-CRAB-U"
    extra_room = 1

    def stasis_cost(self, cost: str) -> str:
        sides = (tuple(side.split("+")) for side in cost.split("/"))
        return "/".join(
            "+".join(less(side, "organic") if "organic" in side else side) or NOTHING for side in sides
        )


class Crab(Card):
    name = "crab"
    vehicle, upgrade, mission = N_("Crab"), N_("Awakening Protocol"), N_("Refuge")
    modifier = AwakeningProtocol()
    vehicle_rulings = ("CRYO-AMB-1",)
    mission_rulings = ("CRYO-AMB-28",)

    def __init__(self, face: CardFace, box: CryoBox) -> None:
        super().__init__(face, box)
        if box.edition.label("cards", self.name, "pods") != "owner":
            self.pods = int(box.rulings["crab-capacity"])

    def points(self, table: Table, seat: int) -> int:
        return max([cavern.pods[seat] for cavern in table.caverns], default=0)
