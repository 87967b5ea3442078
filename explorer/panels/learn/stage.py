"""A lesson's board and prompt, which keep a step's answer to themselves."""

from dataclasses import replace
from itertools import islice
from typing import Any

from htpy import Node

from engines import CHANCE
from engines.core.language import _
from explorer.boards.board import Look
from explorer.boards.scene import Room
from explorer.lessons import Attempt
from explorer.lessons.lesson import Step
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.stage import Stage
from explorer.panels.shared.status import Prompt, Status
from explorer.panels.shared.story import Log
from explorer.play.match import Attention
from explorer.play.viewer import Viewer
from explorer.study.tree import Arrows

LOOK_BACK = 50


class LessonStage(Stage):
    def __init__(self, shell: Shell, viewer: Viewer, attempt: Attempt) -> None:
        super().__init__(shell, viewer)
        self.attempt = attempt

    def attention(self, watched: bool) -> Attention:
        """Time runs only in a guided game."""
        guided = bool(self.attempt.step.bot)
        return super().attention(watched and guided)._replace(for_good=guided)

    @property
    def _untouched(self) -> Step | None:
        """The step, until the learner's first move."""
        moves = islice(self.viewer.moment.back(), LOOK_BACK)
        return self.attempt.step if all(move.actor in (None, CHANCE) for move in moves) else None

    def pointers(self) -> Arrows:
        return (*super().pointers(), *(step.arrows if (step := self._untouched) else ()))

    def focus(self) -> tuple[str, ...]:
        step = self._untouched
        return step.focus if step and not self.picked.keys() - self.kept_picks.keys() else ()

    def changed_places(self) -> list[str]:
        return super().changed_places() if self.attempt.step.bot else []

    def look(self, room: Room | None) -> Look[Any]:
        attempt, look = self.attempt, super().look(room)
        return replace(
            look,
            focus=attempt.seat,
            unaided=attempt.unaided,
            resting=attempt.asking or attempt.verdict != "open",
            points_at=look.points_at if attempt.verdict == "open" else self._outcome(),
        )

    def _outcome(self) -> tuple[str, ...]:
        """Where the try has led, the most important spot first."""
        step, moves = self.attempt.step, islice(self.viewer.moment.back(), LOOK_BACK)
        pointed = [*(spot for arrow in step.arrows for spot in arrow), *step.focus]
        ending = ["score:total"] if self.viewer.position.actor is None else []
        places = (place for move in moves for event in move.events[::-1] for place in event.places[::-1])
        return tuple(dict.fromkeys([*ending, *(pointed[:1] if step.question else ()), *places, *pointed]))


class LessonStatus(Status):
    stage: LessonStage

    def listeners(self) -> list[int]:
        return [self.stage.attempt.seat]

    def prompt(self) -> Prompt:
        attempt, prompt = self.stage.attempt, self.viewer.position.prompt
        if attempt.step.bot:
            return super().prompt()
        if attempt.asking:
            return Prompt(_("Answer, then watch what happens."))
        if attempt.verdict != "open" and self.viewer.position.actor is not None:
            return Prompt(_("This try is over.") if attempt.verdict == "missed" else _("This step is done."))
        return Prompt(self.game.rules[prompt.rule].title if attempt.unaided else prompt.text, prompt.rule)


class LessonLog(Log):
    stage: LessonStage

    def opening(self) -> Node:
        """What led up to a question may answer it."""
        return None if self.stage.attempt.asking else super().opening()
