"""Each seat's chance to win, as a bar that follows every move."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.analysis import chances
from explorer.panels.browser.markup import button
from explorer.panels.shared.panel import StagePanel
from explorer.play.sight import NOBODY
from explorer.storage.records import Records

LETTERS = 45
"""So many fit the whole bar."""


def bar_is_on(records: Records) -> bool:
    return records.read("chances", str) != "off"


class ChancesBar(StagePanel):
    def render(self) -> Node:
        viewer = self.viewer
        if not bar_is_on(self.shell.records) or viewer.seat == NOBODY or viewer.editing:
            return None
        found = chances(viewer.position, viewer.seat)
        roughly, parts = "~" * bool(found.doubt), []
        told = [f"{self.game.name('seat', seat)} {roughly}{share:.0%}" for seat, share in enumerate(found)]
        for seat, share in enumerate(found):
            text = (
                told[seat]
                if share > max(0.3, len(told[seat]) / LETTERS)
                else f"{roughly}{share:.0%}" * (share > 0.1)
            )
            style = f"width:{share:.0%};background:{self.colour(seat)}"
            parts.append(h.span(style=style)[text])
        label = _("Chances to win: {0}").format(", ".join(told))
        title = " ".join((f"{label}.", found.assumes, found.doubt))
        return button(
            parts, self.shell.go.turn_to, "explore=review", kind="rx-chances", aria_label=label, title=title
        )
