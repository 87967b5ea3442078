"""What every game's table has, and changed copies of the tuples on it."""

from typing import Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engines.core.immutable import Immutable

P = TypeVar("P", bound=Struct)
Item = TypeVar("Item")


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """With another item at that index."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def less(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Without one copy of the item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class BaseTable(Immutable, Struct, Generic[P], frozen=True, gc=False):
    players: tuple[P, ...]

    def with_player(self, seat: int, **changes: Any) -> Self:
        """The table with these fields of one player changed."""
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))
