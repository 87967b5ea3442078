"""The step of a lesson that is being tried."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.lessons import Attempt
from explorer.lessons.courses import lessons, name_of, puzzles, step_on
from explorer.lessons.second_try import SecondTry
from explorer.panels.browser.markup import button, on, pressed, row
from explorer.panels.learn.course import Learning
from explorer.panels.learn.stage import LessonLog, LessonStage, LessonStatus
from explorer.panels.shared.advice import advise, can_advise
from explorer.panels.shared.controls import BoardControls
from explorer.panels.shared.moves import MoveList
from explorer.panels.shared.score import ScoreSheet
from explorer.panels.shared.shell import Notice, Shell
from explorer.panels.storage.library import Library
from explorer.play.viewer import Viewer
from explorer.storage.known import KnownRules


def step_heading(attempt: Attempt) -> Node:
    steps = attempt.lesson.steps
    count = _("Step {0} of {1}").format(attempt.number + 1, len(steps)) if steps[1:] else ""
    return row(h.h2[_(attempt.lesson.title)], h.span(".rx-end.rx-note")[count])


class LessonPlace(Learning):
    name = "lesson"

    def __init__(self, shell: Shell, library: Library, host: Viewer, attempt: Attempt) -> None:
        super().__init__(shell, library)
        self.attempt, self._viewer, self._shelf = attempt, host.taking(attempt), library.shelf
        stage = self.stage = self._stage = LessonStage(shell, self._viewer, attempt)
        self._status, self._moves, self._log = LessonStatus(stage), MoveList(stage), LessonLog(stage)
        self._hinted = self._more = self._recorded = False
        self.progress.note(attempt)

    @property
    def title(self) -> str:
        return _("Lesson")

    @property
    def address(self) -> str:
        return self.progress.address(self.attempt.lesson)

    def leave(self) -> None:
        self._viewer.stop_bots()

    def keep_up(self) -> None:
        attempt = self.attempt
        if attempt.step.bot:
            self._shelf.save(attempt.study, shown=False)
        if self.verdict == "solved" and not self._recorded:
            self._recorded, known = True, KnownRules(self.shell.records)
            known.meet(attempt.met)
            known.master([] if attempt.given_away else attempt.step.rules)
            if attempt.step is attempt.lesson.steps[-1]:
                self.progress.finish(attempt.lesson)

    @property
    def verdict(self) -> str:
        return (
            "solved"
            if self.attempt.step.bot and self._viewer.position.actor is None
            else self.attempt.verdict
        )

    @property
    def side_open(self) -> bool:
        return self._more

    def close_side(self) -> None:
        self._more = False

    def toggle_more(self) -> None:
        self._more = not self._more

    def lead(self) -> Node:
        attempt = self.attempt
        return h.section(".rx-step", data_guided=bool(attempt.step.bot))[
            step_heading(attempt),
            h.p(".rx-text.rx-scroll", tabindex=0, data_key=f"text-{attempt.number}")[_(attempt.step.text)],
        ]

    def status(self) -> Node:
        return self._status.render()

    def side(self) -> Node:
        attempt, rules, open_try = self.attempt, self._viewer.game.rules, self.verdict == "open"
        # The rule of a mistake's reason may name the better move.
        telltale = isinstance(attempt.lesson, SecondTry) and self.verdict != "solved" and not self._hinted
        cited = () if telltale else attempt.step.rules
        if attempt.step.bot and open_try:
            cited = [self._viewer.position.prompt.rule]
        folded = [
            h.details(".rx-rule", data_key=rule, open=bool(attempt.step.bot))[
                h.summary[rules[rule].title], h.p[rules[rule].text]
            ]
            for rule in cited
        ]
        listed = h.details(data_key="list")[h.summary[_("Choose from a list")], self._moves.choices()]
        return self.sheet(
            h.h2[_("More")],
            bool(attempt.step.bot) and not open_try and ScoreSheet(self._stage).table(),
            folded,
            open_try and not attempt.asking and listed,
            self._log.render(),
            key="more",
        )

    def actions(self) -> Node:
        attempt, step, verdict = self.attempt, self.attempt.step, self.verdict
        hint = self._hinted and step.hint and verdict == "open" and h.p(".rx-hint")[_(step.hint)]
        told: Node
        if step.question and attempt.asking:
            choices = [button(_(choice), self.answer, choice) for choice in step.question.choices]
            told, buttons = h.div(".rx-choices")[choices], self._help()
        else:
            told, buttons = {"open": self._open, "solved": self._solved, "missed": self._missed}[verdict]()
        more = button(
            "⋯",
            self.toggle_more,
            kind="rx-more rx-tool",
            aria_label=_("More"),
            aria_expanded=pressed(self._more),
        )
        tools = more, verdict == "open" and BoardControls(self._stage).tool_button("ask")
        return h.div(".rx-verdict-box", aria_live="polite", data_verdict=verdict)[
            h.div(".rx-scroll")[hint, told], h.div(".rx-bar")[buttons, tools]
        ]

    def _help(self) -> Node:
        return self.attempt.step.hint and button(_("Hint"), self.give_hint), button(_("Show me"), self.show)

    def _open(self) -> tuple[Node, Node]:
        again = button(_("Start again"), self.retry)
        if not self.attempt.step.bot:
            return None, (self._help(), again)
        hint = button(_("Hint"), advise, self._stage, disabled=not can_advise(self._stage))
        return None, (
            button(_("Take back"), self._viewer.undo, disabled=not self._viewer.can_undo),
            hint,
            again,
        )

    def _onward(self, main: bool = True) -> Node:
        label, action = self._next()
        return h.button(action, type="button", class_="main" if main else None, data_focus=main)[label]

    def _next(self) -> tuple[str, dict[str, str]]:
        attempt, name, go = self.attempt, name_of(self.attempt.lesson), self.shell.go
        if attempt.number + 1 < len(attempt.lesson.steps):
            return _("Next"), on(self.open_step, attempt.number + 1)
        if kind := self._puzzle():
            return _("Another puzzle"), on(self.puzzle, kind)
        if not name or go.way_back != _("Lessons"):
            return _("Back to {0}").format(go.way_back), on(go.back)
        course = lessons(self.game_id)
        names = [*course, ""]
        following = names[names.index(name) + 1]
        last = not (following and course[following].course == attempt.lesson.course)
        if last and (quiz := self.quiz_of(attempt.lesson.course)):
            return _("Take the quiz"), on(self.quiz, quiz)
        return (_("Next lesson"), on(self.lesson, following)) if following else (_("Finish"), on(go.back))

    def _puzzle(self) -> str:
        kinds = puzzles(self.game_id).items()
        return next((name for name, kind in kinds if kind.title == self.attempt.lesson.title), "")

    def _solved(self) -> tuple[Node, Node]:
        attempt, step = self.attempt, self.attempt.step
        praised = bool(step.goal or step.question or step.done)
        text = _(step.done) if step.done else _("That's it.")
        if isinstance(attempt.lesson, SecondTry):
            made = [node.text for node in attempt.study.node.line()]
            if made[:1] != list(step.solution):
                text = _("Yours is about as good as the expert's move. {0}").format(text)
        buttons = self._onward(), button(_("Explore from here"), self.explore)
        return praised and h.p(".rx-right")["✓ ", text], buttons

    def _missed(self) -> tuple[Node, Node]:
        lesson, step, kind = self.attempt.lesson, self.attempt.step, self._puzzle()
        name = kind and puzzles(self.game_id)[kind].lesson
        text = _(self.attempt.reply) or _("That does not reach the goal. See what it did, then try again.")
        teaching = name and button(_("See the lesson"), self.lesson, name)
        if isinstance(lesson, SecondTry):
            name, text = lesson.teaching, _("The expert found a better move than that.")
            teaching = name and button(_("See the lesson"), self.lesson_at, name, lesson.rule)
        again = button(_("Try again"), self.retry, kind="main", data_focus=True)
        if not step.question:
            return h.p(".rx-wrong")["✕ ", text], (again, button(_("Show me"), self.show), teaching)
        owed = step is lesson.steps[-1] and not kind
        text = _("Not quite. The answer: {0}.").format(_(step.question.answer).rstrip("."))
        told = h.p(".rx-wrong")["✕ ", text, " ", step.done and _(step.done)]
        return told, (again if owed else None, self._onward(not owed), teaching)

    def lesson_at(self, name: str, rule: str) -> None:
        lesson = lessons(self.game_id)[name]
        self.shell.go.learn(Attempt(lesson, step_on(lesson, rule)))

    def open_step(self, number: int) -> None:
        self.shell.go.learn(Attempt(self.attempt.lesson, number))

    def retry(self) -> None:
        self.open_step(self.attempt.number)
        if self.attempt.step.bot:
            self.shell.say_once_stored(Notice(_("The earlier game is under Open."), good=True))

    def give_hint(self) -> None:
        self._hinted = True

    def show(self) -> None:
        attempt = Attempt(self.attempt.lesson, self.attempt.number)
        attempt.given_away = True
        self.shell.go.learn(attempt)
        question = attempt.step.question
        if refusal := attempt.answer(question.answer) if question else attempt.show():
            raise refusal

    def answer(self, choice: str) -> None:
        if refusal := self.attempt.answer(choice):
            raise refusal

    def explore(self) -> None:
        self.shell.go.try_out(self._viewer.from_here())
