"""A lesson or a quiz that the host sets."""

from typing import NamedTuple

from engines import BadInput
from engines.core.input.forms import one_of
from engines.core.language import _
from explorer.lessons import lessons
from explorer.lessons.courses import name_of
from explorer.lessons.lesson import Lesson
from explorer.lessons.quizzes import QuizAttempt, quizzes
from explorer.storage.progress import Progress, shared_name
from explorer.storage.results import Sheet, quiz_sheet
from explorer.study.links import pack


class Work(NamedTuple):
    name: str
    """As `Results` knows it."""
    task: Lesson | QuizAttempt

    @property
    def sheet(self) -> Sheet:
        task = self.task
        return quiz_sheet(task) if isinstance(task, QuizAttempt) else Sheet(_(task.title), len(task.steps))


def quiz_work(game: str, name: str) -> Work:
    return Work(f"quiz-{(name := one_of(name, quizzes(game), 'quiz'))}", QuizAttempt(game, name))


def lesson_work(game: str, lesson: Lesson | str) -> Work:
    if not isinstance(lesson, Lesson):
        lesson = lessons(game)[one_of(lesson, lessons(game), "lesson")]
    if lesson.loaded.id != game:
        raise BadInput(f"lesson: this one is of {lesson.loaded.title}, and the room is of another game.")
    if lesson.tour:
        raise BadInput(_("A tour has nothing to solve. Open it yourself, and the room follows."))
    return Work(f"lesson-{name_of(lesson) or shared_name(pack(lesson.data()))}", lesson)


def on_offer(game: str, progress: Progress | None) -> dict[str, str]:
    """The titles by name: the quizzes, the course, and the lessons that were opened in the host's browser."""
    offered = {f"quiz-{name}": quiz_work(game, name).sheet.title for name in quizzes(game)}
    offered |= {f"lesson-{name}": _(lesson.title) for name, lesson in lessons(game).items()}
    return offered | {
        f"lesson-{name}": mark.title for name, mark in (progress.shared() if progress else {}).items()
    }


def work_named(game: str, name: str, progress: Progress | None) -> Work:
    kind, _dash, name = one_of(name, on_offer(game, progress), "lesson or quiz").partition("-")
    if kind == "quiz":
        return quiz_work(game, name)
    return lesson_work(game, (progress and progress.lesson(name)) or name)
