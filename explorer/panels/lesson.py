"""The step of a lesson that is being tried."""

from functools import partial

from engines.core.language import _
from explorer.analysis import hint
from explorer.analysis.bots import Advice
from explorer.lessons import Attempt, lessons
from explorer.lessons.courses import puzzles
from explorer.panels.course import Learning
from explorer.panels.markup import Html, button, h, note, together
from explorer.panels.moves import move_list
from explorer.panels.pane import Click
from explorer.panels.score import score_sheet
from explorer.panels.session import Notice
from explorer.study import Study


class LessonCard(Learning):
    _hinted: object = None

    def shown(self) -> bool:
        return self.session.lesson is not None

    @property
    def _attempt(self) -> Attempt:
        assert self.session.attempt
        return self.session.attempt

    def _names(self) -> tuple[str, str]:
        """This lesson's name and the next one's, if it is one of ours."""
        names = list(course := lessons(self.session.game.id))
        place = next((n for n, name in enumerate(names) if course[name] is self._attempt.lesson), None)
        return ("", "") if place is None else (names[place], "".join(names[place + 1 : place + 2]))

    def render(self) -> Html:
        attempt, rules = self._attempt, self.session.game.rules
        lesson, step = attempt.lesson, attempt.step
        verdict = "solved" if step.bot and attempt.study.state.actor is None else attempt.verdict
        self._record(verdict)
        count = (
            _("Step {0} of {1}").format(attempt.number + 1, len(lesson.steps))
            if len(lesson.steps) > 1
            else ""
        )
        choices = step.question.choices if step.question and verdict == "open" else ()
        return h(
            "section.rx-step",
            h(
                "div.rx-row.rx-small",
                button(_("◂ Lessons"), "lesson", "", "rx-quiet"),
                h("span.rx-end.rx-note", count),
                data_reveal=f"{lesson.title} {attempt.number}",
            ),
            h("h2", _(lesson.title)),
            h("p.rx-text", _(step.text), tabindex=0),
            h(
                "div.rx-choices",
                (button(_(choice), "answer", number) for number, choice in enumerate(choices)),
            ),
            h("p.rx-hint", _(step.hint))
            if self._hinted is step and step.hint and verdict == "open"
            else None,
            h(
                "div",
                {"open": self._help, "solved": self._solved, "missed": self._missed}[verdict](),
                aria_live="polite",
            ),
            (
                h("details.rx-rule", h("summary", rules[rule].title), h("p", rules[rule].text), data_key=rule)
                for rule in step.rules
            ),
            None
            if choices or verdict != "open"
            else h("details", h("summary", _("Choose from a list")), move_list(self.session, None)),
            data_verdict=verdict,
        )

    def _record(self, verdict: str) -> None:
        attempt, name, done = self._attempt, self._names()[0], self.session.stored.setdefault("done", [])
        if verdict == "solved" and attempt.step is attempt.lesson.steps[-1] and name and name not in done:
            done.append(name)
            self.session.tell({"kind": "done", "lesson": name})

    def _help(self) -> Html:
        session, step = self.session, self._attempt.step
        if not step.bot:
            return h(
                "div.rx-row",
                step.hint and button(_("Hint"), "hint"),
                button(_("Show me"), "show"),
                button(_("Start again"), "retry", "", "rx-quiet"),
            )
        rule = session.game.rules[session.state.prompt.rule]
        waiting = session.state.actor != 0
        return together(
            h("p.rx-hint", h("b", rule.title, ". "), rule.text)
            if not waiting
            else note(_("A bot is making its move.")),
            h(
                "div.rx-row",
                button(_("What would you play?"), "advise", disabled=waiting),
                button(_("Take back"), "take_back"),
            ),
        )

    def _onward(self) -> object:
        attempt, (name, following) = self._attempt, self._names()
        if attempt.number + 1 < len(attempt.lesson.steps):
            return button(_("Next"), "next", "", "main", data_focus=True)
        if kind := self._puzzle():
            return button(_("Another puzzle"), "puzzle", kind, "main", data_focus=True)
        label = _("Next lesson") if following else _("Finish") if name else _("Back to the lessons")
        return button(label, "lesson", following, "main", data_focus=True)

    def _puzzle(self) -> str:
        kinds = puzzles(self.session.game.id).items()
        return next((name for name, kind in kinds if kind.title == self._attempt.lesson.title), "")

    def _solved(self) -> Html:
        step = self._attempt.step
        asked = step.goal or step.question
        praise = (
            h("p.rx-right", "✓ ", _(step.done) if step.done else _("That's it."))
            if asked or step.done
            else None
        )
        explore = button(_("Explore from here"), "explore", "", "rx-quiet")
        return together(
            praise, score_sheet(self.session) if step.bot else None, h("div.rx-row", self._onward(), explore)
        )

    def _missed(self) -> Html:
        step, kind = self._attempt.step, self._puzzle()
        teaching = (
            button(_("See the lesson"), "lesson", puzzles(self.session.game.id)[kind].lesson)
            if kind
            else None
        )
        if step.question:
            text = _("Not quite. The answer: {0}.").format(_(step.question.answer).rstrip("."))
            return together(
                h("p.rx-wrong", "✕ ", text, " ", step.done and _(step.done)),
                h("div.rx-row", self._onward(), teaching),
            )
        return together(
            h(
                "p.rx-wrong",
                "✕ ",
                _("That is legal, but it does not reach the goal. See what it did, then try again."),
            ),
            h(
                "div.rx-row",
                button(_("Try again"), "retry", "", "main", data_focus=True),
                button(_("Show me"), "show"),
                teaching,
            ),
        )

    def do_retry(self, click: Click) -> None:
        self.session.learn(Attempt(self._attempt.lesson, self._attempt.number))

    def do_next(self, click: Click) -> None:
        lesson = self._attempt.lesson
        self.session.learn(Attempt(lesson, min(self._attempt.number + 1, len(lesson.steps) - 1)))

    def do_hint(self, click: Click) -> None:
        self._hinted = self._attempt.step

    def do_show(self, click: Click) -> None:
        self.do_retry(click)
        step = self._attempt.step
        if step.question:
            self._attempt.answer(step.question.answer)
        elif refusal := self._attempt.show():
            raise refusal

    def do_answer(self, click: Click) -> None:
        if (question := self._attempt.step.question) and self._attempt.verdict == "open":
            self._attempt.answer(question.choices[click.number() % len(question.choices)])

    def do_advise(self, click: Click) -> None:
        session, state = self.session, self.session.state

        def advised(ranked: list[Advice]) -> None:
            if session.state == state:
                told = " ".join(event.text for event in ranked[0].events[:3])
                session.notice = Notice(
                    told or _("A bot would play this."), good=True, move=str(ranked[0].move)
                )

        session.start(_("Thinking"), partial(hint, state, 0), advised)

    def do_take_back(self, click: Click) -> None:
        study = self._attempt.study
        mine = [node for node in study.node.line() if node.actor == 0]
        if mine and mine[-1].parent:
            self.session.go(mine[-1].parent)

    def do_explore(self, click: Click) -> None:
        self.session.open(Study(self.session.state))
        self.session.tell({"kind": "address", "fragment": ""})
