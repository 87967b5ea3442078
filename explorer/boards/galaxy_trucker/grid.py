"""Where a ship's squares lie in a box of the scene."""

from collections.abc import Iterable

from engines.galaxy_trucker import places
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import COLUMN, FRONT, REAR, ROW
from explorer.boards.drawing import Drawing, Point

OUTWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Grid:
    def __init__(
        self,
        ship: Ship,
        x: float,
        y: float,
        w: float,
        h: float,
        largest: float = 76,
        more: Iterable[str] = (),
    ) -> None:
        self.squares = sorted({*ship.hull.squares, *ship.squares, *more})
        rows, columns = ([numbers[square] for square in self.squares] for numbers in (ROW, COLUMN))
        self.rows, self.columns = range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
        self.size = min(w / len(self.columns), h / len(self.rows), largest)
        self.w, self.h = self.size * len(self.columns), self.size * len(self.rows)
        self.x, self.y = x + (w - self.w) / 2, y + (h - self.h) / 2

    def _point(self, row: float, column: float) -> Point:
        return self.x + (column - self.columns[0] + 0.5) * self.size, self.y + (
            row - self.rows[0] + 0.5
        ) * self.size

    def centre(self, square: str) -> Point:
        return self._point(ROW[square], COLUMN[square])

    def box(self, square: str) -> tuple[float, float, float, float]:
        x, y = self.centre(square)
        return x - self.size / 2, y - self.size / 2, self.size, self.size

    def edge(self, square: str, side: int) -> Point:
        """The middle of one side of a square."""
        (x, y), (dx, dy) = self.centre(square), OUTWARD[side]
        return x + dx * self.size / 2, y + dy * self.size / 2

    def lines(self, side: int) -> range:
        return self.columns if side in (FRONT, REAR) else self.rows

    def gate(self, side: int, line: int, away: float = 0) -> Point:
        """Where something from this side enters the grid along a line, so far outside it."""
        x, y = self._point(line, line)
        return (
            (x, self.y - away),
            (self.x + self.w + away, y),
            (x, self.y + self.h + away),
            (self.x - away, y),
        )[side]

    def edges(self, seat: int) -> dict[str, Point]:
        """Where meteors and shots come from and go to, by the names of those places."""
        return {
            places.edge(seat, side, line): self.gate(side, line, 8)
            for side in range(4)
            for line in self.lines(side)
        }

    def put(self, layer: Drawing, art: Drawing, square: str) -> None:
        layer.put(art, *self.centre(square), self.size / 100)

    def outline(
        self, layer: Drawing, squares: Iterable[str], fill: str, line: str, width: float = 2.5
    ) -> None:
        for square in squares:
            x, y, size, _size = self.box(square)
            layer.rect(x + 1.5, y + 1.5, size - 3, size - 3, fill, line, width, size / 12)
