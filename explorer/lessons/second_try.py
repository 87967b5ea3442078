"""A mistake of a review as a puzzle, and the lesson that teaches it."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain
from random import Random
from typing import Any

from engines.core.language import N_, _
from engines.core.state import State
from explorer.analysis.coach.mistakes import Mistake
from explorer.analysis.coach.reviews import Review
from explorer.lessons.attempt import prove
from explorer.lessons.courses import lessons
from explorer.lessons.goals import Goal
from explorer.lessons.lesson import Lesson, Step
from explorer.study.files import pinned


class _AnyMove(Goal):
    """Any one of `moves` will do."""

    def met(
        self, state: State[Any], seat: int, cited: Collection[str], said: str, played: Sequence[str]
    ) -> bool:
        return any(move in self.moves for move in played)


class SecondTry(Lesson, kw_only=True):
    teaching: str = ""
    """The name of the lesson that teaches it, if one does."""


@cache
def _teaching(game: str, rule: str) -> str:
    """The first lesson that names the rule, or a rule of its chapter, or else whose solution meets it."""
    course = lessons(game)
    named = [
        (name, each)
        for name, lesson in course.items()
        for step in lesson.steps
        for each in (*step.rules, *(step.goal.rules if step.goal else ()))
    ]
    same = (name for name, each in named if each == rule)
    near = (name for name, each in named if each.rpartition("-")[0] == rule.rpartition("-")[0])
    met = (name for name, lesson in course.items() if not lesson.steps[-1].bot and rule in prove(lesson))
    return next(chain(same, near, met), "")


def lesson_for(review: Review, mistake: Mistake) -> str:
    """By the rule of its reason, or else by that of the decision."""
    game = review.study.game.id
    return _teaching(game, mistake.reason.rule) or _teaching(game, review.rule_at(mistake.node))


def second_try(review: Review, mistake: Mistake) -> SecondTry:
    """A puzzle shows every card, so what the seat could not see is dealt anew."""
    game, node = review.study.game, mistake.node
    says = N_("{0}: {1:seat} played “{2}”. Find a better move. What was hidden then has been dealt anew.")
    step = Step(
        game.say(says, review.title(node), mistake.seat, review.words(node)),
        review.state_before(node).imagine(mistake.seat, Random(0).randrange).position(),
        goal=_AnyMove(moves=[str(move) for move in mistake.good]),
        solution=[str(mistake.better)],
        hint=mistake.reason.text,
        done=review.told(mistake).text,
        rules=[mistake.reason.rule],
    )
    return SecondTry(
        **pinned(game), title=_("Try it again"), steps=[step], teaching=lesson_for(review, mistake)
    )
