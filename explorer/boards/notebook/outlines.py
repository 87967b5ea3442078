"""A drawing as flat lists of polygons and words, which is what Bokeh's glyphs take."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.boards.drawing import Drawing

Points = NDArray[np.complex128]
"""Each is x + yj, so that one product scales and turns it."""


class Outline(NamedTuple):
    points: Points
    fill: str
    line: str
    width: float


class Word(NamedTuple):
    at: complex
    text: str
    colour: str
    size: float
    align: str
    bold: bool


@lru_cache(maxsize=128)
def _arcs(arcs: int, steps: int) -> Points:
    """A unit circle's points, as that many rows of equal arcs."""
    turns = (np.arange(arcs)[:, None] + np.linspace(0, 1, steps + 1)) / arcs
    return np.asarray(np.exp(2j * np.pi * turns))


def _points(kind: str, at: list[Any]) -> Points:
    if kind == "circle":
        x, y, r = at
        return np.asarray(complex(x, y) + r * _arcs(1, min(72, 10 + round(r)))[0])
    if kind == "rect":
        x, y, w, h, r = at
        r = min(r, w / 2, h / 2)
        corners = complex(x, y) + np.array(
            [w - r + (h - r) * 1j, r + (h - r) * 1j, r + r * 1j, w - r + r * 1j]
        )
        return np.ravel(corners[:, None] + r * _arcs(4, 6 if r > 6 else 2) if r else corners)
    # A line goes there and back again, so that it is a patch too and keeps its place in the painter's order.
    path = at[0] + at[0][-2:0:-1] if kind == "line" else at[0]
    return np.array([complex(x, y) for x, y in path])


def flatten(drawing: Drawing, origin: complex = 0, times: complex = 1) -> Iterator[Outline | Word]:
    for kind, *rest in drawing.shapes:
        if kind == "put":
            part, x, y, scale, turn = rest
            yield from flatten(part, origin + times * complex(x, y), times * scale * 1j ** (turn / 90))
        elif kind == "text":
            colour, align, size, x, y, text, bold = rest
            yield Word(origin + times * complex(x, y), text, colour, size * abs(times), align, bold)
        else:
            fill, line, width, *at = rest
            yield Outline(origin + times * _points(kind, at), fill, line, width * abs(times))
