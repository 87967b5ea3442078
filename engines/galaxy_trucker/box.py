"""What is in the box: an edition's rows, checked and made ready for play."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct

from engines.core import editions
from engines.core.errors import BadInput, quoted
from engines.core.house_rules import adjusted
from engines.core.input.forms import inside
from engines.galaxy_trucker.cards import TYPES, Amount, Card, CardRow, read_card
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.squares import CENTRE, read_square
from engines.galaxy_trucker.ship.tiles import Tile

if TYPE_CHECKING:
    from engines.galaxy_trucker.expansion import Expansion

Number = Annotated[int, Meta(ge=2, le=12)]
NUMERALS = ("", "I", "II", "III")


class RuleValues(Struct, frozen=True):
    """The numbers and switches that the rules read, as printed. House rules change them."""

    timer_seconds: int | None = None
    """None for those of the edition's timer."""
    lost_tile_cost: int = 1
    goods_bonus: int = 0
    """What a block sells for beyond its price."""
    arrival_factor: int = 1
    quitters_get_full_price: bool = False


PRINTED = RuleValues()


class Route(Struct, frozen=True):
    """A flight board."""

    spaces: int
    starts: tuple[int, ...]
    finish: tuple[int, ...]
    best_looking: int
    pile: tuple[int, ...]
    timer_runs: int
    seconds: int


class Goods(Struct, frozen=True):
    price: Amount
    bank: Annotated[int, Meta(ge=0, le=200)]
    """0 for no limit."""
    added: Annotated[int, Meta(ge=0, le=200)] = 0
    """The blocks that come with the expansion's tiles."""


class Dock(Struct, frozen=True):
    """What a title pays."""

    earned: Amount
    defended: Amount
    silver: Amount
    gold: Amount


class _TileRow(Struct):
    tile: str


class BoardRow(Struct):
    first_row: Number
    first_column: Number
    squares: str
    compass: str = ""
    front_rows: str = ""
    rear_rows: str = ""


class _RouteRow(Struct):
    spaces: Annotated[int, Meta(ge=12, le=60)]
    starts: str
    finish: str
    best_looking: Amount
    pile: str
    timer_runs: Annotated[int, Meta(ge=2, le=9)]
    seconds: Annotated[int, Meta(ge=5, le=900)]


def read_numbers(text: str, field: str, counts: range, values: range) -> tuple[int, ...]:
    words = text.replace(",", " ").split()
    if len(words) not in counts or not all(word in map(str, values) for word in words):
        many = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise BadInput(
            f"{field}: expected {many} numbers from {values[0]} to {values[-1]}, got {quoted(text)}."
        )
    return tuple(map(int, words))


def _route(row: _RouteRow, values: RuleValues) -> Route:
    starts = read_numbers(row.starts, "starts", range(4, 5), range(row.spaces))
    if list(starts) != sorted(set(starts), reverse=True):
        raise BadInput("starts: each place must lie behind the one before.")
    finish = read_numbers(row.finish, "finish", range(4, 5), range(31))
    pile = read_numbers(row.pile, "pile", range(1, 5), range(1, 4))
    finish, seconds = (
        tuple(values.arrival_factor * each for each in finish),
        values.timer_seconds or row.seconds,
    )
    return Route(row.spaces, starts, finish, row.best_looking, pile, row.timer_runs, seconds)


def _hull(name: str, row: BoardRow) -> Hull:
    if not re.fullmatch(r"[#. ]{1,140}", row.squares):
        raise BadInput("squares: write each row with # and . and leave a space between rows.")
    with inside("squares"):
        squares = frozenset(
            read_square(f"{row.first_row + down},{row.first_column + right}")
            for down, signs in enumerate(row.squares.split())
            for right, sign in enumerate(signs)
            if sign == "#"
        )
    if CENTRE not in squares:
        raise BadInput(f"squares: the starting cabin needs the square {CENTRE}.")
    return Hull(name, squares)


class Box(editions.Box):
    def __init__(
        self,
        edition: editions.Edition,
        rulings: Mapping[str, str],
        expansion: Expansion,
        house_rules: tuple[Any, ...] = (),
    ) -> None:
        super().__init__(edition, rulings, house_rules)
        self.values = adjusted(PRINTED, house_rules)
        self.expansion = expansion
        self.card_types = TYPES | {name: (new.title, new.rule) for name, new in expansion.adventures.items()}
        self.tiles = self._tiles("tiles")
        self.new_tiles = self._tiles("new_tiles")
        self.base_cards = self._cards("cards")
        self.cards = self.base_cards | self._cards("new_cards")
        self.goods = edition.rows("goods", Goods)
        self.prices = {colour: goods.price + self.values.goods_bonus for colour, goods in self.goods.items()}
        self.docks = edition.rows("titles", Dock)
        self.hulls: dict[str, Hull] = {}
        for name, board in edition.rows("boards", BoardRow).items():
            with inside(f"boards.{name}"):
                self.hulls[name] = expansion.hull(_hull(name, board), board)
        self.routes: dict[int, Route] = {}
        for name, route in edition.rows("flights", _RouteRow).items():
            with inside(f"flights.{name}"):
                self.routes[NUMERALS.index(name)] = _route(route, self.values)
        self.decks = {
            (level, new): tuple(name for name, card in cards.items() if card.level == level)
            for level in self.routes
            for new, cards in ((False, self.base_cards), (True, self.cards))
        }
        """The cards of each level, without and with those of the expansion."""

    def _tiles(self, table: str) -> tuple[Tile, ...]:
        tiles = []
        for name, row in self.edition.rows(table, _TileRow).items():
            with inside(f"{table}.{name}.tile"):
                tiles.append(Tile.parse(row.tile))
        return tuple(sorted(tiles))

    def _cards(self, table: str) -> dict[str, Card]:
        cards = {}
        for name, row in self.edition.rows(table, CardRow).items():
            with inside(f"{table}.{name}"):
                cards[name] = read_card(name, row, self.card_types)
            for rule in self.house_rules:
                cards[name] = rule.card(cards[name])
        return cards
