"""The widget that shows a scene with Bokeh and reports clicks on its spots."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from engines.core.questions import Mark
from explorer.boards.browser.bokeh_widget import BokehWidget
from explorer.boards.browser.scripts import bundle
from explorer.boards.browser.wire import Wire
from explorer.boards.scene import Scene


class BoardHost(BokehWidget):
    """`heard` is told "spot" or "clock" with a name, or "width" with "narrow" or "wide"."""

    _esm = bundle(Path(__file__).with_name("host.js"))

    def __init__(self, heard: Callable[[str, str], None], **traits: Any) -> None:
        super().__init__(**traits)
        self.add_class("rx-board")
        self.scene = Scene(0, 0)
        self._heard = heard
        self._wire: Wire | None = None
        self._last = b""
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        if message.get("do") == "bokeh":
            return
        if message.get("do") == "width":  # It may be a new view, which has seen no drawing.
            self._wire, self._last = Wire(), b""
        self._heard(str(message.get("do")), str(message.get("arg")))

    def show(self, scene: Scene, marks: Mapping[str, Mark]) -> None:
        self.scene = scene
        if self._wire and (encoded := self._wire.encode(scene, marks)) != self._last:
            self._last = encoded
            self.send({"kind": "scene"}, [encoded])
