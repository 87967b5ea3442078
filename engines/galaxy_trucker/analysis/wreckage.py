"""What is left of a ship after losses, with sets of squares as bits.

Exact odds visit tens of thousands of wrecks of one ship, which is too many to make a graph of each.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import BESIDE, COLUMN, NUMBERS, REAR, RIGHT, ROW, around
from engines.galaxy_trucker.ship.tiles import KINDS

_WIDTH = len(NUMBERS)
BIT = {square: 1 << (row - 2) * _WIDTH + COLUMN[square] - 2 for square, row in ROW.items()}
_SQUARE = {bit: square for square, bit in BIT.items()}


def bits(squares: Iterable[str]) -> int:
    return sum(map(BIT.__getitem__, squares))


def squares_of(some: int) -> Iterator[str]:
    while some:
        lowest = some & -some
        yield _SQUARE[lowest]
        some ^= lowest


@lru_cache(maxsize=1024)
def _around(some: int) -> int:
    return bits({other for square in squares_of(some) for other in around(square) if other in BIT})


class Wreckage:
    def __init__(self, ship: Ship, wired: bool) -> None:
        """`wired` says whether a component falls off without one of its kind."""
        self._across, self._down = (
            bits([square for square in ship.squares if BESIDE[square][side] in ship.joins(square)])
            for side in (RIGHT, REAR)
        )
        self._wiring = [
            (BIT[square], bits(other for other in ship.joins(square) if partners & ship.squares[other].parts))
            for square, tile in ship.squares.items()
            if wired and (partners := KINDS[tile.kind].wired_to)
        ]
        self._known: dict[int, int] = {}
        self._bridged: dict[tuple[int, int], bool] = {}
        whole = bits(ship.squares)
        self._sound = self._largest_piece(whole) == whole

    def without(self, left: int, struck: int) -> int:
        """What flies on when the struck squares are taken from those left."""
        left &= ~struck
        if (kept := self._known.get(left)) is None:
            gap = struck, left & _around(struck)
            if (bridged := self._bridged.get(gap)) is None:
                bridged = self._bridged[gap] = self._sound and self._bridges(*gap)
            kept = left if bridged else self._largest_piece(left)
            if self._wiring and (
                loose := sum([bit for bit, partners in self._wiring if bit & kept and not partners & kept])
            ):
                kept = self.without(kept, loose)
            self._known[left] = kept
        return kept

    def _bridges(self, struck: int, near: int) -> bool:
        """Whether the tiles around a gap alone hold together all that were joined to it."""
        stumps = (struck & self._across) << 1 | struck >> 1 & self._across
        stumps |= (struck & self._down) << _WIDTH | struck >> _WIDTH & self._down
        return not stumps & near & ~self._largest_piece(near)

    def _largest_piece(self, left: int) -> int:
        """Of equal pieces, the one that `Ship.pieces` lists first."""
        across, down = self._across & left & left >> 1, self._down & left & left >> _WIDTH
        best = 0
        while left and left.bit_count() >= best.bit_count():
            piece, grown = 0, left & -left
            while grown != piece:
                piece = grown
                grown |= (grown & down) << _WIDTH | grown >> _WIDTH & down
                grown |= (grown & across) << 1 | grown >> 1 & across
            lead = piece.bit_count() - best.bit_count()
            if lead > 0 or (not lead and min(squares_of(piece)) < min(squares_of(best))):
                best = piece
            left ^= piece
        return best


wreckage_of = lru_cache(maxsize=1)(Wreckage)
"""One question asks about one ship several times, and meets the same wrecks again."""
