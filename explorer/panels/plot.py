"""A Bokeh figure as a widget, which needs no network in JupyterLab or under Voilà."""

import json
from typing import Any

from bokeh.embed import json_item
from bokeh.models import LayoutDOM
from IPython.display import display
from traitlets import Any as Anything
from traitlets import Unicode, observe, validate

from explorer.boards.browser.widget import BundledWidget
from explorer.boards.notebook.figures import figure, sketches
from explorer.boards.notebook.tables import html_of
from explorer.boards.scene import Scene
from explorer.boards.svg import scene_svg
from explorer.panels.browser.stills import display_stills, update_still


class Plot(BundledWidget):
    """Shows `figure`: any Bokeh figure, anything that `explorer.boards.figure` takes, or None."""

    renderer = "plot"
    _css = """.rx-figure { display: grid; min-width: 0; }
    .widget-hbox > .rx-figure { flex: 0 1 var(--width, 300px); }
    .rx-figure > div { grid-area: 1 / 1; min-width: 0; }
    .widget-hbox:has(> .rx-figure) { flex-wrap: wrap; }"""
    _item = Unicode().tag(sync=True)
    figure = Anything()

    def __init__(self, figure: object = None, **traits: Any) -> None:
        super().__init__(**traits)
        self.figure = figure
        display_stills()

    def __repr__(self) -> str:
        return "<Plot>"

    @validate("figure")
    def _as_bokeh(self, proposal: Any) -> LayoutDOM | None:
        thing = proposal["value"]
        return thing if thing is None or isinstance(thing, LayoutDOM) else figure(thing)

    @observe("figure")
    def _replaced(self, _change: object) -> None:
        self.redraw()

    def redraw(self) -> None:
        """Show what has been done to the figure since it was set."""
        self._item = json.dumps(json_item(self.figure)) if self.figure else ""
        update_still(self)

    def still(self) -> str:
        """For a reopened notebook: what `figure()` drew, without the glyphs that were added to it."""
        if self.figure in sketches:
            return sketches[self.figure].svg()
        notice = Scene(360, 48)
        notice.top.text(180, 24, "Run this cell to see the plot.")
        return scene_svg(notice)


def show(result: object) -> None:
    """How a simulation or a sweep shows itself in a notebook: its table, then its plot."""
    display({"text/html": html_of(result), "text/plain": repr(result)}, raw=True)
    display(Plot(result))
