"""Which tools a game has at the table. Its own are the `TOOLS` of `explorer/panels/GAME/at_the_table.py`."""

from importlib import import_module
from pathlib import Path

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from explorer.panels.browser.markup import button, pressed
from explorer.panels.panel import Panel
from explorer.panels.screen import Screen
from explorer.panels.table.checklist import Checklist
from explorer.panels.table.score_pad import ScorePad

Tools = dict[str, tuple[str, type[Panel]]]
SHARED: Tools = {"set-up": (N_("Set up"), Checklist), "add-up": (N_("Add up"), ScorePad)}


def tools_of(screen: Screen) -> Tools:
    package = screen.game.id.replace("-", "_")
    has_own = (Path(__file__).parents[1] / package / "at_the_table.py").exists()
    own: Tools = import_module(f"explorer.panels.{package}.at_the_table").TOOLS if has_own else {}
    return (SHARED if screen.board.helper else {}) | own


class AtTheTable(Panel):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._tools = {name: (title, panel(screen)) for name, (title, panel) in tools_of(screen).items()}

    def shown(self) -> bool:
        return self.screen.mode == "table"

    def render(self) -> Node:
        chosen = self.screen.table_tool
        strip = (
            button(_(title), self.use_tool, name, aria_pressed=pressed(name == chosen))
            for name, (title, _panel) in self._tools.items()
        )
        return h.main(".rx-book.rx-at-table", data_key=f"table-{chosen}")[
            h.nav(".rx-row.rx-strip", aria_label=_("At the table"))[strip], self._tools[chosen][1].render()
        ]

    def use_tool(self, name: str) -> None:
        self.screen.table_tool = name
