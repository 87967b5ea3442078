"""Each seat's chance to win, as a bar that follows every move."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.analysis import chances
from explorer.panels.browser.markup import button
from explorer.panels.panel import Panel
from explorer.panels.screen import Screen

LETTERS = 45
"""So many fit the whole bar."""


def bar_is_on(screen: Screen) -> bool:
    return screen.records.read("chances", str) != "off"


class ChancesBar(Panel):
    def shown(self) -> bool:
        screen, match = self.screen, self.match
        return screen.mode == "explore" and bar_is_on(screen) and match.awaited is None and not match.editing

    def render(self) -> Node:
        screen = self.screen
        found, colours = chances(screen.state, self.match.sight.seat), screen.board.seat_colours
        roughly, parts = "~" * bool(found.doubt), []
        told = [f"{screen.game.name('seat', seat)} {roughly}{share:.0%}" for seat, share in enumerate(found)]
        for seat, share in enumerate(found):
            text = (
                told[seat]
                if share > max(0.3, len(told[seat]) / LETTERS)
                else f"{roughly}{share:.0%}" * (share > 0.1)
            )
            style = f"width:{share:.0%};background:{colours[seat % len(colours)]}"
            parts.append(h.span(style=style)[text])
        label = _("Chances to win: {0}").format(", ".join(told))
        title = " ".join((f"{label}.", found.assumes, found.doubt))
        return button(parts, screen.open_tab, "review", kind="rx-chances", aria_label=label, title=title)
