"""Finding and loading games and house rules.

Each package of `engines` with a `game.py` is a game. Others come from `register`, or from an installed package's
entry points, which are read when a game is first asked for.
"""

import sys
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar
from warnings import warn

from engines.core import house_rules as house
from engines.core.definitions import check_game_class, check_house_rule
from engines.core.editions import Edition
from engines.core.errors import BadInput, Missing, missing, quoted
from engines.core.game import Game, shared_game
from engines.core.input.documents import read_document
from engines.core.input.forms import inside, one_of
from engines.core.language import _, add_catalogues
from engines.core.rules import resolve_rulings
from engines.core.upgrades import as_stored, rules_base

GROUP = "rules_explorer.plugins"
Kind = TypeVar("Kind", bound=type[Game[Any]] | type[house.HouseRule])

_registered: dict[str, type[Game[Any]]] = {}
_plugins: dict[EntryPoint, str] = {}
"""Each entry point that has been tried, with what is wrong with it, if anything."""
_finding = RLock()


def register(kind: Kind) -> Kind:
    """Make the class of a game or of a house rule known to `load`, in place of any earlier one of its name."""
    _find_plugins()
    _add(kind)
    return kind


def _add(kind: object) -> None:
    if isinstance(kind, type) and issubclass(kind, house.HouseRule):
        if not kind.game:
            raise BadInput(f"{kind.__name__}: derive it from a game's house rule, such as kit.CryoRule.")
        with inside(kind.__name__):
            check_house_rule(kind, _game_class(kind.game))
        house.registered.setdefault(kind.game, {})[kind.name] = kind
    elif isinstance(kind, type) and issubclass(kind, Game):
        with inside(kind.__name__):
            check_game_class(kind, _shipped())
        _registered[kind.id] = kind
    else:
        raise BadInput(f"Only the class of a game or of a house rule can be registered, not {quoted(kind)}.")


@cache
def _entry_points() -> tuple[EntryPoint, ...]:
    return tuple(entry_points(group=GROUP))


def _is_ready(entry: EntryPoint) -> bool:
    """A module that calls `load` while it is being imported may not have defined the class yet."""
    module = sys.modules.get(entry.module)
    return module is None or hasattr(module, (entry.attr or "").partition(".")[0])


def _find_plugins() -> None:
    with _finding:
        for entry in _entry_points():
            if entry not in _plugins and _is_ready(entry):
                _plugins[entry] = ""
                try:
                    _add(entry.load())
                except (Exception, SystemExit) as error:  # Somebody else's code can fail in any way.
                    cause = f"{type(error).__name__}: {error}".rstrip(".")
                    _plugins[entry] = f"The plugin {entry.name} = {entry.value} cannot be used ({cause})."
                    warn(_plugins[entry], stacklevel=3)


def _with_failures(error: Missing) -> Missing:
    """What is missing may be in a plugin that is broken."""
    failures = (
        _plugins.get(entry, f"The plugin {entry.name} = {entry.value} names no class of its module.")
        for entry in _entry_points()
    )
    return Missing(" ".join([str(error), *filter(None, failures)]), error.plain)


@cache
def _shipped() -> frozenset[str]:
    paths = Path(__file__).parents[1].glob("*/game.py")
    return frozenset(path.parent.name.replace("_", "-") for path in paths) - {"core"}


def games() -> list[str]:
    """The names that `load` takes."""
    _find_plugins()
    return sorted({*_shipped(), *_registered})


def _game_class(name: str) -> type[Game[Any]]:
    try:
        name = one_of(name, games(), "game")
    except BadInput:
        plain = _("This needs the game {0}, which is not installed here.").format(quoted(name))
        raise _with_failures(missing("", "game", name, games(), plain)) from None
    return _registered.get(name) or import_module(f"engines.{name.replace('-', '_')}.game").GAME


def load(
    name: str,
    edition: str | Path | Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    house_rules: Mapping[str, Any] | None = None,
) -> Game[Any]:
    """A game by its name, with an owner's edition (a file or its data), changed rulings and house rules."""
    kind = _game_class(name)
    if kind.locale:
        add_catalogues(kind.locale)
    data: object = {} if edition is None else edition
    where = "edition"
    if isinstance(edition, str | Path):
        data, where = read_document(Path(edition)), str(edition)
    with inside(where):
        components = Edition(
            kind.id, kind.editions, as_stored(data) if isinstance(edition, str | Path) else data
        )
    defaults = components.default_rulings(rules_base(components))
    settings = resolve_rulings(kind.rules, {} if rulings is None else rulings, defaults)
    try:
        chosen = house.resolve_house_rules(
            kind.known_house_rules(), {} if house_rules is None else house_rules
        )
    except Missing as error:
        raise _with_failures(error) from None
    with inside(where):
        return shared_game(kind, components, tuple(settings.items()), chosen)
