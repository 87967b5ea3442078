"""Random play: list the moves, pick one, play it. Set-up and chance cost time but are not counted."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from time import process_time
from typing import Any

import engines
from engines import CHANCE
from engines.core.state import State
from explorer.bench.figures import Figure

Playout = Callable[[Random], tuple[int, int]]
"""Plays a game, and counts its decisions and those with two or more options."""
ROUNDS = 5


def _ours(new: Callable[[], State[Any]]) -> Playout:
    def playout(rng: Random) -> tuple[int, int]:
        state, decisions, choices = new(), 0, 0
        choice, pick = rng.choice, rng.randrange
        while (actor := state.actor) is not None:
            if actor == CHANCE:
                state = state.play(state.draw(pick))
            else:
                moves = state.moves()
                state = state.play(choice(moves))
                decisions += 1
                choices += len(moves) > 1
        return decisions, choices

    return playout


def _catanatron() -> Playout | None:
    try:
        from catanatron.game import TURNS_LIMIT, Game
        from catanatron.models.player import Color, RandomPlayer
    except ImportError:
        return None
    players = [RandomPlayer(colour) for colour in Color]

    def playout(rng: Random) -> tuple[int, int]:
        game, decisions, choices = Game(players, seed=rng.randrange(1, 2**31)), 0, 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            moves = game.state.playable_actions
            game.execute(rng.choice(moves), validate_action=False)
            decisions += 1
            choices += len(moves) > 1
        return decisions, choices

    return playout


def _rates(playout: Playout, rng: Random, seconds: float) -> tuple[float, float]:
    decisions = choices = 0
    start = process_time()
    while (elapsed := process_time() - start) < seconds or not decisions:
        more = playout(rng)
        decisions, choices = decisions + more[0], choices + more[1]
    return decisions / elapsed, choices / elapsed


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    """The engines take turns, round after round, so that they all meet the same load on the machine."""
    playouts = {
        f"{game.id}{', ' + title if title else ''}": _ours(new)
        for game in map(engines.load, games)
        for title, new in game.strategy.benchmarks(game.new, Random(0).randrange).items()
    }
    if peer := _catanatron():
        playouts["Catanatron"] = peer
    rng = Random(0)
    rounds = [
        {name: _rates(playout, rng, seconds) for name, playout in playouts.items()} for _ in range(ROUNDS + 1)
    ]
    speeds = {name: [median(each[name][n] for each in rounds[1:]) for n in (0, 1)] for name in playouts}
    reference = speeds.pop("Catanatron", [None, None])
    note = "" if peer else "Install the bench extra to compare with Catanatron."
    for name, speed in speeds.items():
        for n, unit in enumerate(("decisions/s", "choices/s")):
            yield Figure(f"play: {name}", round(speed[n]), unit, reference[n], "Catanatron", note)
