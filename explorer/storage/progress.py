"""Where a learner is in each lesson and quiz."""

from time import time
from typing import Annotated

from msgspec import Meta, Struct

from explorer.lessons import Attempt
from explorer.lessons.courses import name_of, shipped
from explorer.lessons.lesson import Lesson, lesson_from
from explorer.lessons.quizzes import QuizAttempt, read_quiz_attempt
from explorer.lessons.second_try import SecondTry, as_second_try
from explorer.storage.records import Records
from explorer.storage.shelf import Shelf, digest
from explorer.study import Study
from explorer.study.links import pack, unpack

SHARED = "shared-"
"""How the name of a lesson from a file or a link begins."""
LATEST = "latest"
"""The name of the latest puzzle or trial. These can be made again, so each replaces the one before."""


class Bookmark(Struct, omit_defaults=True):
    step: Annotated[int, Meta(ge=0)] = 0
    done: bool = False
    title: str = ""
    link: str = ""
    """The lesson itself, if it is not of our courses."""
    when: float = 0
    second_try: bool = False


class _Quiz(Struct):
    chosen: str = ""
    """The answers of the latest try, finished or not."""
    results: dict[str, float] = {}
    """The answers of each finished try, with its time."""


def shared_name(link: str) -> str:
    return SHARED + digest(link)


class Progress:
    def __init__(self, records: Records, shelf: Shelf) -> None:
        self._records, self._shelf = records, shelf
        self._named: tuple[Lesson, str] | None = None
        self._games: dict[str, Study] = {}
        """The guided games that this page has played, by lesson and step."""

    def bookmark(self, name: str) -> Bookmark:
        return self._records.read(f"lesson:{name}", Bookmark) or Bookmark()

    def shared(self) -> dict[str, Bookmark]:
        """The lessons from files and links, by name, the latest first."""
        names = (name.removeprefix("lesson:") for name in self._records.names(f"lesson:{SHARED}"))
        marks = {name: mark for name in names if (mark := self.bookmark(name)).link}
        return dict(sorted(marks.items(), key=lambda each: -each[1].when))

    def add(self, lesson: Lesson) -> None:
        """List a lesson from a file or a link."""
        name = shared_name(link := pack(lesson.data()))
        self._records.update(f"lesson:{name}", title=lesson.title, link=link, when=1000 * time())
        self._named = lesson, name

    def remove(self, name: str) -> None:
        self._records.set(f"lesson:{name}", None)

    def name(self, lesson: Lesson) -> str:
        if not (self._named and self._named[0] is lesson):
            name = name_of(lesson) or shared_name(pack(lesson.data()))
            self._named = lesson, LATEST if name.startswith(SHARED) and name not in self.shared() else name
        return self._named[1]

    def address(self, lesson: Lesson) -> str:
        return f"{'learn' if name_of(lesson) else 'lesson'}={self.name(lesson)}"

    def lesson(self, name: str) -> Lesson | None:
        if ours := shipped(self._records.game).get(name):
            return ours
        if not (mark := self.bookmark(name)).link:
            return None
        lesson = lesson_from(unpack(mark.link))
        return as_second_try(lesson) if mark.second_try else lesson

    def resume(self, lesson: Lesson) -> Attempt:
        """At the step where it was left, and a guided game at its last move."""
        name = self.name(lesson)
        step = self.bookmark(name).step
        attempt = Attempt(lesson, step if step < len(lesson.steps) else 0)
        if attempt.step.bot:
            attempt.study = self._game(self._tag(attempt)) or attempt.study
        return attempt

    def resume_unfinished(self, lesson: Lesson) -> Attempt:
        """One that is done begins again, unless a guided game is under way in it."""
        attempt = self.resume(lesson)
        playing = attempt.step.bot and attempt.study.state.actor is not None
        return Attempt(lesson) if self.bookmark(self.name(lesson)).done and not playing else attempt

    def _tag(self, attempt: Attempt) -> str:
        name = self.name(attempt.lesson)
        return f"{shared_name(pack(attempt.lesson.data())) if name == LATEST else name}/{attempt.number}"

    def _game(self, tag: str) -> Study | None:
        entry = next((entry for entry in self._shelf.entries().values() if entry.lesson == tag), None)
        return self._games.get(tag) or (self._shelf.open(entry) if entry else None)

    def note(self, attempt: Attempt) -> None:
        """Remember the step. A guided game goes on the shelf like any study."""
        lesson, name = attempt.lesson, self.name(attempt.lesson)
        if name == LATEST:
            link, again = pack(lesson.data()), isinstance(lesson, SecondTry)
            self._records.update(f"lesson:{name}", link=link, second_try=again, done=None)
        self._records.update(f"lesson:{name}", step=attempt.number)
        if attempt.step.bot:
            self._games[self._tag(attempt)] = attempt.study
            self._shelf.mark(attempt.study, self._tag(attempt))
            attempt.study.title = attempt.study.title or lesson.title

    def finish(self, lesson: Lesson) -> None:
        self._records.update(f"lesson:{self.name(lesson)}", done=True)

    def _quiz(self, name: str) -> _Quiz:
        return self._records.read(f"quiz:{name}", _Quiz) or _Quiz()

    def sitting(self, name: str) -> QuizAttempt:
        """The latest try at a quiz."""
        return read_quiz_attempt(self._records.game, f"{name}-{self._quiz(name).chosen}")

    def results(self, name: str) -> list[QuizAttempt]:
        """The finished tries, the latest first."""
        results = self._quiz(name).results
        answers = sorted(results, key=lambda chosen: -results[chosen])
        return [read_quiz_attempt(self._records.game, f"{name}-{chosen}") for chosen in answers]

    def answer(self, sitting: QuizAttempt) -> None:
        results = {} if sitting.waiting else {sitting.chosen: 1000 * time()}
        self._records.update(f"quiz:{sitting.name}", chosen=sitting.chosen, results=results)
