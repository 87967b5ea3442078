"""A decision on one's own turn, and ways to list and read moves."""

from collections.abc import Sequence
from functools import lru_cache

from engines.core.steps import Decision, Move
from engines.cryo.table import Table

Moves = tuple[Move, ...]
SKIP = Move("skip")


class TurnDecision(Decision[Table], frozen=True):
    """Before answering it the player may scrap, once a turn (CRYO-TURN-3)."""

    interruptible = True


@lru_cache(maxsize=16384)
def each(verb: str, things: tuple[object, ...]) -> Moves:
    """The move with this verb for each different thing."""
    return tuple([Move(verb, (thing,)) for thing in dict.fromkeys(things)])


def number(words: Sequence[str], index: int = 0) -> int:
    """The count that a typed move gives, or 0."""
    word = words[index] if index < len(words) else ""
    return int(word) if word.isdecimal() and len(word) < 4 else 0
