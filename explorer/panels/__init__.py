"""The page, as ipywidgets panels shared by all games."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from explorer.panels.page import gallery, page

if TYPE_CHECKING:
    from explorer.panels.plot import Plot

__all__ = ["Plot", "gallery", "page"]


def __getattr__(name: str) -> Any:
    """`Plot` imports Bokeh, which would add most of a second to a page's start."""
    if name != "Plot":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.plot").Plot
