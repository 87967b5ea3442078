"""The widget that draws a stage's board, and beside it the other side of a comparison."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ipywidgets import Box, Layout

from engines.core.questions import Mark
from explorer.boards.annotation import pointer_paths
from explorer.boards.board import Look
from explorer.boards.scene import Scene
from explorer.boards.views import in_view_of
from explorer.panels.browser.canvas import Canvas
from explorer.panels.shared.motion import Motions
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.stage import Stage


def _difference_marks(first: Scene, second: Scene) -> dict[str, Mark]:
    labels = first.labels(), second.labels()
    names = (name for name in labels[0] | labels[1] if not name.startswith("button:"))
    return {name: Mark("≠", 0.1) for name in names if labels[0].get(name) != labels[1].get(name)}


class StageView(Box):  # type: ignore[misc]
    """Gives a `Canvas`'s events to the stage. It also passes "spot", "ask" and "rest" on to `on_event`."""

    def __init__(
        self,
        shell: Shell,
        stage: Callable[[], Stage | None],
        layout: Layout,
        on_event: Callable[[str, str], None] = lambda what, name: None,
    ) -> None:
        self._shell, self._stage, self._on_event = shell, stage, on_event
        self.marks: Mapping[str, Mark] = {}
        self.watched = False
        """Whether a browser has shown the board."""
        self._drawn: object = None
        self._look: Look[Any] | None = None
        self._motions = Motions()
        self._other: Canvas | None = None
        shell.widgets.append(self)
        self.canvas = Canvas(shell, self._handle_event, layout)
        super().__init__([self.canvas], _dom_classes=("rx-stage",), layout=layout)

    def close(self) -> None:
        if hasattr(self, "canvas") and self in self._shell.widgets:
            self._shell.widgets.remove(self)
            for canvas in filter(None, (self.canvas, self._other)):
                canvas.close()
        super().close()

    def refresh(self) -> None:
        if not (stage := self._stage()):
            return
        viewer, clocks = stage.viewer, stage.viewer.clocks
        look, beside, marks = (
            stage.look(self.canvas.room),
            stage.beside(),
            {**self.marks, **stage.overlay.marks},
        )
        timing = clocks, clocks.running, clocks.timers
        words = self._shell.language, viewer.names
        drawn = (
            stage,
            viewer.moment,
            look,
            beside,
            marks,
            timing,
            words,
            stage.pointers(),
            stage.rings(),
            stage.tool,
            stage.replays,
        )
        if drawn == self._drawn:
            return
        self._drawn, self._look, scene = drawn, look, stage.scene(look)
        if beside:
            self._other = self._other or Canvas(self._shell, self._handle_other_event, self.layout)
            other = stage.board.draw(in_view_of(scene, replace(beside, room=self._other.room or look.room)))
            marks = _difference_marks(scene, other)
            other.spots = {name: replace(spot, action=None, lit=False) for name, spot in other.spots.items()}
            self._other.show(other, marks)
        self.children = (self._other, self.canvas) if beside else (self.canvas,)
        if self._other and not beside:
            self._other.close()
            self._other = None
        faces = [
            {
                "key": timer.key,
                "left": clocks.left(timer),
                "seconds": timer.seconds,
                "running": clocks.running,
            }
            | {"at": scene.clock_at if timer.shown else None}
            for timer in clocks.timers
        ]
        focus = stage.focus()
        self.canvas.show(
            scene,
            marks,
            seat=look.seat,
            clocks=faces,
            tool=stage.tool,
            focus=focus,
            undimmed=pointer_paths(scene, stage.pointers()) if focus else [],
            motion=self._motions.since_last_drawn(stage, scene),
            changed=stage.changed_places(),
        )

    def _handle_other_event(self, what: str, name: str) -> None:
        if what == "room":
            self._drawn = None

    def _handle_event(self, what: str, name: str) -> None:
        stage, spots = self._stage(), self.canvas.shown.spots
        if what == "room":
            self._drawn, self.watched = None, True
        elif what == "rest":
            self._on_event(what, name)
        elif not (stage and self._look):
            return
        elif what == "ring":
            stage.viewer.ring(name)
        elif what == "point":
            if all(each in spots for each in name.split("|")):
                stage.viewer.point(tuple(name.split("|")))
        elif spot := spots.get(name):
            self._shell.messages.say(None)
            self._on_event(what, name)
            if what == "ask":
                stage.ask(self._look, spot)
            elif what == "spot":
                self._shell.messages.open_rule("")
                stage.click(self._look, spot)
