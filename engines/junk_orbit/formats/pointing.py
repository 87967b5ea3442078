"""The move that a learner would mean by pointing at a place that offers no legal one."""

from engines.core.state import State
from engines.junk_orbit.powers import Attract, Shove
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.hits import Drop
from engines.junk_orbit.turn.launch import Launch, Stop


def intended_move(state: State[Table], place: str) -> str:
    table, step = state.table, state.pending[0] if state.pending else None
    match place.split(":"):
        case ["city", city]:
            verb = "stop" if isinstance(step, Stop) else "shove" if isinstance(step, Shove) else "move"
            return f"{verb} {city}"
        case ["junk", city, number] if isinstance(step, Attract):
            return f"take {table.junk[city][int(number)]} from {city}"
        case ["cargo" | "delivered" as pile, seat, number] if int(seat) == state.actor:
            ship = table.players[int(seat)]
            tile = (ship.cargo if pile == "cargo" else ship.delivered)[int(number)]
            if isinstance(step, Drop):
                return f"drop {tile}" if pile == "cargo" else f"drop delivered {tile}"
            return f"launch {tile}" if isinstance(step, Launch | Stop) else f"deliver {tile}"
    return ""
