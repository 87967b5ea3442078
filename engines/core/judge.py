"""What a game shows to the learned evaluation and to a review. Nothing here is a rule."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.core.phrases import Phrase
from engines.core.state import State
from engines.core.steps import Move, Pick

T = TypeVar("T")


class Features(NamedTuple):
    """A position as named numbers."""

    phase: str
    """Each phase has weights of its own."""
    left: float
    """How much of the phase is still to come, from 1 down to 0."""
    seats: Sequence[Mapping[str, float]]
    """Each seat's features. "points" is its score so far, and a feature that is left out counts as 0."""
    later: tuple[str, ...] = ()
    """Phases to come that the features say nothing about, so that they only add uncertainty."""
    retired: tuple[int, ...] = ()
    """The seats that are out of the game, so that their points are final."""


class FeatureGroup(NamedTuple):
    """Features that describe one thing on the table, which can be the reason why a move is better."""

    rule: str
    says: str
    """A template over the seat, the count after the better move, the count after the other, and `about`."""
    features: tuple[str, ...]
    """The first is the one that a player can count."""
    unit: float = 1
    """The count for each 1 of the first feature."""
    more_is_better: bool = True
    about: str = ""
    """The card or the like that it is about, whose rule the reason then quotes."""


class Judge(Generic[T]):
    """The plainest one knows only the score."""

    groups: ClassVar[Sequence[FeatureGroup]] = ()
    par: ClassVar[float | None] = None
    """The points that a winner must pass, in a game that nobody may win."""
    set_ups: ClassVar[Sequence[Mapping[str, Any]]] = ({},)
    """The options of the games that it learns from, in turn."""
    review_caveat: ClassVar[str] = ""
    """What a reader of its listed mistakes must know."""
    caveat: ClassVar[str] = ""
    """What a reader must know wherever this game's chances are shown."""
    trusts_move_order: ClassVar[bool] = False
    """Whether a turn is followed up with the first candidate, as the features mislead in the middle of one."""

    def features(self, state: State[T]) -> Features:
        return Features("play", 1, [{"points": score} for score in state.scores()])

    def pending_points(self, state: State[T], seat: int) -> float:
        """What the steps under way will probably bring, which the features do not show yet."""
        return 0

    def candidates(self, state: State[T]) -> Sequence[Move]:
        """The moves that the expert considers. Any line of them must bring the game to its end."""
        return state.game.strategy.shortlist(state)

    def advice_candidates(self, state: State[T]) -> Sequence[Move]:
        """The moves that a hint or a review considers."""
        return self.candidates(state)

    def can_judge(self, state: State[T], move: Move) -> bool:
        """False for a move whose worth the features cannot see."""
        return True

    def project(self, state: State[T], move: Move, pick: Pick) -> State[T] | None:
        """A state to evaluate in place of searching on, where the turn is too long to search."""
        return None

    def contrast(self, better: State[T], worse: State[T], seat: int) -> Phrase | None:
        """One plain thing on the table that `better` has for the seat and `worse` lacks."""
        return None

    def circumstances(self, state: State[T]) -> Sequence[str]:
        """A few words for each thing, besides its turn's title, that a reader needs to recall a decision."""
        return ()

    def unmeasured(self, table: T) -> Sequence[str]:
        """A few words for each option in play that `set_ups` lacks."""
        return ()
