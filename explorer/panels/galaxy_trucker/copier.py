"""Copying a ship from the table: a square, then a kind, then one of the box's tiles that fit there."""

from collections import Counter
from functools import lru_cache, partial
from random import Random
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from engines import CHANCE
from engines.core.language import N_, _
from engines.core.questions import Answer
from engines.core.state import State
from engines.galaxy_trucker import Ship, Tile, build_ship, places
from engines.galaxy_trucker.formats.grid import read_grid, write_grid
from engines.galaxy_trucker.ship.problems import misfits
from engines.galaxy_trucker.ship.squares import BESIDE, COLUMN, OPPOSITE, ROW
from engines.galaxy_trucker.ship.tiles import KINDS, START_CABIN
from explorer.analysis.asking import Progress, ask
from explorer.boards.board import Sign
from explorer.boards.drawing import Drawing
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.grid import OUTWARD
from explorer.boards.svg import drawing_svg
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
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Notice
from explorer.panels.shared.signs import sign_svg

AT_A_GLANCE, ON_A_SCREEN = 12, 20


@lru_cache(maxsize=1024)
def _picture(tile: Tile) -> Node:
    return sign_svg(Sign(str(tile), tile_art(tile), 100, 100, ()))


@lru_cache(maxsize=1024)
def _among_neighbours(tile: Tile, neighbours: str) -> Node:
    """`neighbours` is the id of their picture, which all the offers share."""
    art = Markup(drawing_svg(tile_art(tile)))
    return Markup(
        h.svg(".rx-sign", viewBox="-74 -74 148 148")[Markup('<use href="#{}"/>').format(neighbours), art]
    )


def _neighbours(ship: Ship, square: str, name: str) -> Node:
    beside = Drawing()
    for other, (across, down) in zip(BESIDE[square], OUTWARD, strict=True):
        if other in ship.squares:
            beside.put(tile_art(ship.squares[other]), 100 * across, 100 * down)
    return h.svg(".rx-defs", aria_hidden="true")[
        Markup('<defs><g id="{}" opacity=".7">{}</g></defs>').format(name, Markup(drawing_svg(beside)))
    ]


def _variety(tile: Tile) -> str:
    """What sets a tile apart at a glance from others of its kind."""
    if tile.capacity:
        return f"×{tile.capacity}"
    return "".join("▲▶▼◀"[side] for side in (tile.covers if tile.barrel is None else (tile.barrel,)))


def _sides(tile: Tile) -> str:
    return f"({len(tile.connectors)} sides)" if len(tile.connectors) > 1 else "(1 side)"


def _sorted_out(tiles: list[Tile]) -> dict[str, list[Tile]]:
    """By title. A kind with too many tiles to take in is split by variety, and then by sides with connectors."""
    tiles = sorted(
        tiles, key=lambda tile: (tile.kind, tile.turn, tile.capacity, len(tile.connectors), tile.sides)
    )
    titles = {tile: _(KINDS[tile.kind].title) for tile in tiles}
    for most, split in ((AT_A_GLANCE, _variety), (ON_A_SCREEN, _sides)):
        counts = Counter(titles.values())
        titles |= {
            tile: f"{title} {split(tile)}".strip() for tile, title in titles.items() if counts[title] > most
        }
    groups: dict[str, list[Tile]] = {}
    for tile, title in titles.items():
        groups.setdefault(title, []).append(tile)
    return groups


def launched(game: Any, ship: Ship) -> State[Any]:
    """The ship crewed by rule of thumb, just ahead of a rival that is built from the rest of the box.

    Alone it would be spared every Combat Zone and Sabotage.
    """
    left = Counter(tile.pattern for tile in game.box.tiles) - Counter(
        tile.pattern for tile in ship.squares.values()
    )
    rival = build_ship(ship.hull, list(left.elements()), Random(0).randrange, tries=3)
    players = [{"ship": each.texts(), "reversed": each.hull.reversed} for each in (ship, rival)]
    position = {
        "board": ship.hull.name,
        "phase": "launch",
        "players": players,
        "options": {"may_give_up": True},
    }
    state: State[Any] = game.position(position)
    while state.table.phase == "launch" and state.actor not in (None, CHANCE):
        state = state.play(game.strategy.shortlist(state)[0])
    return state


def fallen_off(ship: Ship, state: State[Any]) -> str:
    """A sentence on the tiles that the ship lost at launch, if any."""
    fallen = sorted(ship.squares.keys() - state.table.players[0].ship.squares.keys())
    says = N_(
        "What lay at {0:square+} fell off at launch: it was not joined to the kind of tile that it needs."
    )
    return state.game.say(says, fallen) if fallen else ""


