"""The errors that the engines raise."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_FIELDS = re.compile(r"^(?:\S+: )+")


class BadInput(ValueError):
    """A file, position, option or name that cannot be read. The message names the place and the cause."""

    def __init__(self, message: str, plain: str = "") -> None:
        super().__init__(message)
        self._plain = plain

    @property
    def plain(self) -> str:
        """The cause alone, in players' words, for somebody who clicked and has no field to look for."""
        cause = self._plain or _FIELDS.sub("", str(self))
        return cause[:1].upper() + cause[1:]


class Missing(BadInput):
    """A game or a house rule that is named, but is neither ours, nor registered, nor installed."""


class IllegalMove(ValueError):
    """A refused move. `rule` is None when the text is no move at all."""

    def __init__(self, rule: str | None, reason: str, also: tuple[str, ...] = ()) -> None:
        super().__init__(rule, reason, also)
        self.rule = rule
        self.reason = reason
        self.also = also

    def __str__(self) -> str:
        return f"{self.reason} [{self.rule}]" if self.rule else self.reason


def quoted(value: object) -> str:
    """Somebody's input, short enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def _suggestion(word: object, valid: Iterable[object], likeness: float) -> str:
    words = {str(each).casefold(): str(each) for each in valid}
    if near := get_close_matches(str(word)[:80].casefold(), words, n=1, cutoff=likeness):
        return f" Did you mean {words[near[0]]!r}?"
    shown = list(words.values())
    return f" Choose from: {', '.join(shown[:12])}{(', ...' if len(shown) > 12 else '')}." if shown else ""


def unknown(where: str, kind: str, word: object, valid: Iterable[object]) -> BadInput:
    """The error for a word that is not among the valid ones, with the nearest of them."""
    return BadInput(
        f"{where + ': ' if where else ''}unknown {kind} {quoted(word)}.{_suggestion(word, valid, 0.5)}"
    )


def missing(where: str, kind: str, name: object, known: Iterable[object], plain: str) -> Missing:
    """The name may well be right, so how to get it comes first, and only a near miss counts as a typing mistake."""
    return Missing(
        f"{where + ': ' if where else ''}unknown {kind} {quoted(name)}. If it is somebody's own, install its "
        f"package, or run the cell that passes it to engines.register.{_suggestion(name, known, 0.75)}",
        plain,
    )
