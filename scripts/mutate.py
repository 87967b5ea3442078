"""Break a game's rules at random and count the breaks that its tests notice.

    pip install cosmic-ray
    python scripts/mutate.py cryo --mutants 50 --seed 1

It works on a copy of the source, and prints the changed line of each mutant that survives.
"""

import ast
import os
import shutil
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from difflib import unified_diff
from multiprocessing import get_context
from pathlib import Path
from random import Random
from resource import RLIMIT_CPU, setrlimit
from tempfile import TemporaryDirectory

import pytest
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).resolve().parents[1]
CPU_SECONDS = 120
NOT_RULES = {"analysis", "formats", "support.py"}
Point = tuple[int, int]
Mutant = tuple[str, int]
"""An operator of Cosmic Ray, and which of its occurrences in a file."""


def _not_rules(source: str) -> Iterator[tuple[Point, Point]]:
    """Where annotations, decorators and a class's keywords start and end."""
    for node in ast.walk(ast.parse(source)):
        parts = [getattr(node, "annotation", None), getattr(node, "returns", None)]
        parts += getattr(node, "decorator_list", []) + (
            node.keywords if isinstance(node, ast.ClassDef) else []
        )
        for part in filter(None, parts):
            yield (
                (part.lineno, 0 if part in getattr(node, "decorator_list", []) else part.col_offset),
                (part.end_lineno, part.end_col_offset),
            )


def sites(path: Path) -> dict[Point, list[Mutant]]:
    source = path.read_text(encoding="utf-8")
    nodes, skipped = list(ast_nodes(get_ast(source))), list(_not_rules(source))
    found: dict[Point, list[Mutant]] = {}
    for name in sorted(operator_names()):
        if get_operator(name).arguments():
            continue
        operator = get_operator(name)()
        starts = (start for node in nodes for start, _end in operator.mutation_positions(node))
        for occurrence, start in enumerate(starts):
            if not any(first <= start < last for first, last in skipped):
                found.setdefault(start, []).append((name, occurrence))
    return found


def _run_tests(copy: Path, package: str) -> None:
    """The rule tests come before the slow ones. A mutant that loops for ever runs out of CPU time."""
    setrlimit(RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    os.chdir(copy)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    files = sorted(map(str, (copy / "tests" / "engines" / package).rglob("test_*.py")))
    files.sort(key=lambda name: ("conformance" in name, "questions" in name))
    options = ["-x", "--tb=no", "--assert=plain", "-o", "addopts=--import-mode=importlib"]
    sys.exit(pytest.main([*options, "-k", "not pairs_of_rough_roads", *files]))


def tests_pass(copy: Path, package: str) -> bool:
    process = get_context("fork").Process(target=_run_tests, args=(copy, package))
    process.start()
    process.join()
    return process.exitcode == 0


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--mutants", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    package, rng, tally = args.game.replace("-", "_"), Random(args.seed), Counter[str]()
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("engines", "explorer", "tests"):
            shutil.copytree(ROOT / part, copy / part)
        shutil.copy(ROOT / "pyproject.toml", copy)
        if not tests_pass(copy, package):
            sys.exit("The tests fail without any mutant.")
        paths = sorted(
            path for path in (copy / "engines" / package).rglob("*.py") if not NOT_RULES & {*path.parts}
        )
        every = [(path, mutants) for path in paths for _start, mutants in sorted(sites(path).items())]
        for path, mutants in rng.sample(every, args.mutants):
            name, occurrence = rng.choice(mutants)
            source = path.read_text(encoding="utf-8")
            mutated = mutate_code(source, get_operator(name)(), occurrence)
            path.write_text(mutated, encoding="utf-8")
            survives = tests_pass(copy, package)
            path.write_text(source, encoding="utf-8")
            shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
            tally["survived" if survives else "killed"] += 1
            if survives:
                change = list(unified_diff(source.splitlines(), mutated.splitlines(), n=0, lineterm=""))
                print(path.relative_to(copy), *change[2:], sep="\n", flush=True)
            print(f"{tally['killed']} of {tally.total()} killed, from {len(every)} sites", flush=True)


if __name__ == "__main__":
    main()
