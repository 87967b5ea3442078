"""A game's rules, and the reading of its positions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from msgspec import Struct

from engines.core.editions import Edition, Editions
from engines.core.errors import BadInput
from engines.core.house_rules import HouseRule, amended, registered, resolve_house_rules
from engines.core.immutable import Immutable
from engines.core.input.documents import take, unwrap
from engines.core.input.forms import conform, inside, one_of
from engines.core.judge import Judge
from engines.core.language import N_, _, given_name
from engines.core.my_box import MyBox
from engines.core.phrases import TemplateFormatter
from engines.core.questions import Question
from engines.core.rules import RuleBook, resolve_rulings
from engines.core.state import State, advance
from engines.core.steps import CHANCE, Move, Outcome, Pick, SideAction, Step, by_tag
from engines.core.support import Editor, Guide, Pacing, Strategy
from engines.core.turns import Turn
from engines.core.upgrades import SETTING, game_for

T = TypeVar("T")
MAX_PENDING = 500


class ScoreLine(Struct, frozen=True):
    """A line of the score sheet, with its points by seat."""

    rule: str
    title: str
    points: tuple[int, ...]
    secret: bool = False
    """Whether each seat knows only its own figure until the game is over."""


def house_lines(house_rules: Iterable[Any], table: Any, *, secret: bool) -> list[ScoreLine]:
    """A line for each house rule whose `points` hook gives some. `secret` spares those that say they are public."""
    lines = []
    for rule in house_rules:
        points = [rule.points(table, seat) for seat in range(len(table.players))]
        if points.count(None) < len(points):
            figures = tuple([each or 0 for each in points])
            lines.append(ScoreLine(rule.rule, _(rule.title), figures, secret and not rule.public_points))
    return lines


class AnyVerb(frozenset[str]):
    """For a game with somebody's own steps: the pending step refuses whatever it does not offer."""

    def __contains__(self, verb: object) -> bool:
        return True


class NoOptions(Struct):
    pass


class Game(Immutable, ABC, Generic[T]):
    """A game with its edition, rulings and house rules chosen. T is its table: an immutable value."""

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    rules: RuleBook
    """A class gives the printed rules. A game that has house rules has those too."""
    end_rule: ClassVar[str]
    steps: ClassVar[Sequence[type[Step[Any]]]]
    """Every class of step, so that a position can be read back."""
    verbs: frozenset[str]
    """The first word of every move."""
    Options: ClassVar[type[Struct]] = NoOptions
    """The arguments of `new`. The set-up form shows each field's `Meta` title, description and examples."""
    editions: ClassVar[Editions] = Editions({})
    shipped_house_rules: ClassVar[Sequence[type[HouseRule]]] = ()
    house_rule_base: ClassVar[type[HouseRule]] = HouseRule
    """The class with the hooks that its rules call on a house rule."""
    has_secrets: ClassVar[bool] = False
    side_action: SideAction[T]
    """Needed only by a game that has `interruptible` decisions."""

    # None of these is a rule, and a game may leave them all as they are.
    languages: ClassVar[tuple[str, ...]] = ("en",)
    locale: ClassVar[Path | None] = None
    """The folder with a `LANGUAGE.po` for each language but the first."""
    questions: ClassVar[Sequence[Question]] = ()
    editor: Editor[T] = Editor()
    strategy: Strategy[T] = Strategy()
    judge: Judge[T] = Judge()
    pacing: Pacing[T] = Pacing()
    guide: Guide[T] = Guide()

    def __init__(
        self, edition: Edition, rulings: Mapping[str, str], house_rules: tuple[HouseRule, ...] = ()
    ) -> None:
        self.edition = edition
        self.rulings = rulings
        self.house_rules_in_force = house_rules
        self.house_verbs = {verb: text for rule in house_rules for verb, text in rule.verbs.items()}
        if house_rules:
            self.rules = amended(self.rules, house_rules)
        added = [step for rule in house_rules for step in rule.steps]
        if added or self.house_verbs:
            self.verbs = AnyVerb({*self.verbs, *self.house_verbs})
        self.my_box = MyBox(edition)
        self._formatter = TemplateFormatter(self.name)
        self._step_classes = by_tag([*self.steps, *added])

    def __repr__(self) -> str:
        chosen = (f"{name}={value}" for name, value in self.chosen_house_rules.items())
        return f"<{', '.join([self.title, *chosen])}>"

    # What a game must write, and what it may override.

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

    def turn(self, state: State[T]) -> Turn:
        """The turn that the next move belongs to."""
        return Turn(state.actor) if state.actor not in (None, CHANCE) else Turn(None, N_("Chance"))

    # What it gets in return.

    def new(self, **options: Any) -> State[T]:
        """A new game, before the draws of its set-up."""
        outcome = self.start(conform(options, self.Options, "options"))
        return advance(self, outcome.table, outcome.then, outcome.events)

    def position(self, data: Mapping[str, Any]) -> State[T]:
        """The state of a typed or saved position, in the edition that it names. Raises BadInput, naming the field."""
        _table_fields(self, data)  # Refuse another game's position before looking for its edition.
        return read_state(game_for(self, data), data)

    def say(self, says: str, *args: Any) -> str:
        """A template of `engines.core.phrases`, translated and filled in."""
        return self._formatter.vformat(_(says), args, {})

    def describe_house_move(self, move: Move) -> str:
        """A move that a house rule adds, by the text that it gives its verb, or else by its own words."""
        says = self.house_verbs.get(move.verb)
        return self.say(says, *move.args) if says else str(move)[:1].upper() + str(move)[1:]

    @classmethod
    def known_house_rules(cls) -> dict[str, type[HouseRule]]:
        return {rule.name: rule for rule in cls.shipped_house_rules} | registered.get(cls.id, {})

    @property
    def house_rules(self) -> dict[str, HouseRule]:
        """Every house rule that can be set, by name, with its `value` in this game."""
        printed = {name: kind(kind.printed) for name, kind in self.known_house_rules().items()}
        return printed | {rule.name: rule for rule in self.house_rules_in_force}

    @property
    def chosen_house_rules(self) -> dict[str, Any]:
        """The values that are not the printed ones, as `load` takes them and files hold them."""
        return {rule.name: rule.value for rule in self.house_rules_in_force}

    def with_house_rules(self, wanted: object) -> Self:
        """This game with these house rules and no others."""
        chosen = resolve_house_rules(self.known_house_rules(), wanted)
        return cast(Self, shared_game(type(self), self.edition, tuple(self.rulings.items()), chosen))

    def named(self) -> dict[str, Any]:
        """How a position names it: the edition, and any changed rulings and house rules."""
        changed = {
            "rulings": self.edition.changed_rulings(self.rulings),
            "house_rules": self.chosen_house_rules,
        }
        return {"edition": self.edition.named()} | {field: each for field, each in changed.items() if each}

    def with_edition(self, edition: Edition, rulings: object) -> Self:
        """This game with those components and rulings. Any other switch is as in that edition's base."""
        settings = resolve_rulings(self.rules, rulings, edition.default_rulings())
        with inside("edition"):
            return cast(
                Self, shared_game(type(self), edition, tuple(settings.items()), self.house_rules_in_force)
            )


