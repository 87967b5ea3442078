"""What changes the base rules for a player: a power, an upgrade, a technology, an alien or an expansion card."""

from typing import ClassVar

from msgspec import Struct


class BaseModifier(Struct, frozen=True, cache_hash=True, gc=False):
    """Each game's `Modifier` adds its hooks: methods that the base rules call. By default each changes nothing.

    The base rules call the hooks on whatever a player has, and never ask which modifier it is.
    """

    name: ClassVar[str] = ""
    """How positions store it."""
    rule: ClassVar[str] = ""
    rulings: ClassVar[tuple[str, ...]] = ()
    """The rulings that its events cite."""
