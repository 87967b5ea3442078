"""The hooks by which a ship's power changes the base rules. `PLAIN` changes nothing."""

from typing import ClassVar

from engines.core.modifiers import BaseModifier
from engines.core.phrases import Event
from engines.core.steps import Outcome, Step
from engines.junk_orbit.components import Tile
from engines.junk_orbit.table import Table


class Modifier(BaseModifier, frozen=True):
    launch_changes: ClassVar[tuple[int, ...]] = (0,)
    """What may be added to the distance that a tile flies."""
    move_changes: ClassVar[tuple[int, ...]] = (0,)
    """What may be added to the distance that the ship recoils."""
    hairpin: ClassVar[bool] = False
    """Whether the ship may turn back as it switches orbits."""

    def struck_cities(self, table: Table, city: str) -> tuple[str, ...]:
        """Where ships are hit when this ship's junk stops in `city`."""
        return (city,)

    def delivery_cities(self, table: Table, city: str) -> tuple[str, ...]:
        """The destinations that this ship serves from `city`."""
        return (city,)

    def dodge(self, table: Table, seat: int, resting: Tile | None) -> Outcome[Table] | None:
        """What happens instead of this ship being hit."""
        return None

    def spoils(self, table: Table, seat: int, tile: Tile, city: str) -> tuple[Table, Event] | None:
        """Where a tile given up in `city` to this ship's junk goes, if it does not stay there."""
        return None

    def after_hit(self, seat: int, victim: int) -> tuple[Step[Table], ...]:
        return ()

    def after_move(self, table: Table, seat: int) -> tuple[Step[Table], ...]:
        return ()

    def after_pick_up(self, seat: int) -> tuple[Step[Table], ...]:
        return ()


PLAIN = Modifier()
