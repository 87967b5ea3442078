"""The error for a mistake in a game's own code."""

from engines.core.errors import BadInput


class BrokenGame(BadInput):
    """A game's code does not keep to what the engine needs. The message says what to change."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise BrokenGame(message)
