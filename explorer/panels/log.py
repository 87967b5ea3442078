"""What happened, in plain words. Each line opens its rule."""

from functools import lru_cache

from engines.core.language import _, spoken
from engines.core.phrases import Report
from explorer.panels.markup import Html, button, h, note, rule_link, together
from explorer.panels.pane import Panel
from explorer.panels.session import Session
from explorer.study import Node

MOVES_SHOWN = 24


def report_line(report: Report) -> Html:
    return h(
        "li", button(report.text, "rule", report.rule, "rx-line"), map(rule_link, (report.rule, *report.also))
    )


class Log(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lines = lru_cache(maxsize=4 * MOVES_SHOWN)(self._lines_of)

    def shown(self) -> bool:
        return self.session.at_the_board

    def _lines_of(self, node: Node, seat: int | None, language: str) -> Html:
        edited = h("li.rx-note", _("The position was edited.")) if node.edit is not None else None
        return together(edited, map(report_line, self.session.study.state_at(node).events_for(seat)))

    def render(self) -> Html:
        """In order. The style sheet keeps the end in sight."""
        turns: list[list[Html]] = [[]]
        node: Node | None = self.session.study.node
        for _move in range(MOVES_SHOWN):
            if node is None or node.error:
                break
            turns[-1].insert(0, self._lines(node, self.session.seat, spoken()))
            if not node.automatic:
                turns.append([])
            node = node.parent
        lists = [h("ul", lines) for lines in reversed(turns) if any(lines)]
        body = lists or note(_("Each thing that happens is listed here with its rule."))
        return together(
            h("h2", _("What happened")),
            h("div.rx-scroll", h("div", body), tabindex=0, role="log", aria_label=_("What happened")),
        )
