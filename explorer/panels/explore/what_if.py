"""Hints, and the questions that the game can answer about the position."""

from functools import partial

import htpy as h
from htpy import Node

from engines.core.language import _
from engines.core.questions import Answer, Question
from explorer.analysis import ask, hint
from explorer.analysis.coach.hints import Hints
from explorer.panels.browser.markup import FIELDS, Fields, button, note, on, select, submit, table
from explorer.panels.shared.advice import can_advise
from explorer.panels.shared.panel import StagePanel
from explorer.panels.shared.story import report_line
from explorer.play.moments import Moment
from explorer.play.sight import NOBODY

ROWS = 60
COLUMNS = 4
"""A table of more does not fit the panel."""


def _records(head: list[str], rows: list[list[Node]]) -> Node:
    """Each row as a block that wraps, with the column's title over each cell."""
    blocks = ([h.span[h.small[title], cell] for title, cell in zip(head, row, strict=True)] for row in rows)
    return h.ul(".rx-records")[(h.li[block] for block in blocks)]


class Questions(StagePanel):
    _result: tuple[Moment, str, Answer | Hints] | None = None

    @property
    def result(self) -> Answer | Hints | None:
        """An answer in words holds only at the move, in the view and in the language in which it was asked."""
        asked = self._result
        return asked[2] if asked and asked[:2] == (self.viewer.moment, self.shell.language) else None

    def render(self) -> Node:
        if self.viewer.seat == NOBODY:
            return note(self.viewer.why_hidden())
        if (result := self.result) is not None:
            told = self._answer(result) if isinstance(result, Answer) else self._advice(result)
            return h.div(".rx-answer")[
                button(_("◂ Ask something else"), self.forget, kind="rx-quiet"),
                told,
                self.stage.clocks_wait and note(_("Time stands still until you move.")),
            ]
        return h.div(".rx-stack")[
            button(_("Hint: what is best?"), self.hint, disabled=not can_advise(self.stage)),
            [self._asking(question) for question in self.game.questions],
            self.viewer.seat is not None
            and note(_("In a seat's view, answers use only what that seat can see.")),
        ]

    def _asking(self, question: Question) -> Node:
        state = self.viewer.position
        subjects = (
            {each: state.game.my_box.with_names(each) for each in question.subjects(state)}
            if question.subjects
            else {}
        )
        return h.form(".rx-row", on(self.ask, question.name, FIELDS))[
            submit(_(question.title), ""),
            bool(subjects) and select("subject", subjects, aria_label=_(question.title)),
        ]

    def _answer(self, answer: Answer) -> Node:
        rows: list[list[Node]] = [
            [
                *row.cells,
                (row.rule and self.cite(row.rule), bool(row.line) and self.play_button(_("Play"), *row.line)),
            ]
            for row in answer.rows[:ROWS]
        ]
        kind = h.span(".rx-label")[answer.accuracy]
        laid_out = _records if len(answer.columns) > COLUMNS else table
        return (
            h.p[bool(answer.rows or answer.marks) and kind, " ", answer.summary],
            bool(answer.doubt) and h.p[h.b[answer.doubt]],
            bool(rows) and laid_out([*answer.columns, ""], rows),
            len(answer.rows) > ROWS and note(_("{0} more…").format(len(answer.rows) - ROWS)),
        )

    def _advice(self, ranked: Hints) -> Node:
        described = partial(self.game.describe, self.viewer.position)
        rows: list[list[Node]] = [
            [self.play_button(described(each.move), each.move), f"{ranked[0].value - each.value:.1f}"]
            for each in ranked
        ]
        events = [report_line(self, event) for event in ranked[0].events]
        return (
            h.p[h.b[_("Best: {0}").format(described(ranked[0].move))]],
            h.p[ranked.reason.text, self.cite(ranked.reason.rule)] if ranked.reason else None,
            ranked.verdict and h.p[ranked.verdict],
            table([_("Move"), _("Points lost")], rows),
            note(_("Against the best move, as the expert estimates it from what this seat can see.")),
            bool(events) and (h.h3[_("What the best move leads to")], h.ul[events]),
        )

    def show(self, moment: Moment, result: Answer | Hints) -> None:
        self._result = moment, self.shell.language, result
        self.mark_board()

    def mark_board(self) -> None:
        if isinstance(result := self.result, Answer):
            self.stage.lay_over(self.viewer.moment, result.marks)
        elif result:
            self.stage.point_out(self.viewer.moment, result[0].move, result[0].events)

    def forget(self) -> None:
        self._result = None
        self.stage.clear()

    def ask(self, question: str, fields: Fields) -> None:
        moment = self.viewer.moment
        work = partial(ask, moment.state, question, fields["subject"], 0, seat=moment.seen_by)
        self.stage.consult(_("Working it out"), work, partial(self.show, moment))

    def hint(self) -> None:
        moment = self.viewer.moment
        self.stage.consult(_("Thinking"), partial(hint, moment.state, 0), partial(self.show, moment))
