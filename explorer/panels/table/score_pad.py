"""Adding up a finished game: what is on the table goes in, and the itemised sheet comes out."""

import htpy as h
from htpy import Node

from engines import BadInput
from engines.core.game import ScoreLine
from engines.core.language import N_, _
from explorer.boards.helper import Part, Tally, seat_names
from explorer.panels.browser.markup import button, note, row, table
from explorer.panels.table.sheet import Sheet


class ScorePad(Sheet):
    _cleared: dict[str, str] | None = None

    def render(self) -> Node:
        game, filled = self.screen.game, self.screen.filled
        try:
            result = self._sheet(self.helper.tally(game, filled))
        except BadInput as error:
            result = h.p(".rx-hint")[str(error)]
        return (
            self.choices(),
            map(self._part, self.helper.pad(game, filled)),
            h.section(".rx-stack.rx-tally", aria_live="polite")[h.h3[_("Score")], result],
            row(
                button(_("Clear the pad"), self.clear),
                bool(self._cleared) and button(_("Undo"), self.restore),
            ),
        )

    def _part(self, part: Part) -> Node:
        rows = ([title, *(entry and self.field(entry) for entry in entries)] for title, entries in part.rows)
        return h.section(".rx-pad")[h.h3[part.title], table(["", *part.headings], rows)]

    def _line(self, line: ScoreLine) -> list[Node]:
        return [self.rule_button(line.title, line.rule, "rx-line"), *line.points]

    def _sheet(self, tally: Tally) -> Node:
        game, filled = self.screen.game, self.screen.filled
        totals = [sum(line.points[seat] for line in tally.lines) for seat in filled.seats]
        rows: list[list[Node]] = [
            *map(self._line, tally.lines),
            [h.b[_("Total")], *(h.b[total] for total in totals)],
        ]
        if not any(totals):
            return note(_("Nobody has scored yet."))
        if tally.tie_break and totals.count(max(totals)) > 1:
            rows.append(self._line(tally.tie_break))
        verdict = game.say(N_("The win goes to {0:seat+}."), tally.winners)
        return h.div(".rx-sheet")[table(["", *seat_names(game, filled)], rows)], h.p[h.b[verdict]]

    def clear(self) -> None:
        filled = self.screen.filled
        self._cleared = dict(filled)
        for name in filled.keys() - {"players", *(entry.name for entry in self.helper.options())}:
            del filled[name]
        self.keep()

    def restore(self) -> None:
        self.screen.filled.update(self._cleared or {})
        self._cleared = None
        self.keep()
