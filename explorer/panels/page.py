"""The widgets put together."""

from ipywidgets import HTML, Box, Layout, Widget

import engines
from engines import BadInput
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.state import State
from explorer.boards.board import board_for
from explorer.boards.gallery import gallery_html
from explorer.panels.browser.line import OfScreen
from explorer.panels.header import Header
from explorer.panels.keeping.bridge import Bridge
from explorer.panels.keeping.files import OpenDrawer, SaveDrawer
from explorer.panels.keeping.new_game import NewGame
from explorer.panels.learning.course import Course
from explorer.panels.learning.lesson import LessonCard
from explorer.panels.learning.quiz import QuizSheet
from explorer.panels.learning.rule_card import RuleCard
from explorer.panels.learning.rulebook import Rulebook
from explorer.panels.pane import Pane
from explorer.panels.playing.board import Board
from explorer.panels.playing.controls import Controls
from explorer.panels.playing.log import Log
from explorer.panels.playing.moves import Moves
from explorer.panels.playing.score import Score
from explorer.panels.playing.variations import Variations
from explorer.panels.screen import Screen
from explorer.panels.studying.chances_bar import ChancesBar
from explorer.panels.studying.tabs import TOOLS, TabStrip
from explorer.panels.studying.what_if import WhatIf
from explorer.panels.table.tools import AtTheTable
from explorer.play.match import Match, Start
from explorer.play.schedulers import beside_the_page
from explorer.study import Study


class Page(OfScreen, Box):  # type: ignore[misc]
    """A game's whole page. `match` is what it explores, and `study` is that match's study."""

    def __init__(self, match: Match, resume: bool) -> None:
        screen, layout = Screen(match, whole=True), Layout()
        self.screen = screen

        def box(name: str, *children: Widget) -> Box:
            return Box(children, _dom_classes=(f"rx-{name}",), layout=layout)

        table = box("table", Board(screen, layout), Controls(screen, layout))
        tabs = box(
            "tabs",
            Pane(screen, "tab-strip", [TabStrip], layout),
            *(widget(screen, layout) for widget in (Moves, Score, WhatIf)),
            Pane(screen, "tools", TOOLS, layout),
        )
        lesson = Pane(screen, "lesson", [LessonCard], layout)
        bar = Pane(screen, "bar", [ChancesBar], layout)
        side = box("side", bar, lesson, Log(screen, layout), Variations(screen, layout), tabs)
        top = Pane(screen, "top", [Header, NewGame, OpenDrawer, SaveDrawer], layout)
        reading = Pane(screen, "reading", [Course, QuizSheet, AtTheTable, Rulebook, RuleCard], layout)
        bridge = Bridge(screen, resume, 1 + sum(isinstance(each, Pane) for each in screen.widgets), layout)
        parts = [bridge, top, box("columns", table, side), reading]
        super().__init__(parts, _dom_classes=("rx", "rx-page"), layout=layout)
        screen.act(lambda: None)

    @property
    def study(self) -> Study:
        return self.match.study


def page(start: Match | Start) -> Page:
    """The page of a game by its name, which resumes the browser's last study; or of a game, state, study or match."""
    shown = engines.load(start) if isinstance(start, str) else start
    if isinstance(shown, Game):
        shown = board_for(shown.id).opening(shown)
    if isinstance(shown, State | Study):
        shown = Match(shown, scheduler=beside_the_page())
    if not isinstance(shown, Match):
        raise BadInput(
            f"page shows a game's name, a game, a state, a study or a match, not {quoted(start)}. "
            "For a ship, use ShipEditor(ship), or page(ship.in_flight())."
        )
    return Page(shown, resume=isinstance(start, str))


def gallery() -> HTML:
    """A picture of each game, for a notebook."""
    return HTML(gallery_html(served=False))
