"""Find the delivery."""

from random import Random
from typing import Any

import engines
from engines.core.state import State
from explorer.analysis.bots import play_on
from explorer.lessons.courses import Puzzle
from explorer.lessons.goals import Goal
from explorer.lessons.lesson import Step


def _turns(state: State[Any], line: tuple[str, ...] = ()) -> list[tuple[int, tuple[str, ...]]]:
    """Every way for the first seat to play on to its pick-up, with the score that it reaches."""
    if state.actor in (None, engines.CHANCE) or state.table.turn:
        return [(state.scores()[0], line)]
    moves = state.moves() if state.actor == 0 else state.moves()[:1]
    return [turn for move in moves for turn in _turns(state.play(move), (*line, str(move)))]


def _best_delivery(luck: Random) -> Step:
    game = engines.load("junk-orbit")
    while True:
        state = play_on(game.new(players=2), lambda state: state.actor == 0, luck.randrange(10**9))
        data, cities = state.position(), state.table.orbits.cities
        spare = [tile for stack in data.pop("stacks").values() for tile in stack]
        for player, city in zip(data["players"], luck.sample(cities, 2), strict=True):
            player["at"] = city
        data["players"][0]["cargo"] = [*luck.sample(spare, 5), luck.choice("12")]
        turns = sorted(_turns(game.position(data)), key=lambda turn: (-turn[0], len(turn[1])))
        best, line = turns[0]
        if best >= 4 and sum(points == best for points, _line in turns) <= 2:
            last = max(n for n, move in enumerate(line) if move.startswith(("stop", "deliver")))
            return Step(
                f"Yellow can deliver {best} points this turn. Find the way.",
                position=data,
                goal=Goal(score=best, until=["JO-PICKUP-1", "JO-REFILL-1"]),
                solution=list(line[: last + 1]),
                within=max(len(line) for _points, line in turns),
                hint=f"Launch the {game.name('tile', game.position(data).read(line[0]).args[0])}.",
            )


PUZZLES = {"delivery": Puzzle("Find the delivery", "deliver", _best_delivery)}
