"""A step of a lesson, played as a match."""

from typing import Any

from engines import CHANCE, BadInput, IllegalMove
from engines.core.language import _
from engines.core.state import State
from engines.core.steps import Move
from explorer.lessons import Attempt
from explorer.lessons.second_try import SecondTry
from explorer.play.changes import one_change
from explorer.play.match import Match
from explorer.play.schedulers import Scheduler


class LessonMatch(Match):
    """The attempt makes the draws and judges the moves. A guided game is an ordinary match against bots."""

    def __init__(self, attempt: Attempt, scheduler: Scheduler) -> None:
        self.attempt, bot = attempt, attempt.step.bot
        bots = dict.fromkeys(range(1, attempt.study.state.players), bot) if bot else None
        trying = (
            attempt.study.state_at(attempt.study.root).actor
            if isinstance(attempt.lesson, SecondTry)
            else None
        )
        super().__init__(attempt.study, bots, 0 if bot else trying, scheduler=scheduler)
        if bot and not self.thinking:
            self.go_on()

    def _carry_on(self, asked: bool) -> None:
        if self.attempt.step.bot:
            super()._carry_on(asked)

    def _makes_only_move(self, state: State[Any]) -> bool:
        """A learner makes even a move that has no alternative."""
        return len(state.options) == 1 and state.actor in self.bots

    def _play(self, moves: tuple[Move | str, ...], seat: int | None) -> None:
        attempt = self.attempt
        if attempt.step.bot:
            super()._play(moves, seat)
            return
        if attempt.verdict == "missed":
            raise BadInput(_("This try is over. Press Try again."))
        if attempt.asking:
            raise BadInput(_("Answer the question first, and then watch what happens."))
        with one_change():
            try:
                line = self._line(moves, seat)
            except IllegalMove as refusal:
                attempt.refused(refusal)
                raise
            for actor, move in line:
                if actor != CHANCE:
                    attempt.play(move)
