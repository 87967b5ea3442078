"""The what-if questions that a game can answer about a position."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any, Self

from msgspec import Struct

from engines.core.display import html
from engines.core.language import _
from engines.core.state import State
from engines.core.steps import Pick

Z_95 = 1.959964


class Cell(Struct, frozen=True):
    """A text with the plain value that it shows."""

    text: str
    value: Any = None
    """A number as a number, and a share from 0 to 1."""
    interval: tuple[float, float] | None = None
    """The ends of the 95% interval of a sampled value."""

    def __str__(self) -> str:
        return self.text

    @classmethod
    def number(cls, value: int) -> Self:
        return cls(str(value), value)


class Row(Struct, frozen=True):
    entries: tuple[str | Cell, ...]
    line: tuple[str, ...] = ()
    """Moves that play this row out from the position asked about."""
    rule: str = ""

    @property
    def cells(self) -> tuple[str, ...]:
        return tuple(map(str, self.entries))


class Mark(Struct, frozen=True):
    """A note on a place of the board, with a heat from 0 to 1."""

    text: str
    heat: float = 1.0


class Answer(Struct, frozen=True):
    summary: str
    columns: tuple[str, ...] = ()
    rows: Sequence[Row] = ()
    marks: dict[str, Mark] = {}
    """By the names that the board gives its spots."""
    samples: int = 0
    """0 for an exact answer. Else the sample size, and the cells give 95% intervals."""
    doubt: str = ""
    """What it leaves out that could change its figures. Such an answer is never called exact."""

    @property
    def accuracy(self) -> str:
        """How far to trust it, in a few words."""
        if self.samples:
            return _("Estimated from {0} samples, with 95% intervals").format(self.samples)
        return _("Not exact") if self.doubt else _("Exact")

    def _repr_html_(self) -> str | None:
        return html(self)

    def records(self) -> list[dict[str, Any]]:
        """A dict for each row, by column. An interval adds "COLUMN low" and "COLUMN high"."""
        records = []
        for row in self.rows:
            record: dict[str, Any] = {}
            for column, cell in zip(self.columns, row.entries, strict=True):
                record[column] = cell.value if isinstance(cell, Cell) else cell or None
                if isinstance(cell, Cell) and cell.interval:
                    record[f"{column} low"], record[f"{column} high"] = cell.interval
            records.append(record | ({"rule": row.rule} if row.rule else {}))
        return records


class Inquiry(Struct, frozen=True):
    """Who asks, with randomness and a progress callback for a sampled answer."""

    pick: Pick
    tick: Callable[[int, int], None]
    """Call it with the work done and the work in all. It raises when the asker has cancelled."""
    seat: int | None = None
    """Whose view the question comes from. What that seat cannot see is made up, so no answer may rest on it."""


class Question(Struct, frozen=True):
    name: str
    title: str
    answer: Callable[[State[Any], str, Inquiry], Answer]
    subjects: Callable[[State[Any]], Sequence[str]] | None = None
    """What it can be asked about, such as a tile or a card; the first is the default."""


def mean_interval(values: Sequence[float]) -> tuple[float, float, float]:
    """A sample's mean, and the ends of its 95% interval by the normal approximation."""
    mean = sum(values) / len(values)
    variance = sum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1)
    margin = Z_95 * sqrt(variance / len(values))
    return mean, mean - margin, mean + margin


def share_interval(hits: float, samples: int) -> tuple[float, float, float]:
    """A share, and the ends of its 95% Wilson interval."""
    share, spread = hits / samples, Z_95**2 / samples
    centre = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return share, max(centre - margin, 0.0), min(centre + margin, 1.0)
