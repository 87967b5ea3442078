"""What a study keeps of its review."""

from typing import Annotated

from msgspec import Meta, Struct

Points = Annotated[float, Meta(ge=-10_000, le=10_000)]


class Verdict(Struct, frozen=True):
    """On a mistake."""

    better: str
    loss: Points
    chance: Annotated[float, Meta(ge=0, le=1)]


class StoredReview(Struct, frozen=True, omit_defaults=True):
    """Only moves and numbers, so it reads in any language. Verdicts and luck are by the depth of their move."""

    last: int
    """The id of the line's last node. In a file it is the number of that step."""
    done: Annotated[int, Meta(ge=0)]
    """The depth down to which the line has been gone over."""
    seat: int | None = None
    """Whose decisions are judged, or None for everybody's."""
    view: int | None = None
    """The seat whose knowledge the luck rests on, or None with all cards open."""
    seed: int = 0
    thorough: bool = False
    verdicts: dict[int, Verdict] = {}
    luck: dict[int, tuple[Points, ...]] = {}
    """For a draw, what it added to each seat's lead."""

    @property
    def settings(self) -> tuple[object, ...]:
        """Reviews with the same settings find the same at the same move."""
        return self.seat, self.view, self.seed, self.thorough


class Annotation(Struct, frozen=True, omit_defaults=True):
    """What a review wrote at a better move, so that the next one can take it back."""

    comment: str
    """Its line of the move's comment."""
    arrows: tuple[tuple[str, ...], ...] = ()
    """Those that it drew on the position before the move."""
    line: tuple[str, ...] = ()
    """The moves of the variation, if the review made it."""
