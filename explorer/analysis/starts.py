"""The position that somebody means when they pass a study, a match, a ship or a game."""

from typing import Any, Protocol, runtime_checkable

import engines
from engines import BadInput
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.state import State


class HasState(Protocol):
    """A study or a match."""

    @property
    def state(self) -> State[Any]: ...


@runtime_checkable
class StandsForState(Protocol):
    """A part of a game, such as a ship, that can be put on a table by itself."""

    def as_state(self) -> State[Any]: ...


Position = State[Any] | HasState | StandsForState
Start = Position | Game[Any] | str


def state_of(thing: object, caller: str) -> State[Any]:
    if isinstance(thing, State):
        return thing
    if isinstance(state := getattr(thing, "state", None), State):
        return state
    if isinstance(thing, StandsForState):
        return thing.as_state()
    given = "a game" if isinstance(thing, Game) else quoted(thing)
    raise BadInput(
        f"{caller} needs a state, a study or a match, not {given}. "
        "Get a state from game.new() or game.position(data), and a game from engines.load(name)."
    )


def start_of(thing: object, caller: str) -> State[Any]:
    """A game, or its name, stands for a new game with the default options."""
    thing = engines.load(thing) if isinstance(thing, str) else thing
    return thing.new() if isinstance(thing, Game) else state_of(thing, caller)
