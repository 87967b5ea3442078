"""Finding and loading games. Each package of `engines` with a `game.py` is one."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from engines.core.editions import Edition
from engines.core.forms import inside, one_of
from engines.core.game import Game
from engines.core.rules import read_rules, settle_rulings

_registered: dict[str, type[Game[Any]]] = {}
_as_shipped: dict[str, Game[Any]] = {}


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
    if edition is None and rulings is None:
        if name not in _as_shipped:
            _as_shipped[name] = load(name, rulings={})
        return _as_shipped[name]
    kind = _registered.get(name) or import_module(f"engines.{name.replace('-', '_')}.game").GAME
    settings = settle_rulings(read_rules(kind.folder()), {} if rulings is None else rulings)
    components = Edition(name, kind.folder(), edition)
    with inside(str(edition) if isinstance(edition, str | Path) else "edition"):
        return kind(components, settings)
