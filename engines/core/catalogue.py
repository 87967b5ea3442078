"""Finding and loading games. Each package of `engines` with a `game.py` is one."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from engines.core.editions import Edition
from engines.core.game import Game, shared_game
from engines.core.input.forms import inside, one_of
from engines.core.rules import read_rules, settle_rulings
from engines.core.upgrades import rules_base

_registered: dict[str, type[Game[Any]]] = {}


def register(game: type[Game[Any]]) -> None:
    """Make a game that lives outside this package known to `load`."""
    _registered[game.id] = game


def games() -> list[str]:
    """The names that `load` takes."""
    shipped = (path.parent.name.replace("_", "-") for path in Path(__file__).parents[1].glob("*/game.py"))
    return sorted({*shipped, *_registered} - {"core"})


def load(
    name: str, edition: str | Path | Mapping[str, Any] | None = None, rulings: Mapping[str, Any] | None = None
) -> Game[Any]:
    """A game by its name, with an owner's edition (a file or its data) and any changed rulings."""
    name = one_of(name, games(), "game")
    kind = _registered.get(name) or import_module(f"engines.{name.replace('-', '_')}.game").GAME
    components = Edition(name, kind.folder(), edition)
    wanted = {} if rulings is None else rulings
    settings = settle_rulings(read_rules(kind.folder()), wanted, rules_base(components))
    with inside(str(edition) if isinstance(edition, str | Path) else "edition"):
        return shared_game(kind, components, tuple(settings.items()))
