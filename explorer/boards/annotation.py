"""Marks and arrows over a scene, placed by the names of its spots."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import dist, isfinite
from numbers import Real
from typing import Any

from engines import BadInput
from engines.core.errors import quoted, unknown
from engines.core.input.forms import inside
from engines.core.questions import Answer, Mark
from explorer.boards.drawing import DARK, INK, Drawing, Point, text_width
from explorer.boards.scene import Scene, Spot

Marks = Answer | Mapping[Any, Mark | str | float] | Iterable[Any]
ARROW = "#4de1ff"
HEATS = ("#ffe680", "#ffc247", "#ff9838", "#ff6a38", "#ff3b4e")
"""From cool to hot. The ring also grows thicker, so that colour is not the only sign."""


def _whole_name(scene: Scene, name: object) -> str:
    name, names = str(name), [*scene.spots, *scene.elsewhere]
    if name in names:
        return name
    found = [each for each in names if each.endswith(f":{name}") or name.endswith(f":{each}")]
    if len(found) > 1:
        raise BadInput(f"{quoted(name)} could be any of: {', '.join(found)}.")
    if not found:
        raise unknown("", "spot", name, names)
    return found[0]


def spot_named(scene: Scene, name: object) -> Spot:
    """By its whole name, or by an end that no other spot has: "kepler" finds "city:kepler"."""
    whole = _whole_name(scene, name)
    return scene.spots[scene.elsewhere.get(whole, whole)]


def read_marks(marks: Marks) -> dict[str, Mark]:
    """A number's heat is its share of the largest."""
    if isinstance(marks, Answer):
        return marks.marks
    if not isinstance(marks, Mapping):
        names = marks if isinstance(marks, Iterable) and not isinstance(marks, str) else [marks]
        return {str(name): Mark("") for name in names}
    numbers = {name: float(value) for name, value in marks.items() if isinstance(value, Real)}
    largest = max(map(abs, filter(isfinite, numbers.values())), default=0) or 1
    read = {}
    for name, value in marks.items():
        if name in numbers and isfinite(number := numbers[name]):
            value = Mark(f"{number:.0f}" if abs(number) >= 100 else f"{number:.3g}", abs(number) / largest)
        read[str(name)] = value if isinstance(value, Mark) else Mark(str(value))
    return read


def placed_marks(scene: Scene, marks: Marks) -> dict[str, Mark]:
    """By the whole names of their spots."""
    with inside("marks"):
        return {_whole_name(scene, name): mark for name, mark in read_marks(marks).items()}


def centre(spot: Spot) -> Point:
    x, y, w, h = spot.box
    return x + w / 2, y + h / 2


def draw_marks(scene: Scene, marks: Mapping[str, Mark]) -> Drawing:
    """A ring and a label on the spot's edge, which leave what is there in plain sight."""
    rings, labels = Drawing(), Drawing()
    for name, mark in sorted(marks.items(), key=lambda each: each[1].heat):
        spot, heat = spot_named(scene, name), min(max(mark.heat, 0), 1)
        (x, y, w, h), colour, width = spot.box, HEATS[round(heat * (len(HEATS) - 1))], 1.5 + 3 * heat
        corner = min(w, h) if spot.round else 5
        rings.rect(x + width / 2, y + width / 2, w - width, h - width, "", colour, width, corner)
        if mark.text:
            wide = text_width(mark.text, 11) + 7
            left, top = max(min(x + w, scene.width) - wide, 0), max(y - 5, 0)
            labels.rect(left, top, wide, 14, INK, DARK, 1, 5)
            labels.text(left + wide / 2, top + 7, mark.text, 11, DARK, bold=True)
    return rings.put(labels)


def draw_present_marks(scene: Scene, marks: Mapping[str, Mark]) -> Drawing:
    """For marks that were placed on an earlier scene: those whose spots have gone are left out."""
    return draw_marks(scene, {name: mark for name, mark in marks.items() if scene.way_to(name)})


def _towards(spot: Spot, other: Spot) -> Point:
    """Short of the spot's centre, so that an arrow hides little of it."""
    (x0, y0), (x1, y1) = centre(spot), centre(other)
    share = min(0.3 * min(spot.box[2:]) / dist((x0, y0), (x1, y1)), 0.25)
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


def _bowed(start: Point, end: Point) -> list[Point]:
    """A slight curve, which passes beside whatever labels the straight way."""
    origin, way = complex(*start), complex(*end) - complex(*start)
    aside = -1j * min(0.22, 22 / abs(way))
    points = (origin + way * (t + 4 * t * (1 - t) * aside) for t in (n / 10 for n in range(11)))
    return [(point.real, point.imag) for point in points]


def _path(start: Spot, end: Spot) -> list[Point]:
    return _bowed(_towards(start, end), _towards(end, start))


def _draw_arrow(drawing: Drawing, path: list[Point]) -> None:
    drawing.arrow(path, DARK, 6).arrow(path, ARROW, 3.5)


def pointer_paths(scene: Scene, arrows: Iterable[Sequence[str]]) -> list[list[Point]]:
    """Where each hop of a study's arrows runs."""
    return [
        _path(start, end)
        for arrow in arrows
        if all(map(scene.way_to, arrow))
        for start, end in pairwise(filter(None, map(scene.way_to, arrow)))
        if centre(start) != centre(end)
    ]


def draw_pointers(scene: Scene, arrows: Iterable[Sequence[str]]) -> Drawing:
    """A study's arrows and rings. For a spot that is not shown, they point at the button that shows it."""
    drawing = Drawing()
    for arrow in arrows:
        spots = list(filter(None, map(scene.way_to, arrow)))
        if len(arrow) == len(spots) == 1:
            x, y, w, h = spots[0].box
            for colour, width in ((DARK, 6), (ARROW, 3.5)):
                drawing.rect(
                    x - 5, y - 5, w + 10, h + 10, "", colour, width, min(w, h) if spots[0].round else 10
                )
        for path in pointer_paths(scene, [arrow]):
            _draw_arrow(drawing, path)
    return drawing


def draw_arrows(scene: Scene, arrows: Iterable[Sequence[object]]) -> Drawing:
    """Each arrow runs through two spots or more."""
    drawing = Drawing()
    for arrow in arrows:
        if isinstance(arrow, str) or not isinstance(arrow, Sequence) or len(arrow) < 2:
            raise BadInput(f'expected a list such as [("from", "to")], but it holds {quoted(arrow)}.')
        for start, end in pairwise(spot_named(scene, name) for name in arrow):
            if centre(start) == centre(end):
                raise BadInput(f"an arrow cannot lead from {start.name} to the same place.")
            _draw_arrow(drawing, _path(start, end))
    return drawing
