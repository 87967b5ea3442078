"""How a line of play falls into turns, for logs, trees and reviews."""

from collections.abc import Hashable

from msgspec import Struct


class Turn(Struct, frozen=True):
    """Moves that are made from states with equal turns are one turn."""

    seat: int | None = None
    """Whose turn it is, or None for one that all share."""
    title: str = ""
    """A template for one that all share, over `args`."""
    args: tuple[Hashable, ...] = ()
    stage: int = 0
    """A long game has stages, such as the flights of a Trek, and people get a pause after each."""
    simultaneous: bool = False
    """Whether all act at once, so that there is nothing to follow move by move."""
