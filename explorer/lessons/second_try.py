"""A mistake of a review as a puzzle, and the lesson that teaches it."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from engines.core.language import N_, _
from engines.core.state import State
from explorer.analysis.coach.mistakes import Mistake
from explorer.analysis.coach.reviews import Review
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


def lesson_for(review: Review, mistake: Mistake) -> str:
    """The first that teaches the reason's rule or the decision's, or else a rule of the same chapter."""
    wanted = mistake.reason.rule, review.rule_at(mistake.node)
    taught = [
        (name, rule)
        for name, lesson in lessons(review.study.game.id).items()
        for step in lesson.steps
        for rule in (*step.rules, *(step.goal.rules if step.goal else ()))
    ]
    same = (name for each in wanted for name, rule in taught if rule == each)
    near = (
        name for each in wanted for name, rule in taught if rule.rpartition("-")[0] == each.rpartition("-")[0]
    )
    return next(same, None) or next(near, "")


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
