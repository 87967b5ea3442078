"""What a game must tell the core, and what it gets in return."""

from __future__ import annotations

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from engines.core.editions import Corrections, Edition
from engines.core.errors import BadInput
from engines.core.facts import Facts, by_field
from engines.core.input.documents import take, unwrap
from engines.core.input.forms import conform, inside, one_of
from engines.core.judge import Judge
from engines.core.language import N_, _, add_catalogues, given_name
from engines.core.phrases import Refusal, Wording
from engines.core.questions import Question
from engines.core.rules import read_rules, settle_rulings
from engines.core.state import State, settle
from engines.core.steps import CHANCE, Move, Outcome, Pick, SideAction, Step
from engines.core.upgrades import game_for

if TYPE_CHECKING:
    import networkx as nx
from engines.core.turns import Turn

T = TypeVar("T")
MAX_PENDING = 500
WIN = 100


class ScoreLine(Struct, frozen=True):
    """A line of the score sheet, with its points by seat."""

    rule: str
    title: str
    points: tuple[int, ...]
    secret: bool = False
    """Whether each seat knows only its own figure until the game is over."""


class Timer(Struct, frozen=True):
    """A move that is made when some seconds have passed. An engine keeps no time: a match does."""

    key: str
    """The count goes on for as long as each state has a timer with this key."""
    seconds: float
    move: Move
    shown: bool = False


