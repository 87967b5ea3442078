"""What a table draws of itself, as data. `explorer.boards.plain` puts it on the page."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from engines.core.errors import quoted
from engines.core.steps import Move
from engines.kit.errors import require

COLOURS = {
    "white": "#eef2fb",
    "grey": "#3a4a73",
    "gray": "#3a4a73",
    "black": "#10172a",
    "red": "#ff6b6b",
    "orange": "#ff9151",
    "yellow": "#f5c542",
    "green": "#5fdc9a",
    "blue": "#4db5ff",
    "purple": "#b388ff",
    "brown": "#a9744f",
}
Colour = str | int
"""A name in `COLOURS`, "#rrggbb", or a seat for that player's colour."""


class Shape(NamedTuple):
    kind: str
    """The method of the page's `Drawing` that takes `place`, then the colour."""
    place: tuple[Any, ...]
    colour: Colour


class Area(NamedTuple):
    box: tuple[float, float, float, float]
    label: str
    move: str


def _colour(colour: Colour) -> Colour:
    if isinstance(colour, int):
        return colour
    require(
        colour in COLOURS or re.fullmatch(r"#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?", str(colour)),
        f"{quoted(colour)} is not a colour. Give a seat, '#rrggbb', or one of {', '.join(COLOURS)}.",
    )
    return COLOURS.get(colour, colour)


class Picture:
    """x runs to the right and y down. The page scales it to fit."""

    def __init__(self) -> None:
        self.width, self.height = 360.0, 360.0
        self.shapes: list[Shape] = []
        self.areas: list[Area] = []

    def circle(self, x: float, y: float, radius: float, colour: Colour = "white") -> None:
        self.shapes.append(Shape("circle", tuple(map(float, (x, y, radius))), _colour(colour)))

    def rect(self, x: float, y: float, width: float, height: float, colour: Colour = "grey") -> None:
        """From its top left corner."""
        self.shapes.append(Shape("rect", tuple(map(float, (x, y, width, height))), _colour(colour)))

    def polygon(self, points: Iterable[tuple[float, float]], colour: Colour = "white") -> None:
        self.shapes.append(Shape("polygon", ([(float(x), float(y)) for x, y in points],), _colour(colour)))

    def line(self, points: Iterable[tuple[float, float]], colour: Colour = "white") -> None:
        self.shapes.append(Shape("line", ([(float(x), float(y)) for x, y in points],), _colour(colour)))

    def text(self, x: float, y: float, text: object, size: float = 16, colour: Colour = "white") -> None:
        """One line, centred on x, y."""
        self.shapes.append(Shape("text", (float(x), float(y), str(text), float(size)), _colour(colour)))

    def spot(
        self, x: float, y: float, width: float, height: float, label: str, move: Move | str = ""
    ) -> None:
        """An area to touch. It is lit while its move is legal, and otherwise a touch explains the refusal."""
        self.areas.append(Area((float(x), float(y), float(width), float(height)), str(label), str(move)))
