"""The kernel's side of `bokeh.js`."""

from collections.abc import Mapping
from time import monotonic
from typing import Any

from anywidget import AnyWidget

from explorer.boards.browser.scripts import bokeh_script

ONCE_IN = 5
"""Seconds within which a window that asks again is already being answered."""
_sent: dict[str, float] = {}


class BokehWidget(AnyWidget):
    """A widget whose view may call `loadBokeh`."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._lend_bokeh)

    def _lend_bokeh(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, Mapping) or message.get("do") != "bokeh":
            return
        window = str(message.get("arg"))
        if window not in _sent or monotonic() - _sent[window] > ONCE_IN:
            _sent.clear()
            _sent[window] = monotonic()
            self.send({"kind": "bokeh"}, [bokeh_script().encode()])