class Game(ABC, Generic[T]):
    """A game with its edition and rulings chosen. T is its table: an immutable value."""

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    verbs: ClassVar[frozenset[str]]
    """The first word of every move."""
    routine: ClassVar[frozenset[str]] = frozenset()
    """The verbs that a turn's summary leaves out."""
    end_rule: ClassVar[str]
    Options: ClassVar[type[Struct]]
    """The arguments of `new`. The set-up form shows each field's `Meta` title, description and examples."""
    questions: ClassVar[Sequence[Question]] = ()
    has_secrets: ClassVar[bool] = False
    has_hands: ClassVar[bool] = False
    """Whether secrets are on show all the time, so that people who share a screen must hand it over."""
    languages: ClassVar[tuple[str, ...]] = ("en",)
    judge: Judge[T] = Judge()
    side_action: SideAction[T]
    """Needed only by a game that has `interruptible` decisions."""

    def __init__(self, edition: Edition, rulings: Mapping[str, str]) -> None:
        self.edition = edition
        self.rulings = rulings
        self.rules = read_rules(self.folder())
        self._wording = Wording(self.name)
        self.step_kinds = _step_kinds(type(self).__module__.rpartition(".")[0])
        """This game's classes of step, by the tags under which positions store them."""
        add_catalogues(self.folder() / "locale")

    def __repr__(self) -> str:
        return f"<{self.title}>"

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @abstractmethod
    def start(self, options: Any) -> Outcome[T]:
        """The bare table and the steps of the set-up, for an instance of `Options`."""

    @abstractmethod
    def read(self, data: Mapping[str, Any]) -> T:
        """The table of a typed position, which may be sparse. Raises BadInput."""

    @abstractmethod
    def write(self, table: T) -> dict[str, Any]:
        """The table in the form that `read` takes."""

    @abstractmethod
    def resume(self, table: T) -> tuple[Step[T], ...]:
        """The steps pending in a position that lists none."""

    @abstractmethod
    def players(self, table: T) -> int: ...

    @abstractmethod
    def sheet(self, table: T) -> Sequence[ScoreLine]:
        """The score as if the game ended now, rule by rule."""

    def scores(self, table: T) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(line.points for line in self.sheet(table)), strict=True)))

    def tie_break(self, table: T, seat: int) -> int:
        return 0

    def winners(self, table: T) -> tuple[int, ...]:
        ranks = [(score, self.tie_break(table, seat)) for seat, score in enumerate(self.scores(table))]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def view(self, table: T, seat: int) -> dict[str, Any]:
        """What `write` gives, without what this seat may not know."""
        return self.write(table)

    def imagine(self, table: T, seat: int, pick: Pick) -> T:
        """The table with all that `seat` cannot see dealt anew. It depends only on the view and on `pick`."""
        return table

    def name(self, kind: str, value: Any) -> str:
        """The words for a `{0:kind}` of a template."""
        return given_name(value) or _("Player {0}").format(value + 1) if kind == "seat" else str(value)

    def describe(self, state: State[T], move: Move) -> str:
        """A legal move in plain words, for a button."""
        return str(move)

    def meant(self, state: State[T], place: str) -> str:
        """The move that a learner would mean by a place that offers no legal one, or "" for none."""
        return ""

    def graph(self, table: T) -> nx.Graph[str]:
        """A new graph for `state.graph`."""
        raise AttributeError(f"A state of {self.title} has no graph.")

    def facts(self, table: T, seat: int | None) -> Facts:
        """All that is on the table, or all that a seat sees of it, in players' words."""
        return by_field(self.write(table) if seat is None else self.view(table, seat))

    def after_edit(self, before: T, table: T, pending: tuple[Step[T], ...]) -> Outcome[T]:
        """An edited table with whatever must change with it, and the steps that go on. With none, `resume` gives them."""
        return Outcome(table, (), pending)

    def cut_short(self, table: T) -> tuple[Step[T], ...]:
        """The steps after an edit that those under way no longer fit. They must not repeat what was done."""
        return self.resume(table)

    def problems(self, table: T) -> Sequence[Refusal]:
        """What is playable but could not have come about by the rules, for the position editor."""
        return ()

    def box_problems(self) -> list[str]:
        """What no real box could be like. An edition with such problems still loads."""
        return []

    def lasting_corrections(self) -> Corrections:
        """A copy of the owner's values, in words that a later change of a name leaves true."""
        return deepcopy(self.edition.corrections)

    def carried_over(self, state: State[T]) -> dict[str, Any]:
        """The position of a state that has another box, with each corrected piece as it is in this one."""
        return state.position()

    def renamed(self, text: str) -> str:
        """The text of a move or a tile, with the names that the owner has changed."""
        return text

    def by_ids(self, text: str, *, typed: bool = False) -> str:
        """The reverse of `renamed`. Saved files hold ids, so a word that is exactly an id stays, unless it was `typed`."""
        return text

    def stand_ins(self, table: T) -> Sequence[str]:
        """A few words for each kind of made-up value that is in play."""
        return ()

    def worth(self, state: State[T], seat: int) -> float:
        """A rule of thumb for bots: how good this is for `seat`, in points, against its rivals."""
        if state.actor is None and state.winners() == (seat,):
            return WIN
        scores = state.scores()
        return scores[seat] - max((score for other, score in enumerate(scores) if other != seat), default=0)

    def shortlist(self, state: State[T]) -> Sequence[Move]:
        """The legal moves that a bot should think about. Any line of them must bring the game to its end."""
        return state.moves()

    def at_rest(self, state: State[T], seat: int) -> bool:
        """Whether a bot thinking ahead for `seat` should stop and judge here. Rivals play greedily till then."""
        return state.actor not in (seat, CHANCE)

    def turn(self, state: State[T]) -> Turn:
        """The turn that the next move belongs to."""
        return Turn(state.actor) if state.actor not in (None, CHANCE) else Turn(None, N_("Chance"))

    def parts_in_play(self, state: State[T]) -> Collection[str]:
        """The expansions and options that are in use, as its rules name them in their `part`."""
        return ()

    def closing(self, state: State[T], move: Move) -> State[T]:
        """For the move that ends a stage: the table as it is scored, before it is cleared for the next."""
        return state.play(move)

    def dwells_on(self, state: State[T]) -> bool:
        """Whether people will want a look before this draw, so that a match does not make it by itself."""
        return False

    def timers(self, state: State[T], bots: Collection[int]) -> Sequence[Timer]:
        """The timers that run in this state, with bots in these seats."""
        return ()

    def variants(self, table: T) -> Mapping[str, T]:
        """The same table under other optional rules, by title, for replaying a line on."""
        return {}

    def trials(self, pick: Pick) -> Mapping[str, Callable[[], State[T]]]:
        """What the benchmark plays at random, by title: each call gives the start of one game."""
        return {"": partial(self.new, players=4)}

    def say(self, says: str, *args: Any) -> str:
        """A template of `engines.core.phrases`, translated and filled in."""
        return self._wording.vformat(_(says), args, {})

    def new(self, **options: Any) -> State[T]:
        """A new game, before the draws of its set-up."""
        outcome = self.start(conform(options, self.Options, "options"))
        return settle(self, outcome.table, outcome.then, outcome.events)

    def table_of(self, data: Mapping[str, Any]) -> T:
        """A position's table as it is written, before any step has run by itself."""
        head, rest = take(unwrap(data, "position"), "game", "edition", "rulings", "pending")
        one_of(head.get("game", self.id), [self.id], "game for this position", "game")
        return self.read(rest)

    def steps_of(self, data: Mapping[str, Any], table: T) -> tuple[Step[T], ...]:
        """The steps pending in a position that has this table."""
        head = take(data, "pending")[0]
        return self._read_steps(head["pending"], self.players(table)) if head else self.resume(table)

    def position(self, data: Mapping[str, Any]) -> State[T]:
        """The state of a typed or saved position, in the edition that it names. Raises BadInput, naming the field."""
        head = take(unwrap(data, "position"), "game")[0]
        one_of(head.get("game", self.id), [self.id], "game for this position", "game")
        return game_for(self, data).own_position(data)

    def lacks(self, data: Mapping[str, Any]) -> bool:
        """Whether a position, which may be unsound, uses a part of the board that editions differ in and this one lacks."""
        return False

    def with_edition(self, edition: Edition, rulings: object) -> Game[T]:
        """This game with those components and rulings. Any other switch is as in that edition's base."""
        settings = settle_rulings(self.rules, rulings, edition.base)
        with inside("edition"):
            return shared_game(type(self), edition, tuple(settings.items()))

    @cached_property
    def changed_rulings(self) -> Mapping[str, str]:
        """The switches that are not as in its edition's base."""
        usual = self.rules.defaults(self.edition.base)
        return {switch: setting for switch, setting in self.rulings.items() if setting != usual[switch]}

    def own_position(self, data: Mapping[str, Any]) -> State[T]:
        """The state of a position in this very game, whatever edition it names, as for an edit within a study."""
        table = self.table_of(data)
        steps = self.steps_of(data, table)
        if not take(data, "pending")[0]:
            return settle(self, table, steps, ())
        try:
            return _rehearsed(settle(self, table, steps, ()))
        except Exception:  # Typed steps can be wrong in any way that their fields allow.
            raise BadInput("pending: these steps do not fit this position. Leave the field out.") from None

    def _read_steps(self, entries: object, players: int) -> tuple[Step[T], ...]:
        kinds = self.step_kinds
        listed = conform(entries, list[dict[str, Any]], "pending")
        if len(listed) > MAX_PENDING:
            raise BadInput(f"pending: more than the limit of {MAX_PENDING} steps.")
        steps = []
        for number, entry in enumerate(listed):
            with inside(f"pending[{number}]"):
                head, fields = take(entry, "step")
                step = conform(fields, kinds[one_of(head.get("step"), kinds, "step")])
                if not 0 <= (seat := getattr(step, "seat", 0)) < players:
                    raise BadInput(f"there is no seat {seat}.")
                if rule := fields.get("rule"):
                    one_of(rule, self.rules, "rule")
            steps.append(step)
        return tuple(steps)


