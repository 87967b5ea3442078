"""What happened, turn by turn, in plain words. Each line opens its rule, and lights its places on the board."""

from collections.abc import Iterable
from itertools import islice

import htpy as h
from htpy import Node as Html
from ipywidgets import Layout

from engines.core.language import _
from engines.core.phrases import Report
from explorer.panels.browser.markup import button, note, remembered
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.playing.turns import Voice, heading, summary, voice_of
from explorer.panels.screen import Screen, Shown
from explorer.study import Node
from explorer.study.turns import turns_back

TURNS = 8
MOVES = 30
"""Of one turn, until more are asked for."""


def _pointing(reports: Iterable[Report]) -> str | None:
    return "|".join(dict.fromkeys(place for report in reports for place in report.places)) or None


def report_line(panel: Panel, report: Report) -> h.Element:
    cited = h.span(".rx-cited")[[panel.cite(rule) for rule in (report.rule, *report.also)]]
    return h.li(data_places=_pointing([report]))[
        panel.rule_button(report.text, report.rule, "rx-line"), cited
    ]


class LogPanel(Panel):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._lines = remembered(self._lines_of, 8 * MOVES)
        self._turn = remembered(self._turn_of, 8 * TURNS)
        self._pages = 1

    def shown(self) -> bool:
        return self.screen.at_the_board

    def _events(self, node: Node) -> tuple[Report, ...]:
        return self.match.sight.events(self.screen.study.state_at(node))

    def _lines_of(self, node: Node, voice: Voice) -> Html:
        edited = node.edit is not None and h.li(".rx-note")[_("The position was edited.")]
        return edited, [report_line(self, event) for event in self._events(node)]

    def _turn_of(self, moves: tuple[Node, ...], cut: bool, is_open: bool, voice: Voice) -> Html:
        lines = [self._lines(node, voice) for node in moves]
        places = None if is_open else _pointing(event for node in moves for event in self._events(node))
        return h.details(".rx-turn", open=is_open, data_key=f"{moves[0].turn}-{is_open}")[
            h.summary(data_places=places)[heading(self, moves[0]), " ", summary(self, moves)],
            h.ul[cut and h.li[self._earlier()], lines],
        ]

    def _earlier(self) -> Html:
        return button(_("Earlier…"), self.show_more, kind="rx-quiet")

    def render(self) -> Html:
        """In order, with the latest turn open. The style sheet keeps the end in sight."""
        study, voice, most = self.screen.study, voice_of(self), MOVES * self._pages
        turns = list(islice(turns_back(study.node), TURNS * self._pages + 1))
        turns = [
            moves
            for moves in turns
            if not any(node.error or (node.parent and node.parent.error) for node in moves)
        ]
        parts = [
            self._turn(tuple(moves[-most:]), len(moves) > most, not number, voice)
            for number, moves in enumerate(turns[: TURNS * self._pages])
        ]
        asking = self.screen.lesson and self.screen.lesson.asking  # What led up to a question may answer it.
        start = None if asking else self._lines(study.root, voice)
        first = self._earlier() if len(turns) > len(parts) else start and h.ul[start]
        body = (
            (first, parts[::-1])
            if first or parts
            else note(_("Each thing that happens is listed here with its rule."))
        )
        return (
            h.h2[_("What happened")],
            h.div(".rx-scroll", tabindex=0, role="log", aria_label=_("What happened"))[h.div[body]],
        )

    def show_more(self) -> None:
        self._pages *= 2


class Log(Pane):
    """What happened in a match, each line with its rule."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "log", [LogPanel], layout)
