"""Finding and loading games. Each package of `engines` with a `game.py` is one."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from engines.core.editions import Edition
from engines.core.game import Game, shared_game
from engines.core.input.documents import read_document
from engines.core.input.forms import inside, one_of
from engines.core.language import add_catalogues
from engines.core.rules import resolve_rulings
from engines.core.upgrades import as_stored, rules_base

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
    if kind.locale:
        add_catalogues(kind.locale)
    data: object = {} if edition is None else edition
    where = "edition"
    if isinstance(edition, str | Path):
        data, where = read_document(Path(edition)), str(edition)
    with inside(where):
        components = Edition(
            name, kind.editions, as_stored(data) if isinstance(edition, str | Path) else data
        )
    defaults = components.default_rulings(rules_base(components))
    settings = resolve_rulings(kind.rules, {} if rulings is None else rulings, defaults)
    with inside(where):
        return shared_game(kind, components, tuple(settings.items()))
