"""Everything on the table. The mappings in it are never changed, and hold no empty entries."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engines.core.steps import Move, Outcome, Step
from engines.core.table import BaseTable
from engines.galaxy_trucker.box import Box, Route
from engines.galaxy_trucker.cards import NO_CARD, Card, Colour
from engines.galaxy_trucker.options import Options, Seat
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.tiles import Tile

if TYPE_CHECKING:
    from engines.galaxy_trucker.modifier import Modifier

Phase = Literal["building", "launch", "flight", "over"]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=4)]
Count = Annotated[int, Meta(ge=0, le=400)]
DONE = Move("done")
PASS = Move("pass")


class Bench(Struct, frozen=True):
    """A player's part in the building."""

    held: Tile | None = None
    aside: tuple[Tile, ...] = ()
    loose: str = ""
    """The square of the last tile placed, while it can still be moved."""
    bound: bool = False
    """Whether the held or loose tile was once set aside."""
    reading: int = 0
    """The pile in the player's hands."""
    place: int = 0
    """The starting place, from 1, of a player who has finished."""


class Player(Struct, frozen=True, gc=False):
    ship: Ship
    modifiers: tuple[Modifier, ...] = ()
    humans: Mapping[str, int] = {}
    aliens: Mapping[str, str] = {}
    sleepers: Mapping[str, int] = {}
    batteries: Mapping[str, int] = {}
    goods: Mapping[str, tuple[Colour, ...]] = {}
    credits: int = 0
    prizes: int = 0
    """Credits from titles on this flight."""
    lost: int = 0
    at: int = 0
    flying: bool = True
    looked: tuple[int, ...] = ()
    bench: Bench = Bench()
    declared: int = 0
    """The strength last declared on this card, in halves."""
    stalled: bool = False
    used: int = 0
    """Battery uses on this card."""
    moved: int = 0
    """Days gained and lost on this card."""
    fallen: int = 0
    """Tiles that fell off on this card."""

    @property
    def crew(self) -> int:
        return sum(self.humans.values()) + len(self.aliens)

    @property
    def charge(self) -> int:
        return sum(self.batteries.values())

    @property
    def blocks(self) -> list[Colour]:
        return [block for blocks in self.goods.values() for block in blocks]


class Slot(Struct, frozen=True, order=True, omit_defaults=True):
    """A card of the deck. It is drawn only when somebody first sees it."""

    level: int
    pile: int = 0
    card: str = ""


class Title(Struct, frozen=True):
    name: str
    holder: Seat | None = None
    gold: bool = False


class Yard(Struct, frozen=True):
    """The tiles that nobody has, and the timer."""

    heap: tuple[Tile, ...] = ()
    face_up: tuple[Tile, ...] = ()
    unseen: tuple[Tile, ...] = ()
    """Tiles that are in the heap or among the `removed`; nobody knows which."""
    removed: int = 0
    run: int = 0
    """The timer's run, from 1; 0 for no timer."""
    sand: bool = False

    @property
    def face_down(self) -> int:
        return len(self.heap) + len(self.unseen) - self.removed


class Table(BaseTable[Player], frozen=True, gc=False):
    box: Box
    options: Options
    level: int
    phase: Phase = "building"
    yard: Yard = Yard()
    deck: tuple[Slot, ...] = ()
    discard: tuple[str, ...] = ()
    card: Card = NO_CARD
    roads: tuple[str, ...] = ()
    """The Rough Roads cards that apply to everyone."""
    spent_roads: tuple[str, ...] = ()
    rolls: Mapping[str, int] = {}
    """Rolls that last, by the name of what they were made for."""
    titles: tuple[Title, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    """The modifiers that apply to anyone. `with_modifiers` keeps it in step with the players'."""

    @property
    def route(self) -> Route:
        return self.box.routes[self.level]

    @property
    def anyone_flying(self) -> bool:
        return any(map(_flying, self.players))

    def order(self) -> tuple[int, ...]:
        """The seats still flying, the leader first."""
        ranks = {}
        for seat, player in enumerate(self.players):
            if player.flying:
                ranks[seat] = player.at
        return tuple(sorted(ranks, key=ranks.__getitem__, reverse=True))

    def with_modifiers(self, seat: int, modifiers: Iterable[Modifier]) -> Table:
        table = self.with_player(seat, modifiers=_merged(tuple(modifiers)))
        return replace(table, modifiers=_merged(*[player.modifiers for player in table.players]))

    def with_more_modifiers(self, seat: int, *more: Modifier) -> Table:
        """The table with more modifiers applying to a seat."""
        return self.with_modifiers(seat, self.players[seat].modifiers + more)

    def with_roll(self, purpose: str, roll: int) -> Table:
        return replace(self, rolls={**self.rolls, purpose: roll})


_flying = attrgetter("flying")
_precedence = attrgetter("rank", "name")


@lru_cache(maxsize=1024)
def _merged(*each: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    return tuple(sorted({modifier for modifiers in each for modifier in modifiers}, key=_precedence))


Steps = tuple[Step[Table], ...]
Result = Outcome[Table]


def with_count(counts: Mapping[str, int], square: str, change: int) -> dict[str, int]:
    """The counts with so many more on one square."""
    after = dict(counts)
    after[square] = after.get(square, 0) + change
    if not after[square]:
        del after[square]
    return after
