"""Any Bokeh figure as SVG, for a notebook that no browser has run. It says so if it leaves something out."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, isfinite, log10
from typing import Any

import htpy as h
from bokeh import models
from bokeh.models.annotations.legends import Legend

from explorer.boards.charts.still import ticks
from explorer.boards.notebook.glyphs import NeedsBrowser, Shape, shapes_of
from explorer.boards.svg import ANCHORS, FONTS

INK, GRID = "#444444", "#e5e5e5"
LINE = 22
"""Pixels for a line of text."""
PARTIAL = "Run this cell to see all of the plot."
_DRAWN = (models.Grid, Legend, models.LinearAxis, models.LogAxis, models.CategoricalAxis)


def _tag(name: str, **attributes: object) -> h.Element:
    texts = {key: f"{each:.6g}" if isinstance(each, float) else str(each) for key, each in attributes.items()}
    return h.Element(name)(**texts)


def _text(x: float, y: float, text: object, anchor: str = "middle", **attributes: object) -> h.Element:
    return _tag("text", x=x, y=y, dy=".35em", text_anchor=anchor, **({"fill": INK} | attributes))[str(text)]


class _Scale:
    """From one coordinate of the data to pixels."""

    def __init__(self, span: Any, scale: Any, values: Sequence[float], pixels: tuple[float, float]) -> None:
        self._span, self._pixels, self._is_log = span, pixels, isinstance(scale, models.LogScale)
        if isinstance(span, models.FactorRange):
            self._ends: Sequence[float] = 0, len(span.factors) or 1
            return
        shown = [self._straight(each) for each in values if each > 0 or not self._is_log] or [0]
        margin = (max(shown) - min(shown)) / 20 or 1
        ends = [min(shown) - margin, max(shown) + margin][:: -1 if getattr(span, "flipped", False) else 1]
        for side, given in enumerate((span.start, span.end)):
            if isinstance(given, int | float) and isfinite(given):
                ends[side] = self._straight(given)
        self._ends = ends if ends[0] != ends[1] else [ends[0] - 1, ends[0] + 1]

    def _straight(self, value: float) -> float:
        return log10(max(value, 1e-300)) if self._is_log else float(value)

    def __call__(self, value: float) -> float:
        (start, end), (first, last) = self._ends, self._pixels
        return first + (self._straight(value) - start) / (end - start) * (last - first)

    def labels(self) -> list[tuple[float, str]]:
        if isinstance(self._span, models.FactorRange):
            names = (each if isinstance(each, str) else " ".join(each) for each in self._span.factors)
            return [(self(number + 0.5), name) for number, name in enumerate(names)]
        low, high = sorted(self._ends)
        values = [10.0**n for n in range(ceil(low), floor(high) + 1)] if self._is_log else ticks(low, high)
        return [(self(value), f"{value:g}") for value in values]


def _colour(colour: Any) -> str:
    """Bokeh also takes a tuple of red, green, blue and perhaps alpha."""
    return (
        f"rgba({','.join(map(str, (*colour, 1)[:4]))})"
        if isinstance(colour, tuple)
        else str(colour or "none")
    )


def _paint(style: dict[str, Any], filled: bool = True) -> dict[str, Any]:
    return {
        "fill": _colour(filled and style.get("fill_color")),
        "fill_opacity": style.get("fill_alpha", 1),
        "stroke": _colour(style.get("line_color")),
        "stroke_opacity": style.get("line_alpha", 1),
        "stroke_width": style.get("line_width", 1),
    } | ({"stroke_dasharray": "6 4"} if style.get("line_dash") not in (None, [], "solid") else {})


def _drawn(shape: Shape, across: _Scale, up: _Scale) -> h.Element:
    kind, points, style = shape
    x, y = across(points[0][0]), up(points[0][1])
    if kind == "dot":
        return _tag("circle", cx=x, cy=y, r=style["size"] / 2, **_paint(style))
    if kind == "text":
        font = {"fill": _colour(style["text_color"]), "font_size": style["text_font_size"]}
        x, y = x + style["x_offset"], y + style["y_offset"]
        return _text(x, y, style["text"], ANCHORS[style["text_align"]], **font)
    corners = " ".join(f"{across(x):.1f},{up(y):.1f}" for x, y in points)
    return _tag("polygon" if kind == "area" else "polyline", points=corners, **_paint(style, kind == "area"))


class _Still:
    def __init__(self, plot: Any) -> None:
        self._plot, self.width, self.height = plot, plot.width or 600, plot.height or 400
        parts = (*plot.center, *plot.left, *plot.right, *plot.above, *plot.below)
        self.is_partial = any(type(part) not in _DRAWN for part in parts)
        self._shapes: dict[Any, list[Shape]] = {}
        for renderer in (each for each in plot.renderers if each.visible):
            try:
                self._shapes[renderer] = shapes_of(plot, renderer)
            except NeedsBrowser:
                self.is_partial = True
        self._title = getattr(plot.title, "text", plot.title)
        self._x_axis, self._y_axis = (
            next((each for each in side if type(each) in _DRAWN[2:] and each.visible), None)
            for side in (plot.below + plot.above, plot.left + plot.right)
        )
        self._left, self._top = 4 * LINE if self._y_axis else 0, LINE if self._title else 0
        self._bottom = self.height - (2 * LINE if self._x_axis else 0)
        points = [point for shapes in self._shapes.values() for shape in shapes for point in shape.points]
        self._across = _Scale(plot.x_range, plot.x_scale, [x for x, _y in points], (self._left, self.width))
        self._up = _Scale(plot.y_range, plot.y_scale, [y for _x, y in points], (self._bottom, self._top))

    def elements(self) -> Iterator[h.Node]:
        frame = {"x": self._left, "y": self._top}
        frame |= {"width": self.width - self._left, "height": self._bottom - self._top}
        yield _tag("rect", **frame, fill=_colour(self._plot.background_fill_color))
        if self._title:
            yield _text(self._left, LINE / 2, self._title, "start", font_weight=700)
        yield from self._axes()
        shapes = (_drawn(shape, self._across, self._up) for each in self._shapes.values() for shape in each)
        yield _tag("svg", **frame, viewBox=" ".join(map(str, frame.values())))[list(shapes)]
        for number, (label, style) in enumerate(self._legend()):
            y = self._top + LINE * (number + 0.7)
            yield _tag("rect", x=self.width - LINE, y=y - 6, width=12, height=12, **_paint(style))
            yield _text(self.width - LINE - 6, y, label, "end")

    def _axes(self) -> Iterator[h.Node]:
        if self._x_axis:
            for x, label in self._across.labels():
                yield _tag("line", x1=x, x2=x, y1=self._top, y2=self._bottom, stroke=GRID)
                yield _text(x, self._bottom + LINE / 2, label)
            yield _text((self._left + self.width) / 2, self.height - LINE / 2, self._x_axis.axis_label or "")
        if self._y_axis:
            for y, label in self._up.labels():
                yield _tag("line", x1=self._left, x2=self.width, y1=y, y2=y, stroke=GRID)
                yield _text(self._left - 6, y, label, "end")
            yield _text(-self._bottom / 2, LINE / 2, self._y_axis.axis_label or "", transform="rotate(-90)")

    def _legend(self) -> Iterator[tuple[object, dict[str, Any]]]:
        legends: list[Any] = [each for each in self._plot.center if isinstance(each, Legend) and each.visible]
        for item in (item for legend in legends for item in legend.items if item.renderers and item.label):
            renderer, field = item.renderers[0], getattr(item.label, "field", None)
            styles = [shape.style for shape in self._shapes.get(renderer, ())]
            if field and len(labels := renderer.data_source.data[field]) == len(styles):
                yield from dict(zip(labels, styles, strict=True)).items()
            elif not field and styles[item.index or 0 :]:
                yield item.label.value, styles[item.index or 0]


def _plots(layout: Any) -> Iterator[Any]:
    """Those of a row, a column or a grid, in reading order. Anything else is given as it is."""
    if not hasattr(layout, "children"):
        yield layout
    for child in getattr(layout, "children", ()):
        yield from _plots(child[0] if isinstance(child, tuple) else child)


def plot_svg(layout: Any) -> str:
    """Several plots lie one below another."""
    parts = list(_plots(layout))
    stills = [_Still(each) for each in parts if isinstance(each, models.Plot)]
    width, height, body = max((each.width for each in stills), default=360), 0, []
    for still in stills:
        body.append(_tag("g", transform=f"translate(0 {height})")[list(still.elements())])
        height += still.height
    if len(stills) < len(parts) or any(each.is_partial for each in stills):
        body.append(_text(width / 2, height + LINE / 2, PARTIAL))
        height += LINE
    size = {"viewBox": f"0 0 {width} {height}", "width": width}
    svg = _tag("svg", xmlns="http://www.w3.org/2000/svg", **size, font_family=FONTS, font_size=12)
    return str(svg[_tag("rect", width="100%", height="100%", fill="#ffffff"), body])
