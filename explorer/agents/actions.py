"""A fixed set of actions for a game, and the choosing of a move with them.

Most moves are one action. Any other is spelled: word by word, and a word that is not listed byte by byte.
So every move of every edition and house rule can be made.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import product
from random import Random
from types import ModuleType
from typing import Any

from engines import CHANCE
from engines.core.game import Game
from engines.core.state import State
from engines.core.steps import Move

END = "<end>"
BYTES = tuple(f"<{byte:02x}>" for byte in range(256))
SAMPLED = 20_000
"""For a game that lists no moves, so many are played at random to find them."""


def texts(verbs: str, *arguments: Iterable[object]) -> Iterator[str]:
    """Each of these verbs with every combination of the arguments."""
    return (" ".join(map(str, words)) for words in product(verbs.split(), *arguments))


def _module_of(game: Game[Any]) -> ModuleType | None:
    """Each of our games has a module here, with its `actions`."""
    package = game.id.replace("-", "_")
    is_ours = type(game).__module__.startswith(f"engines.{package}.")
    return import_module(f"explorer.agents.{package}") if is_ours else None


def _sampled(start: State[Any]) -> Iterator[str]:
    state, rng = start, Random(0)
    for _move in range(SAMPLED):
        if state.actor is None:
            state = start
        elif state.actor == CHANCE:
            state = state.play(state.draw(rng.randrange))
        else:
            yield from map(str, state.moves())
            state = state.play(rng.choice(state.moves()))


class Actions:
    """`names` has the text of each, by its number."""

    def __init__(self, start: State[Any]) -> None:
        module = _module_of(start.game)
        listed = set(module.actions(start.table) if module else _sampled(start))
        self.names = (*sorted(listed | {word for text in listed for word in text.split()}), END, *BYTES)
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def spelling(self, move: Move) -> tuple[int, ...]:
        numbers, text = self._numbers, str(move)
        names: list[str] = []
        for word in [text] if text in numbers else text.split():
            names += [word] if word in numbers else [BYTES[byte] for byte in f"{word} ".encode()]
        return tuple(numbers[name] for name in (*names, END))


class Choice:
    """A move that is being chosen. It is made as soon as only one fits."""

    def __init__(self, actions: Actions, state: State[Any]) -> None:
        self._fitting = {actions.spelling(move): move for move in state.moves()}
        self.so_far: tuple[int, ...] = ()

    def legal(self) -> list[int]:
        return sorted({spelling[len(self.so_far)] for spelling in self._fitting})

    def take(self, action: int) -> Move | None:
        """A legal action, and those that must follow it. Gives the move, once it is known."""
        at = len(self.so_far)
        self._fitting = {spelling: move for spelling, move in self._fitting.items() if spelling[at] == action}
        self.so_far += (action,)
        if len(self._fitting) == 1:
            return next(iter(self._fitting.values()))
        return self.take(legal[0]) if len(legal := self.legal()) == 1 else None
