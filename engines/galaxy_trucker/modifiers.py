"""The named points at which a Rough Roads card, an alien or a technology changes the base rules.

A player carries the twists that apply to them. The base rules call these points and never ask which they are.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from engines.core.phrases import Event
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Drive

if TYPE_CHECKING:
    from engines.galaxy_trucker.flight.hits import RollHit
    from engines.galaxy_trucker.table import Player, Result, Steps, Table


class Twist(Struct, frozen=True, cache_hash=True, gc=False):
    name: ClassVar[str]
    rule: ClassVar[str]
    rulings: ClassVar[tuple[str, ...]] = ()
    """The rulings that its events cite."""
    rank: ClassVar[int] = 0
    """Twists of a higher rank act later."""
    until_launch: ClassVar[bool] = False
    """Whether its work is done when the ships launch."""
    alien: ClassVar[str] = ""
    """The colour of the alien that it leaves with."""
    changes_hits: ClassVar[bool] = False
    """Whether meteors and shots can go differently under it."""
    most_strikes: ClassVar[int] = 1
    """How often one roll can strike a ship under it."""
    caveat: ClassVar[str] = ""
    """What the odds of one ship against one card leave out under it. The template is given its rule."""
    free_use: ClassVar[int | None] = None
    """After how many battery uses on one card the next is free."""
    title_margin: ClassVar[int] = 0
    """How far short of the best score still ties for a title."""
    appeases: ClassVar[bool] = False
    """Whether an enemy that wins takes nothing."""
    forces: ClassVar[Mapping[Force, Force]] = {}
    """Hits that count as others."""
    writes_off: ClassVar[str] = ""
    """A part that costs nothing when it is lost."""

    def binds(self, table: Table, seat: int) -> bool:
        return self in table.players[seat].twists

    def precedence(self) -> tuple[int, str]:
        return self.rank, self.name

    def seats(self, table: Table) -> tuple[int, ...]:
        """The flying seats that it applies to, the leader first."""
        return tuple(seat for seat in table.order() if self.binds(table, seat))

    # Moments of the game. Each gives steps to take then, once for everyone.

    def before_building(self, table: Table) -> Steps:
        return ()

    def after_building(self, table: Table) -> Steps:
        return ()

    def before_launch(self, table: Table) -> Steps:
        return ()

    def before_card(self, table: Table) -> Steps:
        return ()

    def card_turned(self, table: Table) -> Steps:
        return ()

    def before_landing(self, table: Table, landed: tuple[int, ...]) -> Steps:
        return ()

    def after_roll(self, table: Table, hit: RollHit, roll: int) -> Steps:
        """Asked before the hit lands; its steps follow the hit."""
        return ()

    def after_travel(self, before: Table, table: Table, seat: int, days: int) -> Steps:
        return ()

    def after_card(self, table: Table) -> Steps:
        return ()

    def victims(self, scores: Mapping[int, int]) -> tuple[int, ...] | None:
        """Whom a contest strikes, if not the weakest. The scores are in flight order."""
        return None

    # Moments of one ship that it applies to.

    def embark(self, table: Table, seat: int) -> Steps:
        return ()

    def before_declaring(self, seat: int, drive: Drive) -> Steps:
        return ()

    def after_loading(self, table: Table, seat: int, offered: int) -> Steps:
        return ()

    def after_crew_loss(self, seat: int, cabins: tuple[str, ...]) -> Steps:
        return ()

    def after_tile_loss(self, player: Player, seat: int) -> Steps:
        return ()

    def instead(self, table: Table, seat: int, hazard: str, squares: list[str]) -> Result | None:
        """What an epidemic or stardust does to the squares it strikes, if not the usual."""
        return None

    # Values of one ship that it applies to.

    def fit(self, table: Table, hull: Hull) -> Hull:
        return hull

    def strength(self, player: Player, drive: Drive, halves: int) -> int:
        """Halves to add to what the ship's components give."""
        return 0

    def enemy_strength(self, table: Table) -> int:
        return 0

    def pierce(self, player: Player, force: Force, side: int, square: str) -> tuple[list[str], list[Event]]:
        """More tiles for a hit to destroy."""
        return [], []

    def spread(self, player: Player, seat: int, destroyed: set[str]) -> Sequence[tuple[Event, list[str]]]:
        """What happens when these tiles are destroyed, and the further tiles that each happening destroys."""
        return ()

    def payout(self, table: Table, player: Player) -> int:
        """Credits at the end of a flight."""
        return 0
