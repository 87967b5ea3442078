"""One match in many browsers. `docs/rooms.md` tells how to use it, and `docs/architecture.md` how it works."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from explorer.rooms.host.widget import Room

__all__ = ["Room"]


def __getattr__(name: str) -> Any:
    """A page with no server imports this package too, and has no Tornado."""
    if name != "Room":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.host.widget").Room
