"""The panels put together."""

from pathlib import Path
from typing import Any

from ipywidgets import HTML, Box, Layout

import engines
from engines.core.game import Game
from engines.core.language import add_catalogues
from engines.core.state import State
from explorer.boards.board import board_for
from explorer.boards.gallery import gallery_html
from explorer.panels.bridge import Bridge
from explorer.panels.controls import Controls
from explorer.panels.course import Course
from explorer.panels.files import OpenDrawer, SaveDrawer
from explorer.panels.header import Header
from explorer.panels.lesson import LessonCard
from explorer.panels.log import Log
from explorer.panels.new_game import NewGame
from explorer.panels.pane import Pane, Panel
from explorer.panels.rulebook import Rulebook, RuleCard
from explorer.panels.session import Session
from explorer.panels.stage import Stage
from explorer.panels.status import Status
from explorer.panels.tabs import TABS, TabStrip
from explorer.panels.tree import Tree
from explorer.study import Study

PLACES: dict[str, tuple[type[Panel], ...]] = {
    "top": (Header, NewGame, OpenDrawer, SaveDrawer),
    "status": (Status,),
    "controls": (Controls,),
    "lesson": (LessonCard,),
    "log": (Log,),
    "tree": (Tree,),
    "tabs": (TabStrip, *TABS),
    "reading": (Course, Rulebook, RuleCard),
}


class Page(Box):  # type: ignore[misc]
    """A game's whole page. `study` is what it shows now."""

    def __init__(self, study: Study, resume: bool) -> None:
        add_catalogues(Path(__file__).parents[1] / "locale")
        session = self._session = Session(study)
        layout = Layout()
        self._stage, self._bridge = (
            Stage(session, layout),
            Bridge(session, resume, parts=len(PLACES) + 1, layout=layout),
        )
        panes = self._panes = {
            place: Pane(place, session, [panel(session) for panel in panels], layout=layout)
            for place, panels in PLACES.items()
        }
        table = Box(
            [panes["status"], self._stage.box, panes["controls"]], _dom_classes=("rx-table",), layout=layout
        )
        side = Box(
            [panes[place] for place in ("lesson", "log", "tree", "tabs")],
            _dom_classes=("rx-side",),
            layout=layout,
        )
        columns = Box([table, side], _dom_classes=("rx-columns",), layout=layout)
        super().__init__(
            [self._bridge, panes["top"], columns, panes["reading"]], _dom_classes=("rx-page",), layout=layout
        )
        session.redraw, session.tell = self._redraw, self._bridge.tell
        session.act(session.go_on if study.options is not None and not study.root.children else lambda: None)

    def __repr__(self) -> str:
        return f"<Page: {self._session.game.title}>"

    @property
    def study(self) -> Study:
        return self._session.explored

    def _redraw(self) -> None:
        try:
            self._stage.refresh()
        finally:
            for pane in self._panes.values():
                pane.refresh()
            self._bridge.refresh()


def page(start: str | Game[Any] | State[Any] | Study) -> Page:
    """The page of a game by its name, which resumes the browser's last study; or of a game, state or study."""
    shown = engines.load(start) if isinstance(start, str) else start
    if isinstance(shown, Game):
        shown = board_for(shown.id).opening(shown)
    return Page(shown if isinstance(shown, Study) else Study(shown), resume=isinstance(start, str))


def gallery() -> HTML:
    """A picture of each game, for a notebook."""
    return HTML(gallery_html(served=False))
