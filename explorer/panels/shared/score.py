"""The score sheet as if the game ended now. Each figure opens its rule."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import note, table
from explorer.panels.shared.panel import StagePanel
from explorer.play.sight import Figures


def total(sheet: Sequence[Figures], seat: int) -> str:
    """In a seat's view, the others' secret figures are question marks."""
    figures = [line.points[seat] for line in sheet]
    return f"{sum(filter(None, figures))}{' + ?' if None in figures else ''}"


class ScoreSheet(StagePanel):
    def render(self) -> Node:
        viewer = self.viewer
        text = _("The final score.") if viewer.position.actor is None else _("As if the game ended now.")
        return note(_("The flight that has just ended.") if viewer.interlude else text), self.table()

    def table(self) -> Node:
        seats, sheet = range(self.viewer.state.players), self.viewer.sheet()
        rows: list[list[Node]] = [
            [
                self.rule_button("?" if cell is None else cell, line.rule, "rx-line")
                for cell in (line.title, *line.points)
            ]
            for line in sheet
        ]
        head: list[Node] = ["", *((self.dot(seat), self.name(seat)) for seat in seats)]
        totals: list[Node] = [h.b[_("Total")], *(h.b[total(sheet, seat)] for seat in seats)]
        return h.div(".rx-sheet")[table(head, [*rows, totals])]

    def name(self, seat: int) -> str:
        return _("You") if seat == self.viewer.you else self.game.name("seat", seat)
