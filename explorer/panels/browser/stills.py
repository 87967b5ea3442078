"""A picture beside each board that a notebook displays, for when the notebook is reopened or exported.

A widget's output is only a reference to a running kernel. The picture is an output of its own, and its style
sheet hides whichever of the two is not wanted.
"""

import os
from base64 import b64encode
from collections.abc import Iterator
from typing import Any, Protocol, runtime_checkable

import htpy as h
from IPython.core.getipython import get_ipython
from IPython.display import display, update_display
from ipywidgets import DOMWidget
from markupsafe import Markup

STYLE = """body:has(.rx-{0} [data-ready], .rx-{0}.rx-page [data-drawn], .rx-{0}:is([data-ready], [data-drawn])) :is(.rx-still-{0}, .jp-OutputArea-child:has(.rx-still-{0})),
.jp-OutputArea-child:has(.rx-still) + .jp-OutputArea-child > .jupyter-widgets:not(:has(*)) {{ display: none; }}"""
_displayed: set[str] = set()


@runtime_checkable
class Pictured(Protocol):
    """A widget with an element that has `data-ready` once it is live."""

    model_id: str

    def add_class(self, name: str) -> object: ...

    def still(self) -> str | None:
        """SVG text."""


def _parts(widget: Any) -> Iterator[Any]:
    yield widget
    for child in () if isinstance(widget, Pictured) else getattr(widget, "children", ()):
        yield from _parts(child)


def _standing_in(model_id: str, content: h.Node) -> dict[str, str]:
    style = h.style[Markup(STYLE.format(model_id))]
    return {"text/html": str(h.div(class_=f"rx-still rx-still-{model_id}")[style, content])}


def _output(widget: Pictured, svg: str) -> dict[str, str]:
    source = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
    image = h.img(src=source, alt=repr(widget), style="max-width:min(100%,720px);max-height:80vh")
    return _standing_in(widget.model_id, image)


def _with_stills(widget: DOMWidget) -> Any:
    pictured = [each for each in _parts(widget) if isinstance(each, Pictured)]
    pane = next((each for each in _parts(widget) if hasattr(each, "draw")), None)
    if pane and not pictured:
        pane.add_class(f"rx-{pane.model_id}")
        display(_standing_in(pane.model_id, h.p["Run this cell to use its widgets."]), raw=True)
    for each in pictured:
        if svg := each.still():
            each.add_class(f"rx-{each.model_id}")
            _displayed.add(each.model_id)
            display(_output(each, svg), raw=True, display_id=f"rx-{each.model_id}")
    return widget._repr_mimebundle_()


def update_still(widget: Pictured) -> None:
    if widget.model_id in _displayed and (svg := widget.still()):
        update_display(_output(widget, svg), raw=True, display_id=f"rx-{widget.model_id}")


def display_stills() -> None:
    """From now on, also for boards inside stock boxes. A page that Voilà serves is never saved, and needs none."""
    formatter = getattr(get_ipython(), "display_formatter", None)
    if formatter and not {"VOILA_KERNEL_ID", "VOILA_PREHEAT"} & os.environ.keys():
        formatter.mimebundle_formatter.for_type(DOMWidget, _with_stills)
