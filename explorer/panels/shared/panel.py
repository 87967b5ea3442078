"""A panel draws one part of a page as HTML, and its methods answer the clicks."""

from typing import Any

import htpy as h
from htpy import Node

from engines import CHANCE
from engines.core.game import Game
from engines.core.language import _
from engines.core.steps import Move
from explorer.boards.board import board_for
from explorer.panels.browser.markup import button, note
from explorer.panels.shared.shell import Notice, Shell
from explorer.panels.shared.stage import Stage
from explorer.play.viewer import Viewer


class Panel:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def game(self) -> Game[Any]:
        return self.shell.viewer().game

    def render(self) -> Node:
        raise NotImplementedError

    def say(self, notice: Notice) -> None:
        self.shell.messages.say(notice)

    def rule_button(self, label: Node, rule: str, kind: str) -> h.Element:
        return button(label, self.shell.messages.open_rule, rule, kind=kind)

    def cite(self, rule: str) -> h.Element:
        return self.rule_button(rule, rule, "rx-cite")

    def colour(self, seat: int | None) -> str:
        colours = board_for(self.game.id).seat_colours
        return "#a6b3d1" if seat is None or seat == CHANCE else colours[seat % len(colours)]

    def dot(self, seat: int | None) -> h.Element:
        return h.i(".rx-dot", style=f"background:{self.colour(seat)}")


class StagePanel(Panel):
    """A panel beside a board. All that it knows of the game comes from the viewer."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.shell)
        self.stage = stage

    @property
    def viewer(self) -> Viewer:
        return self.stage.viewer

    @property
    def game(self) -> Game[Any]:
        return self.viewer.game

    def play_button(
        self, label: Node, *moves: Move | str, kind: str = "", title: str | None = None
    ) -> h.Element:
        return button(label, self.stage.play, *map(str, moves), kind=kind, title=title)

    def needs_open_cards(self, why: str) -> Node:
        return note(why), self.viewer.is_host and button(
            _("Open all cards"), self.open_all_cards, kind="main"
        )

    def open_all_cards(self) -> None:
        self.viewer.set_view(None)
