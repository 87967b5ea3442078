"""Rhino: Visualization and Expansion."""

from engines.core.language import N_
from engines.cryo.cards.card import Card
from engines.cryo.caves.scouting import DealCavern, in_play
from engines.cryo.modifier import Modifier
from engines.cryo.resources.benefits import Gain
from engines.cryo.table import Steps, Table


class Visualization(Modifier, frozen=True):
    name, rule = "rhino", "CRYO-RHINO-U"
    sees_caverns = True

    def when_installed(self, table: Table, seat: int) -> Steps:
        return tuple(DealCavern(cavern.name, self.rule, seat) for cavern in table.caverns if not cavern.tile)

    def after_scouting(self, table: Table, seat: int, scout: int, cavern: str) -> Steps:
        if scout != seat and table.box.rulings["visualization"] == "own":
            return ()
        return (Gain(seat, in_play(table, cavern).cost, self.rule, ("CRYO-AMB-14",)),)


class Rhino(Card):
    name = "rhino"
    vehicle, upgrade, mission = N_("Rhino"), N_("Visualization"), N_("Expansion")
    modifier = Visualization()

    def points(self, table: Table, seat: int) -> int:
        return sum([cavern.pods[seat] >= 1 for cavern in table.caverns])
