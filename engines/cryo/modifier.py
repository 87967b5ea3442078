"""The hooks by which an upgrade or a house rule changes the base rules. Steps that a hook returns are taken at that moment."""

from typing import ClassVar

from engines.core.house_rules import HouseRule
from engines.core.modifiers import BaseModifier
from engines.cryo.table import Steps, Table


class Modifier(BaseModifier, frozen=True):
    extra_room: ClassVar[int] = 0
    """How many more pods each of the owner's vehicles holds."""
    opens_damaged_docks: ClassVar[bool] = False
    sees_caverns: ClassVar[bool] = False
    """Whether the owner may look at the face-down caverns."""

    def launch_energy(self, energy: int) -> int:
        """What the owner pays for a route that takes this energy."""
        return energy

    def stasis_cost(self, cost: str) -> str:
        """What the owner pays for a Stasis Control action with this cost."""
        return cost

    def when_installed(self, table: Table, seat: int) -> Steps:
        return ()

    def after_action(self, seat: int, dock: str, action: str) -> Steps:
        return ()

    def after_slotting(self, seat: int, face: str) -> Steps:
        return ()

    def after_landing(self, seat: int) -> Steps:
        """Once the last drone of a recall has landed."""
        return ()

    def after_scouting(self, table: Table, seat: int, scout: int, cavern: str) -> Steps:
        """`seat` owns the upgrade, and `scout` is whoever scouted."""
        return ()

    def before_sabotage(self, seat: int, chamber: str) -> Steps:
        """On anyone's turn."""
        return ()


class CryoRule(HouseRule, Modifier, frozen=True):
    """A house rule: an upgrade that every player has from the start."""

    game = "cryo"

    def after_turn(self, table: Table, seat: int) -> Steps:
        """Before the check for the end of the game."""
        return ()

    def points(self, table: Table, seat: int) -> int | None:
        """The seat's figure on a line of the score sheet that is this house rule's own. None for no line."""
        return None
