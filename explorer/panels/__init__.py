"""Widgets for notebooks, and the page that is made of them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from explorer.panels.page import gallery, page
from explorer.panels.widgets import Board, Controls, Log, Moves, Score, Variations, WhatIf

if TYPE_CHECKING:
    from explorer.panels.galaxy_trucker.ship_editor import ShipEditor
    from explorer.panels.plot import Plot

__all__ = [
    "Board",
    "Controls",
    "Log",
    "Moves",
    "Plot",
    "Score",
    "ShipEditor",
    "Variations",
    "WhatIf",
    "gallery",
    "page",
]
_ON_DEMAND = {"Plot": "plot", "ShipEditor": "galaxy_trucker.ship_editor"}
"""They bring Bokeh's Python and a whole game, which would slow every page's start."""


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_ON_DEMAND[name]}"), name)
