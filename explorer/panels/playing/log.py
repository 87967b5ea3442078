"""What happened, in plain words. Each line opens its rule."""

import htpy as h
from htpy import Node as Html
from ipywidgets import Layout

from engines.core.language import _, spoken
from engines.core.phrases import Report
from explorer.panels.browser.markup import note, remembered
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.screen import Screen, Shown
from explorer.play.sight import Sight
from explorer.study import Node

MOVES_SHOWN = 24


def report_line(panel: Panel, report: Report) -> h.Element:
    cited = [panel.cite(rule) for rule in (report.rule, *report.also)]
    return h.li[panel.rule_button(report.text, report.rule, "rx-line"), cited]


class LogPanel(Panel):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._lines = remembered(self._lines_of, 4 * MOVES_SHOWN)

    def shown(self) -> bool:
        return self.screen.at_the_board

    def _lines_of(self, node: Node, sight: Sight, language: str) -> Html:
        edited = node.edit is not None and h.li(".rx-note")[_("The position was edited.")]
        return edited, [report_line(self, each) for each in sight.events(self.screen.study.state_at(node))]

    def render(self) -> Html:
        """In order. The style sheet keeps the end in sight."""
        turns: list[list[Html]] = [[]]
        node: Node | None = self.screen.study.node
        sight = self.match.sight
        for _move in range(MOVES_SHOWN):
            if node is None or node.error:
                break
            turns[-1].insert(0, self._lines(node, sight, spoken()))
            if not node.automatic:
                turns.append([])
            node = node.parent
        lists = [h.ul[lines] for lines in reversed(turns) if any(lines)]
        body = lists or note(_("Each thing that happens is listed here with its rule."))
        return (
            h.h2[_("What happened")],
            h.div(".rx-scroll", tabindex=0, role="log", aria_label=_("What happened"))[h.div[body]],
        )


class Log(Pane):
    """What happened in a match, each line with its rule."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "log", [LogPanel], layout)
