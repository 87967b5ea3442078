"""The table of a game of one's own."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from engines.core.steps import Pick, Step
from engines.kit.errors import BrokenGame
from engines.kit.picture import Picture

HIDDEN: Final = "?"
"""What `Table.hide` puts in place of a secret."""
Seat = Annotated[int, Meta(ge=0, title="Seat")]
"""The type of a field that the plain board shows as a player's name."""


def frozen(value: Any) -> Any:
    """With tuples in place of lists, at any depth."""
    return tuple(map(frozen, value)) if type(value) in (list, tuple) else value


class Table(Struct, frozen=True):
    """All that changes in a game, as annotated fields whose defaults are the set-up.

    It needs `next_step`, and `scores` as a field or a method: a whole number for each seat.
    """

    def replace(self, **changes: Any) -> Self:
        """A copy with these fields changed. A list becomes a tuple where the field holds one."""
        for name, value in changes.items():
            if name not in self.__struct_fields__:
                raise BrokenGame(
                    f"{type(self).__name__} has no field {name!r}. A field needs its type, as in "
                    f"`{name}: int = 0`. Its fields are: {', '.join(self.__struct_fields__) or 'none'}."
                )
            if type(getattr(self, name)) is tuple:
                changes[name] = frozen(value)
        return replace(self, **changes)

    def next_step(self) -> Step[Any] | Sequence[Step[Any]] | None:
        """What happens next, whenever no step is pending. None ends the game."""
        raise NotImplementedError

    def hide(self, seat: int) -> Self:
        """The table as this seat sees it, with `HIDDEN` in place of each secret."""
        return self

    def guess(self, pick: Pick) -> Self:
        """Of a table from `hide`: one that it might be. `pick(n)` gives a number from 0 to n - 1."""
        return self

    def draw(self, picture: Picture) -> None:
        """Draw the table, which has been through `hide`. If nothing is drawn, the page lists the fields."""
