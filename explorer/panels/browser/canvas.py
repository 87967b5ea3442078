"""The widget that shows a scene with Bokeh and reports clicks on its spots."""

import re
from collections.abc import Callable, Mapping
from math import inf

from ipywidgets import Layout
from traitlets import Bytes

from engines.core.questions import Mark
from explorer.boards.browser.wire import Wire
from explorer.boards.scene import Room, Scene
from explorer.panels.browser.line import Message, Wired
from explorer.panels.shared.shell import Shell


def read_room(text: str) -> Room | None:
    """From "390x580", or from "390" for an element that is as high as its picture."""
    size = re.fullmatch(r"([0-9]{1,5})(?:x([0-9]{1,5}))?", text)
    return (float(size[1]), float(size[2] or inf)) if size else None


class Canvas(Wired):
    """Calls `on_event(what, name)` for each message of the browser.

    "spot" is a click on the named spot, and "ask" a long press. "point" is a ring, or an arrow named "from|to".
    "ring" says that the named timer has run out, "room" that `room` is set, and "rest" that the scene has stopped changing.
    """

    renderer = "canvas"
    scene = Bytes().tag(sync=True)

    def __init__(
        self, shell: Shell, on_event: Callable[[str, str], None], layout: Layout | None = None
    ) -> None:
        super().__init__(shell, ("rx-board",), styled=False, layout=layout)
        self._on_event, self._wire = on_event, Wire()
        self.room: Room | None = None
        """The size of its element, once a browser has measured it."""
        self._measured = ""
        self._seat: int | None = None
        self.show(Scene(980, 620))

    def on_message(self, message: Message, file: bytes) -> None:
        if message.do == "room":  # It also comes from a new view, and from one that has missed a message.
            self.room, self._measured = read_room(message.arg), message.arg
            self._wire.forget()
        self._on_event(message.do, "" if message.do == "room" else message.arg)

    def show(
        self, scene: Scene, marks: Mapping[str, Mark] = {}, seat: int | None = None, **more: object
    ) -> None:
        """`more` is for what lies over the picture: see `canvas.js`. The browser keeps nothing of another `seat`'s view."""
        if seat != self._seat:
            self._wire.forget()
        self.shown, self._seat = scene, seat
        self.scene = self._wire.encode(scene, marks, room=self._measured, **more)
