"""The strip of tabs."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import button, pressed
from explorer.panels.correcting.my_box import MyBox
from explorer.panels.learning.teach import Teach
from explorer.panels.panel import Panel, Tab
from explorer.panels.playing.moves import MovesPanel
from explorer.panels.playing.score import ScorePanel
from explorer.panels.studying.bots import Bots
from explorer.panels.studying.compare import Compare
from explorer.panels.studying.editor import Editor
from explorer.panels.studying.review import ReviewTab
from explorer.panels.studying.what_if import WhatIfPanel

TOOLS: tuple[type[Tab], ...] = (ReviewTab, Compare, Bots, Editor, MyBox, Teach)
"""The tabs that only a whole page has."""
TABS: tuple[type[Tab], ...] = (MovesPanel, ScorePanel, WhatIfPanel, *TOOLS)


class TabStrip(Panel):
    def shown(self) -> bool:
        return self.screen.mode == "explore"

    def render(self) -> Node:
        screen = self.screen
        tabs = [
            button(_(tab.title), screen.open_tab, tab.name, aria_pressed=pressed(tab.name == screen.tab))
            for tab in TABS
        ]
        return h.nav(".rx-strip", aria_label=_("Tools"))[tabs]
