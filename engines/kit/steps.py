"""The steps of a game or a house rule of one's own. Each is tagged by its name, and its methods may give their results loosely."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, ClassVar

from msgspec.structs import replace

from engines.core import steps
from engines.core.errors import quoted
from engines.core.phrases import EVERYONE, Event, Prompt, Refusal
from engines.core.steps import Move, Outcome, Step
from engines.kit.errors import BrokenGame
from engines.kit.table import Table, frozen

NO_SEAT = -3
"""Who sees a secret draw that is for nobody."""
MAX_IDLE = 10_000
"""So many steps in a row may need nobody's move."""


def dashed(name: str) -> str:
    """ "TicTacToe" as "tic-tac-toe"."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=.)_", "-", name.rpartition(".")[2]).strip("_").lower()


def place_of(move: object) -> str:
    """The name of the spot that plays a move."""
    return f"move:{move}"


def _several(given: Any, kind: type, what: str, example: str) -> tuple[Any, ...]:
    """None, one or several, as a tuple."""
    if given is None:
        return ()
    found = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    for each in found:
        if not isinstance(each, kind):
            shown = f"the class {each.__name__} itself" if isinstance(each, type) else quoted(each)
            raise BrokenGame(f"{what} holds {shown}, where it needs something like {example}.")
    return found


def _outcome(result: Any, before: object, method: str) -> Outcome[Any]:
    if isinstance(result, type(before)):
        return Outcome(result)
    if not (isinstance(result, Outcome) and isinstance(result.table, type(before))):
        raise BrokenGame(
            f"{method} returned {quoted(result)}. Return the new table, as in `return table.replace(...)`, "
            "or `Outcome(table, events, then)`."
        )
    events = _several(result.events, Event, f"The events of {method}", 'Event("RULE", "What happened.")')
    for event in events:
        if not isinstance(event.args, tuple):
            raise BrokenGame(
                f"In {method}, an Event's arguments must be a tuple: ({event.args!r},) with its comma."
            )
    return Outcome(result.table, events, _several(result.then, Step, f"`then` of {method}", "Turn(seat)"))


def _kept_secret(step: Any, events: tuple[Event, ...], viewer: int) -> tuple[Event, ...]:
    """The others are told only that something happened, unless an event has its own words for them."""
    told: list[Event] = []
    for event in events:
        if event.seen_by == EVERYONE:
            event = replace(event, seen_by=viewer)
            if not (event.others or told):
                seat, others = f"{{{len(event.args)}:seat}}", "Something is drawn face down."
                if isinstance(step, Decision):
                    others = f"{seat} makes a hidden choice."
                elif viewer != NO_SEAT:
                    others = f"{seat} gets a hidden draw."
                event = replace(event, args=(*event.args, getattr(step, "seat", viewer)), others=others)
        told.append(event)
    return tuple(told)


def _play(method: Any) -> Callable[..., Outcome[Any]]:
    def play(step: Any, table: Table, move: Move) -> Outcome[Any]:
        outcome = _outcome(method(step, table, move), table, method.__qualname__)
        events = outcome.events
        if not events:
            rule = step.rule or step.prompt(table).rule
            if isinstance(step, Decision):
                events = (Event(rule, "{0:seat} plays “{1}”.", (step.seat, move)),)
            else:
                events = (Event(rule, "The {0} gives {1}.", (move.verb, *move.args)),)
        if (viewer := step.seen_by(table, move)) != EVERYONE:
            events = _kept_secret(step, events, viewer)
        return Outcome(outcome.table, events, outcome.then)

    return play


def _run(method: Any) -> Callable[..., Outcome[Any]]:
    return lambda step, table: _outcome(method(step, table), table, method.__qualname__)


def _moves(method: Any) -> Callable[..., Sequence[Move]]:
    def moves(step: Any, table: Table) -> Sequence[Move]:
        name = method.__qualname__
        if (given := method(step, table)) is None:
            raise BrokenGame(f"{name} returned nothing. Return a list of moves.")
        found = _several(given, Move, f"The list from {name}", 'Move("pass") or Move("take", (2,))')
        for move in found:
            if not isinstance(move.args, tuple):
                raise BrokenGame(
                    f"In {name}, a Move's arguments must be a tuple: "
                    f"Move({move.verb!r}, ({move.args!r},)) with its comma."
                )
        return found

    return moves


def _lots(method: Any) -> Callable[..., Sequence[Any]]:
    def lots(step: Any, table: Table) -> Sequence[Any]:
        given = method(step, table)
        if isinstance(given, dict) or not isinstance(given, Iterable):
            raise BrokenGame(
                f"{method.__qualname__} returned {quoted(given)}. Return all the equally likely results, "
                "such as range(1, 7), and repeat one to make it likelier. The engine draws among them."
            )
        return tuple(map(frozen, given))

    return lots


def _prompt(given: Any) -> Callable[..., Prompt]:
    def prompt(step: Any, table: Table) -> Prompt:
        text = given(step, table) if callable(given) else given
        if isinstance(text, Prompt):
            return text
        if isinstance(step, Decision):
            return Prompt(step.rule, "{0:seat}: {1}", (step.seat, text))
        return Prompt(step.rule, "{0}", (text,))

    return prompt


def _refuse(method: Any) -> Callable[..., Refusal | None]:
    def refuse(step: Any, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        reason: Refusal | str | None = method(step, table, verb, words)
        return Refusal(step.rule, "{0}", (reason,)) if isinstance(reason, str) else reason

    return refuse


_WRAPPERS = {
    "play": _play,
    "run": _run,
    "skip": _run,
    "moves": _moves,
    "lots": _lots,
    "prompt": _prompt,
    "refuse": _refuse,
}


class OwnStep:
    """Wraps a subclass's methods, so that the engine gets just what it expects, or the author a plain error."""

    __slots__ = ()
    rule: ClassVar[str] = ""
    """The id of the rule that its prompts, refusals and default events cite."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name, wrapper in _WRAPPERS.items():
            if name in vars(cls):
                given = vars(cls)[name]
                setattr(cls, name, wraps(given)(wrapper(given)) if callable(given) else wrapper(given))


class OwnWait(OwnStep):
    __slots__ = ()
    secret: ClassVar[bool | None] = None
    """Whether only the step's `seat` sees the move. A game that hides anything must say, for every step."""

    def seen_by(self, table: Any, move: Move) -> int:
        return getattr(self, "seat", NO_SEAT) if self.secret else EVERYONE

    def places(self, table: Any, move: Move) -> Sequence[str]:
        """In a house rule's step a move has no place, so that our boards give it a button."""
        return (place_of(move),) if isinstance(table, Table) else ()

    def skip(self, table: Any) -> Outcome[Any]:
        """A house rule's step is passed over. A table would ask for its own again, for ever."""
        if not isinstance(table, Table):
            return Outcome(table)
        raise BrokenGame(
            f"{self!r} has nothing to choose from at {table!r}. Let next_step end the game or pass over it, "
            "or give the step a method skip(self, table) that returns the table to go on with."
        )


