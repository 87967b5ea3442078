"""The move that a learner would mean by pointing at a square of their ship that offers no legal one."""

from engines.core.state import State
from engines.galaxy_trucker import places
from engines.galaxy_trucker.building.turns import Build
from engines.galaxy_trucker.flight.hits import Defend
from engines.galaxy_trucker.flight.strength import Declare
from engines.galaxy_trucker.modifier import technologies
from engines.galaxy_trucker.ship.tiles import CANNONS
from engines.galaxy_trucker.table import Table


def intended_move(state: State[Table], seat: int, square: str) -> str:
    table, step, player = state.table, state.pending[0], state.table.players[seat]
    tile = player.ship.squares.get(square)
    if not tile or isinstance(step, Build):
        return f"place {square} 0" if not tile and table.phase == "building" else ""
    for technology in reversed(technologies(player)):
        if text := technology.intended_move(table, step, square):
            return text
    if isinstance(step, Declare):
        return f"power {square}"
    if isinstance(step, Defend):
        return (
            "shield" if "shield" in tile.parts else f"shoot {step.squares[0]}" if tile.parts & CANNONS else ""
        )
    for move in state.moves():
        if move.verb == "drop":
            return f"drop {player.goods[square][0]} {square}" if square in player.goods else ""
        if move.verb != "unload" and move.args and places.square(seat, move.args[-1]) in state.places(move):
            return " ".join([move.verb, *move.args[:-1], square])  # The same move, made here.
    return ""
