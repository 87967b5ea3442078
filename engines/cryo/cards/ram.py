"""Ram: Access and Raid."""

from engines.core.language import N_
from engines.cryo.card import Card
from engines.cryo.table import Table


class Ram(Card):
    name = "ram"
    vehicle, upgrade, mission = N_("Ram"), N_("Access"), N_("Raid")
    opens_damaged_docks = True

    def points(self, table: Table, seat: int) -> int:
        return len(table.players[seat].incidents)
