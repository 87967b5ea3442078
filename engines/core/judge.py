"""What a game shows to a learned evaluation, and how far the expert thinks in it. Nothing here is a rule."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.core.language import N_
from engines.core.phrases import Phrase
from engines.core.state import State
from engines.core.steps import Move, Pick

T = TypeVar("T")


class Aspect(NamedTuple):
    """Features that a reason names together, such as all that describe the cargo."""

    title: str
    rule: str
    features: tuple[str, ...]
    says: str = ""
    """How two moves differ in the first feature, from the seat, the better move's value, the other's, and `about`."""
    good: int = 1
    """-1 if less of the first feature is better."""
    unit: float = 1
    """What is on the table for each 1 of the first feature."""
    about: str = ""
    """The card or the like that it is about, whose rule a reason then quotes."""
    until: str = ""
    """Of a prospect, the feature that grows when it is used. Keeping it is no reason against a move that has used it."""
    needs: str = ""
    """A feature without which these are left at 0, whatever is on the table."""


class Outlook(NamedTuple):
    """A position as numbers."""

    phase: str
    """Each phase has weights of its own."""
    left: float
    """How much of the phase is still to come, from 1 down to 0."""
    seats: Sequence[Sequence[float]]
    """Each seat's features, in the order of the aspects. The first is its points so far."""
    later: tuple[str, ...] = ()
    """Phases to come that the features say nothing about, so that they only add doubt."""


class Effort(NamedTuple):
    """The expert's fixed work for one decision."""

    moves: int = 8
    """The moves that get a first look."""
    beam: int = 3
    """The lines kept at each step of the seat's own turn."""
    finalists: int = 3
    within: float = 3
    """A finalist is at most so many points behind after the first look."""
    worlds: int = 3
    turns: int = 2
    """How many turns past its own a finalist is played out."""
    reply_beam: int = 0
    """The beam in those turns. With 0 they are played move by move."""
    practice_beam: int = 0
    """The beam in the games that it learns from. With 0 they are played move by move."""
    noise: float = 1.5
    """A review calls no difference of fewer points a mistake."""
    wide_beam: int = 0
    """The beam where a person is told that a move is worse, which needs its best follow-up. With 0 it is `beam`."""
    review_beam: int = 0
    """The beam with which a review follows up an intricate move. With 0 it is `beam`."""
    review_worlds: tuple[int, ...] = (8,)
    """A review measures a mistake in these batches of worlds, for as long as the case is open."""
    review_rounds: int = 0
    """In so many worlds a review searches a mistake a round further, to see how much of it the next turn makes up."""
    review_work: int = 0
    """Once a review has valued so many positions for each seat, it measures only large suspects. With 0 it measures all."""


class Judge(Generic[T]):
    """The plainest one knows only the score."""

    aspects: ClassVar[tuple[Aspect, ...]] = (Aspect(N_("points"), "", ("points",)),)
    effort = Effort()
    par: ClassVar[float | None] = None
    """The points that a winner must pass, in a game that nobody may win."""
    set_ups: ClassVar[Sequence[Mapping[str, Any]]] = ({},)
    """The options of the games that it learns from, in turn."""
    foreseen: ClassVar[str] = ""
    """What a reason adds when its figures come from `foresee`, and so are not on the table yet."""
    habitual: ClassVar[bool] = False
    """Whether the first of the candidates is a better quick move than the one that looks best at once."""

    def outlook(self, state: State[T]) -> Outlook:
        return Outlook("play", 1, [(score,) for score in state.scores()])

    def promise(self, state: State[T], seat: int) -> float:
        """The points that steps under way will probably bring, which the features do not show yet."""
        return 0

    def candidates(self, state: State[T], wide: bool = False) -> Sequence[Move]:
        """The expert's shortlist. A `wide` one is for advice, and need not bring the game to its end."""
        return state.game.shortlist(state)

    def underrated(self, move: Move) -> bool:
        """Whether a move's gain often shows only later in the turn, so that it always gets a first look."""
        return False

    def looks_ahead(self, state: State[T]) -> bool:
        """Whether the expert plays close moves out here, or trusts its first look."""
        return True

    def intricate(self, state: State[T], move: Move) -> bool:
        """Whether a narrow search is apt to miss the move's best follow-up."""
        return False

    def closing(self, state: State[T]) -> bool:
        """Whether the game may end within a round, so that the evaluation alone will not do."""
        return False

    def weighs(self, state: State[T], move: Move) -> bool:
        """Whether a review can judge this move. Some are worth what the evaluation does not see."""
        return True

    def at_rest(self, state: State[T], seat: int) -> bool:
        """Whether the turn that `seat` was thinking about is over."""
        return state.game.at_rest(state, seat)

    def foresee(self, state: State[T], move: Move, pick: Pick | None) -> Outlook | None:
        """Where a move leads, if a long stretch of play is better skipped than searched."""
        return None

    def contrast(self, better: State[T], worse: State[T], seat: int) -> Phrase | None:
        """One plain thing on the table that `better` has for the seat and `worse` lacks."""
        return None

    def unmeasured(self, table: T) -> Sequence[str]:
        """A few words for each option in play that `set_ups` lacks."""
        return ()
