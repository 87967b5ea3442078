"""`rules-explorer simulate`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tqdm import tqdm

import engines
from engines import BadInput
from engines.core.state import State
from explorer.analysis import simulate
from explorer.boards.charts.results import score_chart
from explorer.boards.charts.still import chart_scene
from explorer.boards.svg import scene_svg
from explorer.commands.output import check_outputs, show, show_json
from explorer.study import open_study
from explorer.study.files import write_atomically

WAIT_FOR_WORKERS = 10


def _pairs(flag: str, texts: list[str]) -> Iterator[tuple[str, str]]:
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise BadInput(f"{flag}: expected NAME=VALUE, got {text!r}.")
        yield name, value


def _start(args: Namespace) -> State[Any]:
    rulings = dict(_pairs("--ruling", args.ruling))
    options: dict[str, Any] = {} if args.players is None else {"players": args.players}
    for name, value in _pairs("--option", args.option):
        try:
            options[name] = json.loads(value)
        except ValueError:
            options[name] = value
    if not (Path(args.game).suffix or Path(args.game).is_file()):
        return engines.load(args.game, rulings=rulings).new(**options)
    if options:
        raise BadInput("--players and --option set up a new game, so they cannot go with a file.")
    state = open_study(args.game).state
    if not rulings:
        return state
    game = state.game
    return engines.load(game.id, game.edition.data(), {**game.rulings, **rulings}).position(state.position())


@contextmanager
def _dask(address: str | None) -> Iterator[Executor | None]:
    if not address:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise BadInput('--scheduler needs Dask: pip install ".[dask]" in the checkout.') from None
    try:
        client: Any = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise BadInput(f"--scheduler: cannot reach {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_FOR_WORKERS)
        except TimeoutError:
            raise BadInput(
                f"--scheduler: no worker joined {address} within {WAIT_FOR_WORKERS} seconds."
            ) from None
        found = client.run(find_spec, "explorer", on_error="return")
        if lacking := [worker for worker, spec in found.items() if not isinstance(spec, ModuleSpec)]:
            raise BadInput(f"--scheduler: Rules Explorer is not installed on the worker {lacking[0]}.")
        yield client.get_executor(pure=False)


def run(args: Namespace) -> None:
    start = _start(args)
    check_outputs(args.plot, args.csv)
    with (
        _dask(args.scheduler) as executor,
        tqdm(total=args.games, unit="game", disable=None, leave=False) as bar,
    ):

        def progress(done: int, total: int) -> None:
            bar.update(done - bar.n)

        simulation = simulate(
            start,
            args.games,
            bots=args.bots.split(","),
            seed=args.seed,
            swap=args.swap,
            workers=args.workers,
            executor=executor,
            progress=progress,
        )
    if args.json:
        show_json(simulation.data())
    else:
        show(f"{start.game.title}: {args.games} games, seed {args.seed}, with 95% intervals")
        for row in simulation.summary():
            wins = "{:.1%} ({:.1%} to {:.1%})".format(row["wins"], *row["wins_interval"])
            score = "{:.1f} ({:.1f} to {:.1f})".format(row["score"], *row["score_interval"])
            show(f"  player {row['player'] + 1}, {row['bot']:<7} wins {wins}, scores {score}")
    if args.csv:
        write_atomically(args.csv, simulation.csv())
    if args.plot:
        write_atomically(args.plot, scene_svg(chart_scene(score_chart(simulation))))
