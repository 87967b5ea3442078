"""Everything on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engines.junk_orbit.components import JunkBox, Tile
from engines.junk_orbit.orbits import Orbits, orbits_for

if TYPE_CHECKING:
    from engines.junk_orbit.ship_card import ShipCard

Tiles = tuple[Tile, ...]
Item = TypeVar("Item")


def without(tiles: tuple[Item, ...], tile: Item) -> tuple[Item, ...]:
    at = tiles.index(tile)
    return tiles[:at] + tiles[at + 1 :]


def _put(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    return (*items[:at], item, *items[at + 1 :])


class Ship(Struct, frozen=True, gc=False):
    at: str
    cargo: Tiles
    delivered: Tiles
    card: ShipCard

    def deliver(self, tile: Tile) -> Ship:
        return Ship(self.at, without(self.cargo, tile), (*self.delivered, tile), self.card)


class Table(Struct, frozen=True, gc=False):
    box: JunkBox
    ships: tuple[Ship, ...]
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
        return orbits_for(self.box, len(self.ships))

    def with_ship(self, seat: int, ship: Ship) -> Table:
        return replace(self, ships=_put(self.ships, seat, ship))

    def with_junk(self, city: str, junk: Tiles) -> Table:
        return replace(self, junk={**self.junk, city: junk})

    def drop(self, city: str, tile: Tile) -> Table:
        return self.with_junk(city, (*self.junk[city], tile))

    def stow(self, seat: int, tiles: Tiles) -> Table:
        ship = self.ships[seat]
        return self.with_ship(seat, Ship(ship.at, ship.cargo + tiles, ship.delivered, ship.card))

    def draw(self, stack: int, tile: Tile) -> Table:
        return replace(self, stacks=_put(self.stacks, stack, without(self.stacks[stack], tile)))
