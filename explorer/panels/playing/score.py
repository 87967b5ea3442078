"""The score sheet as if the game ended now. Each figure opens its rule."""

import htpy as h
from htpy import Node
from ipywidgets import Layout

from engines.core.language import N_, _
from explorer.panels.browser.markup import note, table
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel, Tab
from explorer.panels.screen import Shown


def score_sheet(panel: Panel) -> Node:
    """In a seat's view, the others' secret figures are question marks."""
    state = panel.screen.state
    seats, sheet = range(state.players), panel.match.sight.sheet(state)
    rows: list[list[Node]] = [
        [
            panel.rule_button("?" if cell is None else cell, line.rule, "rx-line")
            for cell in (line.title, *line.points)
        ]
        for line in sheet
    ]

    def total(seat: int) -> Node:
        figures = [line.points[seat] for line in sheet]
        return h.b[sum(filter(None, figures)), " + ?" * (None in figures)]

    head: list[Node] = ["", *((panel.dot(seat), state.game.name("seat", seat)) for seat in seats)]
    return h.div(".rx-sheet")[table(head, [*rows, [h.b[_("Total")], *map(total, seats)]])]


class ScorePanel(Tab):
    name, title = "score", N_("Score")

    def body(self) -> Node:
        over = self.screen.state.actor is None
        return note(_("The final score.") if over else _("As if the game ended now.")), score_sheet(self)


class Score(Pane):
    """The score sheet, line by line."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "score", [ScorePanel], layout)
