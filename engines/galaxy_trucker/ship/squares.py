"""The grid that ships are built on, and the dice that pick its rows and columns."""

from typing import Literal

from engines.core.errors import BadInput, quoted
from engines.core.input.forms import tidy
from engines.core.language import N_

Side = Literal["front", "right", "rear", "left"]
SIDES: tuple[Side, ...] = ("front", "right", "rear", "left")
SIDE_WORDS = (N_("front"), N_("right"), N_("rear"), N_("left"))
FRONT, RIGHT, REAR, LEFT = range(4)
OPPOSITE = (REAR, LEFT, FRONT, RIGHT)
MIDDLE = 7
CENTRE = "7,7"

DIE = (1, 2, 3, 4, 5, 6)
TWO_DICE = tuple(sorted(first + second for first in DIE for second in DIE))
NUMBERS = range(2, 13)

ROW = {f"{row},{column}": row for row in NUMBERS for column in NUMBERS}
COLUMN = {f"{row},{column}": column for row in NUMBERS for column in NUMBERS}
BESIDE = {
    f"{row},{column}": (
        f"{row - 1},{column}",
        f"{row},{column + 1}",
        f"{row + 1},{column}",
        f"{row},{column - 1}",
    )
    for row in NUMBERS
    for column in NUMBERS
}
"""The four squares that each square faces, by side."""

PATHS = {
    (side, line): tuple(
        f"{step},{line}" if side in (FRONT, REAR) else f"{line},{step}"
        for step in (NUMBERS if side in (FRONT, LEFT) else reversed(NUMBERS))
    )
    for side in range(4)
    for line in NUMBERS
}
"""The squares that something crosses, in order, when it comes from a side along a column or row."""


def line_of(square: str, side: int) -> int:
    """The column or row along which something from this side reaches the square."""
    return COLUMN[square] if side in (FRONT, REAR) else ROW[square]


def around(square: str) -> list[str]:
    row, column = ROW[square], COLUMN[square]
    return [f"{row + down},{column + right}" for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def read_square(text: object) -> str:
    square = tidy(str(text))
    if square not in ROW:
        raise BadInput(f"{quoted(text)} is not a square. Write row,column with each from 2 to 12, as in 7,8.")
    return square
