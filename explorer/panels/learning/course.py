"""The lessons and puzzles to choose from, with the learner's progress."""

from itertools import groupby

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.lessons import Attempt, lessons, puzzle
from explorer.lessons.courses import puzzles
from explorer.lessons.quizzes import Sitting, quizzes
from explorer.panels.browser.markup import button, note
from explorer.panels.panel import Panel
from explorer.play.jobs import budget
from explorer.storage.progress import Bookmark


def score(sitting: Sitting) -> str:
    count = len(sitting.quiz.questions)
    return _("{0} of {1} right.").format(count - len(sitting.mistakes()), count)


class Learning(Panel):
    """A panel from which a lesson or a puzzle can be started."""

    def lesson(self, name: str) -> None:
        """With no name, the list of lessons. One that was left unfinished goes on, as does a guided game."""
        screen, lesson = self.screen, self.screen.progress.lesson(name)
        screen.recommended = None
        screen.learn(screen.progress.resume_unfinished(lesson) if lesson else None)

    def lesson_at(self, name: str, rule: str) -> None:
        """From a review, at the first step that is about a rule, if it has one."""
        lesson = self.screen.recommended = lessons(self.screen.game.id)[name]
        about = (number for number, step in enumerate(lesson.steps) if rule in step.rules)
        self.screen.learn(Attempt(lesson, next(about, 0)))

    def quiz(self, name: str) -> None:
        """Where it was left, or at its latest result."""
        self.screen.sit(self.screen.progress.sitting(name))

    def quiz_of(self, course: str) -> str:
        return next(
            (name for name, quiz in quizzes(self.screen.game.id).items() if quiz.course == course), ""
        )

    def puzzle(self, kind: str) -> None:
        budget().check()
        self.screen.learn(
            Attempt(puzzle(self.screen.game.id, kind, self.screen.explored.luck.randrange(10**6)))
        )


class Course(Learning):
    _removing = ""

    def shown(self) -> bool:
        return self.screen.mode == "learn" and not (self.screen.lesson or self.screen.sitting)

    def render(self) -> Node:
        game, progress = self.screen.game, self.screen.progress
        course = lessons(game.id)
        done = {name for name in course if progress.bookmark(name).done}
        coming = next((name for name in course if name not in done), "")
        waiting = {name for name in course if progress.bookmark(name).step} - done
        parts: list[Node] = []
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
        if shared := progress.shared():
            cards = [self._shared(*each) for each in shared.items()]
            parts += h.h2[_("Lessons shared with you")], h.div(".rx-lessons")[cards]
        if kinds := puzzles(game.id):
            cards = [
                button((h.span(".rx-number")["?"], _(kind.title)), self.puzzle, name)
                for name, kind in kinds.items()
            ]
            parts += h.h2[_("Puzzles that never run out")], h.div(".rx-lessons")[cards]
        onward = _("Continue the course") if done or waiting else _("Start the first lesson")
        return h.section(".rx-book", data_key="course")[
            h.p(".rx-lead")[_(game.blurb)],
            coming and button(onward, self.lesson, coming, kind="main"),
            parts,
            note(_("Your progress stays in this browser.")),
        ]

    def _quiz(self, name: str) -> h.Element:
        results = self.screen.progress.results(name)
        label = h.span(".rx-number")["★"], _("Quiz"), bool(results) and h.small(".rx-end")[score(results[0])]
        return button(label, self.quiz, name)

    def _shared(self, name: str, mark: Bookmark) -> h.Element:
        if name == self._removing:
            return h.div(".rx-row.rx-shelved")[
                h.span[_("Delete “{0}” for good?").format(mark.title)],
                button(_("Delete"), self.screen.progress.remove, name, kind="rx-danger"),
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
