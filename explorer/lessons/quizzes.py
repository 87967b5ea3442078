"""The short quiz at the end of each course, and its result."""

import tomllib
from functools import cache
from typing import NamedTuple

from msgspec import Struct, convert

from engines import BadInput
from engines.core.errors import quoted
from engines.core.input.forms import one_of
from explorer.lessons.courses import folder_of


class Question(Struct):
    text: str
    choices: list[str]
    answer: str
    rule: str
    lesson: str
    """The name of the lesson that teaches it."""


class CourseQuiz(Struct):
    course: str
    questions: list[Question]


@cache
def quizzes(game: str) -> dict[str, CourseQuiz]:
    path = folder_of(game) / "quizzes.toml"
    return (
        convert(tomllib.loads(path.read_text(encoding="utf-8")), dict[str, CourseQuiz])
        if path.exists()
        else {}
    )


class QuizAttempt(NamedTuple):
    """A quiz and the answers so far. Its text, such as "base-021", goes in an address."""

    game: str
    name: str
    chosen: str = ""
    """A digit for each answer: its place among the choices."""

    def __str__(self) -> str:
        return f"{self.name}-{self.chosen}" if self.chosen else self.name

    @property
    def quiz(self) -> CourseQuiz:
        return quizzes(self.game)[self.name]

    @property
    def waiting(self) -> Question | None:
        return next(iter(self.quiz.questions[len(self.chosen) :]), None)

    def mistakes(self) -> list[tuple[Question, str]]:
        pairs = zip(self.quiz.questions, self.chosen, strict=False)
        given = [(question, question.choices[int(digit)]) for question, digit in pairs]
        return [(question, answer) for question, answer in given if answer != question.answer]


def read_quiz_attempt(game: str, text: str) -> QuizAttempt:
    name, _dash, chosen = text.partition("-")
    attempt = QuizAttempt(game, one_of(name, quizzes(game), "quiz"), chosen)
    places = ["0123456789"[: len(question.choices)] for question in attempt.quiz.questions]
    if len(chosen) > len(places) or any(
        digit not in each for digit, each in zip(chosen, places, strict=False)
    ):
        raise BadInput(f"address: {quoted(chosen)} are not answers to this quiz.")
    return attempt
