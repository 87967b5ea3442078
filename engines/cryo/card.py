"""What every card has, and the named points at which a card can change the base rules."""

from typing import ClassVar

from engines.core.steps import Step
from engines.cryo.box import CryoBox
from engines.cryo.components import CardFace
from engines.cryo.goods import read_face
from engines.cryo.table import Table

Steps = tuple[Step[Table], ...]


class Card:
    name: ClassVar[str]
    vehicle: ClassVar[str]
    upgrade: ClassVar[str]
    mission: ClassVar[str]
    vehicle_rulings: ClassVar[tuple[str, ...]] = ()
    mission_rulings: ClassVar[tuple[str, ...]] = ()

    def __init__(self, face: CardFace, box: CryoBox) -> None:
        self.pods = face.pods
        self.scrap = read_face(face.scrap, f"cards.{self.name}.scrap", plain=True)
        self.upgrade_rule, self.mission_rule, self.vehicle_rule, self.scrap_rule = (
            f"CRYO-{self.name.upper()}-{use}" for use in "UMVS"
        )

    # As a mission.

    def points(self, table: Table, seat: int) -> int:
        raise NotImplementedError

    # As a vehicle.

    def when_built(self, seat: int) -> Steps:
        return ()

    def fare(self, energy: int) -> int:
        return energy

    # As an upgrade.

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
