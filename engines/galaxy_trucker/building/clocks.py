"""The timers that run while people build."""

from collections.abc import Collection, Iterator

from engines.core.state import State
from engines.core.steps import Move
from engines.core.support import Timer
from engines.galaxy_trucker.table import Table

PATIENCE = 6
"""The seconds that a person has before each bot takes another tile."""


def timers(state: State[Table], bots: Collection[int]) -> Iterator[Timer]:
    """The sand timer, and those that let the bots go on when people are slow."""
    table, yard = state.table, state.table.yard
    if table.phase != "building":
        return
    moves = state.moves()
    if Move("timeout") in moves:
        yield Timer(f"timer:{table.level}:{yard.run}", table.route.seconds, Move("timeout"), shown=True)
    eager = any(not table.players[seat].bench.place or not yard.sand for seat in bots)
    if (
        eager
        and yard.run
        and len(bots) == state.players - 1
        and state.actor not in bots
        and Move("wait") in moves
    ):
        benches = [(len(player.ship.squares), player.bench) for player in table.players]
        yield Timer(f"hurry:{hash((yard, *benches))}", PATIENCE, Move("wait"))
    elif yard.run and len(bots) < state.players - 1:
        for seat in bots:
            if move := state.cut_in(seat):
                yield Timer(f"hurry:{seat}:{len(table.players[seat].ship.squares)}", PATIENCE, move)
