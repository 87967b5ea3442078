"""A written position, carried over to a corrected box."""

from typing import Any

from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.ship.tiles import Tile


def _tiles(box: Box) -> list[Tile]:
    return [Tile.parse(value.value) for value in box.edition.values() if value.field == "tile"]


def carry_over(data: dict[str, Any], old: Box, new: Box) -> None:
    """A corrected tile keeps its square, and is turned as it was."""
    squares = [(player["ship"], square) for player in data["players"] for square in player.get("ship", ())]
    for was, now in zip(_tiles(old), _tiles(new), strict=True):
        turned = {str(a): str(b) for a, b in zip(was.rotations[::-1], now.rotations[::-1], strict=True)}
        for ship, square in squares if was != now else ():
            if ship[square] in turned:
                ship[square] = turned[ship[square]]
                break
