"""The lessons and puzzles to choose from, with the learner's progress."""

from itertools import groupby

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.lessons import Attempt, lessons, puzzle
from explorer.lessons.courses import puzzles
from explorer.lessons.quizzes import Sitting, quizzes
from explorer.panels.browser.markup import button, note
from explorer.panels.keeping.place import begun, resumed
from explorer.panels.panel import Panel
from explorer.play.jobs import budget


class Learning(Panel):
    """A panel from which a lesson or a puzzle can be started."""

    def lesson(self, name: str) -> None:
        """With no name, the list of lessons. One that was left unfinished goes on, as does a guided game."""
        screen, attempt = self.screen, None
        screen.recommended = None
        if name:
            attempt = resumed(lessons(screen.game.id)[name], screen.stored.get("place"))
            playing = attempt.step.bot and attempt.study.state.actor is not None
            if name in screen.stored.get("done", []) and not playing:
                attempt = Attempt(attempt.lesson)
        screen.learn(attempt)

    def lesson_at(self, name: str, rule: str) -> None:
        """From a review, at the first step that is about a rule, if it has one."""
        lesson = self.screen.recommended = lessons(self.screen.game.id)[name]
        about = (number for number, step in enumerate(lesson.steps) if rule in step.rules)
        self.screen.learn(Attempt(lesson, next(about, 0)))

    def quiz(self, name: str) -> None:
        self.screen.sit(Sitting(self.screen.game.id, name))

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
    def shown(self) -> bool:
        return self.screen.mode == "learn" and not (self.screen.lesson or self.screen.sitting)

    def render(self) -> Node:
        game, done = self.screen.game, self.screen.stored.get("done", [])
        course = lessons(game.id)
        coming = next((name for name in course if name not in done), "")
        waiting = begun(course, self.screen.stored.get("place")).difference(done)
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
                cards.append(button((h.span(".rx-number")["★"], _("Quiz")), self.quiz, quiz))
            parts += h.h2[_("Course: {0}").format(_(title))], h.div(".rx-lessons")[cards]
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
