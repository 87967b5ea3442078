"""KOT-FURNACE-1: reactor furnaces, which turn goods into charge."""

from collections.abc import Container

from engines.core.phrases import Event, Refusal
from engines.galaxy_trucker.table import Player, Table


def ready(player: Player, burnt: Container[str]) -> list[tuple[str, str]]:
    """Each furnace that may still burn a block, with each battery component that it could fill."""
    ship, pairs = player.ship, []
    for furnace in ship.working("reactor-furnace"):
        if furnace not in burnt:
            pairs += [(furnace, battery) for battery in ship.joined(furnace, "battery")]
    return pairs


def burn(table: Table, seat: int, block: str, battery: str) -> tuple[Table, Event]:
    player = table.players[seat]
    capacity = player.ship.squares[battery].capacity
    args = (seat, block, battery, capacity - player.batteries.get(battery, 0))
    event = Event("KOT-FURNACE-1", "{0:seat} burns {1:block}, and {2} gains {3:#battery|batteries}.", args)
    return table.put(seat, batteries={**player.batteries, battery: capacity}), event


def why_not(furnace: str, burnt: Container[str]) -> Refusal:
    if furnace in burnt:
        return Refusal("KOT-FURNACE-1", "The furnace at {0} has burnt its one block.", (furnace,))
    return Refusal(
        "KOT-FURNACE-1", "Burning takes a working furnace, and one battery component joined to it."
    )
