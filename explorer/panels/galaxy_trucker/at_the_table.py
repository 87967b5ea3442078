"""Galaxy Trucker's own tool at the table."""

from contextlib import suppress
from typing import Any

from htpy import Node

from engines import BadInput
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from engines.galaxy_trucker import Ship
from engines.galaxy_trucker.formats.grid import read_grid, write_grid
from engines.galaxy_trucker.ship.squares import CENTRE
from engines.galaxy_trucker.ship.tiles import START_CABIN
from explorer.panels.browser.markup import VALUE, button, labelled, note, on, row, select
from explorer.panels.galaxy_trucker.copier import Copier, launched
from explorer.panels.keeping.boxes import next_box
from explorer.panels.screen import Notice, Screen
from explorer.study import Study


class CopyShip(Copier):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._ships: list[Ship] = []
        """Each state of the copy, the latest last."""

    @property
    def game(self) -> Any:
        return next_box(self.screen)

    @property
    def ship(self) -> Ship:
        if not self._ships and isinstance(kept := self.screen.stored.get("ship"), str):
            with suppress(BadInput):
                self._ships = [read_grid(kept, self.game.box.hulls)]
        return self._ships[-1] if self._ships else Ship(self.game.box.hulls["I"], {CENTRE: START_CABIN})

    def replace_ship(self, ship: Ship) -> None:
        self._ships = [*self._ships[-99:], ship]
        self.screen.keep("ship", write_grid(ship))

    def render(self) -> Node:
        name, boards = self.ship.hull.name, {board: board for board in self.game.box.hulls}
        made_up = self.game.edition.label("boards", name, "squares") == "stand-in"
        return (
            row(
                labelled(_("Ship board"), select("board", boards, name, on(self.choose_board, VALUE))),
                button(_("Take back"), self.take_back, disabled=not self._ships, data_repeats=True),
                button(_("Explore its flight"), self.explore),
            ),
            made_up and note(_("This outline is a stand-in. Correct it under My box.")),
            super().render(),
        )

    def choose_board(self, name: str) -> None:
        hulls = self.game.box.hulls
        self.start_over(Ship(hulls[one_of(name, hulls, "ship board")], {CENTRE: START_CABIN}))

    def take_back(self) -> None:
        del self._ships[-1:]
        self.screen.keep("ship", write_grid(self._ships[-1]) if self._ships else None)
        self._passed = self._passed.intersection(self.ship.squares)
        self.choose_square("")

    def explore(self) -> None:
        ship = self.meant_ship()
        if ship.problems():
            self.fly()  # It names the first mistake, and flies nothing.
            return
        state = launched(self.game, ship)
        self.screen.open(Study(state))
        self.screen.open_tab("what-if")
        say = self.screen.game.say
        told = say(N_("{0:seat} has your ship. {1:seat} is a rival, built from the rest of the box."), 0, 1)
        if fallen := sorted(ship.squares.keys() - state.table.players[0].ship.squares.keys()):
            says = N_(
                "What lay at {0:square+} fell off at launch: it was not joined to the kind of tile that it needs."
            )
            told += " " + say(says, fallen)
        self.screen.notice = Notice(told, good=not fallen)


TOOLS = {"copy-ship": (N_("Copy a ship"), CopyShip)}
