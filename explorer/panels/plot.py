"""A Bokeh figure as a widget, which needs no network in JupyterLab or under Voilà."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from bokeh.embed import json_item
from bokeh.models import LayoutDOM
from IPython.display import display
from traitlets import Any as Anything
from traitlets import Int, Unicode, observe, validate

from explorer.boards.browser.widget import BundledWidget
from explorer.boards.notebook.figures import figure, sketch_of
from explorer.boards.notebook.plots import plot_svg
from explorer.boards.notebook.tables import html_of
from explorer.panels.browser.stills import Still, display_stills, update_still

PNG = b"\x89PNG\r\n\x1a\n"


class Plot(BundledWidget):
    """Shows `figure`: any Bokeh figure, anything that `explorer.boards.figure` takes, or None."""

    renderer = "plot"
    _css = """.rx-figure { display: grid; min-width: 0; }
    .widget-hbox > .rx-figure { flex: 0 1 var(--width, 300px); }
    .widget-hbox > .rx-figure:is([style^="width"], [style*=" width"]) { flex-basis: auto; }
    .rx-figure > div { grid-area: 1 / 1; min-width: 0; }
    .widget-hbox:has(> .rx-figure) { flex-wrap: wrap; }"""
    _item = Unicode().tag(sync=True)
    _wanted = Int().tag(sync=True)
    """The number under which the browser is to send a photo of `_item` for a still, or 0."""
    figure = Anything()

    def __init__(self, figure: object = None, **traits: Any) -> None:
        self._has_still, self._drawn, self._photo = display_stills(), 0, b""
        super().__init__(**traits)
        self.on_msg(self._keep_photo)
        self.figure = figure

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
        self._drawn, self._photo = self._drawn + 1, b""
        with self.hold_sync():
            self._item = json.dumps(json_item(self.figure)) if self.figure else ""
            self._wanted = (
                self._drawn if self._has_still and self.figure and not sketch_of(self.figure) else 0
            )
        update_still(self)

    def _keep_photo(self, _widget: object, message: object, buffers: Sequence[memoryview]) -> None:
        is_wanted = self._wanted and isinstance(message, Mapping) and message.get("photo") == self._wanted
        if is_wanted and (photo := b"".join(buffers)).startswith(PNG):
            self._photo = photo
            update_still(self)

    def still(self) -> Still:
        """For a reopened notebook. Until a browser has sent its photo, it is drawn here."""
        if not self.figure:
            return h.span
        drawn = sketch_of(self.figure)
        return drawn.svg() if drawn else self._photo or plot_svg(self.figure)


def show(result: object) -> None:
    """How a simulation or a sweep shows itself in a notebook: its table, then its plot."""
    display({"text/html": html_of(result), "text/plain": repr(result)}, raw=True)
    display(Plot(result))
