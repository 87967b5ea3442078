"""The board with its prompt, and beside it the other side of a comparison."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ipywidgets import Box, Layout
from traitlets import Any as Anything
from traitlets import Unicode, observe, validate

from engines import IllegalMove
from engines.core.questions import Mark
from explorer.boards.annotation import placed_marks, pointer_paths
from explorer.boards.board import Look
from explorer.boards.scene import Action, Draw, Edit, Explain, Play, Scene, Select, Spot
from explorer.boards.svg import scene_svg
from explorer.panels.browser.canvas import Canvas
from explorer.panels.browser.line import OfScreen
from explorer.panels.browser.stills import update_still
from explorer.panels.correcting import board as correcting
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.playing.messages import Messages
from explorer.panels.playing.motion import Motions
from explorer.panels.playing.scenes import focus_of, look_of, pointers, scene_of
from explorer.panels.playing.status import Status
from explorer.panels.screen import Notice, Shown, screen_of
from explorer.play.sight import Sight


def _unlike(first: Scene, second: Scene) -> dict[str, Mark]:
    labels = [{name: spot.label for name, spot in scene.spots.items()} for scene in (first, second)]
    names = (name for name in labels[0] | labels[1] if not name.startswith("button:"))
    return {name: Mark("≠", 0.1) for name in names if labels[0].get(name) != labels[1].get(name)}


class Board(OfScreen, Box):  # type: ignore[misc]
    """A match's board, played by clicking on it."""

    marks = Anything(())
    """Notes to lay over its spots, in any form that `figure` takes."""
    clicked = Unicode(read_only=True)
    """The name of the spot that was clicked last."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        screen = self.screen = screen_of(match)
        self._drawn = tuple[Any, ...]()
        self._motions, self._look = Motions(screen), look_of(screen)
        self._other: Canvas | None = None
        inner = layout if screen.whole else Layout()
        screen.widgets.append(self)
        self.canvas = Canvas(screen, self._heard, inner)
        self._stage = Box([self.canvas], _dom_classes=("rx-stage",), layout=inner)
        self.status = Pane(screen, "status", self._above(), inner)
        classes = ("rx-game",) if screen.whole else ("rx-game", "rx", "rx-part")
        super().__init__([self.status, self._stage], _dom_classes=classes, layout=layout or Layout())
        if not screen.whole:
            self.refresh()

    def _above(self) -> list[type[Panel]]:
        return [Status, correcting.BoxPrompt, Messages] if self.screen.whole else [Status]

    def still(self) -> str:
        return scene_svg(self.canvas.shown)

    def close(self) -> None:
        if hasattr(self, "status") and self in self.screen.widgets:
            self.screen.widgets.remove(self)
            self.status.close()
            self.canvas.close()
        super().close()

    @validate("marks")
    def _placed(self, proposal: Any) -> dict[str, Mark]:
        return placed_marks(self.canvas.shown, proposal["value"])

    @observe("marks")
    def _marks_changed(self, _change: object) -> None:
        self.screen.act(lambda: None)

    def _draw(self, look: Look[Any]) -> Scene:
        return (correcting.box_scene if correcting.is_open(self.screen) else scene_of)(self.screen, look)

    def refresh(self) -> None:
        screen, clocks = self.screen, self.screen.match.clocks
        pinned = screen.pinned if screen.whole and screen.shows("compare") else None
        look = look_of(screen, self.canvas.room)
        if correcting.is_open(screen):
            look = correcting.box_look(screen, look)
        if pinned:
            look = replace(look, focus=min(max(look.state.actor or 0, 0), pinned[1].players - 1))
        asked = screen.marks if screen.shows("what-if") else None
        marks: Mapping[str, Mark] = {
            **dict(self.marks),
            **(asked[1] if asked and asked[0] == screen.place else {}),
        }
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
        extras = (pointers(screen), screen.tool, screen.replays, screen.study.seats.names)
        if (drawn, extras) == self._drawn:
            return
        self._drawn, self._look, scene = (drawn, extras), look, self._draw(look)
        if pinned:
            self._other = self._other or Canvas(screen, self._other_heard, self._stage.layout)
            seat = look.seat and min(look.seat, pinned[1].players - 1)
            shown = Sight(seat).shown(pinned[1])
            other = screen.board.draw(replace(look, state=shown, seat=seat, picked=screen.kept_picks))
            marks = _unlike(scene, other)
            other.spots = {name: replace(spot, action=None, lit=False) for name, spot in other.spots.items()}
            self._other.show(other, marks)
        self._stage.children = (self._other, self.canvas) if pinned else (self.canvas,)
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
        focus = focus_of(screen)
        self.canvas.show(
            scene,
            marks,
            clocks=faces,
            tool=screen.tool,
            focus=focus,
            undimmed=pointer_paths(scene, pointers(screen)) if focus else [],
            motion=self._motions.since_last_drawn(scene),
            changed=self._motions.changed(),
        )

    def _other_heard(self, what: str, name: str) -> None:
        if what == "room":
            self._heard(what, name)

    def _heard(self, what: str, name: str) -> None:
        screen = self.screen
        if what == "room":
            self._drawn, screen.watched = (), True
        elif what == "rest":
            update_still(self)
        elif what == "ring":
            screen.match.ring(name)
        elif what == "point":
            self._point(tuple(name.split("|")))
        elif spot := self.canvas.shown.spots.get(name):
            screen.origin, screen.notice = self.status, None
            if what == "spot":
                self.set_trait("clicked", name)
                if self.canvas.room and self.canvas.room[0] < 600:
                    screen.open_rule("")  # On a phone its card would cover a refusal.
                self._click(spot)
            elif what == "ask":
                screen.asked = screen.board.about(self._look, spot)
                screen.rule = screen.asked.rule

    def _point(self, arrow: tuple[str, ...]) -> None:
        """Drawing it again rubs it out."""
        node = self.screen.study.node
        if all(name in self.canvas.shown.spots for name in arrow):
            node.arrows = [each for each in node.arrows if each != arrow] + [arrow] * (
                arrow not in node.arrows
            )

    def _click(self, spot: Spot) -> None:
        """Somebody who clicks what cannot be played may only want to know what it is."""
        screen, about = self.screen, self.screen.board.about
        if correcting.is_open(screen):
            correcting.click(screen, spot)
            return
        if spot.action is None:
            text, rule = about(self._look, spot)
            self.screen.notice = Notice(text, rule, good=True)
            return
        try:
            self._do(spot.action)
        except IllegalMove as refusal:
            text = about(self._look, spot).text
            self.screen.notice = Notice(
                refusal.reason, refusal.rule, about=text if text != spot.label else ""
            )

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
                screen.match.drafts.change(action.change)
            case Explain():
                screen.open_rule(action.rule)
