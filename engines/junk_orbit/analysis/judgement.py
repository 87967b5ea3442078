"""A rule of thumb for bots."""

from engines.core.state import State
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.launch import Stop
from engines.junk_orbit.turn.move import Deliver, MoveShip

CARGO = 0.3
"""What a point in the cargo is worth, against one delivered."""
IN_REACH = 0.6
"""What it gains once it can be delivered in this very turn."""


def worth(state: State[Table], seat: int) -> float:
    table = state.table
    values: list[float] = list(state.scores())
    if state.pending:
        carried = CARGO if table.ended_by is None else 0
        for other, ship in enumerate(table.players):
            values[other] += carried * sum([tile.value for tile in ship.cargo if tile.destination])
        values[table.turn] += IN_REACH * _in_reach(table, state.pending[0])
    return values.pop(seat) - max(values)


def _in_reach(table: Table, step: object) -> int:
    ship = table.players[table.turn]
    if isinstance(step, Stop):
        return step.tile.value if step.tile.destination in step.landings(table) else 0
    cities = (
        step.recoils(table) if isinstance(step, MoveShip) else (ship.at,) if isinstance(step, Deliver) else ()
    )
    return max(
        (sum(tile.value for tile in ship.cargo if tile.destination == city) for city in cities), default=0
    )
