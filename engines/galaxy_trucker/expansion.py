"""What the base game needs to know of its expansion. `game.py` puts the expansion in the box."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from engines.core.phrases import Event
from engines.core.steps import Move
from engines.galaxy_trucker.box import BoardRow, Box
from engines.galaxy_trucker.modifier import Modifier, Technology
from engines.galaxy_trucker.options import Options
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Steps, Table, Yard
from engines.galaxy_trucker.trek.titles import Scoring


class NewAdventure(NamedTuple):
    """A new type of adventure card."""

    title: str
    rule: str
    steps: Callable[[Table], Steps]


class Expansion(ABC):
    options: ClassVar[type[Options]]
    """The options, with the names of its Rough Roads cards as their choices."""
    technologies: ClassVar[Sequence[Technology]]
    roads: ClassVar[Mapping[str, Modifier]]
    abilities: ClassVar[Mapping[str, Modifier]]
    adventures: ClassVar[Mapping[str, NewAdventure]]
    titles: ClassVar[Mapping[str, Scoring]]
    """All the titles, with those of the base game."""
    verbs: ClassVar[Mapping[str, str]]
    """The verb of each new move, with the text of its button."""
    habits: ClassVar[Mapping[type, Callable[[Table, Any, Sequence[Move]], Sequence[Move]]]]
    """For each of its decisions, the legal moves that a bot should consider."""

    @abstractmethod
    def hull(self, plain: Hull, row: BoardRow) -> Hull:
        """A ship board with its own rule, if it has one."""

    @abstractmethod
    def check(self, options: Options) -> None:
        """Raise BadInput for choices that do not go together."""

    @abstractmethod
    def road_named(self, name: str, where: str) -> Modifier:
        """The Rough Roads card of a typed name. Raises BadInput."""

    @abstractmethod
    def tiles_in_play(self, box: Box, options: Options) -> tuple[Tile, ...]: ...

    @abstractmethod
    def first_yard(self, box: Box, options: Options) -> tuple[Yard, tuple[Event, ...]]:
        """The yard with any tiles that are removed before the first flight."""

    @abstractmethod
    def standing_modifiers(self, table: Table, seat: int) -> tuple[Modifier, ...]:
        """The modifiers that come of the options, and of the titles that a seat holds."""

    @abstractmethod
    def set_up_flight(self, table: Table) -> Steps:
        """The steps before each flight's building."""

    @abstractmethod
    def titles_to_draw(self, options: Options, drawn: Sequence[str]) -> list[str]:
        """The titles that the next one for a Trek is drawn from."""
