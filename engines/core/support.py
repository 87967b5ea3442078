"""What the editor, the bots, a match and the learning tools ask of a game besides its rules.

Each class works as it is. A game overrides what it can do better.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from engines.core.facts import Facts, by_field
from engines.core.phrases import Refusal
from engines.core.state import State
from engines.core.steps import CHANCE, Move, Outcome, Pick, Step

if TYPE_CHECKING:
    import networkx as nx

T = TypeVar("T")
WIN = 100


class Editor(Generic[T]):
    """For editing a position, and telling what differs between two."""

    def facts(self, state: State[T], seat: int | None) -> Facts:
        """All that is on the table, or all that a seat sees of it, in players' words."""
        game = state.game
        return by_field(game.write(state.table) if seat is None else game.view(state.table, seat))

    def problems(self, table: T) -> Sequence[Refusal]:
        """What is playable but could not have come about by the rules."""
        return ()

    def after_edit(self, before: T, table: T, pending: tuple[Step[T], ...]) -> Outcome[T]:
        """An edited table with whatever must change with it, and the steps that go on. No steps mean `Game.resume`."""
        return Outcome(table, (), pending)

    def cut_short(self, table: T) -> tuple[Step[T], ...]:
        """Steps to end the turn with, when an edit has made those under way impossible. No steps mean `Game.resume`."""
        return ()


class Strategy(Generic[T]):
    """Rules of thumb for the bots."""

    weights_file: ClassVar[Path | None] = None
    """Where training keeps the weights of the game's `Judge`."""

    def worth(self, state: State[T], seat: int) -> float:
        """How good this is for `seat`, in points, against its rivals."""
        if state.actor is None and state.winners() == (seat,):
            return WIN
        scores = state.scores()
        return scores[seat] - max((score for other, score in enumerate(scores) if other != seat), default=0)

    def shortlist(self, state: State[T]) -> Sequence[Move]:
        """The legal moves that a bot should think about. Any line of them must bring the game to its end."""
        return state.moves()

    def stops_search(self, state: State[T], seat: int) -> bool:
        """Whether a search for `seat` should evaluate this state and go no deeper."""
        return state.actor not in (seat, CHANCE)

    def benchmarks(self, new: Callable[..., State[T]], pick: Pick) -> Mapping[str, Callable[[], State[T]]]:
        """What the benchmark plays at random, by title. Each call gives the start of one game, from `Game.new`."""
        return {"": partial(new, players=4)}


class Timer(Struct, frozen=True):
    """A move that is made when some seconds have passed. An engine keeps no time: a match does."""

    key: str
    """The count goes on for as long as each state has a timer with this key."""
    seconds: float
    move: Move
    shown: bool = False


class Pacing(Generic[T]):
    """Where a match waits for people, and what it passes over."""

    minor_verbs: ClassVar[frozenset[str]] = frozenset()
    """The verbs that a turn's summary leaves out."""
    passing_verb: ClassVar[str] = ""
    """Where all act at once, the move that only lets the next seat act. People at screens of their own need none."""
    untimed_options: ClassVar[Mapping[str, Any]] = {}
    """The options of a new game that leave out any race against the clock, for play without people."""
    has_hands: ClassVar[bool] = False
    """Whether secrets are on show all the time, so that people who share a screen must hand it over."""

    def pauses_before_draw(self, state: State[T]) -> bool:
        """Whether people will want a look first, so that a match does not make this draw by itself."""
        return False

    def end_of_stage(self, state: State[T], move: Move) -> State[T]:
        """For the move that ends a stage: the table as it is scored, before it is cleared for the next."""
        return state.play(move)

    def timers(self, state: State[T], bots: Collection[int]) -> Sequence[Timer]:
        """The timers that run in this state, with bots in these seats."""
        return ()


class Guide(Generic[T]):
    """What helps somebody to understand a state."""

    def intended_move(self, state: State[T], place: str) -> str:
        """The move that a learner would mean by a place that offers no legal one, or "" for none."""
        return ""

    def parts_in_play(self, state: State[T]) -> Collection[str]:
        """The expansions and options that are in use, as its rules name them in their `part`."""
        return ()

    def stand_ins(self, state: State[T]) -> Sequence[str]:
        """A few words for each kind of made-up value that is in play."""
        return ()

    def held(self, state: State[T], seat: int) -> Sequence[str]:
        """The names of the cards, upgrades or powers that a seat has in play, for a simulation's records."""
        return ()

    def variants(self, state: State[T]) -> Mapping[str, T]:
        """The same table under other optional rules, by title, for replaying a line on."""
        return {}

    def graph(self, state: State[T]) -> "nx.Graph[str]":
        """A new graph for `state.graph`."""
        raise AttributeError(f"A state of {state.game.title} has no graph.")
