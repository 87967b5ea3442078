"""Hints, and the questions that the game can answer about the position."""

from functools import partial
from random import Random
from typing import Any

from engines import CHANCE
from engines.core.language import N_, _
from engines.core.questions import Answer, Question
from engines.core.state import State
from explorer.analysis import ask, hint
from explorer.analysis.bots import Advice
from explorer.panels.log import report_line
from explorer.panels.markup import Html, button, h, note, rule_link, select, table, together
from explorer.panels.pane import Click
from explorer.panels.session import Standpoint
from explorer.panels.tab import Tab

ROWS = 60


class WhatIf(Tab):
    name, title = "what-if", N_("What if")
    _result: tuple[Standpoint, Html] | None = None

    def body(self) -> object:
        session = self.session
        state, result = session.state, self._result
        questions = [self._asking(question) for question in session.game.questions]
        hinting = button(
            _("Hint: what is best?"), "hint", disabled=state.actor in (None, CHANCE) or session.choices_hidden
        )
        if result and result[0] == session.standpoint:
            return h("div.rx-answer", button(_("◂ Ask something else"), "forget", "", "rx-quiet"), result[1])
        return h(
            "div.rx-stack",
            hinting,
            questions,
            session.seat is not None
            and note(_("In a seat's view, answers make up what that seat cannot see.")),
        )

    def _known(self) -> State[Any]:
        """In a seat's view, what it cannot see is dealt anew, so that no answer gives it away."""
        state, seat = self.session.state, self.session.seat
        return state if seat is None else state.imagine(seat, Random(0).randrange)

    def _asking(self, question: Question) -> Html:
        subjects = question.subjects(self._known()) if question.subjects else ()
        about = (
            select("subject", {each: each for each in subjects}, aria_label=_(question.title))
            if subjects
            else None
        )
        return h(
            "form.rx-row",
            h("button", _(question.title), type="submit"),
            about,
            data_do="ask",
            data_arg=question.name,
        )

    def do_forget(self, click: Click) -> None:
        self._result = self.session.marks = None

    def do_ask(self, click: Click) -> None:
        session, here = self.session, self.session.standpoint

        def answered(answer: Answer) -> None:
            self._result, session.marks = (here, _answer(answer)), (here, answer.marks)

        session.start(
            _("Working it out"), partial(ask, self._known(), click.arg, click.text("subject"), 0), answered
        )

    def do_hint(self, click: Click) -> None:
        session, here, state = self.session, self.session.standpoint, self.session.state

        def advised(ranked: list[Advice]) -> None:
            rows = (
                [button(state.game.describe(state, each.move), "play", each.move), f"{each.value:+.1f}"]
                for each in ranked
            )
            self._result = (
                here,
                together(
                    h("p", h("b", _("Best: {0}").format(state.game.describe(state, ranked[0].move)))),
                    h("ul", map(report_line, ranked[0].events)),
                    table([_("Move"), _("Lead")], rows),
                    note(_("The lead is a bot's estimate in points, from what this seat can see.")),
                ),
            )

        session.start(_("Thinking"), partial(hint, state, 0), advised)


def _answer(answer: Answer) -> Html:
    rows = (
        [
            *row.cells,
            (
                row.rule and rule_link(row.rule),
                button(_("Play"), "play", ";".join(row.line)) if row.line else None,
            ),
        ]
        for row in answer.rows[:ROWS]
    )
    kind = (
        _("Estimated from {0} samples, with 95% intervals").format(answer.samples)
        if answer.samples
        else _("Exact")
    )
    return together(
        h("p", h("span.rx-label", kind) if answer.rows or answer.marks else None, " ", answer.summary),
        table([*answer.columns, ""], rows) if answer.rows else None,
        len(answer.rows) > ROWS and note(_("{0} more…").format(len(answer.rows) - ROWS)),
    )
