"""What a game offers beside its physical copy: a checklist for setting up, and a score pad."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from engines import BadInput
from engines.core.errors import quoted
from engines.core.game import Game, ScoreLine
from engines.core.input.forms import tidy
from engines.core.language import _
from explorer.boards.drawing import Drawing

MOST = 99
PICTURE = 300, 130
"""The width and height of a task's picture, which is centred on its origin."""


class Misfilled(BadInput):
    """What is wrong with the pad. The entries with these names are marked, and it is told below the last."""

    def __init__(self, message: str, *names: str) -> None:
        super().__init__(message)
        self.names = names


class Filled(dict[str, str]):
    """What has been filled in, by the entries' names."""

    def __missing__(self, name: str) -> str:
        return ""

    def words(self, name: str) -> list[str]:
        return re.findall(r"[^ ,.+]+", tidy(self[name]))

    def count(self, name: str) -> int:
        """Of an entry that has no fault. A blank is 0."""
        return int(tidy(self[name]) or 0)

    @property
    def seats(self) -> range:
        return range(int(self["players"] or 2))


class Entry(NamedTuple):
    """Something to fill in: a number up to `most`, unless it is a tick or has choices."""

    name: str
    label: str
    choices: Mapping[str, str] = {}
    tick: bool = False
    most: int = MOST
    several: bool = False
    """Whether it takes a list of numbers."""

    def fault(self, filled: Filled) -> Misfilled | None:
        if self.tick or self.choices:
            return None
        for word in filled.words(self.name) if self.several else [tidy(filled[self.name]) or "0"]:
            if not (word.isascii() and word.isdigit() and len(word) < 9 and int(word) <= self.most):
                says = _("{0}: {1} is not a number from 0 to {2}.")
                return Misfilled(says.format(self.label, quoted(word), self.most), self.name)
        return None


class Part(NamedTuple):
    """A small table of the pad. Each row has a title, and an entry or None under each heading.

    A title or a heading that is a number stands for that seat.
    """

    title: str
    headings: Sequence[str | int]
    rows: Sequence[tuple[str | int, Sequence[Entry | None]]]
    by_seat: bool = False
    """Whether a row has figures of its own and then a few seats' counts, so that each seat gets its own keys."""


class Tally(NamedTuple):
    lines: Sequence[ScoreLine]
    winners: tuple[int, ...]
    tie_break: ScoreLine | None = None
    doubts: Sequence[Misfilled] = ()
    """Entries beyond what our box holds. They are marked but scored, as the real box may hold more."""


class Task(NamedTuple):
    rule: str
    text: str
    picture: Drawing


def in_a_row(*pictures: Drawing, scale: float = 2) -> Drawing:
    row, apart = Drawing(), min(70, (PICTURE[0] - 20) / len(pictures))
    for number, picture in enumerate(pictures):
        row.put(picture, apart * (number - (len(pictures) - 1) / 2), 0, scale)
    return row


def seat_names(game: Game[Any], filled: Filled) -> list[str]:
    return [game.name("seat", seat) for seat in filled.seats]


def for_each(
    game: Game[Any], filled: Filled, name: str, title: str, **kind: Any
) -> tuple[str, list[Entry | None]]:
    """A row with an entry for each seat, named NAME-SEAT."""
    names = seat_names(game, filled)
    return title, [Entry(f"{name}-{seat}", f"{title}, {who}", **kind) for seat, who in enumerate(names)]


def beyond_our_box(label: str, count: int, most: int, *names: str) -> list[Misfilled]:
    """A doubt, if a count passes a limit that rests on a stand-in."""
    says = _("{0}: check {1}. Our box, which has stand-ins, allows at most {2}.")
    return [Misfilled(says.format(label, count, most), *names)] if count > most else []


class Helper(ABC):
    """Nothing that it asks for, scores or refuses depends on a stand-in."""

    players: ClassVar[range] = range(2, 5)

    def options(self) -> Sequence[Entry]:
        """What is chosen besides the number of players."""
        return ()

    def set_up_options(self, filled: Filled) -> Sequence[Entry]:
        """Further choices, which only the checklist needs."""
        return ()

    @abstractmethod
    def tasks(self, game: Game[Any], filled: Filled) -> Sequence[Task]: ...

    @abstractmethod
    def pad(self, game: Game[Any], filled: Filled) -> Sequence[Part]: ...

    @abstractmethod
    def tally(self, game: Game[Any], filled: Filled) -> Tally:
        """No entry of the pad has a fault by itself. Raises Misfilled if they do not go together."""
