"""The Bokeh figure that every board is painted on, and the script that brings it to a browser."""

import json
from functools import cache
from pathlib import Path

import bokeh
from bokeh.core.property.vectorization import value
from bokeh.embed import json_item
from bokeh.models import ColumnDataSource, Plot, Range1d
from bokeh.models.glyphs import Patches, Text
from bokeh.models.renderers.glyph_renderer import GlyphRenderer

LAYERS = ("ground", "pieces", "top", "hover")
FONT = "Helvetica, Arial, 'Liberation Sans', Roboto, 'Noto Sans CJK KR', 'Malgun Gothic', sans-serif"


def _plot() -> Plot:
    """For each layer, one glyph for its shapes and one for its text; the browser only replaces their data.

    All but the ground are overlays, which Bokeh repaints on a canvas of their own.
    """
    plot = Plot(x_range=Range1d(), y_range=Range1d(), name="board", sizing_mode="stretch_both")
    plot.update(toolbar_location=None, min_border=0, outline_line_color=None, title=None)
    plot.update(background_fill_color=None, border_fill_color=None, context_menu=None)
    for layer in LAYERS:
        shapes = Patches(xs="xs", ys="ys", fill_color="fill", line_color="line", line_width="width")
        shapes.update(line_join="round", line_cap="round")
        words = Text(x="x", y="y", text="text", text_color="colour", text_font=value(FONT))
        words.update(text_baseline="middle", text_font_size={"field": "size"})
        words.update(text_align={"field": "align"}, text_font_style={"field": "style"})
        for kind, glyph, columns in (
            ("shapes", shapes, "xs ys fill line width"),
            ("words", words, "x y text colour size align style"),
        ):
            source = ColumnDataSource({column: [] for column in columns.split()}, name=f"{layer}-{kind}")
            renderer = GlyphRenderer(data_source=source, glyph=glyph)
            renderer.update(selection_glyph=None, nonselection_glyph=None, muted_glyph=None)
            renderer.update(level="glyph" if layer == "ground" else "overlay")
            plot.renderers.append(renderer)
    return plot


@cache
def bokeh_script() -> str:
    """BokehJS from the installed package, then the figure. It sets `window.rulesExplorerFigure`."""
    library = Path(bokeh.__file__).parent / "server" / "static" / "js" / "bokeh.min.js"
    return f"{library.read_text(encoding='utf-8')}\n;window.rulesExplorerFigure = {json.dumps(json_item(_plot()))};"
