"""Hints, and the questions that the game can answer about the position."""

from functools import partial
from typing import Any

import htpy as h
from htpy import Node
from ipywidgets import Layout
from traitlets import Instance

from engines import CHANCE
from engines.core.language import N_, _
from engines.core.questions import Answer, Question
from engines.core.state import State
from explorer.analysis import ask, hint
from explorer.analysis.coach.hints import Hints
from explorer.panels.browser.markup import FIELDS, Fields, button, note, on, select, submit, table
from explorer.panels.pane import Pane
from explorer.panels.panel import Tab
from explorer.panels.playing.log import report_line
from explorer.panels.screen import Place, Shown

ROWS = 60
COLUMNS = 4
"""A table of more does not fit the panel."""


def _records(head: list[str], rows: list[list[Node]]) -> Node:
    """Each row as a block that wraps, with the column's title over each cell."""
    blocks = ([h.span[h.small[title], cell] for title, cell in zip(head, row, strict=True)] for row in rows)
    return h.ul(".rx-records")[(h.li[block] for block in blocks)]


class WhatIfPanel(Tab):
    name, title = "what-if", N_("What if")
    _result: tuple[Place, Answer | Hints] | None = None

    @property
    def result(self) -> Answer | Hints | None:
        asked = self._result
        return asked[1] if asked and asked[0] == self.screen.place else None

    def body(self) -> Node:
        state, sight = self.screen.state, self.match.sight
        if (result := self.result) is not None:
            told = self._answer(result) if isinstance(result, Answer) else self._advice(result)
            return h.div(".rx-answer")[
                button(_("◂ Ask something else"), self.forget, kind="rx-quiet"),
                told,
                self.screen.clocks_wait and note(_("Time stands still until you move.")),
            ]
        hopeless, known = state.actor in (None, CHANCE) or not sight.sees_choices(state), sight.known(state)
        return h.div(".rx-stack")[
            button(_("Hint: what is best?"), self.hint, disabled=hopeless),
            [self._asking(question, known) for question in state.game.questions],
            sight.seat is not None and note(_("In a seat's view, answers use only what that seat can see.")),
        ]

    def _asking(self, question: Question, state: State[Any]) -> Node:
        subjects = (
            {each: state.game.renamed(each) for each in question.subjects(state)} if question.subjects else {}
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
        kind = h.span(".rx-label")[answer.standing]
        laid_out = _records if len(answer.columns) > COLUMNS else table
        return (
            h.p[bool(answer.rows or answer.marks) and kind, " ", answer.summary],
            bool(answer.doubt) and h.p[h.b[answer.doubt]],
            bool(rows) and laid_out([*answer.columns, ""], rows),
            len(answer.rows) > ROWS and note(_("{0} more…").format(len(answer.rows) - ROWS)),
        )

    def _advice(self, ranked: Hints) -> Node:
        described = partial(self.screen.game.describe, self.screen.state)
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

    def show(self, place: Place, result: Answer | Hints) -> None:
        self._result = place, result
        self.screen.marks = (place, result.marks) if isinstance(result, Answer) else None
        if not isinstance(result, Answer):
            self.screen.point_out(place, result[0].move, result[0].events)

    def forget(self) -> None:
        self._result = self.screen.marks = self.screen.arrows = self.screen.consulting = None

    def ask(self, question: str, fields: Fields) -> None:
        work = partial(ask, self.screen.state, question, fields["subject"], 0, seat=self.match.sight.seat)
        self.screen.start(_("Working it out"), work, partial(self.show, self.screen.place))

    def hint(self) -> None:
        self.screen.start(
            _("Thinking"), partial(hint, self.screen.state, 0), partial(self.show, self.screen.place)
        )


class WhatIf(Pane):
    """A game's questions, and the answer to the latest. It marks the boards of the same match."""

    answer = Instance(Answer, allow_none=True, read_only=True)
    """The answer on show. It goes when the position changes."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "what-if", [WhatIfPanel], layout)

    @property
    def _panel(self) -> WhatIfPanel:
        assert isinstance(self.panels[0], WhatIfPanel)
        return self.panels[0]

    def ask(self, question: str, subject: str = "") -> Answer:
        """Ask as a click would, and wait for the answer."""
        place = self.screen.place
        answer = ask(self.screen.state, question, subject, seat=self.screen.match.sight.seat)
        self.screen.act(lambda: self._panel.show(place, answer))
        return answer

    def refresh(self) -> None:
        super().refresh()
        result = self._panel.result
        self.set_trait("answer", result if isinstance(result, Answer) else None)
