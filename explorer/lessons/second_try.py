"""A mistake of a review as a puzzle, and the lesson that teaches it."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from engines.core.language import N_, _
from engines.core.state import State
from explorer.analysis.coach.mistakes import Mistake
from explorer.analysis.coach.reviews import Review
from explorer.lessons.courses import lesson_on
from explorer.lessons.goals import Goal
from explorer.lessons.lesson import Lesson, Step
from explorer.study.files import pinned, unnamed


class _AnyMove(Goal):
    """Any one of `moves` will do."""

    def met(
        self, state: State[Any], seat: int, cited: Collection[str], said: str, played: Sequence[str]
    ) -> bool:
        return any(move in self.moves for move in played)


class SecondTry(Lesson, kw_only=True):
    @property
    def rule(self) -> str:
        """That of the mistake's reason."""
        return next(iter(self.steps[0].rules), "")

    @property
    def teaching(self) -> str:
        """The name of the lesson that teaches it, if one does."""
        return lesson_on(self.loaded.id, self.rule)


def as_second_try(lesson: Lesson) -> SecondTry:
    """One that was stored as a plain lesson."""
    steps = [replace(step, goal=step.goal and _AnyMove(moves=step.goal.moves)) for step in lesson.steps]
    return replace(SecondTry(**asdict(lesson)), steps=steps)


def lesson_for(review: Review, mistake: Mistake) -> str:
    return lesson_on(review.study.game.id, mistake.reason.rule)


def second_try(review: Review, mistake: Mistake) -> SecondTry:
    """What the seat could not see is dealt anew, as exploring from the puzzle may show it."""
    game, node = review.study.game, mistake.node
    says = N_("{0:seat} played “{1}” here. Find a better move. What was hidden then has been dealt anew.")
    world = review.state_before(node).imagine(mistake.seat, Random(0).randrange)
    reason = mistake.reason
    step = Step(
        game.say(says, mistake.seat, review.words(node)),
        unnamed(world.position()),
        goal=_AnyMove(moves=[str(move) for move in mistake.good_moves()]),
        solution=[str(mistake.better)],
        hint=_("About the better move: {0}").format(reason.text) if reason.text else "",
        done=review.told(mistake).text,
        rules=[reason.rule],
    )
    return SecondTry(**pinned(game), title=_("Try it again"), steps=[step])
