"""Teaching a rule when it comes up: its one line, and the steps of our lessons that practise it."""

from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from engines.core.language import _
from engines.core.rules import Rule
from explorer.lessons.attempt import start_of
from explorer.lessons.courses import lesson_on, lessons, step_on
from explorer.lessons.lesson import Lesson, Step
from explorer.lessons.quizzes import quizzes
from explorer.lessons.search import sentences
from explorer.study.files import unnamed

LINE = 130
"""The characters that fit a phone's three lines beside a title."""
PRACTICE = 5


def one_line(rule: Rule) -> str:
    """As many whole sentences as fit, and at least the first."""
    line, *others = sentences(rule)
    while others and len(line) + len(others[0]) < LINE:
        line += " " + others.pop(0)
    return rule.as_changed(line)


def _practised(step: Step) -> list[str]:
    return [*step.rules, *((*step.goal.rules, step.goal.refused) if step.goal else ())]


@cache
def _steps(game: str) -> dict[str, tuple[str, int]]:
    """For each rule, the first step that has something to do about it."""
    found: dict[str, tuple[str, int]] = {}
    for name, lesson in lessons(game).items():
        for number, step in enumerate(lesson.steps):
            for rule in _practised(step) if step.goal or step.question else ():
                found.setdefault(rule, (name, number))
    return found


def step_for(game: str, rule: str) -> tuple[str, int] | None:
    """A lesson's name and a step's number: one about the rule, or else one of the lesson that teaches it."""
    if rule in _steps(game):
        return _steps(game)[rule]
    asked = (each.lesson for quiz in quizzes(game).values() for each in quiz.questions if each.rule == rule)
    name = next(asked, "") or lesson_on(game, rule)
    return (name, step_on(lessons(game)[name], rule)) if name else None


def practice(game: str, rules: Iterable[str]) -> Lesson | None:
    """A few minutes on these rules. Each step lists those that it stands for."""
    wanted: dict[tuple[str, int], list[str]] = {}
    for rule in rules:
        if place := step_for(game, rule):
            wanted.setdefault(place, []).append(rule)
    steps = []
    for (name, number), stands_for in list(wanted.items())[:PRACTICE]:
        lesson = lessons(game)[name]
        position = unnamed(start_of(lesson, number).position())
        steps.append(
            replace(lesson.steps[number], position=position, options=None, before=[], rules=stands_for)
        )
    return Lesson(game=game, title=_("Practice"), steps=steps) if steps else None
