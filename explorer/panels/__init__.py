"""The page, as ipywidgets panels shared by all games."""

from explorer.panels.page import gallery, page

__all__ = ["gallery", "page"]
