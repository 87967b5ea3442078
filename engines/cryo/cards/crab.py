"""Crab: Awakening Protocol and Refuge."""

from engines.core.language import N_
from engines.cryo.box import CryoBox
from engines.cryo.card import Card
from engines.cryo.components import CardFace
from engines.cryo.goods import NOTHING
from engines.cryo.table import Table, less


class Crab(Card):
    name = "crab"
    vehicle, upgrade, mission = N_("Crab"), N_("Awakening Protocol"), N_("Refuge")
    vehicle_rulings = ("CRYO-AMB-1",)
    mission_rulings = ("CRYO-AMB-28",)
    extra_room = 1

    def __init__(self, face: CardFace, box: CryoBox) -> None:
        super().__init__(face, box)
        if box.edition.label("cards", self.name, "pods") != "owner":
            self.pods = int(box.rulings["crab-capacity"])

    def points(self, table: Table, seat: int) -> int:
        return max([cavern.pods[seat] for cavern in table.caverns], default=0)

    def stasis_cost(self, cost: str) -> str:
        sides = (tuple(side.split("+")) for side in cost.split("/"))
        return "/".join(
            "+".join(less(side, "organic") if "organic" in side else side) or NOTHING for side in sides
        )
