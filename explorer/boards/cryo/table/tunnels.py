"""Where the tunnels run. Each is straight if it can be, and otherwise bends at its gate to keep clear."""

from collections.abc import Iterator, Mapping
from math import dist

from engines.cryo.components.box import SURFACE
from explorer.boards.drawing import Point

GATE = 28, 19
"""The size of the sign that shows a tunnel's energy."""
TOP = 6
TOUCH = 4
"""A gate may lie so far over a cavern's rim."""
SHARES, SWERVES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8), (0, 20, -20, 46, -46, 70, -70, 100, -100)
Way = tuple[Point, Point, Point]


def _near(a: Point, b: Point, across: float, down: float) -> bool:
    return abs(a[0] - b[0]) < across and abs(a[1] - b[1]) < down


def _along(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _ways(start: Point | None, end: Point, size: tuple[int, int]) -> Iterator[Way]:
    """The plainest first. The surface, for which `start` is None, is met straight above the gate."""
    for swerve in SWERVES:
        for share in SHARES if start else (*SHARES, 0.9, 1.1):
            if start:
                (x, y), length = _along(start, end, share), dist(start, end)
                dx, dy = (end[1] - start[1]) / length, (start[0] - end[0]) / length
                yield start, (x + swerve * dx, y + swerve * dy), end
            else:
                x = end[0] + swerve
                yield (x, TOP), (x, TOP + (end[1] - size[1] / 2 - TOP) * share), end


def _points(way: Way) -> list[Point]:
    legs = ((a, b, int(dist(a, b) / 8) + 1) for a, b in (way[:2], way[1:]))
    return [_along(a, b, n / steps) for a, b, steps in legs for n in range(steps)]


def lay_tunnels(
    ends: Mapping[str, tuple[str, str]], caverns: Mapping[str, Point], size: tuple[int, int], rock: Point
) -> dict[str, Way]:
    """The short ones are laid first, since they have least choice."""
    (w, h), ways = size, dict[str, Way]()

    def start_of(name: str) -> Point | None:
        return None if ends[name][0] == SURFACE else caverns[ends[name][0]]

    def clutter(name: str, way: Way) -> int:
        gate, others = way[1], [at for cavern, at in caverns.items() if cavern not in ends[name]]
        hidden = not _near(gate, (rock[0] / 2, rock[1] / 2), (rock[0] - GATE[0]) / 2, (rock[1] - GATE[1]) / 2)
        hidden |= any(
            _near(gate, at, (w + GATE[0]) / 2 - TOUCH, (h + GATE[1]) / 2 - TOUCH) for at in caverns.values()
        )
        hidden |= any(_near(gate, other[1], *GATE) for other in ways.values())
        if hidden:
            return 1000
        return sum(_near(point, at, w / 2, h / 2) for point in _points(way) for at in others)

    for name in sorted(ends, key=lambda name: dist(start_of(name) or (0, -999), caverns[ends[name][1]])):
        tried = []
        for way in _ways(start_of(name), caverns[ends[name][1]], size):
            tried.append((clutter(name, way), way))
            if not tried[-1][0]:
                break
        ways[name] = min(tried, key=lambda each: each[0])[1]
    return {name: ways[name] for name in ends}