@lru_cache(maxsize=16)
def shared_game(
    kind: type[Game[Any]],
    edition: Edition,
    rulings: tuple[tuple[str, str], ...],
    house_rules: tuple[HouseRule, ...],
) -> Game[Any]:
    """The same setting gives the same game, so that its caches are shared."""
    return kind(edition, dict(rulings), house_rules)


def read_state(game: Game[T], position: Mapping[str, Any]) -> State[T]:
    """A position's state in this very game, whatever edition it names, as for an edit within a study."""
    table = read_table(game, position)
    steps = read_steps(game, position, table)
    if not take(position, "pending")[0]:
        return advance(game, table, steps, ())
    try:
        state = advance(game, table, steps, ())
        _try_out(state)
    except Exception as error:  # Typed steps can be wrong in any way that their fields allow.
        raise BadInput("pending: these steps do not fit this position. Leave the field out.") from error
    return state


def read_table(game: Game[T], position: Mapping[str, Any]) -> T:
    """A position's table as it is written, before any step has run by itself."""
    return game.read(_table_fields(game, position))


def read_steps(game: Game[T], position: Mapping[str, Any], table: T) -> tuple[Step[T], ...]:
    """The steps pending in a position that has this table."""
    if not (head := take(position, "pending")[0]):
        return game.resume(table)
    listed = conform(head["pending"], list[dict[str, Any]], "pending")
    if len(listed) > MAX_PENDING:
        raise BadInput(f"pending: more than the limit of {MAX_PENDING} steps.")
    classes, steps = game._step_classes, []
    for number, entry in enumerate(listed):
        with inside(f"pending[{number}]"):
            head, fields = take(entry, "step")
            step = conform(fields, classes[one_of(head.get("step"), classes, "step")])
            if not 0 <= (seat := getattr(step, "seat", 0)) < game.players(table):
                raise BadInput(f"there is no seat {seat}.")
            if rule := fields.get("rule"):
                one_of(rule, game.rules, "rule")
        steps.append(step)
    return tuple(steps)


def _table_fields(game: Game[Any], position: Mapping[str, Any]) -> dict[str, Any]:
    head, rest = take(unwrap(position, "position"), "game", *SETTING, "pending")
    one_of(head.get("game", game.id), [game.id], "game for this position", "game")
    return rest


def _try_out(state: State[Any]) -> None:
    """Play on a little, so that a typed step which cannot be carried out fails now and not in play."""
    for _move in range(min(4 * len(state.pending), 40)):
        if state.actor is None:
            break
        _words = state.prompt, state.events
        state = state.play(state.moves()[0])
