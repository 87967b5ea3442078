"""The common glyphs of a Bokeh figure as plain shapes in data coordinates, for drawing with no browser."""

from collections.abc import Iterator
from itertools import groupby
from math import isfinite
from typing import Any, NamedTuple

import numpy as np
from bokeh import models
from bokeh.core.property.vectorization import Expr, Field, Value
from bokeh.models.renderers import GlyphRenderer

from explorer.boards.drawing import Point


class NeedsBrowser(Exception):
    """A part of a figure that only BokehJS can draw."""


class Shape(NamedTuple):
    kind: str
    """One of "area", "line", "dot" and "text"."""
    points: list[Point]
    style: dict[str, Any]
    """The glyph's properties for this mark, by Bokeh's names."""


def _transformed(values: list[Any], transform: Any) -> list[Any]:
    match transform:
        case models.Dodge():
            return [each + transform.value for each in values]
        case models.CategoricalColorMapper() if not (transform.start or transform.end):
            colours = dict(zip(transform.factors, transform.palette, strict=False))
            return [colours.get(each, transform.nan_color) for each in values]
        case models.LinearColorMapper():
            low = np.nanmin(values) if transform.low is None else transform.low
            high = np.nanmax(values) if transform.high is None else transform.high
            edges = np.linspace(low, high, len(transform.palette) + 1)[1:-1]
            shades = zip(values, np.digitize(values, edges), strict=True)
            return [transform.palette[n] if isfinite(each) else transform.nan_color for each, n in shades]
        case models.Transform():
            raise NeedsBrowser
    return values


def _coordinates(values: list[Any], span: Any) -> list[Any]:
    """A category lies in the middle of a unit of its own."""
    if not isinstance(span, models.FactorRange):
        if np.asarray(values[:1]).dtype.kind not in "biuf":
            raise NeedsBrowser
        return values
    places = {factor: number + 0.5 for number, factor in enumerate(span.factors)}
    return [places.get(each, np.nan) if isinstance(each, str | tuple) else each for each in values]


def _marks(plot: Any, renderer: Any) -> list[dict[str, Any]]:
    """The glyph's properties for each row of its source."""
    data, columns = renderer.data_source.data, {}
    count = len(next(iter(data.values()), [None]))
    spans = dict.fromkeys(("x", "x0", "x1", "x2", "left", "right"), plot.x_range)
    spans |= dict.fromkeys(("y", "y0", "y1", "y2", "top", "bottom"), plot.y_range)
    for name, spec in renderer.glyph.properties_with_values().items():
        if isinstance(spec, Expr) and isinstance(spec.expr, models.Stack):
            values = list(sum((np.asarray(data[field]) for field in spec.expr.fields), np.zeros(count)))
        elif isinstance(spec, Expr) or (isinstance(spec, Field) and spec.field not in data):
            raise NeedsBrowser
        elif isinstance(spec, Field):
            values = list(data[spec.field])
        else:
            values = [spec.value if isinstance(spec, Value) else spec] * count
        if name in spans:
            values = _coordinates(values, spans[name])
        columns[name] = _transformed(values, getattr(spec, "transform", None))
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _box(left: float, right: float, bottom: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _outline(glyph: Any, mark: dict[str, Any]) -> tuple[str, list[Point]]:
    x, y = mark.get("x", 0), mark.get("y", 0)
    across, up = mark.get("width", 0) / 2, mark.get("height", 0) / 2
    match glyph:
        case models.Scatter():
            return "dot", [(x, y)]
        case models.Text():
            return "text", [(x, y)]
        case models.Segment():
            return "line", [(mark["x0"], mark["y0"]), (mark["x1"], mark["y1"])]
        case models.MultiLine() | models.Patches():  # type: ignore[misc]
            kind = "area" if isinstance(glyph, models.Patches) else "line"
            return kind, list(zip(mark["xs"], mark["ys"], strict=True))
        case models.VBar():
            return "area", _box(x - across, x + across, mark["bottom"], mark["top"])
        case models.HBar():
            return "area", _box(mark["left"], mark["right"], y - up, y + up)
        case models.Quad():
            return "area", _box(mark["left"], mark["right"], mark["bottom"], mark["top"])
        case models.Rect() if not mark["angle"]:
            return "area", _box(x - across, x + across, y - up, y + up)
        case models.Circle():
            turns = mark["radius"] * np.exp(2j * np.pi * np.arange(24) / 24)
            return "area", list(zip(x + turns.real, y + turns.imag, strict=True))
    raise NeedsBrowser


def _whole(glyph: Any, marks: list[dict[str, Any]]) -> Iterator[Shape]:
    if isinstance(glyph, models.VArea):
        edges = [(each["x"], each["y1"]) for each in marks] + [
            (each["x"], each["y2"]) for each in marks[::-1]
        ]
        yield Shape("area", edges, marks[0])
    elif isinstance(glyph, models.Line | models.Patch):
        kind = "line" if isinstance(glyph, models.Line) else "area"
        for _is_there, run in groupby(((each["x"], each["y"]) for each in marks), _is_finite):
            yield Shape(kind, list(run), marks[0])
    else:
        yield from (Shape(*_outline(glyph, mark), mark) for mark in marks)


def _is_finite(point: Point) -> bool:
    return isfinite(point[0]) and isfinite(point[1])


def shapes_of(plot: Any, renderer: Any) -> list[Shape]:
    """Raises NeedsBrowser."""
    if not (
        isinstance(renderer, GlyphRenderer)
        and isinstance(renderer.view.filter, models.AllIndices)
        and renderer.x_range_name == renderer.y_range_name == "default"
    ):
        raise NeedsBrowser
    try:
        shapes = _whole(renderer.glyph, marks) if (marks := _marks(plot, renderer)) else ()
        return [shape for shape in shapes if shape.points and all(map(_is_finite, shape.points))]
    except (TypeError, ValueError):  # Bokeh takes columns of any kind, and of unequal lengths.
        raise NeedsBrowser from None
