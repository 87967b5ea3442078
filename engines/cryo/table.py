"""Everything on the table, as an immutable value. What nobody has seen yet is not dealt until it is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from engines.core.steps import Step
from engines.core.table import BaseTable
from engines.cryo.components.box import CryoBox
from engines.cryo.components.goods import Stock

if TYPE_CHECKING:
    from engines.cryo.modifier import Modifier


def more(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """With the item, for sets of things whose order means nothing."""
    return tuple(sorted((*items, item)))


class Player(Struct, frozen=True, gc=False):
    stock: Stock
    stasis: tuple[int, ...]
    """Pods asleep, by chamber."""
    slots: tuple[str, ...]
    """The tile in each slot of the platform, or ""."""
    home: tuple[str, ...]
    """The platform docks that hold a drone."""
    deployed: tuple[str, ...] = ()
    pods: int = 0
    """On the platform and its vehicles, between which they move freely (CRYO-POD-2)."""
    destroyed: int = 0
    hand: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()
    vehicles: tuple[str, ...] = ()
    incidents: tuple[str, ...] = ()

    def played(self, use: str) -> tuple[str, ...]:
        """The cards played as an "upgrade", a "mission" or a "vehicle"."""
        return {"upgrade": self.upgrades, "mission": self.missions, "vehicle": self.vehicles}[use]


class Stack(Struct, frozen=True, gc=False):
    top: str
    below: int


class Cavern(Struct, frozen=True, gc=False, cache_hash=True):
    name: str
    pods: tuple[int, ...]
    face_up: bool = False
    tile: str = ""
    """Empty until somebody has seen it."""
    cost: str = ""
    points: tuple[int, int] = (0, 0)


class Table(BaseTable[Player], frozen=True, gc=False):
    box: CryoBox
    caverns: tuple[Cavern, ...]
    stacks: tuple[Stack, ...]
    """On the resource spaces."""
    unseen: tuple[tuple[str, ...], ...]
    """What is left of each of the box's piles."""
    incidents: tuple[str, ...]
    """The token of each section, or ""."""
    track: int
    """The incident tokens that lie above the sunset token."""
    salvage: tuple[int | None, ...]
    deck: tuple[str, ...]
    discard: tuple[str, ...] = ()
    damaged: tuple[str, ...] = ()
    sabotaged: tuple[str, ...] = ()
    turn: int = 0
    scrapped: bool = False
    over: bool = False

    def cavern(self, name: str) -> Cavern | None:
        """None for the surface, and for a space that is not in play."""
        for cavern in self.caverns:
            if cavern.name == name:
                return cavern
        return None

    def with_cavern(self, cavern: Cavern) -> Table:
        return replace(
            self, caverns=tuple([cavern if old.name == cavern.name else old for old in self.caverns])
        )

    def modifiers(self, seat: int) -> list[Modifier]:
        """Those of the upgrades that a seat has installed, and the house rules."""
        box = self.box
        modifiers = [box.cards[name].modifier for name in self.players[seat].upgrades]
        modifiers += box.house_rules
        return modifiers

    def capacity(self, seat: int, vehicle: str) -> int:
        pods = self.box.cards[vehicle].pods
        for modifier in self.modifiers(seat):
            pods += modifier.extra_room
        return pods

    def room(self, seat: int) -> int:
        """How many more pods fit on a platform and its vehicles (CRYO-POD-3)."""
        player = self.players[seat]
        room = self.box.counts["platform-room"] - player.pods
        for vehicle in player.vehicles:
            room += self.capacity(seat, vehicle)
        return room

    def settled(self, seat: int) -> int:
        return sum([cavern.pods[seat] for cavern in self.caverns])


Steps = tuple[Step[Table], ...]
