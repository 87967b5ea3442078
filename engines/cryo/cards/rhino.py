"""Rhino: Visualization and Expansion."""

from engines.core.language import N_
from engines.cryo.card import Card, Steps
from engines.cryo.choice import Gain
from engines.cryo.scouting import DealCavern, in_play
from engines.cryo.table import Table


class Rhino(Card):
    name = "rhino"
    vehicle, upgrade, mission = N_("Rhino"), N_("Visualization"), N_("Expansion")
    sees_caverns = True

    def points(self, table: Table, seat: int) -> int:
        return sum([cavern.pods[seat] >= 1 for cavern in table.caverns])

    def when_installed(self, table: Table, seat: int) -> Steps:
        return tuple(
            DealCavern(cavern.name, self.upgrade_rule, seat) for cavern in table.caverns if not cavern.tile
        )

    def after_scouting(self, table: Table, seat: int, scout: int, cavern: str) -> Steps:
        if scout != seat and table.box.rulings["visualization"] == "own":
            return ()
        return (Gain(seat, in_play(table, cavern).cost, self.upgrade_rule, ("CRYO-AMB-14",)),)
