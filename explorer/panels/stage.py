"""The board on the page, and beside it the other side of a comparison."""

from dataclasses import replace
from typing import Any

from ipywidgets import Box, Layout

from engines import BadInput
from engines.core.language import _
from engines.core.questions import Mark
from explorer.boards.board import Look
from explorer.boards.browser.host import BoardHost
from explorer.boards.scene import Action, Clock, Draw, Edit, Explain, Play, Scene, Select
from explorer.panels.editor import apply_edit, draft, draft_state
from explorer.panels.session import HIDDEN, Notice, Session


def _unlike(first: Scene, second: Scene) -> dict[str, Mark]:
    labels = [{name: spot.label for name, spot in scene.spots.items()} for scene in (first, second)]
    names = (name for name in labels[0] | labels[1] if not name.startswith("button:"))
    return {name: Mark("≠", 0.1) for name in names if labels[0].get(name) != labels[1].get(name)}


class Stage:
    def __init__(self, session: Session, layout: Layout) -> None:
        self.session = session
        self.host = BoardHost(self.heard, layout=layout)
        self.box = Box([self.host], _dom_classes=("rx-stage",), layout=layout)
        self._other: BoardHost | None = None
        self._narrow = False
        self._drawn: tuple[Any, ...] = ()

    def refresh(self) -> None:
        session = self.session
        pinned = session.pinned if session.mode == "explore" and session.tab == "compare" else None
        narrow = self._narrow or pinned is not None
        state = draft_state(session) if session.editing else session.state
        look = Look(state, session.seat, narrow, session.picked, session.editing, session.bot_seats)
        if lesson := session.lesson:
            look = replace(look, focus=lesson.seat, unaided=lesson.unaided)
        if pinned:
            look = replace(look, focus=min(max(look.state.actor or 0, 0), pinned[1].players - 1))
        asked = session.marks if session.tab == "what-if" else None
        marks = asked[1] if asked and asked[0] == session.standpoint else {}
        drawn = (session.study.node, look, pinned, marks, session.language, session.at_the_board)
        if drawn == self._drawn:
            return
        self._drawn, scene = drawn, session.board.draw(look)
        if session.at_the_board and not session.editing:  # Time stands still while somebody reads.
            scene.clocks = [
                Clock(each.key, each.seconds, Play(each.move), scene.clock_at if each.shown else None)
                for each in session.game.timers(state, session.bot_seats)
            ]
        session.hurried = bool(scene.clocks)
        if pinned:
            self._other = self._other or BoardHost(self._other_heard, layout=self.box.layout)
            seat = look.seat and min(look.seat, pinned[1].players - 1)
            other = session.board.draw(replace(look, state=pinned[1], seat=seat, picked=session.kept_picks))
            other.clocks, marks = [], _unlike(scene, other)
            other.spots = {name: replace(spot, action=None, lit=False) for name, spot in other.spots.items()}
            self._other.show(other, marks)
        self.box.children = (self._other, self.host) if pinned else (self.host,)
        self.host.show(scene, marks)

    def _other_heard(self, what: str, name: str) -> None:
        self.heard(what if what == "width" else "", name)

    def heard(self, what: str, name: str) -> None:
        self.session.act(lambda: self._answer(what, name))
        self.session.tell({"kind": "answered"})

    def _answer(self, what: str, name: str) -> None:
        session, scene = self.session, self.host.scene
        if what == "width":
            self._narrow, self._drawn = name == "narrow", ()
        elif what == "clock":
            self._do(next((clock.action for clock in scene.clocks if clock.key == name), None))
        elif what == "spot" and (spot := scene.spots.get(name)):
            session.notice = None if spot.action else Notice(spot.label, good=True)
            if isinstance(spot.action, Play) and session.bot:
                if session.thinking and session.thinking.running:
                    raise BadInput(_("A bot is making its move."))
                if session.choices_hidden:
                    raise BadInput(_(HIDDEN))
            self._do(spot.action)

    def _do(self, action: Action | None) -> None:
        session = self.session
        match action:
            case Play():
                session.play(*action.moves)
            case Draw():
                session.draw()
            case Select():
                picked = session.picked | action.picked
                session.picked = {key: value for key, value in picked.items() if value is not None}
            case Edit():
                position = draft(session)
                action.change(position)
                apply_edit(session, position)
            case Explain():
                session.rule = action.rule
