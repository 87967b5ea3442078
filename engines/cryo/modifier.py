"""The points at which an upgrade can change the base rules."""

from typing import ClassVar

from engines.core.modifiers import BaseModifier
from engines.cryo.table import Steps, Table


class Modifier(BaseModifier, frozen=True):
    extra_room: ClassVar[int] = 0
    opens_damaged_docks: ClassVar[bool] = False
    sees_caverns: ClassVar[bool] = False

    def when_installed(self, table: Table, seat: int) -> Steps:
        return ()

    def launch_energy(self, energy: int) -> int:
        return energy

    def stasis_cost(self, cost: str) -> str:
        return cost

    def after_action(self, seat: int, dock: str, action: str) -> Steps:
        return ()

    def after_slotting(self, seat: int, face: str) -> Steps:
        return ()

    def after_landing(self, seat: int) -> Steps:
        return ()

    def after_scouting(self, table: Table, seat: int, scout: int, cavern: str) -> Steps:
        return ()

    def before_sabotage(self, seat: int, chamber: str) -> Steps:
        return ()
