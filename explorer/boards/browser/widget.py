"""The kernel's side of `loader.js` and `scripts.js`."""

from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any, ClassVar
from uuid import uuid4

from anywidget import AnyWidget
from traitlets import Unicode

from explorer.boards.browser.scripts import bokeh_script, bundled

ONCE_IN = 5
"""Seconds within which a window that asks again is already being answered."""
SCRIPTS: dict[str, Callable[[], str]] = {
    "rulesExplorerBokehJS": bokeh_script,
    "rulesExplorerWidgets": lambda: bundled("widgets"),
}
"""By the name that each sets in its window."""
_sent: dict[str, tuple[str, float]] = {}
"""For each script, the last window that was sent it, and when."""


class BundledWidget(AnyWidget):
    """A widget whose view is in the bundle. It carries only the loader, and a window is sent each script once."""

    renderer: ClassVar[str]
    """The view's name in `widgets.js`."""
    _esm = bundled("loader")
    _renderer = Unicode().tag(sync=True)
    _comm_id = Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        comm_id = uuid4().hex
        super().__init__(model_id=comm_id, _comm_id=comm_id, _renderer=self.renderer, **traits)
        self.on_msg(self._answer_loader)

    def _answer_loader(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, Mapping):
            return
        if message.get("do") == "echo":
            self.send({"kind": "echo"})
        elif message.get("do") == "script" and (name := str(message.get("arg"))) in SCRIPTS:
            window, (last_window, when) = str(message.get("window")), _sent.get(name, ("", 0.0))
            if window != last_window or monotonic() - when > ONCE_IN:
                _sent[name] = window, monotonic()
                self.send({"kind": name}, [SCRIPTS[name]().encode()])
