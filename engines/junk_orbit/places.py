"""The names of the places on the table, which are also those of the board's spots."""

from engines.core.phrases import Motion
from engines.junk_orbit.components import SOURCES, Tile


def city(name: str) -> str:
    return f"city:{name}"


def stack(index: int) -> str:
    return f"stack:{SOURCES[index]}"


def cargo(seat: int) -> str:
    return f"player:{seat}"


def deliveries(seat: int) -> str:
    return f"deliveries:{seat}"


def copies(pile: str, tiles: tuple[Tile, ...], tile: Tile) -> list[str]:
    """Where a tile lies in a pile such as "cargo:0", "delivered:0" or "junk:kepler"."""
    return [f"{pile}:{number}" for number, each in enumerate(tiles) if each == tile]


def tile_goes(tile: Tile, *path: str) -> tuple[Motion, ...]:
    return (Motion("tile", path, None, tile),)
