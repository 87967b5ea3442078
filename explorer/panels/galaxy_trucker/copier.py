"""Copying a ship from the table: a square, then a kind, then one of the box's tiles that fit there."""

from functools import lru_cache, partial
from typing import Any

import htpy as h
from htpy import Node

from engines.core.language import _
from engines.core.questions import Answer
from engines.galaxy_trucker import Ship, Tile
from engines.galaxy_trucker.formats.grid import read_grid, write_grid
from engines.galaxy_trucker.ship.problems import misfits
from engines.galaxy_trucker.ship.squares import BESIDE, COLUMN, OPPOSITE, ROW
from engines.galaxy_trucker.ship.tiles import KINDS, START_CABIN
from explorer.analysis import ask
from explorer.boards.board import Sign
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.panels.browser.markup import (
    FIELDS,
    VALUE,
    Fields,
    button,
    note,
    on,
    pressed,
    row,
    submit,
    table,
    tick_box,
)
from explorer.panels.learning.signs import sign_svg
from explorer.panels.panel import Panel
from explorer.panels.screen import Notice


@lru_cache(maxsize=1024)
def _picture(tile: Tile) -> Node:
    return sign_svg(Sign(str(tile), tile_art(tile), 100, 100, ()))


def next_square(ship: Ship, passed: frozenset[str]) -> str:
    """The empty square that most connectors face, since the fewest tiles fit there."""

    def connectors(square: str) -> int:
        beside = (ship.squares.get(other) for other in BESIDE[square])
        return sum(tile is not None and OPPOSITE[side] in tile.connectors for side, tile in enumerate(beside))

    empty = sorted(ship.hull.squares - ship.squares.keys() - passed)
    return max(filter(connectors, empty), key=connectors, default="")


class Copier(Panel):
    _square = _kind = ""
    _passed = frozenset[str]()
    """The squares that were offered and left empty."""
    _misfits = _expansion = False
    _answer: tuple[Ship, Answer] | None = None

    @property
    def ship(self) -> Ship:
        raise NotImplementedError

    def replace_ship(self, ship: Ship) -> None:
        raise NotImplementedError

    @property
    def game(self) -> Any:
        return self.screen.game

    @property
    def square(self) -> str:
        return (
            self._square if self._square in self.ship.hull.squares else next_square(self.ship, self._passed)
        )

    def _offers(self) -> dict[str, list[Tile]]:
        """By kind, each tile of the box as it could lie on the square. Those that are left in the box come first."""
        box, square, ship = self.game.box, self.square, self.ship
        others = {at: tile for at, tile in ship.squares.items() if at != square}
        used = {tile.pattern for tile in others.values()}
        apart = others.keys().isdisjoint(BESIDE[square])  # Its neighbours are still to be copied.
        offers: dict[str, list[Tile]] = {}
        tiles = dict.fromkeys(
            (*box.tiles, *(box.new_tiles if self._expansion else ()), *[START_CABIN] * self._misfits)
        )
        in_order = sorted(tiles, key=lambda tile: tile.pattern in used)
        for tile in dict.fromkeys(turned for each in in_order for turned in each.rotations):
            if self._misfits or apart or not any(misfits(ship.hull, others, square, tile)):
                offers.setdefault(tile.kind, []).append(tile)
        return offers

    def _grid(self) -> Node:
        ship, current = self.ship, self.square
        top, left = (min(of[square] for square in ship.hull.squares) - 1 for of in (ROW, COLUMN))
        return h.div(".rx-ship")[
            (
                button(
                    _picture(ship.squares[square]) if square in ship.squares else square,
                    self.choose_square,
                    square,
                    style=f"grid-area: {ROW[square] - top} / {COLUMN[square] - left}",
                    aria_label=_("Square {0}").format(square),
                    aria_pressed=pressed(square == current),
                )
                for square in sorted(ship.hull.squares)
            )
        ]

    def _palette(self) -> Node:
        if not (square := self.square):
            return note(_("Click a square to fill or change it."))
        offers = self._offers()
        if self._kind in offers:
            back = button("◀", self.choose_kind, "", aria_label=_("Back to the kinds of tile"))
            choices = [
                back,
                *(
                    button(_picture(tile), self.put, str(tile), aria_label=str(tile), data_repeats=True)
                    for tile in offers[self._kind]
                ),
            ]
        else:
            choices = [
                button(
                    [_picture(tiles[0]), h.small[title]],
                    self.choose_kind,
                    kind,
                    aria_label=title,
                    data_repeats=True,
                )
                for kind, tiles in sorted(offers.items())
                if (title := _(KINDS[kind].title))
            ]
        return (
            row(
                h.h3[_("What lies at {0}?").format(square)],
                button(_("Nothing"), self.put, "", data_repeats=True),
            ),
            h.div(".rx-palette")[choices],
            row(
                tick_box(_("Misfits too"), "misfits", self._misfits, on(self.offer_misfits, VALUE)),
                tick_box(
                    _("The expansion's tiles (stand-ins)"),
                    "new-tiles",
                    self._expansion,
                    on(self.offer_new, VALUE),
                ),
            ),
        )

    def _flight(self) -> Node:
        if not self._answer or self._answer[0] != self.ship:
            return None
        answer = self._answer[1]
        return h.div(".rx-answer")[
            h.p[h.span(".rx-label")[answer.standing], " ", answer.summary],
            table(answer.columns[1:], [answer.rows[0].cells[1:]]),
            note(_("It flies alone with a human crew, so Combat Zones and Sabotage pass it by.")),
        ]

    def render(self) -> Node:
        text = h.textarea(name="grid", rows=7, wrap="off", aria_label=_("The ship as text"))[
            write_grid(self.ship)
        ]
        return h.div(".rx-stack.rx-copier")[
            self._grid(),
            self._palette(),
            row(button(_("Check it and fly"), self.fly, kind="main")),
            self._flight(),
            h.details[
                h.summary[_("The ship as text")],
                h.form(".rx-stack", on(self.paste, FIELDS))[text, row(submit(_("Use this text"), ""))],
            ],
        ]

    def choose_square(self, square: str) -> None:
        self._square, self._kind = square, ""

    def choose_kind(self, kind: str) -> None:
        self._kind = kind

    def offer_misfits(self, ticked: str) -> None:
        self._misfits = bool(ticked)

    def offer_new(self, ticked: str) -> None:
        self._expansion = bool(ticked)

    def put(self, tile: str) -> None:
        square, rest = self.square, self.ship.minus(self.ship.squares.keys() & {self.square})
        self.replace_ship(rest.plus(square, Tile.parse(tile)) if tile else rest)
        self._passed, self._square, self._kind, self._misfits = self._passed | {square}, "", "", False

    def start_over(self, ship: Ship) -> None:
        self.replace_ship(ship)
        self._passed, self._square, self._kind = frozenset(), "", ""

    def paste(self, fields: Fields) -> None:
        self.start_over(read_grid(fields["grid"], self.game.box.hulls))

    def fly(self) -> None:
        ship = self.ship
        if problems := ship.problems():
            self.choose_square(problems[0].square)
            self.screen.notice = Notice(problems[0].reason, problems[0].rule)
            return
        work = partial(ask, ship.in_flight(game=self.game), "flight", "", 0)
        self.screen.start(_("Working it out"), work, partial(self._show, ship))

    def _show(self, ship: Ship, answer: Answer) -> None:
        self._answer = ship, answer
