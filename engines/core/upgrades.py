"""Which edition and rules stored data is played by. All upgrading is here.

A study, a position or a lesson is played by the edition that it was made with, that edition's rules included.
An owner's box is components alone, so a new game with it has the newest edition's rules.
"""

from collections.abc import Mapping
from typing import Any, Protocol, Self, TypeVar

from engines.core.editions import Edition
from engines.core.input.documents import take
from engines.core.input.forms import conform
from engines.core.language import _
from engines.core.my_box import MyBox
from engines.core.rules import Rule, RuleBook

FIRST = "1"
SETTING = ("edition", "rulings", "house_rules")
"""The fields in which stored data says how its game is played."""


class Upgradable(Protocol):
    """The part of a `Game` that upgrading needs."""

    rules: RuleBook
    edition: Edition
    rulings: Mapping[str, str]
    my_box: MyBox

    def with_edition(self, edition: Edition, rulings: object) -> Self: ...

    def with_house_rules(self, wanted: object) -> Self: ...

    @property
    def chosen_house_rules(self) -> dict[str, Any]: ...


G = TypeVar("G", bound=Upgradable)


def as_stored(data: object) -> dict[str, Any]:
    """An edition out of a version 1 file. Those were written for base 1, and need not say so."""
    head, rest = take(data, "base")
    return rest | {"base": head.get("base") or FIRST}


def stored_edition(data: dict[str, Any] | None, version: int) -> dict[str, Any] | None:
    """The edition of a study or a lesson. One of version 2 that names no base has the newest."""
    return as_stored(data or {}) if version == 1 else data


def rules_base(edition: Edition) -> str:
    """The base whose rules a new game has: the newest, unless an older one is asked for with no owner's values."""
    return edition.bases[-1] if edition.corrections else edition.base


def has_older_components(edition: Edition) -> bool:
    """Whether the newest base has other components than this one's, and not just other rules."""
    own, newest = (edition.read({"base": base}) for base in (edition.base, edition.bases[-1]))
    return list(own.values()) != list(newest.values())


def as_played(game: G, rulings: Mapping[str, Any] | None) -> G:
    """The game of something stored. A switch that it does not set is as in its own edition."""
    return game.with_edition(game.edition, rulings or {})


def corrected_rules(game: Upgradable) -> list[Rule]:
    """The rules that this game plays in a way that a later edition has corrected."""
    own, newest = (game.edition.default_rulings(base) for base in (game.edition.base, game.edition.bases[-1]))
    return [
        rule
        for rule in game.rules.values()
        if rule.switch
        and game.rulings[rule.switch] != newest[rule.switch]
        and (rule.corrected or game.rulings[rule.switch] == own[rule.switch])
    ]


def other_rulings(game: Upgradable) -> list[Rule]:
    """The rulings that somebody has set otherwise than a new game has them."""
    newest, corrected = game.edition.default_rulings(game.edition.bases[-1]), corrected_rules(game)
    rulings = (rule for rule in game.rules.values() if rule.switch and rule not in corrected)
    return [rule for rule in rulings if game.rulings[rule.switch] != newest[rule.switch]]


def differing_rules(game: Upgradable) -> dict[str, str]:
    """What differs from the printed game as we read it: by id, each house rule and changed ruling in words."""
    house = {rule.id: rule.text for rule in game.rules.values() if rule.provenance == "house-rule"}
    return house | {rule.id: _(rule.choices[game.rulings[rule.switch]]) for rule in other_rulings(game)}


def differences(game: Upgradable) -> list[str]:
    """The same, each as a sentence that says what kind of change it is."""
    ruling, house = _("Changed ruling, {0}: {1}"), _("House rule, {0}: {1}")
    rules = ((game.rules[rule], text) for rule, text in differing_rules(game).items())
    return [(ruling if rule.switch else house).format(rule.title, text) for rule, text in rules]


def up_to_date(game: G) -> G:
    """For a new game: the same components and chosen rulings, with every rule corrected."""
    newest = game.edition.default_rulings(game.edition.bases[-1])
    corrections = {rule.switch: newest[rule.switch] for rule in corrected_rules(game)}
    return game.with_edition(game.edition, {**game.rulings, **corrections})


def game_for(game: G, position: object) -> G:
    """The game that plays a position which is handed to `game`.

    A position of the game's own base takes the game's rulings, and its owner's values if it has any. One of
    another base is played by the edition that it names. It keeps its house rules, but for those that the game sets.
    """
    head, rest = take(position, *SETTING)
    if head.get("house_rules") is not None and (
        own := game.with_house_rules(head["house_rules"]).chosen_house_rules
    ):
        game = game.with_house_rules(own | game.chosen_house_rules)
    if head.get("edition") is None:
        game = _for_unnamed_edition(game, rest)
        typed = conform(head.get("rulings") or {}, dict[str, Any], "rulings")
        return game.with_edition(game.edition, {**game.rulings, **typed}) if typed else game
    named = game.edition.read(head["edition"])
    if named.base == game.edition.base:
        return (
            game
            if game.edition.corrections or not named.corrections
            else game.with_edition(named, game.rulings)
        )
    edition = named if named.corrections else game.edition.over(named.base)
    played = game.with_edition(edition, head.get("rulings") or {})
    return game.with_edition(edition, {**played.rulings, **_chosen_rulings(game)})


def _for_unnamed_edition(game: G, position: Mapping[str, Any]) -> G:
    """The first two releases wrote positions that name no edition. One that fits only the first edition gets it."""
    if game.edition.base == FIRST or not game.my_box.lacks(position):
        return game
    if game.with_edition(game.edition.read({"base": FIRST}), {}).my_box.lacks(position):
        return game
    return game.with_edition(game.edition.over(FIRST), _chosen_rulings(game))


def _chosen_rulings(game: Upgradable) -> dict[str, str]:
    """The settings that a new game with these components would not have by itself."""
    return game.edition.changed_rulings(game.rulings, rules_base(game.edition))
