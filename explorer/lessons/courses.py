"""The lessons and puzzles that ship with each game, in a folder named after it."""

import tomllib
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from engines.core.input.forms import one_of
from engines.core.input.seeds import checked_seed
from explorer.lessons.lesson import Lesson, Step, open_lesson


class Puzzle(NamedTuple):
    title: str
    lesson: str
    """The name of the lesson that teaches it."""
    make: Callable[[Random], Step]


def folder_of(game: str) -> Path:
    return Path(__file__).with_name(game.replace("-", "_"))


@cache
def lessons(game: str) -> dict[str, Lesson]:
    """In teaching order, by name: a file `03-recoil.json` is the lesson "recoil"."""
    files = sorted(folder_of(game).glob("[0-9]*.json"))
    return {path.stem.partition("-")[2]: open_lesson(path) for path in files}


@cache
def tours(game: str) -> dict[str, Lesson]:
    """By name: `tour.json` is "tour", and `tour-expansion.json` is "tour-expansion"."""
    paths = sorted(folder_of(game).glob("tour*.json"), key=lambda path: path.stem)
    return {path.stem: open_lesson(path) for path in paths}


def shipped(game: str) -> dict[str, Lesson]:
    return tours(game) | lessons(game)


@cache
def lesson_on(game: str, rule: str) -> str:
    """The name of the lesson that teaches a rule which reviews give as a reason, or ""."""
    file = folder_of(game) / "taught.toml"
    taught: dict[str, str] = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return taught.get(rule) or taught.get(rule.rpartition("-")[0], "")


def step_on(lesson: Lesson, rule: str) -> int:
    """The number of the first step that is about a rule, or else of the first."""
    return next((number for number, step in enumerate(lesson.steps) if rule in step.rules), 0)


def name_of(lesson: Lesson) -> str:
    """Empty for one that is not of our courses."""
    return next((name for name, ours in shipped(lesson.loaded.id).items() if ours is lesson), "")


def puzzles(game: str) -> dict[str, Puzzle]:
    folder = folder_of(game)
    if not (folder / "puzzles.py").exists():
        return {}
    found: dict[str, Puzzle] = import_module(f"explorer.lessons.{folder.name}.puzzles").PUZZLES
    return found


def puzzle(game: str, name: str, seed: int) -> Lesson:
    """A one-step lesson, the same for the same seed."""
    kinds = puzzles(game)
    kind = kinds[one_of(name, kinds, "puzzle")]
    return Lesson(game=game, title=kind.title, steps=[kind.make(Random(checked_seed(seed)))])
