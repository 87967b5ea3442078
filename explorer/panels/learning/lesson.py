"""The step of a lesson that is being tried."""

import json
from functools import partial

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.analysis import hint
from explorer.analysis.coach.hints import Hints
from explorer.lessons import Attempt
from explorer.lessons.courses import lessons, name_of, puzzles
from explorer.lessons.second_try import SecondTry
from explorer.panels.browser.markup import button, note, on, row
from explorer.panels.learning.course import Learning
from explorer.panels.playing.moves import move_list
from explorer.panels.playing.score import score_sheet
from explorer.panels.screen import Notice


class LessonCard(Learning):
    _hinted: object = None

    def shown(self) -> bool:
        return self.screen.lesson is not None

    @property
    def _attempt(self) -> Attempt:
        assert self.screen.lesson
        return self.screen.lesson

    def render(self) -> Node:
        attempt, rules = self._attempt, self.screen.game.rules
        lesson, step = attempt.lesson, attempt.step
        verdict = "solved" if step.bot and attempt.study.state.actor is None else attempt.verdict
        self._record(verdict)
        count = _("Step {0} of {1}").format(attempt.number + 1, len(lesson.steps)) if lesson.steps[1:] else ""
        choices = step.question.choices if step.question and attempt.asking else ()
        hinted = self._hinted is step and step.hint and verdict == "open"
        # The rule of a mistake's reason may name the better move.
        telltale = isinstance(lesson, SecondTry) and verdict != "solved" and not hinted
        return h.section(".rx-step", data_verdict=verdict, data_guided=bool(step.bot))[
            h.div(
                ".rx-row.rx-small",
                data_reveal=f"{lesson.title} {attempt.number} {step.text[:30]}",
                data_points_at=json.dumps(self._what_matters(verdict)),
                data_stage="hinted" if hinted else verdict,
            )[self._way_back(), h.span(".rx-end.rx-note")[count]],
            h.h2[_(lesson.title)],
            h.p(".rx-text", tabindex=0)[_(step.text)],
            h.div(aria_live="polite")[
                bool(choices)
                and h.div(".rx-choices")[
                    [button(_(choice), self.answer, choice) for choice in choices], self._help_buttons()
                ],
                hinted and h.p(".rx-hint")[_(step.hint)],
                not choices
                and {"open": self._help, "solved": self._solved, "missed": self._missed}[verdict](),
            ],
            [
                h.details(".rx-rule", data_key=rule)[h.summary[rules[rule].title], h.p[rules[rule].text]]
                for rule in step.rules
                if not telltale
            ],
            not choices
            and verdict == "open"
            and h.details(data_key="list")[h.summary[_("Choose from a list")], move_list(self)],
        ]

    @property
    def _from_review(self) -> bool:
        lesson = self._attempt.lesson
        return isinstance(lesson, SecondTry) or lesson is self.screen.recommended

    def _way_back(self) -> Node:
        if self._from_review:
            return button(["◂ ", _("Review")], self.back_to_review, kind="rx-quiet")
        return button(_("◂ Lessons"), self.lesson, "", kind="rx-quiet")

    def back_to_review(self) -> None:
        self.screen.learn(None)
        self.screen.turn_to("explore")
        self.screen.open_tab("review")
        self.screen.resume_review()
        self.screen.errands.append({"kind": "tried"})

    def _record(self, verdict: str) -> None:
        if verdict == "solved" and self._attempt.step is self._attempt.lesson.steps[-1]:
            self.screen.progress.finish(self._attempt.lesson)

    def _what_matters(self, verdict: str) -> list[str]:
        """The spots that a phone brings into view, the first above all: what is pointed at, and later what came of it."""
        study, step = self._attempt.study, self._attempt.step
        pointed = [*(spot for arrow in step.arrows for spot in arrow), *step.focus]
        if verdict == "open" or step.bot:
            return pointed
        events = (event for node in study.node.line()[-20:] for event in study.state_at(node).events)
        ending = ["score:total"] * (study.state.actor is None)
        return list(
            dict.fromkeys(
                [
                    *ending,
                    *pointed[:1] * bool(step.question),
                    *(place for event in events for place in event.places),
                    *pointed,
                ]
            )
        )

    def _help_buttons(self) -> Node:
        step = self._attempt.step
        kind = "rx-quiet" if step.question else ""
        return step.hint and button(_("Hint"), self.give_hint, kind=kind), button(
            _("Show me"), self.show, kind=kind
        )

    def _help(self) -> Node:
        screen, step = self.screen, self._attempt.step
        if not step.bot:
            return row(self._help_buttons(), button(_("Start again"), self.retry, kind="rx-quiet"))
        rule, waiting = screen.game.rules[screen.state.prompt.rule], screen.state.actor != 0
        return (
            note(_("A bot is making its move."))
            if self.match.bot
            else h.p(".rx-hint")[h.b[rule.title, ". "], rule.text],
            row(
                button(_("What would you play?"), self.advise, disabled=waiting),
                button(_("Take back"), self.match.undo),
                button(_("Start again"), self.retry, kind="rx-quiet"),
            ),
        )

    def _onward(self, main: bool = True) -> Node:
        label, action = self._next()
        return h.button(action, type="button", class_="main" if main else None, data_focus=main)[label]

    def _next(self) -> tuple[str, dict[str, str]]:
        attempt, name = self._attempt, name_of(self._attempt.lesson)
        if attempt.number + 1 < len(attempt.lesson.steps):
            return _("Next"), on(self.open_step, attempt.number + 1)
        if self._from_review:
            return _("Back to the review"), on(self.back_to_review)
        if kind := self._puzzle():
            return _("Another puzzle"), on(self.puzzle, kind)
        names = [*lessons(self.screen.game.id), ""]
        following, course = name and names[names.index(name) + 1], attempt.lesson.course
        last = name and not (following and lessons(self.screen.game.id)[following].course == course)
        if last and (quiz := self.quiz_of(course)):
            return _("Take the quiz"), on(self.quiz, quiz)
        label = _("Next lesson") if following else _("Finish") if name else _("Back to the lessons")
        return label, on(self.lesson, following)

    def _puzzle(self) -> str:
        kinds = puzzles(self.screen.game.id).items()
        return next((name for name, kind in kinds if kind.title == self._attempt.lesson.title), "")

    def _solved(self) -> Node:
        step = self._attempt.step
        praised = bool(step.goal or step.question or step.done)
        text = _(step.done) if step.done else _("That's it.")
        if isinstance(self._attempt.lesson, SecondTry):
            made = [node.text for node in self._attempt.study.node.line()]
            if made[:1] != list(step.solution):
                text = _("Yours is about as good as the expert's move. {0}").format(text)
        return (
            praised and h.p(".rx-right")["✓ ", text],
            step.bot and score_sheet(self),
            row(self._onward(), button(_("Explore from here"), self.explore, kind="rx-quiet")),
        )

    def _missed(self) -> Node:
        step, kind = self._attempt.step, self._puzzle()
        name = kind and puzzles(self.screen.game.id)[kind].lesson
        text = _("That is legal, but it does not reach the goal. See what it did, then try again.")
        teaching = name and button(_("See the lesson"), self.lesson, name)
        if isinstance(lesson := self._attempt.lesson, SecondTry):
            name, text = lesson.teaching, _("The expert found a better move than that.")
            teaching = name and button(_("See the lesson"), self.lesson_at, name, lesson.rule)
        again = button(_("Try again"), self.retry, kind="main", data_focus=True)
        if step.question:
            owed = step is self._attempt.lesson.steps[-1] and not kind
            text = _("Not quite. The answer: {0}.").format(_(step.question.answer).rstrip("."))
            return h.p(".rx-wrong")["✕ ", text, " ", step.done and _(step.done)], row(
                again if owed else None, self._onward(not owed), teaching
            )
        return h.p(".rx-wrong")["✕ ", text], row(again, button(_("Show me"), self.show), teaching)

    def open_step(self, number: int) -> None:
        self.screen.learn(Attempt(self._attempt.lesson, number))

    def retry(self) -> None:
        guided = self._attempt.step.bot
        self.open_step(self._attempt.number)
        if guided:
            self.screen.say_once_stored(Notice(_("The earlier game is under Open."), good=True))

    def give_hint(self) -> None:
        self._hinted = self._attempt.step

    def show(self) -> None:
        self.retry()
        if question := self._attempt.step.question:
            self.answer(question.answer)
        elif refusal := self._attempt.show():
            raise refusal

    def answer(self, choice: str) -> None:
        if refusal := self._attempt.answer(choice):
            raise refusal

    def advise(self) -> None:
        screen, state = self.screen, self.screen.state

        def advised(ranked: Hints) -> None:
            if screen.state == state:
                screen.point_out(screen.place, ranked[0].move, ranked[0].events)
                told = " ".join(event.text for event in ranked[0].events[:3])
                why = ranked.reason
                parts = (told or _("A bot would play this."), ranked.verdict or (why.text if why else ""))
                rule = why.rule if why and not ranked.verdict else None
                screen.notice = Notice(" ".join(filter(None, parts)), rule, True, str(ranked[0].move))

        screen.start(_("Thinking"), partial(hint, state, 0), advised)

    def explore(self) -> None:
        """The game that is being reviewed stays a click away, with its review."""
        screen = self.screen
        left = (screen.left or screen.explored.study) if self._from_review else None
        screen.open(screen.study.from_here())
        screen.left = left
