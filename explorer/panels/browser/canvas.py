"""The widget that shows a scene with Bokeh and reports clicks on its spots."""

from collections.abc import Callable, Mapping

from ipywidgets import Layout
from traitlets import Bytes

from engines.core.questions import Mark
from explorer.boards.browser.wire import Wire
from explorer.boards.scene import Scene
from explorer.panels.browser.line import Message, Wired
from explorer.panels.screen import Screen


class Canvas(Wired):
    """`told` hears "spot", "ask", "point" or "ring" with names, "width" with "narrow" or "wide", and "rest" after a change."""

    renderer = "canvas"
    scene = Bytes().tag(sync=True)

    def __init__(
        self, screen: Screen, told: Callable[[str, str], None], layout: Layout | None = None
    ) -> None:
        super().__init__(screen, ("rx-board",), styled=False, layout=layout)
        self._told, self._wire = told, Wire()
        self.show(Scene(980, 620))

    def heard(self, message: Message, file: bytes) -> None:
        if message.do == "width":  # It comes from a new view, or from one that lacks a drawing.
            self._wire = Wire()
        self._told(message.do, message.arg)

    def show(
        self, scene: Scene, marks: Mapping[str, Mark] = {}, narrow: bool = False, **more: object
    ) -> None:
        """`more` is for what lies over the picture: see `canvas.js`."""
        self.shown = scene
        self.scene = self._wire.encode(scene, marks, narrow=narrow, **more)
