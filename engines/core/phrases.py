"""What the engine says: each phrase cites a rule, and is put into words only when shown.

`says` is a template over `args`:

    {0}                      as it is
    {0:seat}, {0:city}       named by `Game.name(kind, value)`
    {0:city+}                several of them: "Kepler, Tycho and Plato"
    {0:word}                 a text that is itself in the catalogues
    {0:#battery|batteries}   a count with its noun: "2 batteries"
"""

from collections.abc import Callable, Sequence
from string import Formatter
from typing import Any

from msgspec import Struct

from engines.core.language import _, counted

EVERYONE = -1
Namer = Callable[[str, Any], str]
"""`Game.name`."""


class Phrase(Struct, frozen=True, gc=False):
    rule: str
    says: str
    args: tuple[Any, ...] = ()
    also: tuple[str, ...] = ()
    """Further rules and rulings at work."""


class Prompt(Phrase, frozen=True, gc=False):
    """Who must decide what."""


class Refusal(Phrase, frozen=True, gc=False):
    """Why a move is illegal, with the numbers involved."""


class Motion(Struct, frozen=True, gc=False):
    """A piece that goes from one place to another."""

    piece: str
    """Its kind, such as "ship", "tile" or "pod"."""
    path: tuple[str, ...]
    """The places that it passes, first to last, named as the board names its spots: "city:kepler"."""
    seat: int | None = None
    """Whose piece it is, if it has a player's colour."""
    face: Any = None
    """What it shows, such as the tile or the card's name. None when it is blank, or hidden from the viewer."""
    count: int = 1


class Event(Phrase, frozen=True, gc=False):
    """A change on the table. Seats other than `seen_by` are told `others` instead, and see no faces."""

    seen_by: int = EVERYONE
    others: str = ""
    motions: tuple[Motion, ...] = ()
    at: tuple[str, ...] = ()
    """The places that it concerns, besides the ends of its motions."""


class Report(Struct, frozen=True):
    """A phrase in words."""

    rule: str
    text: str
    also: tuple[str, ...] = ()
    motions: tuple[Motion, ...] = ()
    places: tuple[str, ...] = ()
    """The places of the board that it is about."""

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


def listed(words: Sequence[str]) -> str:
    if len(words) < 2:
        return words[0] if words else _("nothing")
    return _("{0} and {1}").format(", ".join(words[:-1]), words[-1])


class TemplateFormatter(Formatter):
    """Fills templates in, with one game's names for things."""

    def __init__(self, name: Namer) -> None:
        self._name = name

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            return str(value)
        if format_spec == "word":
            return _(value)
        if format_spec[0] == "#":
            return counted(value, *format_spec[1:].split("|"))
        if format_spec[-1] == "+":
            return listed([self.format_field(each, format_spec[:-1]) for each in value])
        return self._name(format_spec, value)
