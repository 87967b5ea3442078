"""What is in the box: boards, cities and junk tiles."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import Annotated, Literal, get_args
from unicodedata import normalize

import networkx as nx
from msgspec import Meta, Struct

from engines.core.editions import Box, Edition
from engines.core.errors import BadInput, quoted
from engines.core.house_rules import HouseRule, adjusted
from engines.core.input.forms import inside, one_of, tidy

Source = Literal["earth", "moon", "mars"]
SOURCES: tuple[Source, ...] = get_args(Source)
START = "kepler"
MAX_VALUE = 20
Value = Annotated[int, Meta(ge=1, le=MAX_VALUE)]
Players = Annotated[int, Meta(ge=2, le=5)]
Name = Annotated[str, Meta(min_length=1, max_length=24)]


class Tile(Struct, frozen=True, order=True, cache_hash=True, gc=False):
    value: Value
    destination: str = ""
    """Empty for a starter."""

    def __str__(self) -> str:
        return f"{self.value} {self.destination}".rstrip()


STARTERS = (Tile(1), Tile(1), Tile(2))


class RuleValues(Struct, frozen=True):
    """The numbers and switches that the rules read, as printed. House rules change them."""

    cargo_limit: int | None = None
    starting_tiles: int = 1
    """From each stack."""
    hit_drops: int = 1
    safe_deliveries: bool = False
    unused_tiles: int = 0
    """A stack counts as empty when it is down to so many."""


PRINTED = RuleValues()


class Planet(Struct, frozen=True):
    """A location board."""

    name: Name
    ring: tuple[str, ...]
    """Its orbit, clockwise, with the transfer points that belong to its neighbours."""
    spin: Literal[1, -1]
    """Neighbouring boards turn opposite ways, like gears."""
    stack: Source
    players: Players


class City(Struct, frozen=True):
    name: Name
    board: str


class _TileRow(Struct):
    source: Source
    value: Value
    destination: str
    players: Players


class _NightRow(Struct):
    points: Annotated[int, Meta(ge=0, le=99)]


def _pieces(name: str) -> list[str]:
    """What becomes of a name in a list that is split at its commas."""
    return [piece for piece in tidy(name).split(",") if piece]


class JunkBox(Box):
    def __init__(
        self, edition: Edition, rulings: Mapping[str, str], house_rules: tuple[HouseRule, ...] = ()
    ) -> None:
        super().__init__(edition, rulings, house_rules)
        self.values = adjusted(PRINTED, house_rules)
        boards = edition.rows("boards", Planet)
        self.cities = {
            city: City(row.name, one_of(row.board, boards, "board", f"cities.{city}.board"))
            for city, row in edition.rows("cities", City).items()
        }
        self.new_names = {city: row.name for city, row in self.cities.items() if tidy(row.name) != city}
        self._misread: dict[str, str] = {}
        self.boards = {board: self._with_ring(board, row) for board, row in boards.items()}
        self._check_orbits()
        self.night = {board: row.points for board, row in edition.rows("night", _NightRow).items()}
        rows = edition.rows("tiles", _TileRow)
        self.tile_rows = {
            name: Tile(row.value, self._city_in_row(row.destination, f"tiles.{name}.destination"))
            for name, row in rows.items()
        }
        self._tiles = {name: (row, self.tile_rows[name]) for name, row in rows.items()}
        self.stack_of = {
            city: SOURCES.index(self.boards[row.board].stack) for city, row in self.cities.items()
        }
        self.stacks = {players: self._stacks(players) for players in range(2, 6)}

    def _city_in_row(self, word: str, where: str) -> str:
        """A city named in an edition's row. An id, in any letter case, takes precedence over a name."""
        city = self.city(word, where)
        if (by_id := tidy(word)) in self.cities and by_id != city:
            self._misread[where] = word
            return by_id
        return city

    def _is_city(self, word: str) -> bool:
        return tidy(word) in self.cities or any(tidy(row.name) == tidy(word) for row in self.cities.values())

    def _whole_names(self, words: tuple[str, ...]) -> Iterator[str]:
        """A typed ring is split at its commas, so a name such as "Washington, D.C." is joined again."""
        split = {city: _pieces(row.name) for city, row in self.cities.items() if "," in tidy(row.name)}
        while words:
            names = [tidy(self.cities[word].name if word in self.cities else word) for word in words]
            runs = (
                (len(pieces), city)
                for city, pieces in split.items()
                if names[: len(pieces)] == pieces and not all(map(self._is_city, pieces))
            )
            length, word = max(runs, default=(1, words[0]))
            yield word
            words = words[length:]

    def _with_ring(self, board: str, row: Planet) -> Planet:
        ring = tuple(self._city_in_row(city, f"boards.{board}.ring") for city in self._whole_names(row.ring))
        if len(set(ring)) != len(ring) or len(ring) < 3:
            raise BadInput(f"boards.{board}.ring: it needs three or more cities, each once.")
        return Planet(row.name, ring, row.spin, row.stack, row.players)

    def _check_orbits(self) -> None:
        for city, row in self.cities.items():
            if city not in self.boards[row.board].ring:
                raise BadInput(f"boards.{row.board}.ring: it lacks its city {city!r}.")
        if self.boards[self.cities[START].board].players > 2:
            raise BadInput(f"boards.{self.cities[START].board}.players: every game starts at {START!r}.")

    def _stacks(self, players: int) -> tuple[tuple[Tile, ...], ...]:
        used = [(row.source, tile) for row, tile in self._tiles.values() if row.players <= players]
        return tuple(tuple(sorted(tile for home, tile in used if home == source)) for source in SOURCES)

    def problems(self) -> Iterator[str]:
        named: dict[str, str] = {}
        for city, row in self.cities.items():
            word = tidy(row.name)
            if named.setdefault(word, city) != city:
                yield f"Two cities are called {quoted(row.name)}."
            elif "," in word and all(map(self._is_city, _pieces(word))):
                yield f"In a ring, {quoted(row.name)} would be read as other cities. Leave its comma out."
            elif row.name != city and row.name in self.cities:
                yield f"Write {quoted(row.name)} with a capital. In small letters, files mean another city by it."
        for where, word in self._misread.items():
            yield (
                f"{where}: {quoted(word)} is read as the city now called {self.cities[tidy(word)].name}. "
                f"For the one now called {word}, write {self.city(word)!r}."
            )
        for name, board in self.boards.items():
            rings = (each.ring for each in self.boards.values() if each.players <= board.players)
            orbits = nx.Graph([hop for ring in rings for hop in pairwise(ring)])
            if not nx.has_path(orbits, START, board.ring[0]):
                yield f"{board.name} is cut off: no transfer point leads to the ring of {name}."
        for name, (printed, tile) in self._tiles.items():
            board = self.boards[self.cities[tile.destination].board]
            if board.players > printed.players:
                yield f"Tile {name} is used by {printed.players} players, but {board.name} needs {board.players}."

    def city(self, word: str, where: str = "", among: Collection[str] | None = None) -> str:
        """A city's id, from that very id, or else from the name that this edition gives it."""
        city = word
        if city not in self.cities:
            names = {tidy(row.name): each for each, row in self.cities.items()}
            is_id = tidy(word) in self.cities and tidy(word) not in names
            city = tidy(word) if is_id else names[one_of(word, names, "city", where)]
        if among is not None and city not in among:
            board = self.boards[self.cities[city].board]
            raise BadInput(f"{where}: {city!r} is on {board.name}, which needs {board.players} players.")
        return city

    def by_ids(self, text: str, *, typed: bool = False) -> str:
        """A text with each of the owner's names turned into its city's id."""
        if not self.new_names:
            return text
        named = {tidy(row.name): city for city, row in self.cities.items() if tidy(row.name)}
        spellings = {
            *named,
            *(" ".join(normalize("NFKC", self.cities[city].name).split()) for city in named.values()),
        }
        longest_first = sorted(spellings, key=lambda name: (-len(name), name))
        names = "|".join(map(re.escape, longest_first)).replace(",", " ?, ?")

        def city(found: re.Match[str]) -> str:
            word = found[0]
            return word if word in self.cities and not typed else named.get(tidy(word), word)

        verb, space, rest = " ".join(normalize("NFKC", text).split()).partition(" ")
        return verb + space + re.sub(rf"(?<!\S)(?:{names})(?!\S)", city, rest, flags=re.IGNORECASE)

    def tile(self, text: str | int, where: str = "tile") -> Tile:
        """A tile from its text: "4 tharsis", or "1" for a starter."""
        value, _space, destination = tidy(self.by_ids(str(text))).partition(" ")
        with inside(where):
            if value not in map(str, range(1, MAX_VALUE + 1)):
                raise BadInput(
                    f"{quoted(text)} must start with a value from 1 to {MAX_VALUE}, as in '4 tharsis'."
                )
            return Tile(int(value), self.city(destination) if destination else "")
