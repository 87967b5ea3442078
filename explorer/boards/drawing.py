"""Shapes in painter's order: x to the right, y down, angles in degrees clockwise.

Colours are `#rrggbb` or `#rrggbbaa`. Within one layer of a scene, all text lies above all shapes.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import atan2, cos, dist, radians, sin
from typing import Any, Literal, Self
from unicodedata import east_asian_width

Point = tuple[float, float]
Align = Literal["left", "center", "right"]

SPACE = "#0e1526"
PANEL = "#1a2440"
EDGE = "#3a4a73"
INK = "#eef2fb"
DIM = "#a6b3d1"
DARK = "#10172a"
LIT = "#ffd54a"
GOOD = "#5fdc9a"
BAD = "#ff6b6b"
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
"""Control characters, halves of characters and non-characters. An SVG cannot hold most of them."""


class Drawing:
    """A picture to place in a scene, or in another drawing, as often as needed.

    The browser is sent each placed drawing once, so return art that repeats from an `lru_cache`d function
    (keyed by `spoken()` too if it holds words), and do not change a drawing after placing it.
    """

    def __init__(self) -> None:
        self.shapes: list[tuple[Any, ...]] = []

    def circle(self, x: float, y: float, r: float, fill: str = "", line: str = "", width: float = 1) -> Self:
        self.shapes.append(("circle", fill, line, width, x, y, r))
        return self

    def rect(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        fill: str = "",
        line: str = "",
        width: float = 1,
        r: float = 0,
    ) -> Self:
        """A box from its top left corner, with corners rounded by `r`."""
        self.shapes.append(("rect", fill, line, width, x, y, w, h, r))
        return self

    def polygon(self, points: Iterable[Point], fill: str = "", line: str = "", width: float = 1) -> Self:
        self.shapes.append(("polygon", fill, line, width, [(round(x, 1), round(y, 1)) for x, y in points]))
        return self

    def line(self, points: Iterable[Point], colour: str, width: float = 1) -> Self:
        self.shapes.append(("line", "", colour, width, [(round(x, 1), round(y, 1)) for x, y in points]))
        return self

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 14,
        colour: str = INK,
        align: Align = "center",
        bold: bool = False,
    ) -> Self:
        """One line, centred on `y`. It stays upright when its drawing is turned."""
        self.shapes.append(("text", colour, align, size, x, y, _UNPRINTABLE.sub(" ", text), bold))
        return self

    def put(self, drawing: "Drawing", x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Self:
        """Another drawing, scaled and turned about its origin, with that origin at x, y."""
        self.shapes.append(("put", drawing, x, y, scale, turn))
        return self

    def dashes(self, points: Iterable[Point], colour: str, width: float = 1, dash: float = 6) -> Self:
        travelled = 0.0
        for (x0, y0), (x1, y1) in pairwise(points):
            length = dist((x0, y0), (x1, y1))
            start = -(travelled % (2 * dash))
            while start < length:
                if start + dash > 0:
                    ends = (max(start, 0) / length, min(start + dash, length) / length) if length else ()
                    self.line([(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for t in ends], colour, width)
                start += 2 * dash
            travelled += length
        return self

    def arrow(self, points: Iterable[Point], colour: str, width: float = 2, dashed: bool = False) -> Self:
        path = list(points)
        (x0, y0), (x1, y1) = path[-2:]
        angle, size = atan2(y1 - y0, x1 - x0), 5 + 2.2 * width
        (self.dashes if dashed else self.line)(path, colour, width)
        barbs = [(x1 - size * cos(angle + side), y1 - size * sin(angle + side)) for side in (-0.5, 0.5)]
        return self.polygon([(x1, y1), *barbs], colour, colour, width)

    def paragraph(
        self,
        x: float,
        y: float,
        text: str,
        w: float,
        size: float = 13,
        colour: str = INK,
        align: Align = "left",
    ) -> Self:
        """Text wrapped to the width `w`, with its first line centred on `y`."""
        for number, row in enumerate(wrap(text, w, size)):
            self.text(x, y + number * size * 1.25, row, size, colour, align)
        return self


def polar(x: float, y: float, r: float, degrees: float) -> Point:
    """The point at `r` from x, y; 0 degrees is to the right."""
    return x + r * cos(radians(degrees)), y + r * sin(radians(degrees))


def arc(x: float, y: float, r: float, start: float, end: float) -> list[Point]:
    count = max(2, int(abs(end - start) / 8))
    return [polar(x, y, r, start + (end - start) * n / count) for n in range(count + 1)]


def text_width(text: str, size: float) -> float:
    """An estimate that errs on the wide side, since the font is the visitor's."""
    return size * sum(1.0 if east_asian_width(letter) == "W" else 0.57 for letter in text)


def wrap(text: str, w: float, size: float) -> list[str]:
    rows: list[str] = []
    for word in text.split():
        if rows and text_width(f"{rows[-1]} {word}", size) <= w:
            rows[-1] += " " + word
        else:
            rows.append(word)
    return rows
