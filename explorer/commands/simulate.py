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

from engines import BadInput
from engines.core.state import State
from engines.core.upgrades import differences as changed_rules
from explorer.analysis import simulate, sweep
from explorer.analysis.simulation import Simulation
from explorer.analysis.sweeps import Sweep
from explorer.analysis.variants import COMPARING_BOT, Differences, printed_and_variant
from explorer.boards.charts.results import differences_chart, score_chart
from explorer.boards.charts.still import chart_scene
from explorer.boards.svg import scene_svg
from explorer.commands.output import check_outputs, show, show_json
from explorer.commands.settings import named_game, pairs, under_flags
from explorer.study import open_study
from explorer.study.files import write_atomically

WAIT_FOR_WORKERS = 10


def _options(args: Namespace) -> dict[str, Any]:
    options: dict[str, Any] = {} if args.players is None else {"players": args.players}
    for name, value in pairs("--option", args.option).items():
        try:
            options[name] = json.loads(value)
        except ValueError:
            options[name] = value
    return options


def _starts(args: Namespace) -> dict[str, State[Any]]:
    """By case: the game that was asked for, and before it the printed one if they are to be compared."""
    options = _options(args)
    if Path(args.game).suffix or Path(args.game).is_file():
        if options or args.compare:
            raise BadInput(
                "--players, --option and --compare set up new games, so they cannot go with a file."
            )
        return {"variant": under_flags(open_study(args.game).state, args)}
    game = named_game(args)
    if not args.compare:
        return {"variant": game.new(**options)}
    printed, variant = printed_and_variant(game)
    if printed.named() == variant.named():
        raise BadInput("--compare: this is the printed game. Change it with --house-rule or --ruling.")
    if args.games < 2:
        raise BadInput("--games: a comparison needs at least 2.")
    options = {**game.pacing.untimed_options, **options}
    return {"printed": printed.new(**options), "variant": variant.new(**options)}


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


def _played(starts: dict[str, State[Any]], args: Namespace) -> Sweep:
    with (
        _dask(args.scheduler) as executor,
        tqdm(total=args.games * len(starts), unit="game", disable=None, leave=False) as bar,
    ):

        def progress(done: int, total: int) -> None:
            bar.update(done - bar.n)

        bots = args.bots or (COMPARING_BOT if args.compare else "random")
        how = {"bots": bots.split(","), "seed": args.seed, "swap": args.swap, "workers": args.workers}
        how |= {"executor": executor, "progress": progress}
        if args.compare:
            return sweep(starts, args.games, **how)
        return Sweep(variant=simulate(starts["variant"], args.games, **how))


def _show_players(simulation: Simulation) -> None:
    for row in simulation.summary():
        wins = "{:.1%} ({:.1%} to {:.1%})".format(row["wins"], *row["wins_interval"])
        score = "{:.1f} ({:.1f} to {:.1f})".format(row["score"], *row["score_interval"])
        show(f"  player {row['player'] + 1}, {row['bot']:<7} wins {wins}, scores {score}")


def _show_differences(found: Differences) -> None:
    for row in found.rows:
        printed, variant = row.mean_texts()
        show(f"  {row.title}: {printed} printed, {variant} variant. {row.verdict}: {row.text}")
    for text in filter(None, (found.summary, found.doubt, found.accuracy)):
        show(text)


def run(args: Namespace) -> None:
    starts = _starts(args)
    check_outputs(args.plot, args.csv)
    game, played = starts["variant"].game, _played(starts, args)
    simulation, found = played["variant"], played.differences() if args.compare else None
    if args.json:
        compared = {"printed": played["printed"].data(), "differences": found} if found else {}
        show_json(simulation.data() | game.named() | compared)
    else:
        show(f"{game.title}: {args.games} games, seed {args.seed}, with 95% intervals")
        for text in changed_rules(game):
            show(f"  Note: {text}")
        if found:
            for name, value in game.pacing.untimed_options.items():
                if name not in _options(args):
                    show(f"  Note: Played with {name}={value}. --option changes that.")
            _show_differences(found)
        else:
            _show_players(simulation)
    if args.csv:
        write_atomically(args.csv, played.csv() if found else simulation.csv())
    if args.plot:
        chart = differences_chart(found) if found else score_chart(simulation)
        write_atomically(args.plot, scene_svg(chart_scene(chart)))
