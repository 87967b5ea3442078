"""A constructor's keywords, as stock widgets take them."""

from collections.abc import Mapping
from typing import Any

from ipywidgets import DOMWidget

from engines.core.errors import unknown


def set_traits(widget: DOMWidget, traits: Mapping[str, Any]) -> None:
    """For a widget that must be whole before its traits can be checked. If one is refused, the widget is closed."""
    try:
        for name, value in traits.items():
            if not widget.has_trait(name):
                public = (each for each in widget.trait_names() if not each.startswith("_"))
                raise TypeError(str(unknown(type(widget).__name__, "keyword", name, public)))
            setattr(widget, name, (*widget._dom_classes, *value) if name == "_dom_classes" else value)
    except Exception:
        widget.close()
        raise
