"""Many games played on by bots. Each game has its own seed, so the workers make no difference."""

import csv
import io
import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, as_completed
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

from engines import CHANCE, BadInput
from engines.core.display import show
from engines.core.errors import quoted
from engines.core.input.forms import one_of
from engines.core.input.plain import plain_arguments
from engines.core.input.seeds import checked_seed
from engines.core.questions import mean_interval, share_interval
from engines.core.state import State
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.bots import BOTS, Bot, bot_for, bot_name, move_of, random_bot
from explorer.analysis.starts import Start, start_of

Bots = str | Bot | Sequence[str | Bot] | Mapping[int, str | Bot]
MAX_GAMES = 1_000_000
MAX_MOVES = 100_000
BATCHES = 100
UNPICKLABLE = (pickle.PicklingError, AttributeError, TypeError)
FOR_WORKERS = "Define it with def in a module that they can import, or use workers=1."


class Result(NamedTuple):
    """One game. `scores` and `winners` are by player, as the bots were listed, wherever each sat."""

    game: int
    seats: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int
    sheet: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Each line of the score sheet: its title, and its points by player."""
    turns: int = 0
    """The number that a study would give to the last turn."""
    held: tuple[tuple[str, ...], ...] = ()
    """By player, the cards, upgrades or powers that it had at the end of any turn."""
    stand_ins: tuple[str, ...] = ()


class Simulation(NamedTuple):
    game: str
    seed: int
    bots: tuple[str, ...]
    results: list[Result]

    def __repr__(self) -> str:
        return f"<Simulation of {self.game}: {len(self.results)} games, {' against '.join(self.bots)}>"

    def _ipython_display_(self) -> None:
        show(self)

    @property
    def stand_ins(self) -> list[str]:
        """The kinds of made-up value that were in play."""
        return list(dict.fromkeys(kind for result in self.results for kind in result.stand_ins))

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

    def records(self) -> list[dict[str, Any]]:
        """A row per game and player. A line that is missing from one game's score sheet counts 0 there."""
        titles = dict.fromkeys(title for result in self.results for title, _points in result.sheet)
        names = sorted({name for result in self.results for held in result.held for name in held})
        rows = []
        for game, seats, scores, winners, moves, sheet, turns, held, _stand_ins in self.results:
            for player, bot in enumerate(self.bots):
                row = {"game": game, "player": player, "bot": bot, "seat": seats[player]}
                row |= {"score": scores[player], "won": int(player in winners), "moves": moves}
                lines = Counter[str](dict.fromkeys(titles, 0))
                for title, points in sheet:
                    lines[title] += points[player]
                holds = {f"held {name}": int(name in held[player]) for name in names}
                rows.append(row | lines | {"turns": turns} | holds)
        return rows

    def data(self) -> dict[str, Any]:
        games = [result._asdict() for result in self.results]
        for game in games:
            del game["stand_ins"]
        head = {"game": self.game, "seed": self.seed, "stand_ins": self.stand_ins}
        return head | {"summary": self.summary(), "games": games}

    def csv(self) -> str:
        return as_csv(self.records())

    def so_far(self) -> "Simulation":
        """A copy that further games are not added to."""
        return self._replace(results=list(self.results))


