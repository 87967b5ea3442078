"""Stepping back and forth."""

import htpy as h
from htpy import Node
from ipywidgets import Layout

from engines.core.language import _
from explorer.panels.browser.markup import VALUE, button, on, row, tick_box
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.screen import Shown


class ControlsPanel(Panel):
    def shown(self) -> bool:
        return self.screen.mode == "explore"

    def render(self) -> Node:
        match = self.match
        steps = (
            ("|◀", _("To the start"), match.first),
            ("◀", _("Undo"), match.undo),
            ("▶", _("Redo"), match.redo),
            ("▶|", _("To the end"), match.last),
        )
        buttons = [
            button(sign + "\ufe0e", step, aria_label=text, title=text, data_repeats=True)
            for sign, text, step in steps
        ]
        draws = tick_box(
            _("I choose the draws and rolls"), "draws", match.choose_draws, on(self.draws, VALUE)
        )
        return row(h.div(".rx-steps")[buttons], draws)

    def draws(self, ticked: str) -> None:
        self.match.choose_draws = bool(ticked)


class Controls(Pane):
    """Undo, redo, and the switch for choosing draws and rolls."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "controls", [ControlsPanel], layout)
