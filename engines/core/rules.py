"""A game's rules and rulings."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from msgspec import Struct, field

from engines.core.display import html
from engines.core.errors import BadInput, quoted
from engines.core.input.forms import conform, one_of
from engines.core.input.plain import plain
from engines.core.language import _
from engines.core.phrases import TemplateFormatter

Provenance = Literal[
    "rulebook",
    "confirmed",
    "single-source",
    "older-edition",
    "inferred",
    "recalled",
    "stand-in",
    "owner",
    "house-rule",
    "author",
]

_FORMATTER = TemplateFormatter(lambda kind, value: format(value, kind))


class Rule(Struct, frozen=True):
    """A rule in our own words, or a ruling on something that the rulebook leaves open."""

    id: str
    english_title: str = field(name="title")
    english_text: str = field(name="text")
    provenance: Provenance = "author"
    topic: str = ""
    part: str = ""
    """The expansion or option that brings it into play. A rule of the base game has none."""
    related: tuple[str, ...] = ()
    keywords: str = ""
    """Other words that people use for it, for the search."""
    aid: bool = False
    """Whether it is on the one-page player aid."""
    ruling: bool = False
    why: str = ""
    """The reason for a ruling. For another rule, how our version differs from the real table."""
    switch: str = ""
    """The name under which a ruling can be changed."""
    choices: dict[str, str] = {}
    """Each setting of the switch and what it means. The editions give the default."""
    corrected: bool = False
    """Whether the switch is no choice: it keeps a mistake of earlier editions, so that what was played replays."""
    no_example: str = ""
    """Why no event or refusal can cite it."""
    value: Any = None
    """A house rule's value, which its text names."""
    changed_by: tuple["Rule", ...] = ()
    """The house rules in force that change it."""

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def text(self) -> str:
        """As it is played: any house rule that changes it follows the printed rule."""
        text = _(self.english_text)
        if self.value is not None:
            return _FORMATTER.format(text, self.value, value=self.value)
        return self.as_changed(text)

    def as_changed(self, text: str) -> str:
        """A text about this rule, followed by each house rule that changes it and that the text does not give yet."""
        houses = (house.text for house in self.changed_by)
        return " ".join([text, *(_("House rule: {0}").format(each) for each in houses if each not in text)])

    def _repr_html_(self) -> str | None:
        return html(self)

    def records(self) -> list[dict[str, Any]]:
        fields = ("id", "title", "text", "provenance", "ruling", "switch", "related")
        return [{name: getattr(self, name) for name in fields}]


class Rules(list[Rule]):
    def _repr_html_(self) -> str | None:
        return html(self)

    def records(self) -> list[dict[str, Any]]:
        return [record for rule in self for record in rule.records()]


class RuleBook(dict[str, Rule]):
    """A game's rules by their ids."""

    @classmethod
    def of(cls, *rules: Rule) -> Self:
        return cls({rule.id: rule for rule in rules})

    @classmethod
    def read(cls, *paths: Path) -> Self:
        """From TOML files that have a table for each rule, under its id."""
        entries = (each for path in paths for each in tomllib.loads(path.read_text(encoding="utf-8")).items())
        return cls.of(*(conform({"id": name, **fields}, Rule, name) for name, fields in entries))

    def with_house_rules(self, rule: str, also: tuple[str, ...]) -> tuple[str, ...]:
        """A phrase's further rules, and the house rules that change any rule that it cites."""
        cited = (rule, *also)
        houses = [house.id for each in cited if each in self for house in self[each].changed_by]
        return (*also, *(house for house in dict.fromkeys(houses) if house not in cited)) if houses else also

    def _repr_html_(self) -> str | None:
        return html(Rules(self.values()))

    def records(self) -> list[dict[str, Any]]:
        return Rules(self.values()).records()


def resolve_rulings(rules: RuleBook, wanted: object, defaults: Mapping[str, str]) -> dict[str, str]:
    """Every switch with its setting. `wanted` names switches by their name or by their rule's id."""
    if not isinstance(wanted, Mapping):
        raise BadInput(f"rulings: expected names with settings, got {quoted(wanted)}.")
    switches = {rule.switch: rule for rule in rules.values() if rule.switch}
    names = switches | {rule.id: rule for rule in switches.values()}
    settings = {switch: defaults[switch] for switch in switches}
    for name, value in plain(dict(wanted)).items():
        rule = names[one_of(name, names, "ruling", "rulings")]
        word = ("yes" if value else "no") if isinstance(value, bool) else value
        settings[rule.switch] = one_of(word, rule.choices, "setting", f"rulings.{rule.switch}")
    return settings
