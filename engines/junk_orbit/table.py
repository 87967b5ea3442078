"""Everything on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from engines.core.table import BaseTable, less, put
from engines.junk_orbit.components import JunkBox, Tile
from engines.junk_orbit.orbits import Orbits, orbits_for

if TYPE_CHECKING:
    from engines.junk_orbit.modifier import Modifier

Tiles = tuple[Tile, ...]
ENDLESS = 10_000


class Ship(Struct, frozen=True, gc=False):
    """All that a player has."""

    at: str
    cargo: Tiles
    delivered: Tiles
    modifier: Modifier
    """Its ship card's power."""


class Table(BaseTable[Ship], frozen=True, gc=False):
    box: JunkBox
    junk: dict[str, Tiles]
    """By city. Never changed in place."""
    stacks: tuple[Tiles, ...]
    """Earth, Moon and Mars, each sorted: they are shuffled by being drawn from."""
    turn: int = 0
    ended_by: int | None = None
    """The seat that triggered the end."""
    night: bool = False

    @property
    def orbits(self) -> Orbits:
        return orbits_for(self.box, len(self.players))

    def modifiers(self, seat: int) -> tuple[Modifier, ...]:
        """A ship's power, and the house rules."""
        return (self.players[seat].modifier, *self.box.house_rules)

    def room(self, seat: int) -> int:
        """How many more tiles fit in a ship's cargo."""
        limit = self.box.values.cargo_limit
        return ENDLESS if limit is None else max(limit - len(self.players[seat].cargo), 0)

    def with_junk(self, city: str, junk: Tiles) -> Table:
        return replace(self, junk={**self.junk, city: junk})

    def drop(self, city: str, tile: Tile) -> Table:
        return self.with_junk(city, (*self.junk[city], tile))

    def stow(self, seat: int, tiles: Tiles) -> Table:
        return self.with_player(seat, cargo=self.players[seat].cargo + tiles)

    def deliver(self, seat: int, tile: Tile) -> Table:
        ship = self.players[seat]
        return self.with_player(seat, cargo=less(ship.cargo, tile), delivered=(*ship.delivered, tile))

    def draw(self, stack: int, tile: Tile) -> Table:
        return replace(self, stacks=put(self.stacks, stack, less(self.stacks[stack], tile)))
