"""A `Game` that derives all it can from its table and its steps."""

import re
from collections.abc import Mapping, Sequence
from functools import reduce
from numbers import Integral
from typing import Any, ClassVar

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, fields, replace

from engines.core import game
from engines.core import steps as core_steps
from engines.core.errors import BadInput, quoted
from engines.core.finding import steps_used
from engines.core.game import AnyVerb, ScoreLine
from engines.core.input.forms import conform, one_of
from engines.core.rules import Rule, RuleBook
from engines.core.state import State, advance
from engines.core.steps import CHANCE, Move, Outcome, Pick, Step
from engines.core.support import WIN, Pacing, Strategy
from engines.core.turns import Turn
from engines.core.upgrades import SETTING
from engines.kit.errors import BrokenGame, require
from engines.kit.picks import picks
from engines.kit.picture import Picture
from engines.kit.steps import Chance, Decision, Effect, GoOn, OwnStep, OwnWait, dashed
from engines.kit.table import Table

RESERVED = ("game", *SETTING, "pending", "format", "version", *vars(Table))
"""The fields of a position itself, and the table's methods."""
METHODS = {
    Decision: ("moves(self, table)", "play(self, table, move)"),
    Chance: ("lots(self, table)", "play(self, table, move)"),
    Effect: ("run(self, table)",),
}
GUESSES = 6


class Options(Struct):
    """The arguments of `game.new`, as annotated fields with defaults. New game offers a `bool` or a `Literal`."""


class _Strategy(Strategy[Table]):
    def worth(self, state: State[Table], seat: int) -> float:
        lost = state.actor is None and seat not in state.winners()
        return super().worth(state, seat) - WIN * lost


class _WithHands(Pacing[Table]):
    has_hands = True


def _rule_book(name: str, given: object) -> RuleBook:
    """With every rule on the player aid, unless the author has chosen some."""
    rules = list(given.values()) if isinstance(given, dict) else given
    if not (isinstance(rules, list | tuple) and rules and all(isinstance(each, Rule) for each in rules)):
        raise BrokenGame(f'{name}.rules must be a list such as [Rule("END", "Winning", "Its text.")].')
    ids = [rule.id for rule in rules]
    for each in ids:
        require(re.fullmatch(r"[\w-]+", str(each)), f"The rule id {each!r} must be one word, such as 'TAKE'.")
        require(ids.count(each) == 1, f"{name} has two rules with the id {each!r}.")
    chosen = any(rule.aid for rule in rules)
    return RuleBook.of(*(rule if chosen else replace(rule, aid=True) for rule in rules))


