"""Where planets and cities lie. It is worked out from the rings, so an owner's order of cities draws itself."""

from functools import lru_cache
from itertools import accumulate
from math import pi, sin

from engines.junk_orbit.orbits import Orbits
from explorer.boards.drawing import Point, polar

SPACING = 108
ROOM = 1.25
"""How much wider the gaps beside a transfer point are, where two orbits crowd each other."""
MARGIN = 52


class Chart:
    """Orbits are circles that touch at their transfer points, stretched to fill the width."""

    def __init__(self, orbits: Orbits, width: float, narrow: bool) -> None:
        self.orbits = orbits
        self._circles: dict[str, tuple[float, float, float]] = {}
        self._angles: dict[str, dict[str, float]] = {}
        for name in orbits.boards:
            self._lay(name, 79 if narrow else -11)
        circles = self._circles.values()
        left, right = min(x - r for x, _y, r in circles), max(x + r for x, _y, r in circles)
        high, low = min(y - r for _x, y, r in circles), max(y + r for _x, y, r in circles)
        self.width = max(width, 0.96 * (right - left) + 2 * MARGIN)
        self._stretch = (
            (self.width - 2 * MARGIN) / (right - left),
            0.76 if narrow else min(1.12, 500 / (low - high)),
        )
        self._origin = MARGIN - left * self._stretch[0], MARGIN - 8 - high * self._stretch[1]
        self.bottom = self._origin[1] + low * self._stretch[1] + MARGIN
        self.cities = {
            city: self.on_orbit(name, angle)
            for name, angles in self._angles.items()
            for city, angle in angles.items()
        }

    def _lay(self, name: str, bearing: float) -> None:
        ring, crowded = self.orbits.boards[name].ring, self.orbits.transfer_points
        radius = max(SPACING / 2 / sin(pi / len(ring)), 72)
        gaps = [ROOM if {city, ring[n - 1]} & crowded else 1 for n, city in enumerate(ring)]
        angles = {city: 360 * gone / sum(gaps) for city, gone in zip(ring, accumulate(gaps), strict=True)}
        joints = [(other, city) for other, laid in self._angles.items() for city in ring if city in laid]
        if joints:
            other, city = joints[0]
            x, y, r = self._circles[other]
            x, y = polar(x, y, r + radius, self._angles[other][city])
            turn = self._angles[other][city] + 180 - angles[city]
        else:
            x, y = polar(0, 0, 900 * len(self._circles), bearing)
            turn = bearing - angles[next((city for city in ring if city in crowded), ring[0])]
        self._circles[name] = x, y, radius
        self._angles[name] = {city: angle + turn for city, angle in angles.items()}

    def on_orbit(self, board: str, angle: float, inset: float = 0) -> Point:
        x, y, r = self._circles[board]
        x, y = polar(x, y, r - inset, angle)
        return self._origin[0] + x * self._stretch[0], self._origin[1] + y * self._stretch[1]

    def planet(self, board: str) -> tuple[float, float, float]:
        radius = self._circles[board][2]
        return *self.on_orbit(board, 0, radius), max(radius * min(*self._stretch, 1) - 58, 24)

    def along(self, board: str, start: str, end: str, share: float, inset: float = 0) -> Point:
        """A point part of the way through a hop."""
        first = self._angles[board][start]
        sweep = (self._angles[board][end] - first + 180) % 360 - 180
        return self.on_orbit(board, first + sweep * share, inset)


chart_for = lru_cache(maxsize=16)(Chart)