def as_csv(records: Sequence[Mapping[str, Any]]) -> str:
    """Ours hold only numbers and the names of cases, bots, cards and score lines, so no cell is a formula."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


class _Plan(NamedTuple):
    """All that a worker needs, besides the start."""

    bots: tuple[str | Bot, ...]
    seed: int
    swap: bool


@plain_arguments
def simulate(
    start: Start,
    games: int = 100,
    *,
    bots: Bots = "random",
    seed: int = 0,
    swap: bool = False,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = unwatched,
) -> Simulation:
    """Play `games` games on from `start`, with one bot for all seats or one for each.

    `swap` moves the bots round the table by one seat each game.
    """
    start = start_of(start, "simulate")
    plan = _planned(start, games, bots, seed, swap, workers)
    packed = _for_workers(start) if executor or workers > 1 else None
    if packed and executor:
        results = _spread(packed, plan, games, executor, progress)
    elif packed:
        with ProcessPoolExecutor(workers) as pool:
            results = _spread(packed, plan, games, pool, progress)
    else:
        results = [_play(start, plan, number, partial(progress, number, games)) for number in range(games)]
        progress(games, games)
    return Simulation(start.game.id, plan.seed, tuple(map(bot_name, plan.bots)), results)


def simulating(
    start: State[Any], games: int, bots: Bots, seed: int, progress: Progress
) -> Iterator[Simulation | None]:
    """The same games in slices. After each game it gives the simulation so far, and between its moves None."""
    plan = _planned(start, games, bots, seed, False, 1)
    so_far = Simulation(start.game.id, plan.seed, tuple(map(bot_name, plan.bots)), [])
    for number in range(games):
        for result in _playing(start, plan, number, partial(progress, number, games)):
            so_far.results.extend([result] if result else [])
            yield so_far if result else None


def _planned(start: State[Any], games: int, bots: Bots, seed: int, swap: bool, workers: int) -> _Plan:
    if isinstance(bots, Mapping):
        bots = [bots[seat] for seat in range(start.players)] if set(bots) == set(range(start.players)) else []
    names = list(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else [bots]
    if len(names) not in (1, start.players):
        raise BadInput(f"bots: name one bot, or one for each of the {start.players} seats.")
    for name, number, most in (("games", games, MAX_GAMES), ("workers", workers, 256)):
        if not isinstance(number, int) or not 1 <= number <= most:
            raise BadInput(f"{name}: {quoted(number)} is not from 1 to {most:,}.")
    checked = (bot_for(bot) if callable(bot) else one_of(bot, BOTS, "bot", "bots") for bot in names)
    seated = tuple(checked) * (start.players // len(names))
    return _Plan(seated, checked_seed(seed), swap)


def _for_workers(start: State[Any]) -> bytes | None:
    """None if the game or a house rule was made in a notebook, a script or a function, which no worker can import."""
    kinds = type(start.game), *map(type, start.game.house_rules_in_force)
    try:
        return None if any(kind.__module__ == "__main__" for kind in kinds) else pickle.dumps(start)
    except UNPICKLABLE:
        return None


def _check_portable(bot: Bot) -> None:
    try:
        pickle.dumps(bot)
    except UNPICKLABLE:
        raise BadInput(f"bots: {bot_name(bot)} cannot be sent to other processes. {FOR_WORKERS}") from None


def _spread(start: bytes, plan: _Plan, games: int, executor: Executor, progress: Progress) -> list[Result]:
    own = [bot for bot in plan.bots if callable(bot)]
    if isinstance(executor, ProcessPoolExecutor):
        for bot in own:
            _check_portable(bot)
    size = -(-games // BATCHES)
    batches: list[Future[list[Result]]] = []
    results: list[Result] = []
    try:
        for first in range(0, games, size):
            batches.append(executor.submit(_batch, start, plan, first, min(first + size, games)))
        for batch in as_completed(batches):
            results += batch.result()
            progress(len(results), games)
    except BrokenExecutor as error:
        if own:
            raise BadInput(f"bots: the workers could not run {bot_name(own[0])}. {FOR_WORKERS}") from error
        raise
    finally:
        for batch in batches:
            batch.cancel()
    return sorted(results)


@lru_cache(maxsize=1)
def _unpacked(start: bytes) -> State[Any]:
    """It comes from the process that called `simulate`, as the task itself does."""
    state: State[Any] = pickle.loads(start)
    return state


def _batch(start: bytes, plan: _Plan, first: int, end: int) -> list[Result]:
    return [_play(_unpacked(start), plan, number, lambda: None) for number in range(first, end)]


def _play(state: State[Any], plan: _Plan, number: int, tick: Callable[[], None]) -> Result:
    return next(filter(None, _playing(state, plan, number, tick)))


class _Tally:
    """What a game's end no longer shows: its turns, what each seat held, and the stand-ins of each stage."""

    def __init__(self, start: State[Any]) -> None:
        self._state, self._turn = start, start.game.turn(start)
        self._begins = not self._turn.simultaneous
        self.turns = 0
        self.held = [set(start.game.guide.held(start, seat)) for seat in range(start.players)]
        self._stand_ins: list[str] = []

    def add(self, state: State[Any]) -> None:
        """The state after the next move."""
        guide, turn = state.game.guide, state.game.turn(state)
        self.turns += self._begins
        self._begins = turn != self._turn
        if self._begins or state.actor is None:
            for seat, held in enumerate(self.held):
                held.update(guide.held(state, seat))
            if turn.stage != self._turn.stage:
                self._stand_ins += guide.stand_ins(self._state)
        self._state, self._turn = state, turn

    def stand_ins(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self._stand_ins, *self._state.game.guide.stand_ins(self._state)]))


def _playing(
    state: State[Any], plan: _Plan, number: int, tick: Callable[[], None]
) -> Iterator[Result | None]:
    """None now and then, and last the result."""

    def thinking(done: int, total: int) -> None:
        tick()

    rng, players = Random(f"{plan.seed}:{number}"), len(plan.bots)
    seats = tuple((player + number * plan.swap) % players for player in range(players))
    bots = [bot_for(plan.bots[seats.index(seat)]) for seat in range(players)]
    tally = _Tally(state)
    for moves in range(MAX_MOVES):
        if state.actor is None:
            scores, winners = state.scores(), tuple(sorted(map(seats.index, state.winners())))
            lines = state.game.sheet(state.table)
            sheet = tuple((line.title, tuple(line.points[seat] for seat in seats)) for line in lines)
            scores = tuple(scores[seat] for seat in seats)
            held = tuple(tuple(sorted(tally.held[seat])) for seat in seats)
            yield Result(number, seats, scores, winners, moves, sheet, tally.turns, held, tally.stand_ins())
            return
        bot = None if state.actor == CHANCE else bots[state.actor]
        if not moves % 16 or bot not in (None, random_bot):
            tick()
            yield None
        state = state.play(move_of(bot, state, rng, thinking) if bot else state.draw(rng.randrange))
        tally.add(state)
    raise BadInput(f"Game {number} did not end within {MAX_MOVES:,} moves from this position.")
