"""The three new ship boards."""

from msgspec.structs import replace

from engines.galaxy_trucker.box import BoardRow, read_numbers
from engines.galaxy_trucker.ship.hull import Aim, Hull
from engines.galaxy_trucker.ship.squares import COLUMN, FRONT, LEFT, MIDDLE, REAR, RIGHT, ROW

_MERGED = {2: 5, 3: 5, 4: 5, 5: 6, 6: 6, 7: 7, 8: 8, 9: 8, 10: 9, 11: 9, 12: 9}
_WRAP_BEYOND = 3
"""On ship IIIA, how far from the middle the first redirected column is."""


def mirrored(line: int) -> int:
    return 2 * MIDDLE - line


class CompassHull(Hull, frozen=True):
    """IA. Its five rows and columns are keyed 5 to 9, and most answer to several rolls."""

    rule = "KOT-SHIP-1"
    compass: tuple[int, ...] = ()
    """The quarter turns clockwise that each face of the die gives the board."""

    def line(self, roll: int) -> int:
        return _MERGED[roll]

    def oriented(self, die: int) -> Hull:
        squares = self.squares
        for _turn in range(self.compass[die - 1]):
            squares = frozenset(f"{COLUMN[square]},{mirrored(ROW[square])}" for square in squares)
        return replace(self, squares=squares)


class MirrorHull(Hull, frozen=True):
    """IIA."""

    rule = "KOT-SHIP-2"

    def along(self, side: int, line: int) -> Aim:
        return side, tuple(sorted({line, mirrored(line)})) if side in (FRONT, REAR) else (line,)


class WrapHull(Hull, frozen=True):
    """IIIA."""

    rule = "KOT-SHIP-3"
    front_rows: tuple[int, ...] = ()
    """The rows that hits from the front go to on 4 or 10, on 3 or 11, and on 2 or 12."""
    rear_rows: tuple[int, ...] = ()

    def along(self, side: int, line: int) -> Aim:
        outside = abs(line - MIDDLE) - _WRAP_BEYOND
        if side not in (FRONT, REAR) or outside < 0:
            return side, (line,)
        rows = self.front_rows if side == FRONT else self.rear_rows
        return LEFT if line < MIDDLE else RIGHT, (rows[outside],)


def new_hull(plain: Hull, row: BoardRow) -> Hull:
    name, squares = plain.name, plain.squares
    if name == "IA":
        return CompassHull(name, squares, compass=read_numbers(row.compass, "compass", range(6, 7), range(4)))
    if name == "IIIA":
        front = read_numbers(row.front_rows, "front_rows", range(3, 4), range(2, 13))
        rear = read_numbers(row.rear_rows, "rear_rows", range(3, 4), range(2, 13))
        return WrapHull(name, squares, front_rows=front, rear_rows=rear)
    return MirrorHull(name, squares) if name == "IIA" else plain
