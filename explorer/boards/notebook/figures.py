"""Ordinary Bokeh figures of states, ships, graphs and results."""

from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from bokeh import plotting
from bokeh.core.property.vectorization import value
from bokeh.models import ColumnDataSource, CustomJS, HoverTool

from engines.core.input.plain import plain_arguments
from explorer.boards.annotation import Marks, centre
from explorer.boards.charts.chart import Chart
from explorer.boards.drawing import SPACE, Drawing
from explorer.boards.notebook.outlines import Outline, Word, flatten
from explorer.boards.notebook.sketch import Arrows, Sketch, sketch
from explorer.boards.svg import FONTS

WIDEST, TALLEST = 820, 600
"""In pixels: what fits a notebook's cell."""
TOOLTIP = '<div style="max-width: 280px">@label<br><code>@name</code> <b>@mark</b></div>'
ZOOM = Path(__file__).with_name("zoom.js").read_text(encoding="utf-8")

_made: WeakKeyDictionary[Any, tuple[Sketch, object]] = WeakKeyDictionary()
"""What each figure was made from, and its parts at that time."""


def _parts(plot: Any) -> object:
    return [len(each) for each in (plot.renderers, plot.center)], getattr(plot.title, "text", "")


def sketch_of(plot: Any) -> Sketch | None:
    """What `figure` drew, unless it did not make this one, or a glyph, an annotation or a title has been added."""
    drawn, parts = _made.get(plot, (None, None))
    return drawn if drawn and parts == _parts(plot) else None


def _chart_figure(chart: Chart) -> Any:
    plot: Any = plotting.figure(**chart.options, max_width=WIDEST)
    for part, properties in chart.parts.items():
        for name, setting in properties.items():
            setattr(getattr(plot, part), name, setting)
    for glyph in chart.glyphs:
        source = ColumnDataSource(dict(glyph.data), name=glyph.name)
        renderer = getattr(plot, glyph.method)(**glyph.arguments, source=source)
        if glyph.tooltips:
            plot.add_tools(HoverTool(renderers=[renderer], tooltips=glyph.tooltips))
    return plot


class _BoardFigure:
    """A sketch's layers as glyphs, in the coordinates of its corners."""

    def __init__(self, drawn: Sketch) -> None:
        scene, ((self.left, self.top), (right, bottom)) = drawn.scene, drawn.corners
        self.across, self.down = (right - self.left) / scene.width, (bottom - self.top) / scene.height
        self.zoom = min(WIDEST / scene.width, TALLEST / scene.height, 1)
        width, height = round(scene.width * self.zoom), round(scene.height * self.zoom)
        options: dict[str, Any] = {
            "x_range": (self.left, right),
            "y_range": (bottom, self.top),
            "x_axis_type": None,
            "y_axis_type": None,
            "tools": "pan,wheel_zoom,reset,save",
            "active_drag": None,
        }
        plot: Any = plotting.figure(width=width, height=height, max_width=width, **options)
        plot.update(sizing_mode="scale_width", min_border=0, toolbar_inner=True, outline_line_color=None)
        plot.update(background_fill_color=SPACE)
        plot.toolbar.update(autohide=True, logo=None)
        self.plot = plot
        layers = [layer for layer in (scene.ground, scene.pieces, scene.top, drawn.notes) if layer.shapes]
        shapes, words = zip(*map(self._add_layer, layers), strict=True)
        rescale = CustomJS(
            args={"plot": plot, "unit": self.across, "shapes": shapes, "words": words}, code=ZOOM
        )
        plot.js_on_change("inner_width", rescale)
        plot.x_range.js_on_change("end", rescale)
        self._add_spots(drawn)

    def _add_layer(self, layer: Drawing) -> tuple[ColumnDataSource, ColumnDataSource]:
        flat = list(flatten(layer))
        shapes = self._add_shapes([each for each in flat if isinstance(each, Outline)])
        return shapes, self._add_words([each for each in flat if isinstance(each, Word)])

    def _add_shapes(self, outlines: list[Outline]) -> ColumnDataSource:
        sizes = np.array([each.width for each in outlines], np.float32)
        source = ColumnDataSource(
            {
                "xs": [np.float32(self.left + self.across * each.points.real) for each in outlines],
                "ys": [np.float32(self.top + self.down * each.points.imag) for each in outlines],
                "fill": [each.fill or None for each in outlines],
                "line": [each.line or None for each in outlines],
                "size": sizes,
                "line_width": sizes * self.zoom,
            }
        )
        paint = {"fill_color": "fill", "line_color": "line", "line_width": "line_width"}
        self.plot.patches("xs", "ys", source=source, line_join="round", line_cap="round", **paint)
        return source

    def _add_words(self, words: list[Word]) -> ColumnDataSource:
        source = ColumnDataSource(
            {
                "x": [self.left + self.across * word.at.real for word in words],
                "y": [self.top + self.down * word.at.imag for word in words],
                "text": [word.text for word in words],
                "colour": [word.colour for word in words],
                "align": [word.align for word in words],
                "style": ["bold" if word.bold else "normal" for word in words],
                "size": [word.size for word in words],
                "font_size": [f"{word.size * self.zoom:.1f}px" for word in words],
            }
        )
        font = {"text_font": value(FONTS), "text_font_size": "font_size", "text_font_style": "style"}
        self.plot.text(source=source, text_color="colour", text_align="align", text_baseline="middle", **font)
        return source

    def _add_spots(self, drawn: Sketch) -> None:
        spots = [spot for name, spot in drawn.scene.spots.items() if not name.startswith("button:")]
        marks = [drawn.marks.get(spot.name) for spot in spots]
        source = ColumnDataSource(
            {
                "name": [spot.name for spot in spots],
                "label": [spot.label for spot in spots],
                "x": [self.left + self.across * centre(spot)[0] for spot in spots],
                "y": [self.top + self.down * centre(spot)[1] for spot in spots],
                "width": [abs(self.across) * spot.box[2] for spot in spots],
                "height": [abs(self.down) * spot.box[3] for spot in spots],
                "mark": [mark.text if mark else "" for mark in marks],
                "heat": [mark.heat if mark else 0.0 for mark in marks],
            },
            name="spots",
        )
        renderer = self.plot.rect("x", "y", "width", "height", source=source, fill_alpha=0, line_color=None)
        self.plot.add_tools(HoverTool(renderers=[renderer], tooltips=TOOLTIP, visible=False))


@plain_arguments
def figure(
    thing: object,
    marks: Marks = (),
    arrows: Arrows = (),
    *,
    seat: int | None = None,
    batteries: int | None = None,
    **properties: Any,
) -> plotting.figure:
    """A Bokeh figure of a state, a ship, a networkx graph or a result. `properties` are set on it."""
    drawn = sketch(thing, marks, arrows, seat, batteries=batteries)
    plot: plotting.figure = _chart_figure(drawn.chart) if drawn.chart else _BoardFigure(drawn).plot
    if "width" in properties:
        plot.height = plot.height if drawn.chart else round(properties["width"] * plot.height / plot.width)
        plot.max_width = properties["width"]
    _made[plot] = drawn, _parts(plot)
    plot.update(**properties)
    return plot
