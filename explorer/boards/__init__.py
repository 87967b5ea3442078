"""Drawings of the games, one package each; `figure` plots them with Bokeh, and `picture` saves them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from explorer.boards.notebook.figures import figure
    from explorer.boards.notebook.pictures import picture

__all__ = ["figure", "picture"]


def __getattr__(name: str) -> Any:
    """A page needs neither, and importing Bokeh would add most of a second to its start."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.notebook.{name}s"), name)
