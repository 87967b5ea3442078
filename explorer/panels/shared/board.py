"""A stage's board as it is drawn, with the other side of a comparison beside it, and the widget that shows them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ipywidgets import Box, Layout

from engines.core.questions import Mark
from explorer.boards.annotation import pointer_paths
from explorer.boards.board import Look
from explorer.boards.scene import Room, Scene
from explorer.boards.views import in_view_of
from explorer.panels.browser.canvas import Canvas
from explorer.panels.shared.motion import Motions
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.stage import Stage


def _difference_marks(first: Scene, second: Scene) -> dict[str, Mark]:
    labels = first.labels(), second.labels()
    names = (name for name in labels[0] | labels[1] if not name.startswith("button:"))
    return {name: Mark("≠", 0.1) for name in names if labels[0].get(name) != labels[1].get(name)}


class Frame(NamedTuple):
    scene: Scene
    marks: Mapping[str, Mark]
    look: Look[Any]
    over: dict[str, object]
    """What lies over the picture: see `canvas.js`."""
    other: Scene | None

    def extras(self, stage: Stage) -> dict[str, object]:
        """All that travels with the scene, with the time that is left now."""
        clocks = stage.viewer.clocks
        faces = [
            {
                "key": timer.key,
                "left": clocks.left(timer),
                "seconds": timer.seconds,
                "running": clocks.running,
            }
            | {"at": self.scene.clock_at if timer.shown else None}
            for timer in clocks.timers
        ]
        return {"clocks": faces} | self.over

    def touch(self, stage: Stage, what: str, name: str) -> None:
        """What a `Canvas` reports of this frame."""
        spots, messages = self.scene.spots, stage.shell.messages
        if what == "ring":
            stage.viewer.ring(name)
        elif what == "point":
            if all(each in spots for each in name.split("|")):
                stage.viewer.point(tuple(name.split("|")))
        elif spot := spots.get(name):
            messages.say(None)
            if what == "ask":
                stage.ask(self.look, spot)
            elif what == "spot":
                messages.open_rule("")
                stage.click(self.look, spot)


class Frames:
    """Draws a board only when something about it has changed."""

    def __init__(self) -> None:
        self.latest: Frame | None = None
        self._drawn: object = None
        self._motions = Motions()

    def forget(self) -> None:
        self._drawn = None

    def next(
        self, stage: Stage, room: Room | None, other_room: Room | None = None, marks: Mapping[str, Mark] = {}
    ) -> Frame | None:
        viewer, clocks = stage.viewer, stage.viewer.clocks
        look, beside, marks = stage.look(room), stage.beside(), {**marks, **stage.overlay.marks}
        timing, words = (clocks, clocks.running, clocks.timers), (stage.shell.language, viewer.names)
        pointed = stage.pointers(), stage.rings(), stage.tool
        drawn = stage, viewer.moment, look, beside, marks, timing, words, pointed, stage.replays
        if drawn == self._drawn:
            return None
        self._drawn, scene, other, focus = drawn, stage.scene(look), None, stage.focus()
        if beside:
            other = stage.board.draw(in_view_of(scene, replace(beside, room=other_room or look.room)))
            marks = _difference_marks(scene, other)
            other.spots = {name: replace(spot, action=None, lit=False) for name, spot in other.spots.items()}
        over: dict[str, object] = {
            "tool": stage.tool,
            "focus": focus,
            "undimmed": pointer_paths(scene, stage.pointers()) if focus else [],
            "motion": self._motions.since_last_drawn(stage, scene),
            "changed": stage.changed_places(),
        }
        self.latest = Frame(scene, marks, look, over, other)
        return self.latest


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
        self._frames = Frames()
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
        stage, other_room = self._stage(), self._other.room if self._other else None
        if not (stage and (frame := self._frames.next(stage, self.canvas.room, other_room, self.marks))):
            return
        if frame.other:
            self._other = self._other or Canvas(self._shell, self._handle_other_event, self.layout)
            self._other.show(frame.other, frame.marks)
        self.children = (self._other, self.canvas) if frame.other else (self.canvas,)
        if self._other and not frame.other:
            self._other.close()
            self._other = None
        self.canvas.show(frame.scene, frame.marks, frame.look.seat, **frame.extras(stage))

    def _handle_other_event(self, what: str, name: str) -> None:
        if what == "room":
            self._frames.forget()

    def _handle_event(self, what: str, name: str) -> None:
        stage, frame = self._stage(), self._frames.latest
        if what == "room":
            self._frames.forget()
            self.watched = True
        elif what == "rest":
            self._on_event(what, name)
        elif stage and frame:
            if what in ("spot", "ask") and name in frame.scene.spots:
                self._on_event(what, name)
            frame.touch(stage, what, name)
