"""How a bot builds by the rules: it is choosy at first, and less so the more tiles lie face up."""

from collections.abc import Sequence
from functools import lru_cache

from engines.core.steps import Move, Pick
from engines.galaxy_trucker.building.builder import complete, open_squares, rotations_to_try
from engines.galaxy_trucker.building.turns import ANGLES, Build
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Table

PATIENCE, EXPERT_PATIENCE = 45, 80
"""With this many tiles face up, a bot turns over no more."""
LOWEST_RATING, RATING_PER_TILE = -3, 7 / 45
"""The rating that a placement must reach at last, and how much more for each tile that a bot will yet turn over."""
BEST_FEW = 2


@lru_cache(maxsize=8192)
def rated_places(ship: Ship, tile: Tile) -> list[tuple[float, Move]]:
    """The places for a tile, the best first."""
    rated = [
        (site.rate(turned), Move("place", (square, ANGLES[tile.rotations.index(turned)])))
        for square, site in open_squares(ship).items()
        for turned in site.fitting(rotations_to_try(tile))
    ]
    return sorted(rated, key=lambda option: -option[0])


def building_moves(
    table: Table, step: Build, moves: Sequence[Move], patience: int = PATIENCE
) -> Sequence[Move]:
    """Building by these moves always ends: a tile is picked up only to be placed, and the heap runs out."""
    player, yard = table.players[step.seat], table.yard
    legal, held = set(moves), player.bench.held
    seen = len(yard.face_up) + bool(held) if yard.face_down else patience
    standard = LOWEST_RATING + RATING_PER_TILE * max(patience - seen, 0)
    if player.bench.place:
        return [Move("flip")] if Move("flip") in legal else moves[:1]
    if held:
        best_few = rated_places(player.ship, held)[:BEST_FEW]
        good = [move for rating, move in best_few if rating >= standard and move in legal]
        return good or [move for move in (Move("return"), Move("aside")) if move in legal][:1] or moves[:1]
    offers = [
        (options[0][0], move)
        for move in moves
        if move.verb in ("pick", "fetch") and (options := rated_places(player.ship, move.args[0]))
    ]
    if offers and (best := max(offers, key=lambda offer: offer[0]))[0] >= standard:
        return [best[1]]
    if Move("take") in legal and seen < patience and open_squares(player.ship):
        return [Move("take")]
    return [move for move in moves if move.verb == "finish"][:1]


def finished_ship(table: Table, seat: int, pick: Pick) -> Ship:
    """The ship as the builder would finish it, from the tile in hand and those that the expert would get to see."""
    ship, bench, yard = table.players[seat].ship, table.players[seat].bench, table.yard
    if bench.place:
        return ship
    if bench.held and (places := rated_places(ship, bench.held)):
        square, angle = places[0][1].args
        ship = ship.plus(square, bench.held.rotations[ANGLES.index(angle)])
    face_down = sorted((*yard.heap, *yard.unseen), key=lambda _tile: pick(2**30))[: yard.face_down]
    return complete(ship, (*face_down[: max(EXPERT_PATIENCE - len(yard.face_up), 0)], *yard.face_up), pick)
