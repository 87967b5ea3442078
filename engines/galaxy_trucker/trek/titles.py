"""The trucker titles of the Transgalactic Trek, and how a ship scores for each."""

from collections.abc import Callable
from typing import NamedTuple

import networkx as nx

from engines.galaxy_trucker.ship.squares import BESIDE
from engines.galaxy_trucker.ship.tiles import KINDS, SMOOTH
from engines.galaxy_trucker.table import Player


class Scoring(NamedTuple):
    rule: str
    score: Callable[[Player], int]


def freight_hauler(player: Player) -> int:
    return len(player.goods)


def power_trucker(player: Player) -> int:
    return sum(
        any(KINDS[part].uses_batteries for part in tile.parts) for tile in player.ship.squares.values()
    )


def xenoquartermaster(player: Player) -> int:
    ship, total = player.ship, 0
    for home in player.aliens:
        steps = nx.single_source_shortest_path_length(ship.graph, home)
        total += min(
            (far for square, far in steps.items() if far and "cabin" in ship.squares[square].parts), default=0
        )
    return total


def cruise_captain(player: Player) -> int:
    """Plating is not a view (KOT-PLATING-1)."""
    tiles = player.ship.squares
    return sum(
        any(
            edge == SMOOTH and beside not in tiles
            for edge, beside in zip(tiles[cabin].sides, BESIDE[cabin], strict=True)
        )
        for cabin in (*player.humans, *player.aliens)
    )


def master_engineer(player: Player) -> int:
    return len(player.ship.squares)


def corridorist(player: Player) -> int:
    ship = player.ship
    corridors = ship.graph.subgraph(
        square for square, tile in ship.squares.items() if len(tile.connectors) in (1, 2)
    )
    return max(map(len, nx.connected_components(corridors)), default=0)


BASE_TITLES = {
    "freight-hauler": Scoring("GT-TITLE-1", freight_hauler),
    "power-trucker": Scoring("GT-TITLE-2", power_trucker),
    "xenoquartermaster": Scoring("GT-TITLE-3", xenoquartermaster),
    "cruise-captain": Scoring("GT-TITLE-4", cruise_captain),
    "master-engineer": Scoring("GT-TITLE-5", master_engineer),
    "corridorist": Scoring("GT-TITLE-6", corridorist),
}
