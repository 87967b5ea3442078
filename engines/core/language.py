"""The language being spoken, and the gettext catalogues that serve it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

_spoken = ContextVar("language", default="en")
_names: ContextVar[Sequence[str]] = ContextVar("names", default=())
_folders: list[Path] = []


def add_catalogues(folder: Path) -> None:
    """Translate with the `<language>.po` files of this folder too."""
    if folder not in _folders and folder.is_dir():
        _folders.append(folder)
        _catalogue.cache_clear()


@cache
def _catalogue(language: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    for path in (folder / f"{language}.po" for folder in _folders):
        if path.exists():
            with path.open("rb") as file:
                texts |= {
                    str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string
                }
    return texts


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
    """`text` in the language being spoken, or as it is where there is no translation."""
    language = _spoken.get()
    return text if language == "en" else _catalogue(language).get(text, text)


def N_(text: str) -> str:
    """Mark a text for the catalogues; it is translated later, when shown."""
    return text
