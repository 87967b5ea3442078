"""What every card has: a vehicle, an upgrade, a mission and a scrap value."""

from typing import ClassVar

from engines.cryo.components.box import CryoBox
from engines.cryo.components.goods import read_face
from engines.cryo.components.rows import CardFace
from engines.cryo.modifier import Modifier
from engines.cryo.table import Steps, Table


class Card:
    name: ClassVar[str]
    vehicle: ClassVar[str]
    upgrade: ClassVar[str]
    mission: ClassVar[str]
    """The titles of its three uses."""
    modifier: ClassVar[Modifier]
    """What its upgrade does."""
    vehicle_rulings: ClassVar[tuple[str, ...]] = ()
    mission_rulings: ClassVar[tuple[str, ...]] = ()

    def __init__(self, face: CardFace, box: CryoBox) -> None:
        self.pods = face.pods
        self.scrap = read_face(face.scrap, f"cards.{self.name}.scrap", plain=True)
        self.upgrade_rule = self.modifier.rule
        self.mission_rule, self.vehicle_rule, self.scrap_rule = (
            f"CRYO-{self.name.upper()}-{use}" for use in "MVS"
        )

    # As a mission.

    def points(self, table: Table, seat: int) -> int:
        raise NotImplementedError

    # As a vehicle.

    def when_built(self, seat: int) -> Steps:
        return ()

    def fare(self, energy: int) -> int:
        """What this vehicle pays for a route that takes this energy."""
        return energy
