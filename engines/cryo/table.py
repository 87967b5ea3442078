"""Everything on the table, as an immutable value. What nobody has seen yet is not dealt until it is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engines.cryo.box import CryoBox
from engines.cryo.goods import Stock

if TYPE_CHECKING:
    from engines.cryo.card import Card

X = TypeVar("X")


def put(items: tuple[X, ...], index: int, item: X) -> tuple[X, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def less(items: tuple[X, ...], item: X) -> tuple[X, ...]:
    """Without one copy of the item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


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


class Stack(Struct, frozen=True, gc=False):
    top: str
    below: int


class Cavern(Struct, frozen=True, gc=False):
    name: str
    pods: tuple[int, ...]
    face_up: bool = False
    tile: str = ""
    """Empty until somebody has seen it."""
    cost: str = ""
    points: tuple[int, int] = (0, 0)


class Table(Struct, frozen=True, gc=False):
    box: CryoBox
    players: tuple[Player, ...]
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

    def seated(self, seat: int, player: Player) -> Table:
        players = list(self.players)
        players[seat] = player
        return replace(self, players=tuple(players))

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

    def upgrades(self, seat: int) -> list[Card]:
        cards = self.box.cards
        return [cards[name] for name in self.players[seat].upgrades]

    def capacity(self, seat: int, vehicle: str) -> int:
        pods = self.box.cards[vehicle].pods
        for upgrade in self.upgrades(seat):
            pods += upgrade.extra_room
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