class Game(game.Game[Table]):
    """It needs a `table` and `rules`. Its id and title come from its name, and its last rule ends the game."""

    table: ClassVar[type[Table]]
    steps: ClassVar[Sequence[type[Step[Any]]]] = ()
    """Only those that no code of the game names need listing."""
    verbs = AnyVerb()
    strategy = _Strategy()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own, name = vars(cls), cls.__name__
        cls.id = own.get("id", dashed(name))
        cls.title = own.get("title", dashed(name).replace("-", " ").title())
        require(
            re.fullmatch(r"[a-z][a-z0-9-]*", cls.id),
            f"{name} needs an id of small letters, digits and dashes, such as `id = 'my-game'`.",
        )
        if "rules" in own:
            cls.rules = _rule_book(name, own["rules"])
            cls.end_rule = own.get("end_rule", list(cls.rules)[-1])
            require(
                cls.end_rule in cls.rules, f"{name}.end_rule is {cls.end_rule!r}, which is not in its rules."
            )
            cls.blurb = own.get("blurb", cls.rules[cls.end_rule].english_text)
        if "table" in own:
            cls.has_secrets = getattr(cls.table, "hide", Table.hide) is not Table.hide
            cls.pacing = _WithHands() if cls.has_secrets else Pacing()

    def __init__(self, *args: Any, **options: Any) -> None:
        self._check_table()
        used = steps_used(type(self), self.table)
        for step in used:
            self._check_step(step, used)
        self.steps = (GoOn, *used)  # type: ignore[misc]
        super().__init__(*args, **options)

    def _check_table(self) -> None:
        name, table = type(self).__name__, getattr(self, "table", None)
        require(hasattr(self, "rules"), f'{name} needs `rules = [Rule("END", "Winning", "Its text.")]`.')
        if not (isinstance(table, type) and issubclass(table, Table)):
            raise BrokenGame(f"{name} needs `table = MyTable`: a subclass of kit.Table, with no brackets.")
        its = table.__name__
        require(
            table.next_step is not Table.next_step,
            f"{its} needs a method next_step(self), which returns the next step, or None when the game is over.",
        )
        require(
            hasattr(table, "scores"),
            f"{its} needs `scores`: a field or a method that gives a number for each seat, such as (0, 0).",
        )
        require(
            self.has_secrets == (table.guess is not Table.guess),
            f"{its} needs both hide(self, seat) and guess(self, pick), or neither.",
        )
        for field in fields(table):
            require(
                field.name not in RESERVED, f"{its} cannot have a field called {field.name!r}. Rename it."
            )
            require(
                not field.required or type(self).set_up is not Game.set_up,
                f"{its}.{field.name} needs a default: its value at the start of a game.",
            )
        require(
            issubclass(self.Options, Struct) and not any(each.required for each in fields(self.Options)),
            f"{name}.Options must be a subclass of kit.Options, with a default for every field.",
        )

    def _check_step(self, step: type[OwnStep], used: Sequence[type]) -> None:
        name = step.__name__
        twins = [each for each in used if each.__name__ == name]
        require(
            len(twins) == 1, f"Two steps are called {name}. Rename one, or run all of the game's code again."
        )
        if any(each is not step and issubclass(each, step) for each in used):
            return  # It may be only a base of others.
        for method in next(methods for kind, methods in METHODS.items() if issubclass(step, kind)):
            written = getattr(step, method.partition("(")[0]).__module__ != core_steps.__name__
            require(written, f"{name} needs a method {method}.")
        if not issubclass(step, OwnWait):
            return
        require(
            not isinstance(step.rule, str) or step.rule in self.rules,
            f'{name} needs `rule = "ID"` with one of the ids {", ".join(self.rules)}'
            + (f", not {step.rule!r}." if step.rule else "."),
        )
        if self.has_secrets:
            require(
                step.secret is not None or step.seen_by is not OwnWait.seen_by,
                f"This game hides things, so {name} must say whether the other seats see its move: "
                "`secret = True` or `secret = False`.",
            )
        else:
            require(
                not step.secret,
                f"{name} is secret, but all see the table. Give {self.table.__name__} the methods hide and guess.",
            )

    def set_up(self, options: Any) -> Table:
        """The table at the start, for an instance of `Options`."""
        return self.table()

    def start(self, options: Any) -> Outcome[Table]:
        table = self.set_up(options)
        require(
            isinstance(table, self.table),
            f"{type(self).__name__}.set_up returned {quoted(table)}, not a {self.table.__name__}.",
        )
        return Outcome(table, then=(GoOn(),))

    def resume(self, table: Table) -> tuple[Step[Table], ...]:
        return GoOn().run(table).then

    def write(self, table: Table) -> dict[str, Any]:
        written: dict[str, Any] = to_builtins(table)
        return written

    def read(self, data: Mapping[str, Any]) -> Table:
        """A field that is left out is as at the start."""
        start = self.write(self.start(self.Options()).table)
        table = conform(
            start | {one_of(name, start, "field"): each for name, each in data.items()}, self.table
        )
        table = table.replace(**asdict(table))
        try:
            self._try_out(table)
        except Exception as error:  # A typed table can be wrong in any way that its fields allow.
            raise BadInput(f"{self.title} cannot be played from this position ({error}).") from error
        return table

    def _try_out(self, table: Table) -> None:
        state, players = advance(self, table, self.resume(table), ()), self.players(table)
        if state.actor not in (None, *range(players)) and not isinstance(state.pending[0], core_steps.Chance):
            raise ValueError(f"there is no seat {state.actor}")
        for seat in (None, *range(players)):
            self.picture(table, seat)
        for move in state.moves():
            state.play(move).scores()

    def scores(self, table: Table) -> tuple[int, ...]:
        given = table.scores  # type: ignore[attr-defined]
        scores = given() if callable(given) else given
        if not (isinstance(scores, tuple | list) and scores and all(isinstance(n, Integral) for n in scores)):
            raise BrokenGame(
                f"{type(table).__name__}.scores gives {quoted(scores)}. It must give a whole number for "
                "each seat, such as (0, 0), at every moment of the game."
            )
        return tuple(map(int, scores))

    def players(self, table: Table) -> int:
        return len(self.scores(table))

    def sheet(self, table: Table) -> Sequence[ScoreLine]:
        scores, pick = self.scores(table), picks(0)
        guesses = (self.imagine(table, -1, pick) for _guess in range(GUESSES * self.has_secrets))
        return [
            ScoreLine(self.end_rule, "Points", scores, any(self.scores(each) != scores for each in guesses))
        ]

    def seen(self, table: Table, seat: int | None) -> Table:
        """None sees everything, and a seat below 0 only what every seat sees."""
        if seat is None or not self.has_secrets:
            return table
        seen = reduce(self.table.hide, [seat] if seat >= 0 else range(self.players(table)), table)
        require(
            isinstance(seen, Table), f"{self.table.__name__}.hide must return a table, not {quoted(seen)}."
        )
        return seen

    def view(self, table: Table, seat: int) -> dict[str, Any]:
        return self.write(self.seen(table, seat))

    def imagine(self, table: Table, seat: int, pick: Pick) -> Table:
        """The author's code guesses from the view alone, so no guess can give a secret away."""
        guess = self.seen(table, seat).guess(pick)
        require(
            isinstance(guess, Table), f"{self.table.__name__}.guess must return a table, not {quoted(guess)}."
        )
        return guess

    def picture(self, table: Table, seat: int | None) -> Picture:
        self.seen(table, seat).draw(picture := Picture())
        return picture

    def describe(self, state: State[Table], move: Move) -> str:
        return str(move)[:1].upper() + str(move)[1:]

    def turn(self, state: State[Table]) -> Turn:
        """A draw with a `seat` is part of that seat's turn."""
        seat = getattr(state.pending[0], "seat", None) if state.actor == CHANCE else None
        return super().turn(state) if seat is None else Turn(seat)
