"""What My box needs of a game, when an owner corrects its components."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from engines.core.editions import Corrections, Edition


class MyBox:
    """By default any values will do, and no correction changes a position or a move's text."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def problems(self) -> list[str]:
        """What no real box could be like. An edition with such problems still loads."""
        return []

    def corrections(self) -> Corrections:
        """A copy of the owner's values. They refer to things by id, so that they survive a renaming."""
        return deepcopy(self.edition.corrections)

    def carried_over(self, state: Any) -> dict[str, Any]:
        """The position of a state that has another box, with each corrected piece as it is in this one."""
        position: dict[str, Any] = state.position()
        return position

    def lacks(self, position: Mapping[str, Any]) -> bool:
        """Whether a position, not yet validated, uses a part of the board that only other editions have."""
        return False

    def with_names(self, text: str) -> str:
        """The text of a move or a tile, with the owner's names in place of ids."""
        return text

    def with_ids(self, text: str, *, typed: bool = False) -> str:
        """The reverse of `with_names`. A word that is both an id and a name counts as the name only if `typed`."""
        return text
