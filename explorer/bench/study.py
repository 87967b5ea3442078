"""What a study costs: memory per node, and opening and saving at the usual size and at ten times it."""

import base64
import gc
import tracemalloc
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

from engines import BadInput
from engines.core.input.documents import parse_document
from explorer.bench.figures import Figure
from explorer.bench.studies import study_of
from explorer.study import Study, from_link
from explorer.study.files import dumps, study_data, study_from

USUAL = 5_000
RUNS = 3


def _saved(study: Study) -> str:
    return dumps(study_data(study))


def _opened(text: str) -> Study:
    return study_from(parse_document(text))


def _seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = process_time()
        work()
        return process_time() - start

    return min(once() for _run in range(RUNS))


def _bytes_kept(work: Callable[[], object]) -> int:
    tracemalloc.start()
    result = work()
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del result
    return kept


def _refusals() -> Iterator[Figure]:
    packed = base64.urlsafe_b64encode(zlib.compress(b" " * 200_000_000, 1)).decode()
    moves = '{"game": "cryo", "moves": [' + '"recall",' * 900_000 + '"recall"]}'
    attempts = {
        "a link that inflates to 200 MB": partial(from_link, f"#open={packed}"),
        "JSON nested 15,000,000 deep": partial(_opened, "[" * 15_000_000),
        "900,000 moves": partial(_opened, moves),
    }
    for title, attempt in attempts.items():
        yield Figure(f"study: refusing {title}", round(_seconds(partial(_refused, attempt)), 3), "s")


def _refused(attempt: Callable[[], Study]) -> None:
    try:
        attempt()
    except BadInput:
        return
    raise RuntimeError("Input beyond a limit was accepted.")


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    yield from _refusals()
    for name in games:
        costs = []
        for nodes in (USUAL, 10 * USUAL):
            study = study_of(name, nodes)
            opening = partial(_opened, _saved(study))
            saving = _seconds(partial(_saved, study))
            costs.append((_seconds(opening), saving, _bytes_kept(opening) / 1e6))
        yield Figure(f"study: {name}, memory per node", round(1000 * costs[0][2] / USUAL, 2), "kB")
        for n, (what, unit) in enumerate((("opening", "s"), ("saving", "s"), ("memory of", "MB"))):
            title = f"study: {name}, {what} {10 * USUAL:,} nodes"
            yield Figure(title, round(costs[1][n], 3), unit, round(costs[0][n], 4), f"{USUAL:,} nodes")
