"""Galaxy Trucker's own tool at the table."""

from contextlib import suppress
from typing import Any

from htpy import Node
from msgspec import Struct

from engines import BadInput
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from engines.galaxy_trucker import Ship
from engines.galaxy_trucker.formats.grid import read_grid, write_grid
from engines.galaxy_trucker.ship.squares import CENTRE
from engines.galaxy_trucker.ship.tiles import START_CABIN
from explorer.panels.browser.markup import VALUE, button, labelled, note, on, row, select
from explorer.panels.galaxy_trucker.copier import Copier, fallen_off, launched
from explorer.panels.shared.shell import Notice
from explorer.panels.table.sheet import TableTool
from explorer.study import Study

TAKE_BACKS = 100


class _Copies(Struct):
    grids: list[str] = []
    """Each state of the copy, the latest last."""
    at: int = -1


class CopyShip(Copier, TableTool):
    @property
    def game(self) -> Any:
        return self.library.next_box()

    @property
    def _copies(self) -> _Copies:
        return self.shell.records.read("ship", _Copies) or _Copies()

    @property
    def ship(self) -> Ship:
        copies, hulls = self._copies, self.game.box.hulls
        with suppress(BadInput, IndexError):
            return read_grid(copies.grids[copies.at], hulls)
        return Ship(hulls["I"], {CENTRE: START_CABIN})

    def replace_ship(self, ship: Ship) -> None:
        copies = self._copies
        earlier = copies.grids[: copies.at + 1] or [write_grid(self.ship)]
        grids = [*earlier[-TAKE_BACKS:], write_grid(ship)]
        self.shell.records.update("ship", grids=grids, at=len(grids) - 1)

    def render(self) -> Node:
        name, boards = self.ship.hull.name, {board: board for board in self.game.box.hulls}
        copies = self._copies
        made_up = self.game.edition.label("boards", name, "squares") == "stand-in"
        return (
            row(
                labelled(_("Ship board"), select("board", boards, name, on(self.choose_board, VALUE))),
                button(_("Take back"), self.step, -1, disabled=copies.at < 1, data_repeats=True),
                copies.at + 1 < len(copies.grids) and button(_("Redo"), self.step, 1, data_repeats=True),
                button(_("Explore its flight"), self.explore),
            ),
            made_up and note(_("This outline is a stand-in. Correct it under My box.")),
            super().render(),
        )

    def choose_board(self, name: str) -> None:
        hulls = self.game.box.hulls
        self.start_over(Ship(hulls[one_of(name, hulls, "ship board")], {CENTRE: START_CABIN}))

    def step(self, by: int) -> None:
        self.shell.records.update("ship", at=self._copies.at + by)
        self._passed = self._passed.intersection(self.ship.squares)
        self.choose_square("")

    def explore(self) -> None:
        ship = self.meant_ship()
        if ship.problems():
            self.fly()  # It names the first mistake, and flies nothing.
            return
        state = launched(self.game, ship)
        self.shell.go.open(Study(state), "explore=what-if")
        told = self.game.say(
            N_("{0:seat} has your ship. {1:seat} is a rival, built from the rest of the box."), 0, 1
        )
        fallen = fallen_off(ship, state)
        self.say(Notice(f"{told} {fallen}".strip(), good=not fallen))


TOOLS = {"copy-ship": (N_("Copy a ship"), CopyShip)}
