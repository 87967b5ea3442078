"""The single changes of tile that would make a ship safer."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engines.galaxy_trucker.analysis.odds import Danger, Hit, exact, force_of, landings
from engines.galaxy_trucker.building.builder import OpenSquare, rotations_to_try
from engines.galaxy_trucker.building.heap import without_tiles
from engines.galaxy_trucker.flight.hits import SHIELDED
from engines.galaxy_trucker.formats.positions import players_tiles
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.tiles import KINDS, Tile
from engines.galaxy_trucker.table import Player, Table

FINALISTS = 6
MOST_LINES = 2
"""How many lines one roll can hit, and so how many batteries it can take."""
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


@lru_cache(maxsize=64)
def _sides_hit(hull: Hull, hit: Hit) -> tuple[int, ...]:
    return tuple(sorted({side for side, _lines in landings(hull, hit)}))


def _as_met(change: Change, danger: Danger) -> object:
    """All that one danger by itself can tell about a change, so that changes alike in it are judged once."""
    square, tile, ship = change.square, change.tile, change.player.ship
    joins = tuple(ship.joins(square))
    wired = KINDS[tile.kind].wired_to or any(
        tile.parts & KINDS[ship.squares[at].kind].wired_to for at in joins
    )
    place = (danger, square, joins, tile.kind if wired else "")
    if not isinstance(danger, Hit):
        return place
    force = force_of(change.player, danger)
    defences = [
        (
            ship.withstands(force, side, square),
            force in SHIELDED and side in tile.covers,
            force == "large" and side == tile.barrel and tile.kind,
        )
        for side in _sides_hit(ship.hull, danger)
    ]
    return *place, *defences, min(change.player.charge, MOST_LINES)


def finalists(
    table: Table, seat: int, dangers: Sequence[Danger], tick: Callable[[int, int], None]
) -> list[Change]:
    """The best change for each of the most promising squares, judged by each hit alone on the whole ship."""
    candidates, repeats = list(changes(table, seat)), Counter(dangers)
    best: dict[str, tuple[Fraction, Change]] = {}
    known: dict[object, Fraction] = {}
    for number, change in enumerate(candidates):
        tick(number, len(candidates))
        loss = Fraction()
        for danger, times in repeats.items():
            if (key := _as_met(change, danger)) not in known:
                known[key] = exact(change.player, [danger], change.player.charge).mean()
            loss += times * known[key]
        if change.square not in best or loss < best[change.square][0]:
            best[change.square] = loss, change
    return [change for _loss, change in sorted(best.values(), key=lambda entry: entry[0])[:FINALISTS]]
