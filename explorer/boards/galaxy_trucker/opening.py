"""The position that the page opens on: loaded level II ships, with a large meteor on its way."""

from engines.core.game import Game
from engines.core.state import State
from engines.core.steps import CHANCE
from engines.galaxy_trucker.table import Table

DRAWS = ("fleet 3", "draw planets-2a", "level 2", "draw meteor-swarm-2b")


def opening(game: Game[Table]) -> State[Table]:
    state = game.new(players=3, level=2, ships="ready")
    for draw in DRAWS:
        while state.actor not in (CHANCE, None):
            state = state.play(game.strategy.shortlist(state)[0])
        if state.why_not(draw):  # An owner's edition may hold other cards.
            break
        state = state.play(draw)
    return state
