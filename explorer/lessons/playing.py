"""What a newcomer is told while playing a game. Each game has a `GUIDE` in its `guide.py`."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from explorer.lessons.courses import folder_of


class Guide(NamedTuple):
    goal: str = ""
    """In one sentence."""
    minor: frozenset[str] = frozenset()
    """The rules whose events are left out when a turn is told in one sentence."""


@cache
def guide_for(game: str) -> Guide:
    folder = folder_of(game)
    if not (folder / "guide.py").exists():
        return Guide()
    guide: Guide = import_module(f"explorer.lessons.{folder.name}.guide").GUIDE
    return guide
