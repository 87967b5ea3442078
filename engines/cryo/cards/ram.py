"""Ram: Access and Plunder."""

from engines.core.language import N_
from engines.cryo.cards.card import Card
from engines.cryo.modifier import Modifier
from engines.cryo.table import Table


class Access(Modifier, frozen=True):
    name, rule = "ram", "CRYO-RAM-U"
    opens_damaged_docks = True


class Ram(Card):
    name = "ram"
    vehicle, upgrade, mission = N_("Ram"), N_("Access"), N_("Plunder")
    modifier = Access()

    def points(self, table: Table, seat: int) -> int:
        return len(table.players[seat].incidents)
