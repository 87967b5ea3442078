"""Tiles that a ship loses, as data. `flight/damage.py` carries a loss out."""

from typing import Literal

from msgspec import Struct

from engines.core.phrases import Event
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.ship.tiles import START_CABIN, Tile

How = Literal["destroyed", "fallen", "given up"]


class Loss(Event, frozen=True, gc=False):
    """A tile leaves a ship."""

    seat: int = 0
    square: str = ""
    tile: Tile = START_CABIN


class Damage(Struct, frozen=True, gc=False):
    """Tiles that a ship is about to lose together. Its modifiers may change this first."""

    seat: int
    squares: frozenset[str]
    how: How
    rule: str
    hit: tuple[Force, int] | None = None
    """The meteor or shot that does it, and the side of the board that it comes from."""
    causes: tuple[Event, ...] = ()
    """What is told before the tiles are lost."""
    consequences: tuple[Event, ...] = ()
    """What is told afterwards. Each `Loss` among these takes a further tile."""
    unpaid: frozenset[str] = frozenset()
    """The lost tiles that will cost no credit."""

    @property
    def gone(self) -> frozenset[str]:
        return self.squares.union([each.square for each in self.consequences if isinstance(each, Loss)])
