"""The lesson format: steps, each a position, a few sentences, and a goal or a question."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from engines import BadInput
from engines.core.game import Game
from engines.core.input.documents import read_document, unwrap, version_of, wrap
from engines.core.input.forms import conform, inside, one_of
from explorer.analysis import BOTS
from explorer.lessons.goals import Goal
from explorer.study.files import Setting
from explorer.study.tree import ArrowsField

MAX_CHOICES = 12
Moves = Annotated[list[str], Meta(max_length=2000)]


class Quiz(Struct):
    choices: Annotated[list[str], Meta(min_length=2, max_length=MAX_CHOICES)]
    answer: str
    """The right one of the choices."""


class Reply(Struct):
    """The answer to a wrong try."""

    moves: Annotated[list[str], Meta(min_length=1, max_length=200)]
    """It is given once all of these have been played. "launch" stands for every move that starts so."""
    text: str


class Step(Struct, omit_defaults=True):
    """It starts from a `position`, from a new game's `options`, or else where the last step's solution ends."""

    text: str
    position: dict[str, Any] | None = None
    options: dict[str, Any] | None = None
    before: Moves = []
    """Played before the learner sees the position."""
    goal: Goal | None = None
    question: Quiz | None = None
    """A prediction. Once it is answered, the solution plays itself."""
    solution: Moves = []
    """One way to the goal. Its draws are the ones that the learner gets too."""
    within: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """The moves allowed for a try, if more than the solution takes."""
    hint: str = ""
    done: str = ""
    rules: list[str] = []
    """Rules to show in full under the text."""
    unaided: bool = False
    """The board and the prompt do not give the answer away while the try is open."""
    bot: str = ""
    """Makes the step a guided game to the end, with this bot in every seat but the first."""
    arrows: ArrowsField = ()
    """Drawn on the board until the first move."""
    focus: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    """The spots that matter until the first move. The rest of the board is dimmed."""
    replies: Annotated[list[Reply], Meta(max_length=100)] = []
    part: str = ""
    """In a tour, the title of the optional part that the step is about. A group can leave a part out."""

    @property
    def legal_solution(self) -> list[str]:
        """Without its last move, if that is meant to be refused."""
        return self.solution[:-1] if self.goal and self.goal.refused else self.solution


class Lesson(Setting, kw_only=True, omit_defaults=True, dict=True):
    title: str
    course: str = ""
    tour: bool = False
    """Whether it is only watched: each step's solution plays itself."""
    steps: Annotated[list[Step], Meta(min_length=1, max_length=500)]

    @cached_property
    def loaded(self) -> Game[Any]:
        return self.load()

    def data(self) -> dict[str, Any]:
        return wrap("lesson", to_builtins(self))


def lesson_from(data: object) -> Lesson:
    """A lesson whose fields are sound. `prove` shows that it can be solved."""
    lesson = conform(unwrap(data, "lesson"), Lesson)
    lesson.complete(version_of(data), lesson.steps[0].position)
    game = lesson.loaded
    for number, step in enumerate(lesson.steps):
        with inside(f"steps[{number}]"):
            if step.position is not None and step.options is not None:
                raise BadInput("a step has either a position or options, not both.")
            if not number and step.position is None and step.options is None:
                raise BadInput("the first step needs a position, or options for a new game.")
            step.rules = [one_of(rule, game.rules, "rule", "rules") for rule in step.rules]
            step.bot = step.bot and one_of(step.bot, BOTS, "bot", "bot")
            if step.question:
                step.question.answer = one_of(
                    step.question.answer, step.question.choices, "choice", "question.answer"
                )
            if step.goal:
                with inside("goal"):
                    step.goal.validate(game)
    return lesson


def open_lesson(path: str | Path) -> Lesson:
    data = read_document(Path(path))
    with inside(str(path)):
        return lesson_from(data)
