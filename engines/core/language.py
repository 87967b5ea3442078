"""The current language, and the gettext catalogues that serve it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

_spoken = ContextVar("language", default="en")
_names: ContextVar[Sequence[str]] = ContextVar("names", default=())
_folders: list[Path] = []


def add_catalogues(folder: Path) -> None:
    """Translate with the `<language>.po` files of this folder too."""
    if folder not in _folders:
        _folders.append(folder)
        _catalogue.cache_clear()


@cache
def _catalogue(language: str) -> NullTranslations:
    """The folder that was added last is asked first."""
    catalogue = NullTranslations()
    for folder in reversed(_folders):
        for path in folder.glob(f"{language}.po"):
            write_mo(compiled := BytesIO(), read_po(BytesIO(path.read_bytes())))
            catalogue.add_fallback(GNUTranslations(BytesIO(compiled.getvalue())))
    return catalogue


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Put rules, events and refusals into this language within the block."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


@contextmanager
def naming(names: Sequence[str]) -> Iterator[None]:
    """Call the seats by these names within the block."""
    token = _names.set(names)
    try:
        yield
    finally:
        _names.reset(token)


def given_names() -> tuple[str, ...]:
    return tuple(_names.get())


def given_name(seat: int) -> str:
    names = _names.get()
    return names[seat] if 0 <= seat < len(names) else ""


def spoken() -> str:
    return _spoken.get()


def _(text: str) -> str:
    """`text` in the current language, or as it is where there is no translation."""
    return text and _catalogue(_spoken.get()).gettext(text)  # To gettext, "" is the catalogue's header.


def counted(count: int, one: str, many: str = "") -> str:
    """Such as "2 batteries". Without `many`, the plural ends in "s"."""
    return f"{count} {_catalogue(_spoken.get()).ngettext(one, many or one + 's', count)}"


def N_(text: str) -> str:
    """Mark a text for the catalogues; it is translated later, when shown."""
    return text
