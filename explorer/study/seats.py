"""Who plays a study, and how. It is saved with the study."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

MAX_NAME = 16
Seat = Annotated[int, Meta(ge=0, le=99)]


class Seats(Struct, frozen=True, omit_defaults=True):
    bots: Mapping[Seat, Any] = {}
    """A bot's name, or a function. Only names are saved."""
    view: Seat | Literal["mover"] | None = None
    choose_draws: bool = False
    names: tuple[Annotated[str, Meta(max_length=MAX_NAME)], ...] = ()
    """By seat. An empty one leaves the game's own word."""

    def with_names(self, changed: Mapping[int, str], players: int) -> "Seats":
        given = dict(enumerate(self.names)) | dict(changed)
        names = tuple(given.get(seat, "")[:MAX_NAME] for seat in range(players))
        return replace(self, names=names if any(names) else ())
