"""The rows of the edition behind each spot, and the ways to redraw an A ship's outline by hand."""

from engines.core.editions import Corrections
from engines.core.language import _
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.ship.squares import BESIDE, CENTRE, COLUMN, ROW
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Table
from explorer.boards.board import Parts


def _outline(board: str, squares: frozenset[str]) -> Corrections:
    rows, columns = ([place[square] for square in squares] for place in (ROW, COLUMN))
    lines = (
        "".join(".#"[f"{row},{column}" in squares] for column in range(min(columns), max(columns) + 1))
        for row in range(min(rows), max(rows) + 1)
    )
    return {
        "boards": {board: {"first_row": min(rows), "first_column": min(columns), "squares": " ".join(lines)}}
    }


def parts_at(table: Table, spot: str, box: Box) -> Parts | None:
    kind, _colon, place = spot.partition(":")
    seat, _colon, square = place.partition(":")
    if kind != "square" or int(seat) >= len(table.players):
        return None
    ship = table.players[int(seat)].ship
    board, tile = ship.hull.name, ship.squares.get(square)
    rows = [
        (value.table, value.row)
        for value in box.edition.values()
        if tile and value.field == "tile" and Tile.parse(value.value).pattern == tile.pattern
    ]
    if not ship.hull.rule:
        return Parts(rows) if rows else None
    squares, changes = box.hulls[board].squares, dict[str, Corrections]()
    for other in (square, *BESIDE[square]):
        if other in ROW and other != CENTRE and (other == square or other not in squares):
            label = _("Remove {0}") if other in squares else _("Add {0}")
            changes[label.format(other)] = _outline(board, squares ^ {other})
    return Parts([("boards", board), *rows], changes)
