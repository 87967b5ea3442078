"""A tour: large words, a board that plays each point by itself, and one button that goes on."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.boards.board import Look, board_for
from explorer.boards.scene import Room
from explorer.lessons import Attempt
from explorer.panels.browser.markup import VALUE, button, on, row, tick_box
from explorer.panels.learn.course import Learning
from explorer.panels.learn.stage import LessonStage, LessonStatus
from explorer.panels.shared.messages import Notices
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.library import Library
from explorer.play.jobs import Job
from explorer.play.viewer import Viewer

FIRST_PAUSE, PAUSE = 2.5, 1.3
"""Seconds to look at the position before the first move, and between moves."""


class TourStage(LessonStage):
    def look(self, room: Room | None) -> Look[Any]:
        return replace(super().look(room), resting=True)

    def play(self, *moves: str) -> None:
        """The board is only watched."""


class Tour(Learning):
    name = "tour"

    def __init__(self, shell: Shell, library: Library, host: Viewer, attempt: Attempt) -> None:
        super().__init__(shell, library)
        self.attempt = attempt
        stage = self.stage = TourStage(shell, host.taking(attempt), attempt)
        self._status = LessonStatus(stage)
        self._playing: Job | None = None
        self.progress.note(attempt)
        self._play_on(FIRST_PAUSE)

    @property
    def title(self) -> str:
        return _("Tour")

    @property
    def address(self) -> str:
        return self.progress.address(self.attempt.lesson)

    def leave(self) -> None:
        if self._playing:
            self._playing.cancel()

    def _play_on(self, pause: float) -> None:
        if self.attempt.verdict == "open":
            self._playing = Job("", lambda _progress: None, self._play_next, self.shell.act)
            self.shell.jobs.scheduler.run(self._playing.slices(), pause)

    def _play_next(self, _nothing: None) -> None:
        refusal = self.attempt.show_next()
        self._play_on(PAUSE)
        if refusal:
            raise refusal

    @property
    def _left_out(self) -> Collection[str]:
        kept = self.shell.records.get("left-out")
        return kept.keys() if isinstance(kept, dict) else ()

    @property
    def _screens(self) -> list[int]:
        """The numbers of the steps, without those of the parts that the group does not use."""
        steps = enumerate(self.attempt.lesson.steps)
        return [
            number
            for number, step in steps
            if step.part not in self._left_out or number == self.attempt.number
        ]

    def lead(self) -> Node:
        attempt, screens = self.attempt, self._screens
        count = f"{screens.index(attempt.number) + 1} / {len(screens)}"
        shown = attempt.verdict != "open" and attempt.step.done
        return h.section(".rx-step.rx-tour", data_verdict=attempt.verdict)[
            row(h.h2[_(attempt.lesson.title)], h.span(".rx-end.rx-note")[count]),
            h.div(".rx-scroll", tabindex=0, data_key=f"text-{attempt.number}", aria_live="polite")[
                h.p[_(attempt.step.text)], shown and h.p(".rx-point")[_(attempt.step.done)], self._parts()
            ],
        ]

    def _parts(self) -> Node:
        parts = dict.fromkeys(step.part for step in self.attempt.lesson.steps if step.part)
        if self.attempt.number or not parts:
            return None
        return h.div(".rx-parts")[
            [
                tick_box(_(part), f"part{number}", part not in self._left_out, on(self.choose, part, VALUE))
                for number, part in enumerate(parts)
            ]
        ]

    def choose(self, part: str, ticked: str) -> None:
        self.shell.records.update("left-out", **{part: None if ticked else True})

    def status(self) -> Node:
        return h.div(".rx-news")[Notices(self.shell).render() or self._status.told()]

    def actions(self) -> Node:
        screens, number = self._screens, self.attempt.number
        earlier, later = (
            [each for each in screens if each < number],
            [each for each in screens if each > number],
        )
        again = _("Show it again")
        small = (
            button(
                "◀\ufe0e",
                self.open_step,
                max(earlier, default=-1),
                kind="rx-tool",
                aria_label=_("Back"),
                disabled=not earlier,
            ),
            button("↻", self.open_step, number, kind="rx-tool", aria_label=again, title=again),
        )
        if later:
            onward: Node = button(_("Next"), self.open_step, later[0], kind="main", data_focus=True)
        else:
            onward = (
                button(_("Play"), self.play, kind="main", data_focus=True),
                bool(board_for(self.game_id).helper) and button(_("Set up the table"), self.set_up),
            )
        return h.div(".rx-bar.rx-tour-bar")[small, onward]

    def open_step(self, number: int) -> None:
        self.shell.go.learn(Attempt(self.attempt.lesson, number))

    def play(self) -> None:
        """A tour of optional parts leads to where they are chosen."""
        self.progress.finish(self.attempt.lesson)
        if any(step.part for step in self.attempt.lesson.steps):
            self.shell.messages.open_dialog("new")
        else:
            self.shell.go.turn_to("play")

    def set_up(self) -> None:
        self.progress.finish(self.attempt.lesson)
        self.shell.go.turn_to("table=set-up")
