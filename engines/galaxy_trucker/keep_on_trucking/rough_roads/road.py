"""What every Rough Roads card has."""

from typing import ClassVar

from engines.galaxy_trucker.modifier import Modifier


class Road(Modifier, frozen=True):
    affects_building: ClassVar[bool] = False
    needs_everyone: ClassVar[bool] = False
    """Whether it cannot be a handicap."""
    made_up: ClassVar[bool] = False
    """Whether its effect is a stand-in."""
