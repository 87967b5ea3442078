"""The heap of tiles that everyone builds from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from engines.core.phrases import Event, Motion, Prompt
from engines.core.steps import Chance, Effect, Move, Outcome
from engines.core.table import less
from engines.galaxy_trucker import places
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Result, Table


def without_tiles(tiles: Iterable[Tile], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    """The tiles without those taken, however these are turned."""
    owed = Counter(tile.pattern for tile in taken)
    rest = []
    for tile in tiles:
        if owed.get(tile.pattern):
            owed[tile.pattern] -= 1
        else:
            rest.append(tile)
    return tuple(rest)


def at_bench(table: Table, seat: int, **changes: Any) -> Table:
    return table.with_player(seat, bench=replace(table.players[seat].bench, **changes))


def face_up(table: Table, tiles: tuple[Tile, ...]) -> Table:
    return replace(table, yard=replace(table.yard, face_up=tiles))


class TakeTile(Effect[Table], frozen=True, tag="take-tile"):
    seat: Seat

    def run(self, table: Table) -> Result:
        yard = table.yard
        if yard.heap and yard.face_down > len(yard.heap):
            return Outcome(table, (), (DrawAge(self.seat),))
        return Outcome(table, (), (DrawTile(self.seat, new=not yard.heap),))


class DrawAge(Chance[Table], frozen=True, tag="draw-age"):
    """KOT-TILES-2: on a Trek, a face-down tile is one seen on an earlier flight, or one never seen."""

    verb = "tile"
    seat: Seat

    def prompt(self, table: Table) -> Prompt:
        return Prompt("KOT-TILES-2", "Has {0:seat}'s tile been seen on an earlier flight?", (self.seat,))

    def lots(self, table: Table) -> Sequence[str]:
        return ["seen"] * len(table.yard.heap) + ["new"] * (len(table.yard.unseen) - table.yard.removed)

    def play(self, table: Table, move: Move) -> Result:
        return Outcome(table, (), (DrawTile(self.seat, new=move.args[0] == "new"),))


class DrawTile(Chance[Table], frozen=True, tag="draw-tile"):
    seat: Seat
    new: bool = False

    def prompt(self, table: Table) -> Prompt:
        return Prompt("GT-BUILD-1", "{0:seat} turns over a tile.", (self.seat,))

    def lots(self, table: Table) -> Sequence[Tile]:
        yard = table.yard
        return () if not yard.face_down else yard.unseen if self.new else yard.heap

    def play(self, table: Table, move: Move) -> Result:
        (tile,) = move.args
        yard = table.yard
        yard = (
            replace(yard, unseen=less(yard.unseen, tile))
            if self.new
            else replace(yard, heap=less(yard.heap, tile))
        )
        also = ("KOT-TILES-1",) if self.new else ()
        event = Event(
            "GT-BUILD-1",
            "{0:seat} turns over a tile: {1:tile}.",
            (self.seat, tile),
            also,
            motions=(Motion("tile", (places.HEAP, places.HAND), self.seat, tile),),
        )
        return Outcome(at_bench(replace(table, yard=yard), self.seat, held=tile), (event,))
