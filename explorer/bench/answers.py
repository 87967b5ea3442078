"""The slowest exact answer to each what-if question, over all that it can be asked about."""

from collections.abc import Iterator
from time import process_time
from typing import Any

import engines
from engines import CHANCE
from engines.core.state import State
from explorer.analysis import ask
from explorer.analysis.bots import play_on
from explorer.bench.figures import Figure
from explorer.boards.board import board_for

LARGEST: dict[str, dict[str, Any]] = {"galaxy-trucker": {"level": 3, "ships": "ready"}}
"""Set-ups that are harder to answer about than the page's opening position."""


def _position(name: str) -> State[Any]:
    game = engines.load(name)
    if name not in LARGEST:
        return board_for(name).opening(game)
    return play_on(game.new(**LARGEST[name]), lambda state: state.actor != CHANCE)


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    for name in games:
        state = _position(name)
        for question in state.game.questions:
            times = {}
            for subject in (question.subjects(state) if question.subjects else ()) or [""]:
                start = process_time()
                if not ask(state, question.name, subject).samples:
                    times[subject] = process_time() - start
            if times:
                slowest = max(times, key=times.__getitem__)
                yield Figure(f"answers: {name}, {question.name}", round(times[slowest], 3), "s", note=slowest)
