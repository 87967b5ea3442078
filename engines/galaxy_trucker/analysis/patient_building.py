"""How the expert builds: it turns over more tiles than other bots, and thinks each ship through to its end."""

from collections.abc import Sequence
from functools import lru_cache

from engines.core.steps import Move, Pick
from engines.galaxy_trucker.analysis.building_habits import rated_places
from engines.galaxy_trucker.building.builder import complete, open_squares
from engines.galaxy_trucker.building.turns import ANGLES
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Table

PATIENCE = 80
HIGHEST, LOWEST = 6.5, -3.0
"""The rating that a tile must reach with none face up, and with PATIENCE of them."""
FEW, SEVERAL = 2, 8


def patient_moves(table: Table, seat: int, moves: Sequence[Move], wide: bool) -> Sequence[Move]:
    """The best-rated first. Unless `wide`, building by these moves always ends."""
    player, yard = table.players[seat], table.yard
    legal, held = set(moves), player.bench.held
    seen = len(yard.face_up) + bool(held) if yard.face_down else PATIENCE
    standard = HIGHEST + (LOWEST - HIGHEST) * min(seen / PATIENCE, 1) ** 2
    if player.bench.place:
        return [Move("flip")] if Move("flip") in legal else moves[:1]
    if held:
        rated = [(rating, move) for rating, move in rated_places(player.ship, held) if move in legal]
        good = [move for rating, move in rated if rating >= standard][:FEW]
        give_back = [move for move in (Move("return"), Move("aside")) if move in legal][:1]
        if wide:
            return list(
                dict.fromkeys([*(good or give_back), *[move for _, move in rated[:SEVERAL]], *give_back])
            )
        return good or give_back or moves[:1]
    offers = [
        (places[0][0], move)
        for move in moves
        if move.verb in ("pick", "fetch") and (places := rated_places(player.ship, move.args[0]))
    ]
    offers.sort(key=lambda offer: -offer[0])
    if good := [move for rating, move in offers[:FEW] if rating >= standard]:
        return good
    if Move("take") in legal and seen < PATIENCE and open_squares(player.ship):
        return [Move("take")]
    return [move for move in moves if move.verb == "finish"][:1]


def finished_ship(table: Table, seat: int, pick: Pick | None) -> Ship:
    """The ship as the builder would finish it, from the tile in hand and then those that nobody has."""
    ship, bench, yard = table.players[seat].ship, table.players[seat].bench, table.yard
    if bench.place:
        return ship
    if bench.held and (places := rated_places(ship, bench.held)):
        square, angle = places[0][1].args
        ship = ship.plus(square, bench.held.rotations[ANGLES.index(angle)])
    hidden = (*yard.heap, *yard.unseen)[:: 1 if len(yard.face_up) < PATIENCE // 2 else 2]
    tiles = (*yard.face_up, *(hidden if len(yard.face_up) < PATIENCE else ()))
    return complete(ship, tiles, pick) if pick else _completed(ship, tiles)


@lru_cache(maxsize=16)
def _completed(ship: Ship, tiles: tuple[Tile, ...]) -> Ship:
    return complete(ship, tiles)
