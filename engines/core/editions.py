"""Components as data, each value with its provenance, and an owner's corrections to them.

Studies pin the number of their base edition, so a released one never changes: a correction is the next.
An edition holds tables of rows:

    [cities]
    title = "Cities"
    labels = { name = "stand-in" }                              # the provenance of each field
    [cities.rows]
    dakar = { name = "Dakar" }
    kepler = { name = "Kepler", labels = { name = "rulebook" } }  # or label = "..." for the whole row

Its `[rulings]` give each switch's default.
"""

import json
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from engines.core.errors import BadInput
from engines.core.immutable import Immutable
from engines.core.input.documents import unwrap, wrap
from engines.core.input.forms import conform, inside, one_of

R = TypeVar("R")
Corrections = dict[str, dict[str, dict[str, Any]]]


class Value(NamedTuple):
    table: str
    row: str
    field: str
    value: Any
    label: str


class _File(Struct):
    game: str = ""
    base: str | int = ""
    values: Corrections = {}


@cache
def _toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


class Editions:
    """Those that ship with a game, oldest first, each a TOML file or its data. The first is base "1"."""

    def __init__(self, *editions: Path | Mapping[str, Any], spare_rows: Path | None = None) -> None:
        self._sources = {str(number): source for number, source in enumerate(editions, 1)}
        self.bases = tuple(self._sources)
        self.spare_rows: Corrections = {
            table: {spare["name"].format(n): spare["row"] for n in range(spare["first"], spare["last"] + 1)}
            for table, spare in (_toml(spare_rows) if spare_rows else {}).items()
        }
        """The rows that an owner may add."""

    def __getitem__(self, base: str) -> Mapping[str, Any]:
        source = self._sources[base]
        return _toml(source) if isinstance(source, Path) else source


class Edition(Immutable):
    """A shipped edition with an owner's values laid over it."""

    def __init__(self, game: str, shipped: Editions, data: object) -> None:
        """`data` is what an edition file holds."""
        self.game, self._shipped, self.bases, self._spare = game, shipped, shipped.bases, shipped.spare_rows
        self._read(data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Edition) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def _read(self, data: object) -> None:
        file = conform(unwrap(data, "edition"), _File)
        if file.game:
            one_of(file.game, [self.game], "game for this edition", "game")
        self.base = one_of(file.base, self.bases, "base edition", "base") if file.base else self.bases[-1]
        self._tables = dict(self._shipped[self.base])
        self._tables.pop("rulings", None)
        self.corrections: Corrections = {}
        for table, rows in file.values.items():
            table = one_of(table, self._tables, "table", "values")
            shipped, spare = self._tables[table]["rows"], self._spare.get(table, {})
            for row, fields in rows.items():
                row = one_of(row, [*shipped, *spare], "row", f"values.{table}")
                if row in spare:
                    added = self.corrections.setdefault(table, {})
                    added.setdefault(row, {})
                    in_use = {name: each for name, each in spare.items() if name in added}
                    self._tables[table] = self._tables[table] | {"rows": shipped | in_use}
                for name, value in fields.items():
                    name = one_of(name, self._fields(table, row), "field", f"values.{table}.{row}")
                    self.corrections.setdefault(table, {}).setdefault(row, {})[name] = value
        try:
            self.key = json.dumps([self.game, self.base, self.corrections], sort_keys=True)
        except (TypeError, ValueError) as error:
            raise BadInput(f"values: {error}.") from None

    def read(self, data: object) -> "Edition":
        """Another edition of the same game, from its data."""
        fields = conform(data, dict[str, Any], "edition")
        with inside("edition"):
            return Edition(self.game, self._shipped, fields)

    def default_rulings(self, base: str = "") -> Mapping[str, str]:
        """Each switch's setting in a shipped edition: by default, this one's base."""
        rulings: Mapping[str, str] = self._shipped[base or self.base].get("rulings", {})
        return rulings

    def changed_rulings(self, rulings: Mapping[str, str], base: str = "") -> dict[str, str]:
        """Those of these settings that differ from `default_rulings`."""
        usual = self.default_rulings(base)
        return {switch: setting for switch, setting in rulings.items() if setting != usual[switch]}

    def over(self, base: str) -> "Edition":
        """The owner's values over another base, without those for which it has no field."""
        if base == self.base:
            return self
        known = {value[:3] for value in self.read({"base": base}).values()}
        values: Corrections = {}
        for table, rows in self.corrections.items():
            for row, fields in rows.items():
                spare = row in self._spare.get(table, ())
                kept = {name: value for name, value in fields.items() if spare or (table, row, name) in known}
                if kept or spare:
                    values.setdefault(table, {})[row] = kept
        return self.read({"base": base, "values": values})

    def _fields(self, table: str, row: str) -> dict[str, Any]:
        entry = self._tables[table]["rows"][row]
        return {name: value for name, value in entry.items() if name not in ("label", "labels")}

    def _row(self, table: str, row: str) -> dict[str, Any]:
        return self._fields(table, row) | self.corrections.get(table, {}).get(row, {})

    def spare_row(self, table: str) -> str:
        """The name of the next row that may be added, or ""."""
        return next((row for row in self._spare.get(table, ()) if row not in self._tables[table]["rows"]), "")

    def titles(self) -> dict[str, str]:
        """The title of each table."""
        return {name: table["title"] for name, table in self._tables.items()}

    def rows(self, table: str, form: type[R]) -> dict[str, R]:
        """A table's rows as typed values. An owner's value that does not fit is a BadInput."""
        return {
            row: conform(self._row(table, row), form, f"{table}.{row}") for row in self._tables[table]["rows"]
        }

    def label(self, table: str, row: str, field: str) -> str:
        """Where a value comes from."""
        if field in self.corrections.get(table, {}).get(row, {}):
            return "owner"
        entry = self._tables[table]["rows"][row]
        return str(
            entry.get("labels", {}).get(field) or entry.get("label") or self._tables[table]["labels"][field]
        )

    def values(self) -> Iterator[Value]:
        for table, content in self._tables.items():
            for row in content["rows"]:
                for field, value in self._row(table, row).items():
                    yield Value(table, row, field, value, self.label(table, row, field))

    @cached_property
    def stand_in_tables(self) -> frozenset[str]:
        """The tables that still hold a made-up value."""
        return frozenset(value.table for value in self.values() if value.label == "stand-in")

    def named(self) -> dict[str, Any]:
        """How a position refers to it: the base, and any owner's values."""
        return {"base": self.base} | ({"values": json.loads(self.key)[2]} if self.corrections else {})

    def data(self) -> dict[str, Any]:
        """What an edition file holds: the pinned base and the owner's values."""
        return wrap("edition", {"game": self.game, "base": self.base, "values": json.loads(self.key)[2]})


class Box(Immutable):
    """A game's components, rulings and house rules, ready for play. Each game's table holds its own kind of box."""

    def __init__(
        self, edition: Edition, rulings: Mapping[str, str], house_rules: tuple[Any, ...] = ()
    ) -> None:
        self.edition = edition
        self.rulings = rulings
        self.house_rules = house_rules
        """Those in force, each of the game's own kind of `HouseRule`."""
        self._key = (edition.key, tuple(rulings.items()), house_rules)
        self._hash = hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and self._key == other._key

    def __hash__(self) -> int:
        return self._hash

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A text's hash differs from one process to the next."""
        vars(self).update(state, _hash=hash(state["_key"]))
