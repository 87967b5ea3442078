"""What must hold of somebody's game or house rule before it is registered."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from engines.core.errors import BadInput, quoted
from engines.core.finding import steps_used
from engines.core.game import Game
from engines.core.house_rules import HouseRule
from engines.core.input.forms import one_of
from engines.core.steps import by_tag

MOST_VALUES = 1000


def _check_name(field: str, name: object, taken: Collection[str]) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", name):
        raise BadInput(f'it needs a line such as {field} = "my-own", in small letters, digits and hyphens.')
    if name.replace("_", "-") in taken:
        raise BadInput(f"the {field} {name!r} belongs to one of ours. Choose another.")


def check_game_class(kind: type[Game[Any]], shipped: Collection[str]) -> None:
    _check_name("id", getattr(kind, "id", None), shipped)


def check_house_rule(kind: type[HouseRule], game: type[Game[Any]]) -> None:
    if not issubclass(kind, game.house_rule_base):
        raise BadInput(f"a house rule of {game.title} derives from {game.house_rule_base.__name__}.")
    if fields := [field for field in kind.__struct_fields__ if field != "value"]:
        raise BadInput(f"write {fields[0]} = ... without a type annotation.")
    _check_name("name", kind.name, [rule.name for rule in game.shipped_house_rules])
    for field in ("title", "text"):
        if not (isinstance(getattr(kind, field), str) and getattr(kind, field)):
            raise BadInput(f'it needs a line {field} = "...".')
    others = [rule for name, rule in game.known_house_rules().items() if name != kind.name]
    if kind.rule in (*game.rules, *(rule.rule for rule in others)):
        raise BadInput(f"the id {kind.rule} is another rule's. Leave the line rule = ... out.")
    if isinstance(kind.changes, str):
        raise BadInput(f"changes is a list: write changes = [{kind.changes!r}].")
    kind.changes = tuple(one_of(rule, game.rules, "rule", "changes") for rule in kind.changes)
    if not isinstance(kind.verbs, dict):
        raise BadInput('verbs gives each new verb the text of its button, as in {"rest": "Take a rest"}.')
    if taken := sorted(kind.verbs.keys() & game.verbs):
        raise BadInput(f"verbs: {taken[0]!r} is a move of {game.title} already. Choose another word.")
    tags = by_tag(getattr(game, "steps", ()))
    for step in steps_used(kind):
        if not (tag := step.__struct_config__.tag):
            raise BadInput(f"derive {step.__name__} from kit.Effect, kit.Decision or kit.Chance.")
        if tag in tags:
            raise BadInput(f"{game.title} already has a step called {step.__name__}. Call it something else.")
    _check_values(kind)
    _check_hooks(kind, game.house_rule_base)


def _check_values(kind: type[HouseRule]) -> None:
    values = kind.values
    if not isinstance(values, range | tuple | list) or not 0 < len(values) <= MOST_VALUES:
        raise BadInput(
            f"values: expected a range or a list of 1 to {MOST_VALUES} values, got {quoted(values)}."
        )
    if not all(isinstance(value, int | float | str) for value in (*values, kind.printed or 0)):
        raise BadInput("values: each is a number or a word, so that files can hold it.")
    if any(isinstance(value, bool) != kind.is_switch() for value in values):
        raise BadInput("a number needs both lines, such as printed = 2 and values = range(1, 6).")
    try:
        _words = kind(values[-1]).as_rule().text
    except (KeyError, IndexError, ValueError, AttributeError, TypeError):
        raise BadInput("text: only {value} may stand in braces.") from None


def _check_hooks(kind: type[HouseRule], base: type[HouseRule]) -> None:
    """A hook that is misspelt would never be called."""
    hooks = [name for name in dir(base) if not name.startswith("_")]
    for name, member in vars(kind).items():
        if callable(member) and not name.startswith("_") and name not in hooks:
            for near in get_close_matches(name, hooks, n=1, cutoff=0.85):
                raise BadInput(f"the game never calls {name}. Did you mean {near}? If not, call it _{name}.")
