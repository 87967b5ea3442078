"""The single changes of tile that would make a ship safer."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from engines.galaxy_trucker.analysis.odds import Danger, exact
from engines.galaxy_trucker.building.builder import OpenSquare, rotations_to_try
from engines.galaxy_trucker.building.heap import without_tiles
from engines.galaxy_trucker.formats.positions import players_tiles
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Player, Table

FINALISTS = 6
_ANY_CONNECTOR = str.maketrans("12", "33")


class Change(NamedTuple):
    square: str
    tile: Tile
    player: Player


def _defence(tile: Tile) -> object:
    """All that meteors and shots can tell about a tile."""
    gun = tile.kind if tile.barrel is not None else ""
    return (
        tile.sides.translate(_ANY_CONNECTOR),
        gun,
        tile.barrel,
        tile.covers,
        tile.capacity * ("battery" in tile.parts),
    )


def changes(table: Table, seat: int) -> Iterator[Change]:
    """Each legal way to turn a tile, or to put a spare one in its place or on an empty square.

    A tile that fits meets every connector around it, so no change splits the ship.
    """
    player = table.players[seat]
    ship = player.ship
    spare = {
        tile.pattern
        for tile in without_tiles(
            table.box.expansion.tiles_in_play(table.box, table.options), players_tiles(table)
        )
    }
    others = [way for tile in sorted(spare) for way in rotations_to_try(tile)]
    for square in sorted(ship.hull.squares):
        old = ship.squares.get(square)
        if old and old.kind == "start-cabin":
            continue
        supply = [*rotations_to_try(old), *others] if old else others
        distinct: dict[object, Tile] = {}
        for tile in OpenSquare(ship.hull, ship.squares, square).fitting(supply):
            distinct.setdefault(_defence(tile), tile)
        for tile in distinct.values():
            changed = ship.plus(square, tile)
            if tile != old and len(changed.unwired) <= len(ship.unwired):
                batteries = {at: count for at, count in player.batteries.items() if at != square}
                if square in changed.working("battery"):
                    batteries[square] = tile.capacity
                kept = {
                    name: {at: held for at, held in getattr(player, name).items() if at != square}
                    for name in ("humans", "aliens", "sleepers", "goods")
                }
                yield Change(square, tile, replace(player, ship=changed, batteries=batteries, **kept))


def finalists(
    table: Table, seat: int, dangers: Sequence[Danger], tick: Callable[[int, int], None]
) -> list[Change]:
    """The best change for each of the most promising squares, judged by each hit alone on the whole ship."""
    candidates, repeats = list(changes(table, seat)), Counter(dangers)
    best: dict[str, tuple[Fraction, Change]] = {}
    for number, change in enumerate(candidates):
        tick(number, len(candidates))
        player = change.player
        loss = sum(
            (n * exact(player, [danger], player.charge).mean() for danger, n in repeats.items()), Fraction()
        )
        if change.square not in best or loss < best[change.square][0]:
            best[change.square] = loss, change
    return [change for _loss, change in sorted(best.values(), key=lambda entry: entry[0])[:FINALISTS]]
