"""What never changes needs no copy."""

from typing import Self


class Immutable:
    """`copy` and `deepcopy` give the value itself, as they do for a string."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self
