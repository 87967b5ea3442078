"""The points of the base rules at which a ship's power can step in. The plain card changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engines.core.phrases import Event
from engines.core.steps import Outcome, Step
from engines.junk_orbit.components import Tile

if TYPE_CHECKING:
    from engines.junk_orbit.table import Table


class ShipCard:
    name: ClassVar[str] = ""
    rules: ClassVar[tuple[str, ...]] = ()
    launch_changes: ClassVar[tuple[int, ...]] = (0,)
    move_changes: ClassVar[tuple[int, ...]] = (0,)
    hairpin: ClassVar[bool] = False

    def struck_cities(self, table: Table, city: str) -> tuple[str, ...]:
        """Where ships are hit when this ship's junk stops in `city`."""
        return (city,)

    def delivery_cities(self, table: Table, city: str) -> tuple[str, ...]:
        """The destinations that this ship serves from `city`."""
        return (city,)

    def dodge(self, table: Table, seat: int, resting: Tile | None) -> Outcome[Table] | None:
        """What happens instead of this ship being hit."""
        return None

    def spoils(self, table: Table, seat: int, tile: Tile) -> tuple[Table, Event] | None:
        """Where a tile given up to this ship's junk goes, if not to the city."""
        return None

    def after_hit(self, seat: int, victim: int) -> tuple[Step[Table], ...]:
        return ()

    def after_move(self, table: Table, seat: int) -> tuple[Step[Table], ...]:
        return ()

    def after_pick_up(self, seat: int) -> tuple[Step[Table], ...]:
        return ()


PLAIN = ShipCard()
