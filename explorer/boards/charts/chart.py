"""A chart, described once for `chart.js`, for Bokeh's Python, and for a still picture."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from explorer.boards.drawing import DIM, EDGE, INK, SPACE

AXIS_HEIGHT = 52
"""Pixels for the numbers and the title under a chart."""


class Glyph(Struct, frozen=True):
    method: str
    """A glyph method of a Bokeh figure, such as "quad"."""
    name: str
    data: dict[str, list[Any]]
    arguments: dict[str, Any]
    tooltips: list[tuple[str, str]]
    """A glyph that has these can also be tapped."""

    def rows(self) -> list[dict[str, Any]]:
        """The arguments for each mark, with its own values in place of the columns."""
        marks = zip(*self.data.values(), strict=True)
        return [self.arguments | dict(zip(self.data, values, strict=True)) for values in marks]


class Chart(Struct, frozen=True):
    """`msgspec.to_builtins` gives what `drawChart` takes."""

    options: dict[str, Any]
    """The arguments of Bokeh's `figure`."""
    parts: dict[str, dict[str, Any]]
    """Properties for parts of the figure, such as "xaxis"."""
    glyphs: list[Glyph]


def glyph(method: str, name: str, tips: Mapping[str, list[Any]] | None = None, **arguments: Any) -> Glyph:
    """Each list among the arguments becomes a column. `tips` are columns to show on hover, by their titles."""
    data = {key: value for key, value in arguments.items() if isinstance(value, list)}
    fields = {key: {"field": key} for key in data}
    tooltips = []
    for number, (title, values) in enumerate((tips or {}).items()):
        data[f"tip{number}"] = values
        tooltips.append((title, f"@tip{number}"))
    return Glyph(method, name, data, arguments | fields, tooltips)


def rows_chart(
    names: Sequence[str], span: tuple[float, float], axis: str, glyphs: Sequence[Glyph], row_height: int
) -> Chart:
    """Named rows over one scale. Row n lies between y = n and n + 1, from the top, under its name."""
    low, high = span
    margin = (high - low or 1) / 30
    titles = glyph(
        "text",
        "names",
        x=[low] * len(names),
        y=[row + 13 / row_height for row in range(len(names))],
        text=list(names),
        text_color=INK,
        text_font_size="12px",
        text_baseline="middle",
    )
    options = {
        "x_range": [low - margin, (high if high > low else low + 1) + margin],
        "y_range": [len(names), 0],
        "x_axis_label": axis,
        "height": row_height * len(names) + AXIS_HEIGHT,
        "sizing_mode": "stretch_width",
        "tools": "",
        "toolbar_location": None,
        "background_fill_color": SPACE,
        "border_fill_color": SPACE,
        "outline_line_color": None,
    }
    parts: dict[str, dict[str, Any]] = {
        "xaxis": {
            "axis_line_color": EDGE,
            "major_tick_line_color": EDGE,
            "minor_tick_line_color": None,
            "major_label_text_color": DIM,
            "axis_label_text_color": DIM,
            "axis_label_text_font_style": "normal",
        },
        "xgrid": {"grid_line_color": EDGE, "grid_line_alpha": 0.4},
        "yaxis": {"visible": False},
        "ygrid": {"visible": False},
    }
    return Chart(options, parts, [*glyphs, titles])
