"""The rows of the edition behind each spot, and the ways to reorder the cities by hand."""

from engines.core.editions import Corrections
from engines.junk_orbit.components import JunkBox, Tile
from engines.junk_orbit.table import Table
from explorer.boards.board import Parts


def _swaps(box: JunkBox, city: str) -> dict[str, Corrections]:
    changes: dict[str, Corrections] = {}
    for name, board in box.boards.items():
        for step in (-1, 1) if city in board.ring else ():
            other = board.ring[(board.ring.index(city) + step) % len(board.ring)]
            ring = [{city: other, other: city}.get(each, each) for each in board.ring]
            changes[f"Swap with {box.cities[other].name}"] = {"boards": {name: {"ring": ring}}}
    return changes


def _tiles(box: JunkBox, tiles: tuple[Tile, ...]) -> list[tuple[str, str]]:
    return [("tiles", row) for row, tile in box.tile_rows.items() if tile in tiles]


def parts_at(table: Table, spot: str, box: JunkBox) -> Parts | None:
    match spot.split(":"):
        case "city" | "junk", city, *_ if city in table.junk:
            return Parts([("cities", city), *_tiles(box, table.junk[city])], _swaps(box, city))
        case "cargo", seat, number if int(seat) < len(table.players):
            rows = _tiles(box, table.players[int(seat)].cargo[int(number) :][:1])
            return Parts(rows) if rows else None
    return None
