"""A course's quiz, a question at a time, and then its result."""

from secrets import token_hex

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.lessons import lessons
from explorer.lessons.quizzes import Question, QuizAttempt
from explorer.panels.browser.markup import VALUE, button, labelled, note, on, row
from explorer.panels.learn.course import Learning, score
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.library import Library
from explorer.storage.known import KnownRules
from explorer.storage.result_links import LONGEST_NAME, MARK_BYTES, Signature, signature_in, signed


class Quiz(Learning):
    name = "quiz"

    def __init__(self, shell: Shell, library: Library, sitting: QuizAttempt) -> None:
        super().__init__(shell, library)
        self.sitting = sitting
        self._shared: tuple[QuizAttempt, str] | None = None
        self._signed: tuple[QuizAttempt, str] | None = None
        """The result of a link, and the name on it."""

    def signed_by(self, address: str) -> None:
        self._signed = self.sitting, signature_in(address).name

    @property
    def title(self) -> str:
        return _("Quiz")

    @property
    def address(self) -> str:
        return f"quiz={self.sitting}"

    def reading(self) -> Node:
        sitting = self.sitting
        return h.section(".rx-book.rx-quiz", data_key="quiz")[
            h.h2[_("Quiz: {0}").format(_(sitting.quiz.course))],
            self._ask(sitting, sitting.waiting) if sitting.waiting else self._result(sitting),
            self._earlier(sitting),
        ]

    def _earlier(self, sitting: QuizAttempt) -> Node:
        results = (each for each in self.progress.results(sitting.name) if each != sitting)
        buttons = [button(score(each), self.look_back, each.chosen, kind="rx-quiet") for each in results]
        return bool(buttons) and row(note(_("Your earlier results:")), buttons)

    def look_back(self, chosen: str) -> None:
        self.sitting = self.sitting._replace(chosen=chosen)

    def _ask(self, sitting: QuizAttempt, question: Question) -> Node:
        choices = [
            button(_(choice), self.choose, f"{sitting.chosen}{place}")
            for place, choice in enumerate(question.choices)
        ]
        return (
            note(_("Question {0} of {1}").format(len(sitting.chosen) + 1, len(sitting.quiz.questions))),
            h.p(".rx-text", aria_live="polite")[_(question.text)],
            h.div(".rx-lessons")[choices],
        )

    def _result(self, sitting: QuizAttempt) -> Node:
        mistakes = sitting.mistakes()
        name = self._signed[1] if self._signed and self._signed[0] == sitting else ""
        return (
            h.p(".rx-blurb")[name and f"{name}: ", score(sitting)],
            bool(mistakes) and h.h3[_("Rules to look at again")],
            h.div(".rx-rules")[[self._mistake(*each) for each in mistakes]],
            row(button(_("Try again"), self.choose, "")),
            not name and self._handing_in(sitting),
        )

    def _handing_in(self, sitting: QuizAttempt) -> Node:
        link = self._shared[1] if self._shared and self._shared[0] == sitting else ""
        name = h.input(
            on(self.sign, VALUE), name="learner", value=self._signature.name, maxlength=LONGEST_NAME
        )
        copy = button(_("Copy a link for a teacher"), self.link, sitting, kind="main", data_copies=True)
        return (
            h.div(".rx-row.rx-level")[labelled(_("Your name"), name), copy],
            link and h.input(value=link, readonly=True, aria_label=_("Link")),
        )

    @property
    def _signature(self) -> Signature:
        return self.shell.records.read("learner", Signature) or Signature()

    def sign(self, name: str) -> None:
        self._shared = None
        self.shell.records.update("learner", name=name[:LONGEST_NAME])

    def _mistake(self, question: Question, given: str) -> Node:
        game = self.shell.viewer().game
        return h.article[
            h.h3[game.rules[question.rule].title, Panel(self.shell).cite(question.rule)],
            h.p[_(question.text)],
            h.p(".rx-wrong")["✕ ", _(given)],
            h.p(".rx-right")["✓ ", _(question.answer)],
            row(
                button(
                    _("Lesson: {0}").format(_(lessons(game.id)[question.lesson].title)),
                    self.lesson,
                    question.lesson,
                )
            ),
        ]

    def choose(self, chosen: str) -> None:
        self.look_back(chosen)
        self.progress.answer(self.sitting)
        if chosen:
            known, question = KnownRules(self.shell.records), self.sitting.quiz.questions[len(chosen) - 1]
            right = question.choices[int(chosen[-1])] == question.answer
            (known.master if right else known.trip)([question.rule])

    def link(self, sitting: QuizAttempt) -> None:
        self.shell.records.update("learner", by=self._signature.by or token_hex(MARK_BYTES))
        tries = len(self.progress.results(sitting.name))
        self._shared = sitting, self.shell.browser.copy_link(signed(sitting, self._signature, tries))
