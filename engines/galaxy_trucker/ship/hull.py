"""A ship board: the squares that can be built on, and where the dice send a hit."""

from functools import lru_cache
from typing import ClassVar

from msgspec import Struct

from engines.galaxy_trucker.ship.squares import FRONT, NUMBERS, OPPOSITE, REAR

Aim = tuple[int, tuple[int, ...]]
"""The side of the board that a hit comes from, and the columns or rows that it comes along."""


class Hull(Struct, frozen=True, cache_hash=True):
    rule: ClassVar[str] = ""
    """The rule of a board that has one of its own."""
    name: str
    squares: frozenset[str]
    dead_column: int = 0
    """A column in which no component works."""
    two_way: bool = False
    """Whether engines may be built pointing forward."""
    reversed: bool = False
    """Whether the ship is flying with the rear of its board first."""

    @property
    def ahead(self) -> int:
        """The side of the board that faces the way the ship flies."""
        return REAR if self.reversed else FRONT

    def facing(self, side: int) -> int:
        """The side of the board that faces this side of the flight, and the other way round."""
        return OPPOSITE[side] if self.reversed else side

    def line(self, roll: int) -> int:
        """The row or column that a roll names."""
        return roll

    def aim(self, side: int, roll: int) -> Aim:
        """GT-HIT-1: where a hit goes, from this side of the flight with this roll."""
        return _aim(self, side, roll)

    def along(self, side: int, line: int) -> Aim:
        """Where a hit goes that sets out from this side of the board along this line."""
        return side, (line,)

    def rolls(self, line: int) -> list[int]:
        """The rolls that name a row or column."""
        return [roll for roll in NUMBERS if self.line(roll) == line]

    def oriented(self, die: int) -> "Hull":
        """The board as it lies after the roll for its compass, if it has one."""
        return self


@lru_cache(maxsize=1024)
def _aim(hull: Hull, side: int, roll: int) -> Aim:
    return hull.along(hull.facing(side), hull.line(roll))