def _flown(state: State[Any], progress: Progress) -> Answer:
    return ask(state, "flight", state.game.name("seat", 0), progress=progress)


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
    _typed: tuple[Ship, str] | None = None
    """A text that has not been used yet, and the ship that it was typed over."""

    @property
    def ship(self) -> Ship:
        raise NotImplementedError

    def replace_ship(self, ship: Ship) -> None:
        raise NotImplementedError

    @property
    def game(self) -> Any:
        return self.shell.viewer().game

    @property
    def square(self) -> str:
        return (
            self._square if self._square in self.ship.hull.squares else next_square(self.ship, self._passed)
        )

    @property
    def _text(self) -> str:
        return self._typed[1] if self._typed and self._typed[0] == self.ship else write_grid(self.ship)

    def _offers(self) -> dict[str, list[Tile]]:
        """Each tile of the box as it could lie on the square."""
        box, square, ship = self.game.box, self.square, self.ship
        others = {at: tile for at, tile in ship.squares.items() if at != square}
        apart = others.keys().isdisjoint(BESIDE[square])  # Its neighbours are still to be copied.
        tiles = (*box.tiles, *(box.new_tiles if self._expansion else ()), *[START_CABIN] * self._misfits)
        turned = dict.fromkeys(each for tile in tiles for each in tile.rotations)
        anything = self._misfits or apart
        return _sorted_out(
            [each for each in turned if anything or not any(misfits(ship.hull, others, square, each))]
        )

    def _grid(self) -> Node:
        ship, current = self.ship, self.square
        risks = self._answer[1].marks if self._answer and self._answer[0] == ship else {}
        top, left = (min(of[square] for square in ship.hull.squares) - 1 for of in (ROW, COLUMN))
        return h.div(".rx-ship")[
            (
                button(
                    [
                        _picture(ship.squares[square]) if square in ship.squares else square,
                        h.b[risk.text] if (risk := risks.get(places.square(0, square))) else None,
                    ],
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
            return note(_("Choose a square to fill or change it."))
        offers = self._offers()
        neighbours = f"beside-{self.shell.key}"
        if chosen := offers.get(self._kind):
            choices = [
                button(_among_neighbours(tile, neighbours), self.put, str(tile), aria_label=str(tile))
                for tile in chosen
            ]
        else:
            choices = [
                button([_picture(tiles[0]), h.small[title]], self.choose_kind, title, aria_label=title)
                for title, tiles in offers.items()
            ]
        return (
            row(
                h.h3[_("What lies at {0}?").format(square)],
                button(_("Nothing"), self.put, "", data_repeats=True, data_key="nothing"),
                bool(chosen) and button(_("◂ Another kind"), self.choose_kind, ""),
            ),
            _neighbours(self.ship, square, neighbours),
            h.div(".rx-palette.rx-offers" if chosen else ".rx-palette")[choices],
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
        whose = _("Your ship"), _("The rival")
        says = _(
            "It starts just ahead of one rival, built from the rest of the box. Both are crewed and flown by rule "
            "of thumb. Each tile above shows its chance of being lost."
        )
        return h.div(".rx-answer")[
            h.p[h.span(".rx-label")[answer.accuracy]],
            table(
                ["", *answer.columns[1:]],
                [[who, *each.cells[1:]] for who, each in zip(whose, answer.rows, strict=True)],
            ),
            note(says),
        ]

    def render(self) -> Node:
        text = h.textarea(
            on(self.type_grid, VALUE), name="grid", rows=7, wrap="off", aria_label=_("The ship as text")
        )[self._text]
        return h.div(".rx-stack.rx-copier")[
            self._grid(),
            self._flight() or self._palette(),
            row(button(_("Check it and fly"), self.fly, kind="main")),
            h.details(data_key="text")[
                h.summary[_("The ship as text")],
                h.form(".rx-stack", on(self.paste, FIELDS))[text, row(submit(_("Use this text"), ""))],
            ],
        ]

    def choose_square(self, square: str) -> None:
        self._square, self._kind, self._answer = square, "", None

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
        self._typed = None

    def start_over(self, ship: Ship) -> None:
        self.replace_ship(ship)
        self._passed, self._square, self._kind, self._typed = frozenset(), "", "", None

    def type_grid(self, text: str) -> None:
        self._typed = self.ship, text

    def paste(self, fields: Fields) -> None:
        self.start_over(read_grid(fields["grid"], self.game.box.hulls))

    def meant_ship(self) -> Ship:
        """Whoever pastes a text and goes straight on means that ship."""
        if self._text.split() not in ([], write_grid(self.ship).split()):
            self.start_over(read_grid(self._text, self.game.box.hulls))
        return self.ship

    def fly(self) -> None:
        ship = self.meant_ship()
        if problems := ship.problems():
            square, side = problems[0].square, problems[0].side
            if side is not None and ship.squares.get(square) == START_CABIN:
                square = BESIDE[square][side]  # Of the two, only this can have been miscopied.
            self.choose_square(square)
            self.say(Notice(problems[0].reason, problems[0].rule))
            return
        state = launched(self.game, ship)
        self.say(Notice(fallen_off(ship, state)))
        self.shell.jobs.start(_("Working it out"), partial(_flown, state), partial(self._show, ship))

    def _show(self, ship: Ship, answer: Answer) -> None:
        self._answer = ship, answer
