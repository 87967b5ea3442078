"""Moves, and the three kinds of step that a game's turns are made of.

A step is plain data, so a position can be saved in the middle of anything. Every seat may see the pending
steps: secrets live on the table.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, ClassVar, Final, Generic, TypeVar

from msgspec import Struct

from engines.core.phrases import EVERYONE, Event, Prompt, Refusal

T = TypeVar("T")
CHANCE: Final = -1
EFFECT, DECISION, DRAW = range(3)
CUT_IN: Final = "cut-in"
"""The verb by which a seat takes over a decision that all face at once."""

Pick = Callable[[int], int]
"""The caller's source of randomness: given n, a number from 0 to n - 1. The engines have none of their own."""


class Move(Struct, frozen=True, gc=False):
    """A verb and what it acts on. Its text is those words, in order."""

    verb: str
    args: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])

    def __repr__(self) -> str:
        return f"<{self}>"


class Step(Struct, Generic[T], frozen=True, tag_field="step", tag=""):
    """Something still to happen on a table of type T: an `Effect`, a `Decision` or a `Chance`.

    Positions store it under the `tag="..."` of its class, which must never change.
    """

    step_type: ClassVar[int]
    """Which of the three it is. The engine's loop compares this, as it is faster than `isinstance`."""
    interruptible: ClassVar[bool] = False
    """Whether the game's `SideAction` is on offer here too."""


def by_tag(classes: Iterable[type[Step[T]]]) -> dict[str, type[Step[T]]]:
    found: dict[str, type[Step[T]]] = {}
    for each in classes:
        tag = each.__struct_config__.tag
        if not tag or found.setdefault(str(tag), each) is not each:
            raise TypeError(f'The step {each.__name__} needs a tag="..." of its own.')
    return found


class Outcome(Struct, Generic[T], frozen=True, gc=False):
    """The table after a step, what happened, and the steps to take next, in order, before any others."""

    table: T
    events: tuple[Event, ...] = ()
    then: tuple[Step[T], ...] = ()


class Effect(Step[T], frozen=True):
    """A step that needs nobody's choice."""

    step_type = EFFECT

    def run(self, table: T) -> Outcome[T]:
        raise NotImplementedError


class Wait(Step[T], frozen=True):
    """A step at which play stops for a move."""

    def prompt(self, table: T) -> Prompt:
        raise NotImplementedError

    def play(self, table: T, move: Move) -> Outcome[T]:
        """Carry out a move, which is known to be legal."""
        raise NotImplementedError

    def skip(self, table: T) -> Outcome[T]:
        """What happens instead when there is nothing to choose from."""
        return Outcome(table)

    def refuse(self, table: T, verb: str, words: Sequence[str]) -> Refusal | None:
        """Why this text, known not to be a legal move, is illegal.

        None leaves it to the general answer. Raise `BadInput` for a word that names nothing.
        """
        return None

    def places(self, table: T, move: Move) -> Sequence[str]:
        """The places that one would point at for a legal move, named as the board names its spots."""
        return ()

    def seen_by(self, table: T, move: Move) -> int:
        """The only seat that learns more of this move than its verb: a seat, or EVERYONE."""
        return EVERYONE


class Decision(Wait[T], frozen=True):
    """A player's choice: `moves` lists the options, `play` carries one out, `refuse` explains any other."""

    step_type = DECISION
    automatic: ClassVar[bool] = False
    """Whether an only move is played without asking."""
    seat: int

    def moves(self, table: T) -> Sequence[Move]:
        raise NotImplementedError

    def is_open_to(self, table: T, seat: int) -> bool:
        """Whether another seat faces this same decision now, and may make it first."""
        return False


class SideAction(Generic[T]):
    """What a player may do before answering any `interruptible` decision, which is then asked again."""

    verb: ClassVar[str]

    def moves(self, table: T, seat: int) -> Sequence[Move]:
        raise NotImplementedError

    def play(self, table: T, seat: int, move: Move) -> Outcome[T]:
        raise NotImplementedError

    def refuse(self, table: T, seat: int, words: Sequence[str]) -> Refusal | None:
        raise NotImplementedError

    def places(self, table: T, seat: int, move: Move) -> Sequence[str]:
        raise NotImplementedError


class Chance(Wait[T], frozen=True):
    """A roll or a draw. Its moves are `Move(verb, (lot,))`."""

    step_type = DRAW
    verb: ClassVar[str] = "draw"

    def lots(self, table: T) -> Sequence[Hashable]:
        """The equally likely results, with repeats: a deck itself, or the 36 sums of two dice."""
        raise NotImplementedError
