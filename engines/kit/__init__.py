"""The public names for a game or a house rule of one's own. See docs/own-games.md and docs/house-rules.md."""

from importlib import import_module
from typing import Any

from msgspec.structs import replace

from engines.core.house_rules import HouseRule
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.rules import Rule
from engines.core.steps import Move, Outcome
from engines.core.table import less, put
from engines.kit.checks import check_game
from engines.kit.errors import BrokenGame
from engines.kit.own_game import Game, Options
from engines.kit.picture import Picture
from engines.kit.steps import Chance, Decision, Effect
from engines.kit.table import HIDDEN, Seat, Table

__all__ = [
    "HIDDEN",
    "BrokenGame",
    "Chance",
    "Decision",
    "Effect",
    "Event",
    "Game",
    "HouseRule",
    "Move",
    "Options",
    "Outcome",
    "Picture",
    "Prompt",
    "Refusal",
    "Rule",
    "Seat",
    "Table",
    "check_game",
    "less",
    "put",
    "replace",
]
_OF_OUR_GAMES = {"CryoRule": "cryo", "GalaxyTruckerRule": "galaxy_trucker", "JunkOrbitRule": "junk_orbit"}


def __getattr__(name: str) -> Any:
    """A game's base for house rules. The game is imported only when that is wanted."""
    if name not in _OF_OUR_GAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"engines.{_OF_OUR_GAMES[name]}.modifier"), name)


def __dir__() -> list[str]:
    return [*__all__, *_OF_OUR_GAMES]
