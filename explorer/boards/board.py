"""What a game's board must do, and how it is found."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.core.game import Game
from engines.core.phrases import Motion
from engines.core.state import State
from explorer.boards.corrector import Corrector
from explorer.boards.drawing import Drawing
from explorer.boards.helper import Helper
from explorer.boards.scene import Explain, Play, Room, Scene, Spot

T = TypeVar("T")


@dataclass(frozen=True)
class Look(Generic[T]):
    """A state, and how it is being looked at."""

    state: State[T]
    seat: int | None = None
    """Whose view this is. None shows everything, and a seat below 0 only what lies open."""
    room: Room | None = None
    """The width and height to fit, in CSS pixels; a loose widget's height is infinite. None draws the whole board."""
    picked: Mapping[str, Any] = field(default_factory=dict)
    """Choices made on the board that are not yet moves."""
    editing: bool = False
    """In the editor the board shows its tools, and its spots edit instead of playing."""
    bots: frozenset[int] = frozenset()
    """The seats that are not played on this screen, as by bots."""
    withheld: frozenset[str] = frozenset()
    """The verbs of legal moves that this viewer is not offered."""
    focus: int | None = None
    """The seat to show large, whoever is to move: a lesson's learner, or the same on both sides of a comparison."""
    unaided: bool = False
    """Whether the board must keep a puzzle's answer to itself."""
    resting: bool = False
    """Whether to offer no move: a lesson's question is waiting, or its step is over."""
    alone: bool = False
    """Whether to draw only the part that a widget of its own edits, such as one ship."""
    points_at: tuple[str, ...] = ()
    """The spots that a lesson, hint or arrow is about, the first above all. Their part of the board is shown."""
    choosing_draws: bool = True
    """Whether the viewer may force a draw or a roll, or run a timer out."""


class About(NamedTuple):
    """What is at a spot and what it does, with the rule that says so."""

    text: str
    rule: str = ""


class Sign(NamedTuple):
    """An icon or a small diagram, centred on its origin."""

    name: str
    picture: Drawing
    width: float
    height: float
    rules: tuple[str, ...]
    """It is shown with each of these. The first explains it in the legend."""
    text: str = ""
    """For the legend, where that rule's own text would not do."""


class SceneBuilder(ABC, Generic[T]):
    """Maps a game's states to shapes, and its shapes to the engine's moves. It knows no rule."""

    seat_colours: ClassVar[tuple[str, ...]] = ("#f5c542", "#b388ff", "#4db5ff", "#5fdc9a", "#ff9151")

    helper: ClassVar[Helper | None] = None
    corrector: ClassVar[Corrector] = Corrector()

    def __init__(
        self,
        about: Callable[[Look[T], Spot], About | None] = lambda look, spot: None,
        legend: Callable[[Game[T]], Sequence[Sign]] = lambda game: (),
    ) -> None:
        self._about, self.legend = about, legend

    @abstractmethod
    def draw(self, look: Look[T]) -> Scene: ...

    @abstractmethod
    def opening(self, game: Game[T]) -> State[T]:
        """An interesting position to open the page on, the same each time."""

    def about(self, look: Look[T], spot: Spot) -> About:
        """For somebody who asks about a spot of this look's scene."""
        if told := self._about(look, spot):
            return told
        if isinstance(spot.action, Play) and look.state.pending:
            return About(spot.label, look.state.prompt.rule)
        return About(spot.label, spot.action.rule if isinstance(spot.action, Explain) else "")

    def piece(self, state: State[T], motion: Motion) -> Drawing | None:
        """What is seen moving: about 30 across, centred on its origin. None gives a plain token."""
        return None

    def editor_picks(self, look: Look[T]) -> dict[str, object]:
        """The picks that the editor opens with, so that it shows what was being looked at."""
        return {}

    def draw_part(self, thing: object, **options: Any) -> Scene | None:
        """A picture for notebooks of something of this game that is not a state, with the user's options."""
        return None


@cache
def board_for(game: str) -> SceneBuilder[Any]:
    """Somebody's own game gets the plain board."""
    package = game.replace("-", "_")
    module = f"{package}.board" if any(Path(__file__).with_name(package).glob("board.py*")) else "plain"
    board: SceneBuilder[Any] = import_module(f"explorer.boards.{module}").BOARD
    return board
