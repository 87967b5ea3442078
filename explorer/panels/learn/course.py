"""The lessons and puzzles to choose from, with the learner's progress."""

from itertools import groupby
from random import Random

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from explorer.lessons import Attempt, lessons, puzzle
from explorer.lessons.courses import puzzles, tours
from explorer.lessons.lesson import Lesson
from explorer.lessons.quizzes import QuizAttempt, quizzes
from explorer.panels.browser.markup import button, note
from explorer.panels.learn.rule_map import RuleMap
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.library import Library
from explorer.play.jobs import budget
from explorer.storage.progress import Bookmark

luck = Random()


def score(sitting: QuizAttempt) -> str:
    count = len(sitting.quiz.questions)
    return _("{0} of {1} right.").format(count - len(sitting.mistakes()), count)


class Learning(Activity):
    """A place from which a lesson, a quiz or a puzzle can be started."""

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self.progress, self.game_id = library.progress, library.records.game

    def lesson(self, name: str) -> None:
        """One that was left unfinished goes on, as does a guided game."""
        if lesson := self.progress.lesson(name):
            self.shell.go.learn(self.progress.resume_unfinished(lesson))

    def quiz(self, name: str) -> None:
        """Where it was left, or at its latest result."""
        self.shell.go.visit(f"quiz={name}")

    def quiz_of(self, course: str) -> str:
        return next((name for name, quiz in quizzes(self.game_id).items() if quiz.course == course), "")

    def puzzle(self, kind: str) -> None:
        budget().check()
        self.shell.go.learn(Attempt(puzzle(self.game_id, kind, luck.randrange(10**6))))


class Course(Learning):
    name, label_text = "learn", N_("Learn")

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell, library)
        self._removing, self._map = "", RuleMap(shell)

    @property
    def title(self) -> str:
        return _("Lessons")

    def reading(self) -> Node:
        progress, course = self.progress, lessons(self.game_id)
        done = {name for name in course if progress.bookmark(name).done}
        coming = next((name for name in course if name not in done), "")
        waiting = {name for name in course if progress.bookmark(name).step} - done
        parts: list[Node] = []
        if shared := progress.shared():
            cards = [self._shared(*each) for each in shared.items()]
            parts += h.h2[_("Lessons shared with you")], h.div(".rx-lessons")[cards]
        for title, group in groupby(course.items(), lambda entry: entry[1].course):
            cards = [
                button(
                    (
                        h.span(".rx-number")["✓" if name in done else number],
                        _(lesson.title),
                        name in waiting and h.small(".rx-end")[_("In progress")],
                    ),
                    self.lesson,
                    name,
                    kind="done" if name in done else "main" if name == coming else "",
                )
                for number, (name, lesson) in enumerate(group, 1)
            ]
            if quiz := self.quiz_of(title):
                cards.append(self._quiz(quiz))
            parts += h.h2[_("Course: {0}").format(_(title))], h.div(".rx-lessons")[cards]
        if kinds := puzzles(self.game_id):
            cards = [
                button((h.span(".rx-number")["?"], _(kind.title)), self.puzzle, name)
                for name, kind in kinds.items()
            ]
            parts += h.h2[_("Puzzles that never run out")], h.div(".rx-lessons")[cards]
        onward = _("Continue the course") if done or waiting else _("Start the first lesson")
        return h.section(".rx-book", data_key="course")[
            h.p(".rx-blurb")[_(self.shell.viewer().game.blurb)],
            h.div(".rx-row.rx-ways-on")[
                [self._tour(*each) for each in tours(self.game_id).items()],
                coming and button(onward, self.lesson, coming, kind="" if self._untoured else "main"),
            ],
            parts,
            self._map.render(),
            note(_("Your progress stays in this browser.")),
        ]

    @property
    def _untoured(self) -> bool:
        return "tour" in tours(self.game_id) and not self.progress.bookmark("tour").done

    def _tour(self, name: str, tour: Lesson) -> Node:
        label = "✓ " if self.progress.bookmark(name).done else "", _(tour.title)
        return button(label, self.lesson, name, kind="main" if name == "tour" and self._untoured else "")

    def _quiz(self, name: str) -> h.Element:
        results = self.progress.results(name)
        label = h.span(".rx-number")["★"], _("Quiz"), bool(results) and h.small(".rx-end")[score(results[0])]
        return button(label, self.quiz, name)

    def _shared(self, name: str, mark: Bookmark) -> h.Element:
        if name == self._removing:
            return h.div(".rx-row.rx-shelved")[
                h.span[_("Delete “{0}” for good?").format(mark.title)],
                button(_("Delete"), self.progress.remove, name, kind="rx-danger"),
                button(_("Cancel"), self.ask_to_remove, ""),
            ]
        begun = bool(mark.step) and not mark.done and h.small(".rx-end")[_("In progress")]
        label = h.span(".rx-number")["✓" if mark.done else "✉"], mark.title, begun
        return h.div(".rx-row.rx-shelved")[
            button(label, self.lesson, name, kind="done" if mark.done else ""),
            button("×", self.ask_to_remove, name, aria_label=_("Delete “{0}”").format(mark.title)),
        ]

    def ask_to_remove(self, name: str) -> None:
        self._removing = name
