"""The board with its prompt, and beside it the other side of a comparison."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ipywidgets import Box, Layout
from traitlets import Dict, Unicode, observe

from engines.core.questions import Mark
from explorer.boards.board import Look
from explorer.boards.scene import Action, Draw, Edit, Explain, Play, Scene, Select
from explorer.boards.svg import scene_svg
from explorer.panels.browser.canvas import Canvas
from explorer.panels.browser.stills import display_stills, update_still
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.playing.messages import Messages
from explorer.panels.playing.status import Status
from explorer.panels.screen import Notice, Screen, Shown, screen_of
from explorer.play import Match


def look_of(screen: Screen, narrow: bool = False) -> Look[Any]:
    match = screen.match
    state = match.drafts.state() if match.editing else screen.state
    look = Look(state, match.sight.seat, narrow, screen.picked, match.editing, frozenset(match.bots))
    return replace(look, focus=screen.lesson.seat, unaided=screen.lesson.unaided) if screen.lesson else look


def _unlike(first: Scene, second: Scene) -> dict[str, Mark]:
    labels = [{name: spot.label for name, spot in scene.spots.items()} for scene in (first, second)]
    names = (name for name in labels[0] | labels[1] if not name.startswith("button:"))
    return {name: Mark("≠", 0.1) for name in names if labels[0].get(name) != labels[1].get(name)}


class Board(Box):  # type: ignore[misc]
    """A match's board, played by clicking on it."""

    marks: "Dict[str, Mark]" = Dict()
    """Notes to lay over its spots, such as an answer's `marks`."""
    clicked = Unicode(read_only=True)
    """The name of the spot that was clicked last."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        screen = self.screen = screen_of(match)
        self._narrow, self._drawn = False, tuple[Any, ...]()
        self._other: Canvas | None = None
        inner = layout if screen.whole else Layout()
        screen.widgets.append(self)
        self.canvas = Canvas(screen, self._heard, inner)
        self._stage = Box([self.canvas], _dom_classes=("rx-stage",), layout=inner)
        self.status = Pane(screen, "status", self._above(), inner)
        classes = ("rx-game",) if screen.whole else ("rx-game", "rx", "rx-part")
        super().__init__([self.status, self._stage], _dom_classes=classes, layout=layout or Layout())
        display_stills()
        if not screen.whole:
            self.refresh()

    def _above(self) -> list[type[Panel]]:
        return [Status, Messages] if self.screen.whole else [Status]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.screen.game.title}>"

    @property
    def match(self) -> Match:
        return self.screen.explored

    def still(self) -> str:
        return scene_svg(self.canvas.shown)

    def close(self) -> None:
        if hasattr(self, "status") and self in self.screen.widgets:
            self.screen.widgets.remove(self)
            self.status.close()
            self.canvas.close()
        super().close()

    @observe("marks")
    def _marks_changed(self, _change: object) -> None:
        self.screen.act(lambda: None)

    def _draw(self, look: Look[Any]) -> Scene:
        return self.screen.board.draw(look)

    def refresh(self) -> None:
        screen, clocks = self.screen, self.screen.match.clocks
        pinned = screen.pinned if screen.whole and screen.shows("compare") else None
        look = look_of(screen, self._narrow or pinned is not None)
        if pinned:
            look = replace(look, focus=min(max(look.state.actor or 0, 0), pinned[1].players - 1))
        asked = screen.marks if screen.shows("what-if") else None
        marks: Mapping[str, Mark] = {**self.marks, **(asked[1] if asked and asked[0] == screen.place else {})}
        drawn = (
            screen.study.node,
            look,
            pinned,
            marks,
            screen.language,
            clocks,
            clocks.running,
            clocks.timers,
        )
        if drawn == self._drawn:
            return
        self._drawn, scene = drawn, self._draw(look)
        if pinned:
            self._other = self._other or Canvas(screen, self._other_heard, self._stage.layout)
            seat = look.seat and min(look.seat, pinned[1].players - 1)
            other = self._draw(replace(look, state=pinned[1], seat=seat, picked=screen.kept_picks))
            marks = _unlike(scene, other)
            other.spots = {name: replace(spot, action=None, lit=False) for name, spot in other.spots.items()}
            self._other.show(other, marks, self._narrow)
        self._stage.children = (self._other, self.canvas) if pinned else (self.canvas,)
        faces = [
            {"key": timer.key, "left": clocks.left(timer), "running": clocks.running}
            | {"at": scene.clock_at if timer.shown else None}
            for timer in clocks.timers
        ]
        self.canvas.show(scene, marks, self._narrow, faces)

    def _other_heard(self, what: str, name: str) -> None:
        if what == "width":
            self._heard(what, name)

    def _heard(self, what: str, name: str) -> None:
        screen = self.screen
        if what == "width":
            self._narrow, self._drawn, screen.watched = name == "narrow", (), True
        elif what == "rest":
            update_still(self)
        elif what == "ring":
            screen.match.ring(name)
        elif what == "spot" and (spot := self.canvas.shown.spots.get(name)):
            screen.origin, screen.notice = self.status, None if spot.action else Notice(spot.label, good=True)
            self.set_trait("clicked", name)
            self._do(spot.action)

    def _do(self, action: Action | None) -> None:
        screen = self.screen
        match action:
            case Play():
                screen.play(*action.moves)
            case Draw():
                screen.match.draw()
            case Select():
                picked = screen.picked | action.picked
                screen.picked = {key: value for key, value in picked.items() if value is not None}
            case Edit():
                position = screen.match.drafts.position()
                action.change(position)
                screen.match.drafts.apply(position)
            case Explain():
                screen.open_rule(action.rule)
