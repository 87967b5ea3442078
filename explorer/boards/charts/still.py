"""A chart as a scene, for a file or a reopened notebook, where no browser can run Bokeh."""

from math import ceil, floor, log10

from explorer.boards.charts.chart import AXIS_HEIGHT, Chart
from explorer.boards.drawing import DIM, EDGE, Point
from explorer.boards.scene import Scene

MARGIN = 8
SCALE = 26
"""Pixels for the numbers of an upright axis."""


def ticks(low: float, high: float) -> list[float]:
    """At most ten round numbers."""
    unit = 10.0 ** floor(log10((high - low) / 10))
    step = next(unit * times for times in (1, 2, 5, 10) if (high - low) / (unit * times) < 10.001)
    return [number * step for number in range(ceil(low / step), floor(high / step) + 1)]


def chart_scene(chart: Chart, width: float = 560) -> Scene:
    scene = Scene(width, chart.options["height"])
    (left, right), (bottom, top) = chart.options["x_range"], chart.options["y_range"]
    base, layer = scene.height - AXIS_HEIGHT, scene.pieces
    scaled = chart.parts["yaxis"].get("visible", True)
    start = MARGIN + SCALE * scaled

    def at(x: float, y: float) -> Point:
        across, down = (x - left) / (right - left), (y - top) / (bottom - top)
        return start + across * (width - start - MARGIN), down * base

    for tick in ticks(bottom, top) if scaled else ():
        layer.line([at(left, tick), at(right, tick)], EDGE + "66")
        layer.text(start / 2, at(left, tick)[1], f"{tick:g}", 11, DIM)
    for tick in ticks(left, right):
        layer.line([at(tick, top), at(tick, bottom)], EDGE + "66")
        layer.text(at(tick, bottom)[0], base + 14, f"{tick:g}", 11, DIM)
    layer.line([at(left, bottom), at(right, bottom)], EDGE)
    layer.text(width / 2, base + 36, chart.options["x_axis_label"], 13, DIM)
    for glyph in chart.glyphs:
        if glyph.method == "line":
            points = list(map(at, glyph.data["x"], glyph.data["y"]))
            layer.line(points, glyph.arguments["color"], glyph.arguments["line_width"])
        for mark in glyph.rows():
            match glyph.method:
                case "quad" if mark.get("alpha", 1):
                    (x0, y0), (x1, y1) = at(mark["left"], mark["top"]), at(mark["right"], mark["bottom"])
                    layer.rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0), mark["color"])
                case "segment":
                    ends = at(mark["x0"], mark["y0"]), at(mark["x1"], mark["y1"])
                    layer.line(ends, mark["color"], mark["line_width"])
                case "text":
                    layer.text(*at(mark["x"], mark["y"]), mark["text"], 12, mark["text_color"], "left")
    return scene
