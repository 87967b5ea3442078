"""House rules: changes to a printed game that players choose, each with a value and a rule text of its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from numbers import Real
from types import FunctionType
from typing import Any, ClassVar, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engines.core.errors import BadInput, missing, quoted
from engines.core.finding import steps_used
from engines.core.input.forms import one_of, tidy
from engines.core.language import N_, _
from engines.core.modifiers import BaseModifier
from engines.core.phrases import TemplateFormatter
from engines.core.rules import Rule, RuleBook
from engines.core.steps import Step

V = TypeVar("V", bound=Struct)
SWITCH = (False, True)
TOPIC = N_("House rules")
_YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
STEP_HOOKS = ("before_", "after_", "when_installed", "card_turned")
"""How the names of the hooks that give steps begin, in all the games."""


def _giving_steps(hook: Callable[..., Any]) -> Callable[..., tuple[Step[Any], ...]]:
    """A house rule's hook may give nothing, one step or a list, where the rules expect a tuple."""

    @wraps(hook)
    def steps(*args: Any) -> tuple[Step[Any], ...]:
        given = hook(*args)
        found = tuple(given) if isinstance(given, Iterable) else () if given is None else (given,)
        for step in found:
            if not isinstance(step, Step):
                raise TypeError(
                    f"{hook.__qualname__} must return steps, not {quoted(step)}. "
                    "To change the table, return an Effect whose run(self, table) does it."
                )
        return found

    return steps


class _AnyValue(TemplateFormatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        is_count = format_spec.startswith("#")
        return super().format_field(2, format_spec).replace("2", "N", 1) if is_count else "N"


class HouseRule(BaseModifier, frozen=True):
    """A modifier that applies to every player for the whole game, while its `value` is not the printed one.

    `name` is how it is set and stored, such as "cargo-limit". `rule` is the id that events cite: by default
    HOUSE- and the name in capitals.
    """

    game: ClassVar[str] = ""
    title: ClassVar[str] = ""
    text: ClassVar[str] = ""
    """The rule in words: a template in which {value} is its value."""
    values: ClassVar[Sequence[Any]] = SWITCH
    """What it can be set to: a range, some words, or False and True."""
    printed: ClassVar[Any] = False
    """Its value in the printed game. None when that has no such number."""
    changes: ClassVar[Sequence[str]] = ()
    """The ids of the rules that it changes. Their texts mention it, and whatever cites them cites it too."""
    sets: ClassVar[str] = ""
    """The field of the game's `RuleValues` that takes its value, if any."""
    verbs: ClassVar[Mapping[str, str]] = {}
    """The verb of each new move, with the text of its button."""
    public_points: ClassVar[bool] = False
    """Whether its `points` rest only on what everyone can see. If not, rivals' figures are hidden until the end."""

    value: Any = None

    def __init_subclass__(cls) -> None:
        own = vars(cls)
        if isinstance(cls.name, str) and cls.name and "rule" not in own and ("name" in own or not cls.rule):
            cls.rule = f"HOUSE-{cls.name.upper()}"
        if cls.printed is False and "printed" not in own and cls.values != SWITCH:
            cls.printed = None
        if "points" in own and "public_points" not in own:
            cls.public_points = False
        for name, hook in list(own.items()):
            if name.startswith(STEP_HOOKS) and isinstance(hook, FunctionType):
                setattr(cls, name, _giving_steps(hook))

    def __repr__(self) -> str:
        return f"<{self.name} = {self.value!r} (printed: {self.printed!r}; {self.allowed()})>"

    @property
    def steps(self) -> Sequence[type[Step[Any]]]:
        """The classes of step that it adds to the game's."""
        return steps_used(type(self))

    def adjust(self, values: V) -> V:
        """The game's `RuleValues` under this house rule."""
        return replace(values, **{self.sets: self.value}) if self.sets else values

    @classmethod
    def overrides(cls, *hooks: str) -> bool:
        """Whether it has any of these hooks of its own, and not just those of its game's base class."""
        base = [each for each in cls.__mro__ if getattr(each, "game", "")][-1]
        return any(getattr(cls, hook, None) is not getattr(base, hook, None) for hook in hooks)

    @classmethod
    def is_switch(cls) -> bool:
        return isinstance(cls.printed, bool)

    @classmethod
    def allowed(cls) -> str:
        """Its values, in words."""
        values = cls.values
        if cls.is_switch():
            return _("yes or no")
        if isinstance(values, range) and values.step == 1:
            return _("a whole number from {0} to {1}").format(values[0], values[-1])
        return _("one of {0}").format(", ".join(map(str, values)))

    @classmethod
    def at(cls, given: object) -> Self:
        """The house rule with a value, which may be typed as text. None is the printed one. Raises BadInput."""
        word = tidy(f"{given:g}" if isinstance(given, float) and given.is_integer() else str(given))
        if cls.is_switch():
            spellings: dict[str, Any] = _YES_OR_NO | {"0": False, "1": True}
        else:
            spellings = {tidy(str(value)): value for value in (cls.printed, *cls.values)}
            if not isinstance(given, Real):
                word = word.removeprefix("+")
        spellings = {"none": cls.printed, "printed": cls.printed} | spellings
        if word not in spellings:
            says = _("{0}: expected {1}, got {2}.")
            raise BadInput(
                f"house_rules.{cls.name}: expected {cls.allowed()}, got {quoted(given)}.",
                says.format(_(cls.title), cls.allowed(), quoted(given)),
            )
        return cls(spellings[word])

    @classmethod
    def text_for_any_value(cls) -> str:
        """The rule with N in place of its value."""
        return _AnyValue(lambda kind, value: "").format(_(cls.text), None, value=None)

    def as_rule(self) -> Rule:
        return Rule(
            self.rule,
            self.title,
            self.text,
            "house-rule",
            TOPIC,
            related=tuple(self.changes),
            keywords=f"{self.name.replace('-', ' ')} variant",
            aid=True,
            value=self.value,
        )


Kinds = Mapping[str, type[HouseRule]]
registered: dict[str, dict[str, type[HouseRule]]] = {}
"""By game and name, those that `engines.register` was given."""


def resolve_house_rules(kinds: Kinds, wanted: object) -> tuple[HouseRule, ...]:
    """Those that `wanted` sets to something other than their printed value, in the order of their names."""
    if not isinstance(wanted, Mapping):
        raise BadInput(f"house_rules: expected names with values, got {quoted(wanted)}.")
    found: dict[str, HouseRule] = {}
    for given, value in wanted.items():
        try:
            name = one_of(given, kinds, "house rule")
        except BadInput:
            plain = _("This needs the house rule {0}, which is not installed here.").format(quoted(given))
            raise missing("house_rules", "house rule", given, kinds, plain) from None
        if name in found:
            raise BadInput(f"house_rules: {name!r} is given twice.")
        found[name] = kinds[name].at(value.value if isinstance(value, HouseRule) else value)
    return tuple(rule for _name, rule in sorted(found.items()) if rule.value != rule.printed)


def adjusted(printed: V, house_rules: Iterable[HouseRule]) -> V:
    """A game's `RuleValues` under these house rules."""
    for rule in house_rules:
        printed = rule.adjust(printed)
    return printed


def amended(printed: RuleBook, house_rules: Iterable[HouseRule]) -> RuleBook:
    """The house rules, and then the printed rules, each with the house rules that change it."""
    added = [rule.as_rule() for rule in house_rules]
    changed = (
        replace(rule, changed_by=tuple(house for house in added if rule.id in house.related))
        for rule in printed.values()
    )
    return RuleBook.of(*added, *changed)
