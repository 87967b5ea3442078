"""Where planets and cities lie. It is worked out from the rings, so an owner's order of cities draws itself."""

from functools import lru_cache
from itertools import accumulate
from math import dist, pi, sin

from engines.junk_orbit.orbits import Orbits
from explorer.boards.drawing import Point, polar
from explorer.boards.junk_orbit.spreading import spread

SPACING = 108
ROOM = 1.25
"""How much wider the gaps beside a transfer point are, where two orbits crowd each other."""
CITY_MIDDLE = 9
"""How far the middle of a city with its junk is below its name."""
MARGIN, ABOVE, BELOW = 49, 41, 48


class Chart:
    """Orbits are circles that touch at their transfer points, stretched to fill the map.

    Given a height, it fits in that, and the orbits bend wherever cities must make way for each other.
    """

    def __init__(self, orbits: Orbits, width: float, height: float | None = None) -> None:
        self.orbits = orbits
        self._circles: dict[str, tuple[float, float, float]] = {}
        self._angles: dict[str, dict[str, float]] = {}
        for name in orbits.boards:
            self._lay(name, 79 if height and height > 0.9 * width else -11)
        circles = self._circles.values()
        left, right = min(x - r for x, _y, r in circles), max(x + r for x, _y, r in circles)
        high, low = min(y - r for _x, y, r in circles), max(y + r for _x, y, r in circles)
        self.width = width if height else max(width, 0.96 * (right - left) + 2 * MARGIN)
        self.bottom = height or min(1.12 * (low - high), 500) + ABOVE + BELOW
        self._stretch = (
            (self.width - 2 * MARGIN) / (right - left),
            (self.bottom - ABOVE - BELOW) / (low - high),
        )
        self._origin = MARGIN - left * self._stretch[0], ABOVE - high * self._stretch[1]
        places = {
            city: self._on_ellipse(name, angle)
            for name, angles in self._angles.items()
            for city, angle in angles.items()
        }
        places |= {
            f"planet:{name}": self._on_ellipse(name, 0, r) for name, (_x, _y, r) in self._circles.items()
        }
        rings = {f"planet:{name}": board.ring for name, board in orbits.boards.items()}
        corners = (MARGIN, ABOVE), (self.width - MARGIN, self.bottom - BELOW)
        self._places = spread(places, rings, corners) if height else places
        self.crowded = self._places != places
        self.cities = {city: at for city, at in self._places.items() if city not in rings}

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

    def _on_ellipse(self, board: str, angle: float, inset: float = 0) -> Point:
        x, y, r = self._circles[board]
        x, y = polar(x, y, r - inset, angle)
        return self._origin[0] + x * self._stretch[0], self._origin[1] + y * self._stretch[1]

    def on_orbit(self, board: str, angle: float, inset: float = 0) -> Point:
        if not self.crowded:
            return self._on_ellipse(board, angle, inset)
        angles = self._angles[board]
        ahead = sorted(angles, key=lambda city: (angles[city] - angle) % 360)
        share = (angle - angles[ahead[-1]]) % 360 / ((angles[ahead[0]] - angles[ahead[-1]]) % 360)
        at = _curve([complex(*self.cities[ahead[n]]) for n in (-2, -1, 0, 1)], share)
        inwards = complex(*self._places[f"planet:{board}"]) - at
        at += inset * inwards / (abs(inwards) or 1)
        return at.real, at.imag + CITY_MIDDLE

    def planet(self, board: str) -> tuple[float, float, float]:
        x, y = self._places[f"planet:{board}"]
        if not self.crowded:
            return x, y, max(self._circles[board][2] * min(*self._stretch, 1) - 58, 24)
        nearest = min(
            dist((0, 0), (max(abs(x - cx) - 38, 0), max(abs(y - cy) - 18, 0)))
            for cx, cy in self.cities.values()
        )
        return x, y + CITY_MIDDLE, max(nearest - 6, 29 if len(self._angles[board]) > 4 else 16)

    def along(self, board: str, start: str, end: str, share: float, inset: float = 0) -> Point:
        """A point part of the way through a hop."""
        first = self._angles[board][start]
        sweep = (self._angles[board][end] - first + 180) % 360 - 180
        return self.on_orbit(board, first + sweep * share, inset)


def _curve(points: list[complex], t: float) -> complex:
    """A Catmull-Rom spline, between the middle two of four points."""
    a, b, c, d = points
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))


chart_for = lru_cache(maxsize=16)(Chart)
