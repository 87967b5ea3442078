"""A still beside each widget that a notebook displays, for when the notebook is reopened or exported.

A widget's output is only a reference to a running kernel. The still is an output of its own, and its style
sheet hides whichever of the two is not wanted.
"""

import os
import re
import sys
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
TEXT_STYLE = ".rx-still h2 { font-size: 1.1em; } .rx-still :is(p, ul) { margin: .2em 0; } .rx-still table { margin-left: 0; }"
_FIELDS = re.compile(r"<(form|select|textarea|aside)\b.*?</\1>|<input\b[^>]*>", re.DOTALL)
_BUTTON = re.compile(r"<button\b([^>]*)>(.*?)</button>", re.DOTALL)

Still = str | bytes | h.Element
"""SVG text, a PNG, or HTML."""


@runtime_checkable
class Pictured(Protocol):
    """A widget with an element that has `data-ready` or `data-drawn` once it is live."""

    model_id: str

    def add_class(self, name: str) -> object: ...

    def still(self) -> Still | None: ...


_displayed: dict[Pictured, tuple[str, int]] = {}
"""Each widget's name for its stills, and a hash of the one on show."""
_outdated: set[Pictured] = set()


def without_controls(html: str) -> h.Element:
    """A pane's own HTML, to be read. Each button leaves its words."""

    def words(button: re.Match[str]) -> str:
        tag = "p" if "rx-turn" in button[1] else "small" if "rx-cite" in button[1] else "span"
        return f"<{tag}>{button[2]}</{tag}> "

    text = Markup(_BUTTON.sub(words, _FIELDS.sub("", html)))
    return h.div(".tex2jax_ignore.mathjax_ignore")[h.style[Markup(TEXT_STYLE)], text]


def _parts(widget: Any, whole: bool = False) -> Iterator[Any]:
    yield widget
    for child in () if isinstance(widget, Pictured) and not whole else getattr(widget, "children", ()):
        yield from _parts(child, whole)


def _standing_in(name: str, content: h.Node) -> dict[str, str]:
    style = h.style[Markup(STYLE.format(name))]
    return {"text/html": str(h.div(class_=f"rx-still rx-still-{name}")[style, content])}


def _output(widget: Pictured, still: Still) -> dict[str, str]:
    if isinstance(still, str | bytes):
        kind, image = ("svg+xml", still.encode()) if isinstance(still, str) else ("png", still)
        source = f"data:image/{kind};base64,{b64encode(image).decode()}"
        style = "max-width:min(100%,720px);max-height:80vh"
        return _standing_in(widget.model_id, h.img(src=source, alt=repr(widget), style=style))
    return _standing_in(widget.model_id, still)


def _follow(widget: Any) -> None:
    """A board takes a while to draw, so its still waits until the cell has run or the browser is at rest."""
    widget.add_class(f"rx-{widget.model_id}")
    widget.observe(lambda _change: _remove_still(widget), "comm")
    for part in _parts(widget, whole=True):
        if part.has_trait("scene"):
            part.observe(lambda _change: _outdated.add(widget), "scene")


def _remove_still(widget: Pictured) -> None:
    """A widget that is closed leaves the page. Not so those that Python closes as it ends."""
    if widget in _displayed and not sys.is_finalizing():
        update_display({"text/html": ""}, raw=True, display_id=f"rx-{_displayed.pop(widget)[0]}")


def _with_stills(widget: DOMWidget) -> Any:
    if widget.comm is None:
        return None
    parts = [each for each in _parts(widget) if each.comm]
    pictured = [each for each in parts if isinstance(each, Pictured)]
    pane = next((each for each in parts if hasattr(each, "draw")), None)
    if pane and not pictured:
        pane.add_class(f"rx-{pane.model_id}")
        display(_standing_in(pane.model_id, h.p["Run this cell to use its widgets."]), raw=True)
    for each in pictured:
        if still := each.still():
            if each not in _displayed:
                _follow(each)
            output = _output(each, still)
            _displayed[each] = each.model_id, hash(output["text/html"])
            display(output, raw=True, display_id=f"rx-{each.model_id}")
    return widget._repr_mimebundle_()


def update_still(widget: Pictured) -> None:
    _outdated.discard(widget)
    if widget in _displayed and (still := widget.still()):
        output = _output(widget, still)
        if (shown := (widget.model_id, hash(output["text/html"]))) != _displayed[widget]:
            _displayed[widget] = shown
            update_display(output, raw=True, display_id=f"rx-{widget.model_id}")


def _update_outdated(_result: object) -> None:
    for widget in list(_outdated):
        update_still(widget)


def display_stills() -> bool:
    """From now on, also for widgets inside stock boxes. A page that Voilà serves is never saved, and needs none."""
    shell = get_ipython()
    formatter = getattr(shell, "display_formatter", None)
    if not (shell and formatter) or {"VOILA_KERNEL_ID", "VOILA_PREHEAT"} & os.environ.keys():
        return False
    formatter.mimebundle_formatter.for_type(DOMWidget, _with_stills)
    shell.events.register("post_run_cell", _update_outdated)
    return True
