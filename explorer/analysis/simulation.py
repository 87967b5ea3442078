"""Many games played on by bots. Each game has its own seed, so the workers make no difference."""

import csv
import io
import json
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

from engines import CHANCE, BadInput
from engines.core.input.forms import conform, one_of
from engines.core.questions import mean_interval, share_interval
from engines.core.state import State
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.bots import BOTS
from explorer.study.files import Setting, pinned

MAX_GAMES = 1_000_000
MAX_MOVES = 100_000
BATCHES = 100


class Result(NamedTuple):
    """One game. `scores` and `winners` are by player, as the bots were listed, wherever each sat."""

    game: int
    seats: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int


class Simulation(NamedTuple):
    game: str
    seed: int
    bots: tuple[str, ...]
    results: list[Result]

    def summary(self) -> list[dict[str, Any]]:
        """By player: the share of wins (a shared win is split) and the mean score, with 95% intervals."""
        rows = []
        for player, bot in enumerate(self.bots):
            wins = sum(1 / len(result.winners) for result in self.results if player in result.winners)
            share = share_interval(wins, len(self.results))
            mean = mean_interval([result.scores[player] for result in self.results])
            rows.append(
                {"player": player, "bot": bot, "games": len(self.results)}
                | {"wins": share[0], "wins_interval": share[1:], "score": mean[0], "score_interval": mean[1:]}
            )
        return rows

    def data(self) -> dict[str, Any]:
        games = [result._asdict() for result in self.results]
        return {"game": self.game, "seed": self.seed, "summary": self.summary(), "games": games}

    def csv(self) -> str:
        """A row per game and player. It holds numbers and our own bots' names only, so no cell is a formula."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["game", "player", "bot", "seat", "score", "won", "moves"])
        for game, seats, scores, winners, moves in self.results:
            for player, bot in enumerate(self.bots):
                writer.writerow(
                    [game, player, bot, seats[player], scores[player], int(player in winners), moves]
                )
        return text.getvalue()


class _Plan(NamedTuple):
    """All that a worker needs, as plain data."""

    start: str
    bots: tuple[str, ...]
    seed: int
    swap: bool


def simulate(
    start: State[Any],
    games: int = 100,
    *,
    bots: str | Sequence[str] = "random",
    seed: int = 0,
    swap: bool = False,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = unwatched,
) -> Simulation:
    """Play `games` games on from `start`, with one bot for all seats or one for each.

    `swap` moves the bots round the table by one seat each game.
    """
    names = [bots] if isinstance(bots, str) else list(bots)
    if len(names) not in (1, start.players):
        raise BadInput(f"bots: name one bot, or one for each of the {start.players} seats.")
    if not 1 <= games <= MAX_GAMES:
        raise BadInput(f"games: {games} is not from 1 to {MAX_GAMES:,}.")
    if not 1 <= workers <= 256:
        raise BadInput(f"workers: {workers} is not from 1 to 256.")
    seated = tuple(one_of(name, BOTS, "bot", "bots") for name in names) * (start.players // len(names))
    plan = _Plan(json.dumps([pinned(start.game), start.position()]), seated, seed, swap)
    if executor:
        results = _spread(plan, games, executor, progress)
    elif workers > 1:
        with ProcessPoolExecutor(workers) as pool:
            results = _spread(plan, games, pool, progress)
    else:
        results = [_play(start, plan, number, partial(progress, number, games)) for number in range(games)]
        progress(games, games)
    return Simulation(start.game.id, seed, seated, results)


def _spread(plan: _Plan, games: int, executor: Executor, progress: Progress) -> list[Result]:
    size = -(-games // BATCHES)
    batches = [
        executor.submit(_batch, plan, first, min(first + size, games)) for first in range(0, games, size)
    ]
    results: list[Result] = []
    try:
        for batch in as_completed(batches):
            results += batch.result()
            progress(len(results), games)
    finally:
        for batch in batches:
            batch.cancel()
    return sorted(results)


@lru_cache(maxsize=1)
def _start(text: str) -> State[Any]:
    setting, position = json.loads(text)
    return conform(setting, Setting).load().position(position)


def _batch(plan: _Plan, first: int, end: int) -> list[Result]:
    return [_play(_start(plan.start), plan, number, lambda: None) for number in range(first, end)]


def _play(state: State[Any], plan: _Plan, number: int, tick: Callable[[], None]) -> Result:
    rng, players = Random(f"{plan.seed}:{number}"), len(plan.bots)
    seats = tuple((player + number * plan.swap) % players for player in range(players))
    bots = [BOTS[plan.bots[seats.index(seat)]] for seat in range(players)]
    for moves in range(MAX_MOVES):
        if state.actor is None:
            scores, winners = state.scores(), tuple(sorted(map(seats.index, state.winners())))
            return Result(number, seats, tuple(scores[seat] for seat in seats), winners, moves)
        if not moves % 16:
            tick()
        state = state.play(
            state.draw(rng.randrange) if state.actor == CHANCE else bots[state.actor](state, rng)
        )
    raise BadInput(f"Game {number} did not end within {MAX_MOVES:,} moves from this position.")
