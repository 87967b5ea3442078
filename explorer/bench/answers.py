"""The slowest exact answer to each what-if question, over positions sampled from many games."""

from collections.abc import Iterator
from itertools import count
from random import Random
from time import process_time
from typing import Any

import engines
from engines import CHANCE
from engines.core.game import Game
from engines.core.state import State
from explorer.analysis import ask, choose, subjects
from explorer.bench.figures import Figure

SET_UPS: dict[str, list[dict[str, Any]]] = {
    "cryo": [{"players": 2}, {"players": 4}],
    "galaxy-trucker": [
        {"level": 3, "ships": "ready", "may_give_up": False} | more
        for more in (
            {},
            {"expansion": True},
            {"ship": "IIIA"},
            {"level": 2, "ship": "IIA", "expansion": True},
        )
    ],
}
"""Those that are hardest to answer about."""
CARGOES = (2, 5, 10, 14)
EVERY, MOVES, SUBJECTS = 20, 160, 4
"""One decision in so many is asked about, among a game's first moves, with at most so many subjects."""
PATIENCE = 10
"""The sampling of each game goes on for so many times the benchmark's seconds."""


def _laden(game: Game[Any], luck: Random) -> State[Any]:
    """A Junk Orbit ship with a power and a cargo of any size, in a game that has just been dealt."""
    state = game.new(players=luck.randint(2, 5))
    while state.actor == CHANCE:
        state = state.play(state.draw(luck.randrange))
    data = state.position()
    spare = [tile for stack in data.pop("stacks").values() for tile in stack]
    data["players"][0] = {
        "at": luck.choice(list(data["cities"])),
        "cargo": luck.sample(spare, min(luck.choice(CARGOES), len(spare))),
        "power": luck.choice(("", "long-arm", "afterburner", "hairpin", "space-cowboy", "scattergun")),
    }
    return game.position(data)


def _positions(game: Game[Any], luck: Random) -> Iterator[State[Any]]:
    while game.id == "junk-orbit":
        yield _laden(game, luck)
    set_ups = SET_UPS.get(game.id, [{}])
    for number in count():
        state, decisions = game.new(**set_ups[number % len(set_ups)]), count()
        for _move in range(MOVES):
            if state.actor is None:
                break
            if state.actor != CHANCE and not next(decisions) % EVERY:
                yield state
            state = state.play(choose(state, "greedy", luck))


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    for name in games:
        game, luck, end = engines.load(name), Random(0), process_time() + PATIENCE * seconds
        times: dict[str, list[float]] = {question.name: [] for question in game.questions}
        for state in _positions(game, luck):
            for question in list(times):
                offered = subjects(state, question) or [""]
                for subject in luck.sample(offered, min(len(offered), SUBJECTS)):
                    start = process_time()
                    if not ask(state, question, subject).samples:
                        times[question].append(process_time() - start)
                    elif not times[question]:
                        del times[question]  # It is always an estimate.
                        break
            if process_time() > end:
                break
        for question, taken in times.items():
            yield Figure(
                f"answers: {name}, {question}", round(max(taken), 3), "s", note=f"worst of {len(taken)}"
            )
