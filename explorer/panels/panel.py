"""A panel draws one part of a screen as HTML, and its methods answer the clicks."""

from typing import ClassVar

import htpy as h
from htpy import Node

from engines import CHANCE
from engines.core.language import _
from engines.core.steps import Move
from explorer.panels.browser.markup import button, note
from explorer.panels.screen import Screen
from explorer.play import Match


class Panel:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    @property
    def match(self) -> Match:
        return self.screen.match

    def shown(self) -> bool:
        return True

    def render(self) -> Node:
        raise NotImplementedError

    def rule_button(self, label: Node, rule: str, kind: str) -> h.Element:
        return button(label, self.screen.open_rule, rule, kind=kind)

    def cite(self, rule: str) -> h.Element:
        return self.rule_button(rule, rule, "rx-cite")

    def play_button(
        self, label: Node, *moves: Move | str, kind: str = "", title: str | None = None
    ) -> h.Element:
        return button(label, self.screen.play, *map(str, moves), kind=kind, title=title)

    def needs_open_cards(self, why: str) -> Node:
        return note(why), button(_("Open all cards"), self.screen.open_all_cards, kind="main")

    def dot(self, seat: int | None) -> h.Element:
        """A seat's colour."""
        colours = self.screen.board.seat_colours
        colour = "#a6b3d1" if seat is None or seat == CHANCE else colours[seat % len(colours)]
        return h.i(".rx-dot", style=f"background:{colour}")


class Tab(Panel):
    """A panel that has a place in the page's strip of tabs."""

    name: ClassVar[str]
    title: ClassVar[str]

    def shown(self) -> bool:
        return self.screen.shows(self.name)

    def body(self) -> Node:
        raise NotImplementedError

    def render(self) -> Node:
        return h.div(".rx-scroll.rx-tab", data_key=self.name, tabindex=0)[self.body()]
