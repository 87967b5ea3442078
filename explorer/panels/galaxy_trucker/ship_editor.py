"""A ship by itself, with the editor's tools."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node
from ipywidgets import Layout, ValueWidget
from traitlets import Instance, Unicode, observe

import engines
from engines import BadInput
from engines.core.errors import quoted
from engines.core.language import _
from engines.galaxy_trucker import Ship
from explorer.boards.board import Look
from explorer.boards.scene import Room
from explorer.panels.browser.markup import button, pressed, row
from explorer.panels.galaxy_trucker.copier import Copier
from explorer.panels.shared.panel import StagePanel
from explorer.panels.widgets import Board, LooseStage
from explorer.play import Match
from explorer.play.changes import one_change
from explorer.play.match import Start
from explorer.play.viewer import Viewer
from explorer.study import Study


def _position(ship: Ship) -> dict[str, Any]:
    player = {"ship": ship.texts(), "reversed": ship.hull.reversed}
    return {"board": ship.hull.name, "phase": "building", "players": [player, {}]}


def _ship(viewer: Viewer) -> Ship:
    ship: Ship = viewer.state.table.players[0].ship
    return ship


class _ShipStage(LooseStage):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.editing = True
        self.attend(watched=False)

    def look(self, room: Room | None) -> Look[Any]:
        return replace(super().look(room), alone=True)


class Problems(StagePanel):
    def render(self) -> Node:
        problems = [h.li[each.reason, " ", self.cite(each.rule)] for each in _ship(self.viewer).problems()]
        undoing = not self.viewer.drafts.can_take_back
        return h.div(".rx-prompt.rx-checks")[
            h.ul(".rx-problems.rx-scroll", tabindex=0)[problems] if problems else h.span[_("✓ No problems.")],
            button(_("Take back"), self.viewer.undo, kind="rx-end", disabled=undoing, data_repeats=True),
        ]


class QuickCopy(Copier, StagePanel):
    _open = False

    @property
    def ship(self) -> Ship:
        return _ship(self.viewer)

    def replace_ship(self, ship: Ship) -> None:
        if ship != self.ship:
            self.viewer.drafts.change(lambda position: position.update(_position(ship)))

    def render(self) -> Node:
        return row(
            button(_("Copy a ship quickly"), self.toggle, aria_expanded=pressed(self._open))
        ), self._open and super().render()

    def toggle(self) -> None:
        self._open = not self._open


class ShipEditor(Board, ValueWidget):  # type: ignore[misc]
    """`value` is the ship: set it or observe it. `ship` may also be a board's name, for a bare starting cabin."""

    value = Instance(Ship)
    description = Unicode()
    """A label above it, which `interact` sets to the name of the argument."""

    def __init__(self, ship: Ship | str = "I", layout: Layout | None = None, **traits: Any) -> None:
        ship = traits.pop("value", ship)
        if not isinstance(ship, Ship | str):
            raise BadInput(f'ShipEditor takes a Ship or a board\'s name such as "II", not {quoted(ship)}.')
        start = _position(ship) if isinstance(ship, Ship) else {"board": ship, "phase": "building"}
        game = engines.load("galaxy-trucker")
        match = Match(game.position({"players": [{}, {}]} | start))
        with one_change():
            super().__init__(match, layout, **traits)
            self.value = ship if isinstance(ship, Ship) else _ship(self.stage.viewer)
            self.stage.viewer.watch(self._tell)

    def _stage_for(self, match: Match | Start) -> LooseStage:
        assert isinstance(match, Match)
        return _ShipStage(match)

    def _above(self) -> Callable[[], Node]:
        problems, copier = Problems(self.stage), QuickCopy(self.stage)
        return lambda: (self.description and h.h2[self.description], problems.render(), copier.render())

    @observe("description")
    def _relabelled(self, _change: object) -> None:
        self.stage.shell.act(lambda: None)

    @observe("value")
    def _set_from_python(self, _change: object) -> None:
        shown = _ship(self.stage.viewer)
        if self.value.texts() != shown.texts() or self.value.hull != shown.hull:
            self.match.open(Study(self.match.game.position(_position(self.value))))

    def _tell(self) -> None:
        self.value = _ship(self.stage.viewer)
