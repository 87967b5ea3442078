"""One file with all that a browser keeps, and the upgrade of what earlier releases kept in localStorage.

Version 1 of a backup holds those earlier keys, so both go through `upgraded`.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

import engines
from engines import BadInput
from engines.core.input.documents import unwrap, version_of
from engines.core.input.forms import conform, inside
from engines.core.upgrades import as_stored
from explorer.lessons import lessons
from explorer.lessons.courses import puzzles
from explorer.lessons.lesson import lesson_from
from explorer.storage.progress import LATEST, Bookmark, shared_name
from explorer.storage.records import patched
from explorer.storage.shelf import PREFIX, Entry, digest, stamp_of
from explorer.study.links import pack, unpack

Stored = dict[str, Any]
"""Values by their whole keys, such as "cryo:box"."""


class _Backup(Struct):
    stored: Stored


class _Mark(Struct):
    title: str = ""
    step: int = 0
    link: str = ""
    shared: bool = False


class _Place(_Mark):
    lesson: str = ""
    games: list[_Mark] = []
    second_try: bool = False


def records_in(backup: object) -> Stored:
    stored = conform(unwrap(backup, "backup"), _Backup).stored
    return upgraded(stored) if version_of(backup) == 1 else stored


def upgraded(old: Mapping[str, Any]) -> Stored:
    """A value that cannot be understood stays as it is, under its old key."""
    new: Stored = {}
    for key, value in old.items():
        game, colon, name = key.partition(":")
        try:
            records = [(f"{game}{colon}{part}", each) for part, each in _upgrade(game, name, value, old)]
        except BadInput:
            records = [(key, value)]
        for new_key, record in records:
            new = patched(new, {new_key: record})
    return new


def _upgrade(game: str, name: str, value: object, old: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    if name == "shelf":
        listed = value if isinstance(value, list) else [value]
        entries = [conform(entry, Entry) for entry in listed if isinstance(entry, dict) and "link" in entry]
        for entry in entries:
            yield _study(replace(entry, left=""))
            if entry.left and all(entry.left != other.link for other in entries):
                yield _study(Entry(entry.left, when=entry.when - 1))
    elif name == "done":
        yield from ((f"lesson:{lesson}", {"done": True}) for lesson in conform(value, list[str]))
    elif name == "place":
        yield from _place(game, conform(value, _Place))
    elif name == "ship" and isinstance(value, str):
        yield name, {"grids": [value], "at": 0}
    elif name == "clock" and isinstance(value, dict):
        shelf = (entry for _name, entry in _upgrade(game, "shelf", old.get(f"{game}:shelf"), old))
        stamp = next((entry["stamp"] for entry in shelf if entry.get("when") == value.get("when")), None)
        yield name, value | {"stamp": stamp, "when": None}
    else:
        yield name, value


def _study(entry: Entry) -> tuple[str, Any]:
    stamp = digest(entry.link)
    with suppress(BadInput, TypeError):
        stamp = stamp_of(unpack(entry.link))
    return PREFIX + digest(entry.link), to_builtins(replace(entry, stamp=stamp))


def _place(game: str, place: _Place) -> Iterator[tuple[str, Any]]:
    """It knew lessons by their titles."""
    names = {(lesson.title, False): name for name, lesson in lessons(game).items()}
    if place.lesson:
        lesson = lesson_from(unpack(place.lesson))
        passing = place.second_try or any(kind.title == lesson.title for kind in puzzles(game).values())
        link = pack(lesson.data())
        name = names[lesson.title, True] = LATEST if passing else shared_name(link)
        yield (
            f"lesson:{name}",
            to_builtins(Bookmark(title=lesson.title, link=link, second_try=place.second_try)),
        )
    for mark in (*place.games, place):
        if name := names.get((mark.title, mark.shared), ""):
            yield f"lesson:{name}", {"step": mark.step}
        if mark.link:
            yield _study(Entry(mark.link, title=mark.title, lesson=name and f"{name}/{mark.step}"))


def faults_in(stored: Stored) -> Iterator[str]:
    """Why any of these records would not open."""
    for key, value in stored.items():
        try:
            with inside(key):
                _open(*key.partition(":")[::2], value)
        except BadInput as error:
            yield str(error)


def _open(game: str, name: str, value: object) -> None:
    if name.startswith(PREFIX):
        entry = conform(value, Entry)
        with inside(repr(entry.title) if entry.title else "untitled"):
            entry.study()
    elif name.startswith("lesson:") and (link := conform(value, Bookmark).link):
        lesson_from(unpack(link))
    elif name == "box":
        engines.load(game, as_stored(value))
    elif name in ("shelf", "done", "place"):
        list(_upgrade(game, name, value, {}))
