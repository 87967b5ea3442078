"""The rows of the edition behind each spot, and the ways to reorder the cities by hand."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from engines.core.editions import Corrections
from engines.core.game import read_state
from engines.core.input.forms import tidy
from engines.core.state import State
from engines.junk_orbit.components import SOURCES, JunkBox, Tile
from explorer.boards.corrector import Corrector, Field, Gesture, Parts, Target

STACKS: dict[str, str] = {source: source.title() for source in SOURCES}
FIELDS = {
    "ring": Field("Cities, clockwise"),
    "spin": Field("Turns", {"1": "One way", "-1": "The other way"}),
    "stack": Field("Refills from", STACKS),
    "source": Field("Stack", STACKS),
    "destination": Field("Bound for"),
    "board": Field("Board", {name: name.title() for name in (*SOURCES, "phobos", "deimos")}),
    "players": Field("Players", {"2": "2+", "3": "3+", "4": "4+", "5": "5"}),
}
HOLD_CITIES = ("ring", "destination")


def _swaps(box: JunkBox, city: str) -> dict[str, Corrections]:
    changes: dict[str, Corrections] = {}
    for name, board in box.boards.items():
        for step in (-1, 1) if city in board.ring else ():
            other = board.ring[(board.ring.index(city) + step) % len(board.ring)]
            ring = [{city: other, other: city}.get(each, each) for each in board.ring]
            changes[f"Swap with {box.cities[other].name}"] = {"boards": {name: {"ring": ring}}}
    return changes


def _after(box: JunkBox, city: str, other: str) -> Corrections | None:
    """A transfer point stays on its two rings. Any other city may go to another board."""
    homes = [name for name, board in box.boards.items() if city in board.ring]
    board = next((name for name in homes if other in box.boards[name].ring), box.cities[other].board)
    ring = [each for each in box.boards[board].ring if each != city]
    ring.insert(ring.index(other) + 1, city)
    if board in homes:
        return {"boards": {board: {"ring": ring}}}
    if len(homes) > 1:
        return None
    left = [each for each in box.boards[homes[0]].ring if each != city]
    return {"boards": {board: {"ring": ring}, homes[0]: {"ring": left}}, "cities": {city: {"board": board}}}


def _moving(box: JunkBox, city: str) -> Gesture:
    targets = {
        f"city:{other}": Target(f"After {row.name}", changes)
        for other, row in box.cities.items()
        if other != city and (changes := _after(box, city, other))
    }
    return Gesture(f"Tap the city that {box.cities[city].name} follows, going clockwise.", targets)


def _tiles(box: JunkBox, tiles: tuple[Tile, ...]) -> list[tuple[str, str]]:
    """Of rows that are alike, the one for the fewest players."""
    players = box.edition.rows("tiles", dict)
    in_order = sorted(box.tile_rows, key=lambda row: str(players[row]["players"]))
    found = (
        next((row for row in in_order if box.tile_rows[row] == tile), "") for tile in dict.fromkeys(tiles)
    )
    return [("tiles", row) for row in found if row]


class JunkCorrector(Corrector):
    fields: ClassVar = FIELDS

    def row_title(self, mine: Any, table: str, row: str) -> str:
        if table == "tiles":
            return row.title().replace("-", " tile ")
        return str(mine.name("city" if table == "cities" else "board", row))

    def shown(self, mine: Any, field: str, word: str) -> str:
        return mine.name("city", word) if field in HOLD_CITIES and word in mine.box.cities else word

    def stored(self, mine: Any, field: str, word: str) -> str:
        named = {tidy(row.name): city for city, row in mine.box.cities.items() if field in HOLD_CITIES}
        return str(named.get(tidy(word), word))

    def layouts(self, mine: Any) -> Mapping[str, Callable[[], State[Any]]]:
        return {"All five boards": partial(read_state, mine, {"players": [{"cargo": ["1"]}] * 5})}

    def parts_at(self, state: State[Any], spot: str, mine: Any) -> Parts | None:
        table, box = state.table, mine.box
        match spot.split(":"):
            case "city" | "junk", city, *_ if city in table.junk:
                rows = [("cities", city), *_tiles(box, table.junk[city])]
                return Parts(rows, _swaps(box, city), {"Move it": _moving(box, city)})
            case "stack", board if board in box.boards:
                return Parts([("boards", board), *[("night", board)] * table.night])
            case "cargo", seat, number if int(seat) < len(table.players):
                rows = _tiles(box, table.players[int(seat)].cargo[int(number) :][:1])
                return Parts(rows) if rows else None
        return None
