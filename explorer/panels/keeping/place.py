"""Where a learner is, as the browser keeps it under `place`."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from engines import BadInput
from engines.core.input.forms import conform
from explorer.lessons import Attempt
from explorer.lessons.courses import name_of
from explorer.lessons.lesson import Lesson, lesson_from
from explorer.lessons.second_try import SecondTry, as_second_try
from explorer.study import from_link, to_link
from explorer.study.links import pack, unpack

GAMES_KEPT = 5


class _Bookmark(Struct, omit_defaults=True):
    title: str = ""
    step: Annotated[int, Meta(ge=0)] = 0
    link: str = ""
    """The study of a guided game."""
    shared: bool = False
    """Whether the lesson is not of our courses."""

    def marks(self, lesson: Lesson) -> bool:
        return (self.title, self.shared) == (lesson.title, not name_of(lesson)) and self.step < len(
            lesson.steps
        )

    def opened(self, lesson: Lesson) -> Attempt:
        attempt = Attempt(lesson, self.step)
        if attempt.step.bot and self.link:
            attempt.study = from_link(self.link)
        return attempt


class _Place(_Bookmark, omit_defaults=True):
    lesson: str = ""
    """The latest shared lesson or puzzle, packed as in a link."""
    games: list[_Bookmark] = []
    """Guided games that were left for another lesson."""
    second_try: bool = False
    """Whether `lesson` is a mistake of a review, to be tried again."""

    def mark_in(self, lesson: Lesson) -> _Bookmark | None:
        return next((mark for mark in (self, *self.games) if mark.marks(lesson)), None)


def _read(stored: object) -> _Place:
    """A place that cannot be read must not keep anybody from a lesson."""
    try:
        return conform(stored or {}, _Place)
    except BadInput:
        return _Place()


def place_of(attempt: Attempt, stored: object) -> dict[str, Any]:
    old, lesson, shared = _read(stored), attempt.lesson, not name_of(attempt.lesson)
    games = [*old.games, _Bookmark(old.title, old.step, old.link, old.shared)]
    place = _Place(
        lesson.title,
        attempt.number,
        to_link(attempt.study) if attempt.step.bot else "",
        shared,
        pack(lesson.data()) if shared else old.lesson,
        [game for game in games if game.link and not game.marks(lesson)][-GAMES_KEPT:],
        isinstance(lesson, SecondTry) if shared else old.second_try,
    )
    written: dict[str, Any] = to_builtins(place)
    return written


def begun(course: Mapping[str, Lesson], stored: object) -> set[str]:
    """The names of the lessons that this browser left beyond their start."""
    marks = zip(course, map(_read(stored).mark_in, course.values()), strict=True)
    return {name for name, mark in marks if mark and (mark.step or mark.link)}


def resumed(lesson: Lesson, stored: object) -> Attempt:
    """At the step where this browser left it, and a guided game at its last move."""
    found = _read(stored).mark_in(lesson)
    return found.opened(lesson) if found else Attempt(lesson)


def shared_lesson(stored: object) -> Attempt | None:
    place = _read(stored)
    if not place.lesson:
        return None
    lesson = lesson_from(unpack(place.lesson))
    return resumed(as_second_try(lesson) if place.second_try else lesson, stored)