@lru_cache(maxsize=16)
def shared_game(kind: type[Game[Any]], edition: Edition, rulings: tuple[tuple[str, str], ...]) -> Game[Any]:
    """The same setting gives the same game, so that its caches are shared."""
    return kind(edition, dict(rulings))


def _rehearsed(state: State[T]) -> State[T]:
    """Try typed steps out, so that one which cannot be carried out fails now and not in play."""
    trial = state
    for _move in range(min(4 * len(state.pending), 40)):
        if trial.actor is None:
            break
        _words = trial.prompt, trial.events
        trial = trial.play(trial.moves()[0])
    return state


@cache
def _step_kinds(package: str) -> dict[str, Any]:
    """The steps defined in a game's package, by their tags. Only a base of other steps may lack one."""

    def descendants(kind: Any) -> Iterator[Any]:
        for child in kind.__subclasses__():
            yield child
            yield from descendants(child)

    kinds: dict[str, Any] = {}
    for kind in descendants(Step):
        tag = kind.__struct_config__.tag
        if not kind.__module__.startswith(package + ".") or (not tag and kind.__subclasses__()):
            continue
        if not tag or kinds.setdefault(tag, kind) is not kind:
            raise TypeError(f'The step {kind.__module__}.{kind.__name__} needs a tag="..." of its own.')
    return kinds