class Effect(OwnStep, steps.Effect[Any], frozen=True, tag=dashed):
    """A step that needs nobody's choice. It has `run(table)`."""


class Decision(OwnWait, steps.Decision[Any], frozen=True, tag=dashed):
    """The choice of the player in `seat`. It has `moves(table)` and `play(table, move)`."""

    def prompt(self, table: Any) -> Any:
        return "choose a move."


class Chance(OwnWait, steps.Chance[Any], frozen=True, tag=dashed):
    """A roll or a draw. It has `lots(table)` and `play(table, move)`, whose move holds the lot as its one argument."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "verb" not in vars(cls):
            cls.verb = dashed(cls.__name__)

    def prompt(self, table: Any) -> Any:
        return "Chance decides."


class GoOn(steps.Effect[Table], frozen=True, tag="(go-on)"):
    """It lies under all other steps, and asks the table for more."""

    idle: int = 0

    def run(self, table: Table) -> Outcome[Table]:
        name = f"{type(table).__name__}.next_step"
        coming = _several(table.next_step(), Step, f"The result of {name}", "Turn(seat)")
        if not coming:
            return Outcome(table)
        if self.idle > MAX_IDLE:
            raise BrokenGame(
                f"{name} gives {coming[0]!r} again and again, and nobody gets a move. "
                f"That step must change the table so that something else comes next. It is {table!r}."
            )
        waits = any(_waits(step, table) for step in coming)
        return Outcome(table, (), (*coming, GoOn(0 if waits else self.idle + 1)))


def _waits(step: Any, table: Table) -> bool:
    """Whether play stops at this step for a move."""
    if not isinstance(step, OwnWait):
        return False
    if type(step).skip is OwnWait.skip:
        return True
    return bool(step.moves(table) if isinstance(step, Decision) else step.lots(table))  # type: ignore[attr-defined]
