"""What happened: one list of turns, which is both the log and the tree. Only a window of it is drawn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

import htpy as h
from htpy import Node

from engines import CHANCE
from engines.core.language import _
from engines.core.phrases import Report
from explorer.panels.browser.markup import button, note
from explorer.panels.shared.panel import Panel, StagePanel
from explorer.play.moments import Moment
from explorer.play.telling import tell, turns_back

TURNS, MOVES = 6, 24
"""So many turns are listed, and so many moves of one, until more are asked for."""
AHEAD, SIBLINGS, ASIDE = 12, 8, 3


def _pointing(reports: Iterable[Report]) -> str | None:
    return "|".join(dict.fromkeys(place for report in reports for place in report.places)) or None


def report_line(panel: Panel, report: Report) -> h.Element:
    """It opens its rule, and lights its places on the board."""
    cited = h.span(".rx-cited")[[panel.cite(rule) for rule in (report.rule, *report.also)]]
    return h.li(data_places=_pointing([report]))[
        panel.rule_button(report.text, report.rule, "rx-line"), cited
    ]


def is_noted(moment: Moment) -> bool:
    return bool(moment.comment or moment.arrows)


class Log(StagePanel):
    """The latest turn is told event by event. An earlier one is a sentence, until it is tapped."""

    _pages = 1
    _opened: frozenset[Moment] = frozenset()

    def render(self) -> Node:
        return h.div(".rx-log", role="log", aria_label=_("What happened"))[self.rows()]

    def rows(self) -> Node:
        turns = list(islice(turns_back(self.viewer.moment), TURNS * self._pages + 1))
        shown = turns[: TURNS * self._pages]
        rows = [self._turn(moves, latest=not number) for number, moves in enumerate(shown)]
        first = self._earlier() if len(turns) > len(shown) else self.opening()
        if not (first or rows):
            return note(_("Each thing that happens is listed here with its rule."))
        return first, rows[::-1]

    def opening(self) -> Node:
        events = self.viewer.start.events
        return bool(events) and h.ul[(report_line(self, event) for event in events)]

    def _earlier(self) -> Node:
        return button(_("Earlier…"), self.show_more, kind="rx-quiet")

    def heading(self, moment: Moment) -> Node:
        return None if moment.broken else (self.dot(moment.turn.seat), h.b[moment.turn_title])

    def _turn(self, moves: Sequence[Moment], latest: bool) -> Node:
        first, shown = moves[0], moves[-MOVES * self._pages :]
        if latest or first in self._opened or any(map(self.stands_out, shown)):
            return h.section(".rx-turn.open", data_key=f"turn-{first.key}", data_current=latest)[
                h.p[self.heading(first)],
                len(shown) < len(moves) and self._earlier(),
                [self.move(each) for each in shown],
            ]
        brief = first.turn.simultaneous or not first.turn_number
        told = "" if brief else tell(self.game, self.viewer.state.players, shown)
        label = self.heading(first), " ", told
        return button(label, self.unfold, first, first.key, kind="rx-turn", aria_expanded="false")

    def stands_out(self, moment: Moment) -> bool:
        """Whether folding its turn away would hide something that was added to the line."""
        return moment.broken or moment.is_edit

    def move(self, moment: Moment) -> Node:
        edited = moment.is_edit and h.li(".rx-note")[_("The position was edited.")]
        lines = [report_line(self, event) for event in moment.events]
        return bool(edited or lines) and h.ul[edited, lines]

    def unfold(self, first: Moment, _key: int) -> None:
        self._opened |= {first}

    def show_more(self) -> None:
        self._pages *= 2


class Story(Log):
    """With each choice as a button that goes there, the other lines beside it, and the moves still to come."""

    def rows(self) -> Node:
        return super().rows(), self._to_come()

    def opening(self) -> Node:
        start = self.viewer.start
        return self.chip(start), super().opening(), self._comment(start)

    def stands_out(self, moment: Moment) -> bool:
        return super().stands_out(moment) or is_noted(moment) or len(_siblings(moment)) > 1

    def move(self, moment: Moment) -> Node:
        return self._with_branches(moment), super().move(moment), self._comment(moment)

    def _comment(self, moment: Moment) -> Node:
        """That of the current move stands below the list, where it is written."""
        return moment != self.viewer.moment and moment.comment and h.p(".rx-remark")[moment.comment[:200]]

    def _to_come(self) -> Iterator[Node]:
        line = [self.viewer.moment]
        while len(line) <= AHEAD and (children := line[-1].children):
            line.append(children[0])
        for _number, group in groupby(line[1:], lambda each: each.turn_number):
            moves = list(group)
            if chips := [chip for move in moves for chip in self._with_branches(move)]:
                yield h.div(".rx-turn.rx-to-come")[self.heading(moves[0]), " ", chips]
        if line[-1].children:
            yield "…"

    def _with_branches(self, moment: Moment) -> Iterator[Node]:
        current, siblings = self.viewer.moment, _siblings(moment)
        if not moment.automatic or siblings[1:] or is_noted(moment) or current in (moment, moment.parent):
            yield self.chip(moment)
        others = [other for other in siblings if other != moment]
        for other in others if len(others) <= SIBLINGS else [others[0], *others[1 - SIBLINGS :]]:
            yield h.div(".rx-aside")[
                _("main line:") if other == siblings[0] else _("or"), " ", self._aside(other)
            ]
        if len(others) > SIBLINGS:
            following = siblings[(siblings.index(moment) + 1) % len(siblings)]
            yield button(_("next variation"), self.go, following, following.key, kind="rx-move")

    def _aside(self, moment: Moment) -> Iterator[Node]:
        for _move in range(ASIDE):
            yield self.chip(moment)
            if not (children := moment.children):
                return
            moment = children[0]
        yield "…"

    def chip(self, moment: Moment) -> Node:
        mover = moment.actor is not None and moment.actor != CHANCE
        return button(
            ("⚠ " if moment.broken and not moment.is_edit else "")
            + moment.words[:60]
            + (" ¶" if is_noted(moment) else ""),
            self.go,
            moment,
            moment.key,
            kind="rx-move auto" if moment.actor == CHANCE else "rx-move",
            style=mover and f"border-color:{self.colour(moment.actor)}",
            title=moment.error or None,
            aria_current=moment == self.viewer.moment and "step",
        )

    def go(self, moment: Moment, _key: int) -> None:
        """A decision is shown with the draws and single options that followed it."""
        if not moment.automatic and moment.parent and not self.viewer.choose_draws:
            while len(children := moment.children) == 1 and children[0].automatic and not is_noted(moment):
                moment = children[0]
        self.viewer.go(moment.id)


def _siblings(moment: Moment) -> list[Moment]:
    return moment.parent.children if moment.parent else [moment]
