"""Which tools a game has at the table. Its own are the `TOOLS` of `explorer/panels/GAME/at_the_table.py`."""

from importlib import import_module
from pathlib import Path

import htpy as h
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.boards.board import board_for
from explorer.panels.browser.markup import button, pressed
from explorer.panels.rules.search import RuleSearch
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.differences import Differences
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.library import Library
from explorer.panels.table.checklist import Checklist
from explorer.panels.table.score_pad import ScorePad
from explorer.panels.table.sheet import TableTool

Tools = dict[str, tuple[str, type[TableTool]]]
SHARED: Tools = {"set-up": (N_("Set up"), Checklist), "add-up": (N_("Add up"), ScorePad)}


class Ask(TableTool):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell, library)
        self._search = RuleSearch(shell, most=6)

    def render(self) -> Node:
        return self._search.render()


def tools_of(game: str) -> Tools:
    package = game.replace("-", "_")
    has_own = (Path(__file__).parents[1] / package / "at_the_table.py").exists()
    own: Tools = import_module(f"explorer.panels.{package}.at_the_table").TOOLS if has_own else {}
    return (SHARED if board_for(game).helper else {}) | own | {"ask": (N_("Ask the rules"), Ask)}


class AtTheTable(Activity):
    name, label_text = "table", N_("At the table")

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        tools = tools_of(library.records.game)
        self._tools = {name: (title, panel(shell, library)) for name, (title, panel) in tools.items()}
        self._chosen = next(iter(tools))

    @property
    def address(self) -> str:
        return f"table={self._chosen}"

    def enter(self, detail: str) -> None:
        self._chosen = one_of(detail or self._chosen, self._tools, "tool")

    def reading(self) -> Node:
        chosen = self._chosen
        strip = (
            button(_(title), self.enter, name, aria_pressed=pressed(name == chosen))
            for name, (title, _panel) in self._tools.items()
        )
        return h.main(".rx-book.rx-at-table", data_key=f"table-{chosen}")[
            h.nav(".rx-row.rx-strip", aria_label=_("At the table"))[strip],
            Differences(self.shell).render(),
            self._tools[chosen][1].render(),
        ]
