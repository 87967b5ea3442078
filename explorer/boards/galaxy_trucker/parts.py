"""The rows of the edition behind each spot, and the way to redraw an A ship's outline by hand."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from engines.core.editions import Corrections
from engines.core.game import read_state
from engines.core.language import _
from engines.core.state import State
from engines.galaxy_trucker import places
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.squares import BESIDE, CENTRE, COLUMN, ROW
from engines.galaxy_trucker.ship.tiles import Tile
from explorer.boards.corrector import Corrector, Field, Gesture, Parts, Target

FIELDS = {
    "first_row": Field("Top row"),
    "first_column": Field("Left column"),
    "squares": Field("Rows, with # for a square"),
    "compass": Field("Turn for each roll of the die"),
    "front_rows": Field("Rows for hits from the front"),
    "rear_rows": Field("Rows for hits from the rear"),
    "starts": Field("Starting spaces"),
    "finish": Field("Rewards for places"),
    "best_looking": Field("Reward for looks"),
    "pile": Field("Levels in a pile"),
    "bank": Field("In the bank"),
    "added": Field("In the expansion"),
    "tile": Field("Kind and sides (front, right, rear, left)"),
}


def _outline(board: str, squares: frozenset[str]) -> Corrections:
    rows, columns = ([place[square] for square in squares] for place in (ROW, COLUMN))
    lines = (
        "".join(".#"[f"{row},{column}" in squares] for column in range(min(columns), max(columns) + 1))
        for row in range(min(rows), max(rows) + 1)
    )
    return {
        "boards": {board: {"first_row": min(rows), "first_column": min(columns), "squares": " ".join(lines)}}
    }


def _redrawing(hull: Hull, seats: int) -> dict[str, Gesture]:
    near = {other for square in hull.squares for other in (square, *BESIDE[square]) if other in ROW}
    hit = {hull.line(roll) for roll in range(2, 13)}
    targets = {
        places.square(seat, square): Target(
            (_("Remove {0}") if square in hull.squares else _("Add {0}")).format(square),
            _outline(hull.name, hull.squares ^ {square}),
            lit=square not in hull.squares,
        )
        for square in sorted(near - {CENTRE})
        if square in hull.squares or {ROW[square], COLUMN[square]} <= hit
        for seat in range(seats)
    }
    return {
        _("Redraw the outline"): Gesture(
            _("Tap a square to remove it, or a + to add one."), targets, repeats=True
        )
    }


class TruckerCorrector(Corrector):
    fields: ClassVar = FIELDS

    def row_title(self, mine: Any, table: str, row: str) -> str:
        title = {
            "boards": "Ship {0}",
            "flights": "Flight {0}",
            "tiles": "Tile {0}",
            "new_tiles": "New tile {0}",
        }
        if table in title:
            return title[table].format(row.lstrip("kt"))
        return row if table == "titles" else super().row_title(mine, table, row)

    def layouts(self, mine: Any) -> Mapping[str, Callable[[], State[Any]]]:
        return {
            _("Ship {0}").format(name): partial(
                read_state, mine, {"board": name, "phase": "building", "players": [{}, {}]}
            )
            for name, hull in mine.box.hulls.items()
            if hull.rule
        }

    def parts_at(self, state: State[Any], spot: str, mine: Any) -> Parts | None:
        players = state.table.players
        hull = mine.box.hulls[players[0].ship.hull.name]
        board = [("boards", hull.name)] if hull.rule else []
        gestures = _redrawing(hull, len(players)) if hull.rule else {}
        match spot.split(":"):
            case [""]:
                return Parts([], {}, gestures)
            case ["card"] if card := state.table.card.id:
                return Parts([("cards" if card in mine.box.base_cards else "new_cards", card)])
            case "square", seat, square if int(seat) < len(players):
                tile = players[int(seat)].ship.squares.get(square)
                tiles = [
                    (value.table, value.row)
                    for value in mine.edition.values()
                    if tile and value.field == "tile" and Tile.parse(value.value).pattern == tile.pattern
                ]
                return Parts([*tiles[:1], *board], {}, gestures) if tiles or board else None
        return None
