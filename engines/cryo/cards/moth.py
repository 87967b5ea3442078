"""Moth: Fast Charge and Reserve Power. As a vehicle it is Energy Efficient."""

from engines.core.language import N_
from engines.cryo.cards.card import Card
from engines.cryo.components.goods import ENERGY
from engines.cryo.modifier import Modifier
from engines.cryo.table import Table


class FastCharge(Modifier, frozen=True):
    name, rule = "moth", "CRYO-MOTH-U"

    def launch_energy(self, energy: int) -> int:
        return (energy + 1) // 2


class Moth(Card):
    name = "moth"
    vehicle, upgrade, mission = N_("Moth"), N_("Fast Charge"), N_("Reserve Power")
    modifier = FastCharge()

    def points(self, table: Table, seat: int) -> int:
        return table.players[seat].stock[ENERGY]

    def fare(self, energy: int) -> int:
        return min(energy, 1)  # CRYO-AMB-23
