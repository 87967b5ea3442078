"""The strip of tabs."""

from engines.core.input.forms import one_of
from engines.core.language import _
from explorer.panels.bots import Bots
from explorer.panels.compare import Compare
from explorer.panels.editor import Editor
from explorer.panels.markup import Html, button, h
from explorer.panels.moves import Moves
from explorer.panels.my_box import MyBox
from explorer.panels.pane import Click, Panel
from explorer.panels.score import Score
from explorer.panels.tab import Tab
from explorer.panels.teach import Teach
from explorer.panels.what_if import WhatIf

TABS: tuple[type[Tab], ...] = (Moves, Score, WhatIf, Compare, Bots, Editor, MyBox, Teach)


class TabStrip(Panel):
    def shown(self) -> bool:
        return self.session.mode == "explore"

    def render(self) -> Html:
        chosen = self.session.tab
        tabs = (
            button(_(tab.title), "tab", tab.name, aria_pressed=str(tab.name == chosen).lower())
            for tab in TABS
        )
        return h("nav.rx-strip", tabs, aria_label=_("Tools"))

    def do_tab(self, click: Click) -> None:
        session = self.session
        was_editing, session.tab = session.editing, one_of(click.arg, [tab.name for tab in TABS], "tab")
        session.rule = ""
        if session.editing != was_editing:
            session.picked = {}
            session.stop_bots()
