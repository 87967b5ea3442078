"""Adding up a finished game: what is on the table goes in, and the itemised sheet comes out."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from engines.core.game import ScoreLine
from engines.core.language import N_, _, naming
from explorer.boards.helper import Entry, Misfilled, Part, Tally, seat_names
from explorer.panels.browser.markup import VALUE, button, note, on, row, table
from explorer.panels.table.sheet import Sheet
from explorer.study.seats import MAX_NAME

KEYS, SEAT_KEYS = range(16), range(1, 5)


def _key(types: str, label: str, title: str | None = None, **more: str | int) -> Node:
    return h.button(type="button", tabindex=-1, data_types=types, aria_label=title, **more)[label]


class ScorePad(Sheet):
    _asked_for = ""
    """The entry that the latest tick has brought up."""

    def render(self) -> Node:
        game, filled = self.game, self.filled
        with naming(()):
            names = [self._name(seat, who) for seat, who in enumerate(seat_names(game, filled))]
        with naming([filled[f"name-{seat}"].strip()[:MAX_NAME] for seat in filled.seats]):
            parts = self.helper.pad(game, filled)
            entries = [entry for part in parts for _title, line in part.rows for entry in line if entry]
            faults = [fault for entry in entries if (fault := entry.fault(filled))]
            result: Node = None
            if not faults:
                try:
                    tally = self.helper.tally(game, filled)
                except Misfilled as fault:
                    faults = [fault]
                else:
                    begun = any(filled[entry.name].strip() for entry in entries)
                    faults = list(tally.doubts)
                    result = self._sheet(tally) if begun else note(_("Nobody has scored yet."))
            return (
                self.choices(),
                h.div(".rx-row.rx-names")[names],
                [self._part(part, faults) for part in parts],
                h.section(".rx-stack.rx-tally", aria_live="polite")[
                    h.h3[_("Score")], result or h.p(".rx-hint")[str(faults[0])]
                ],
                row(
                    button(_("Clear the pad"), self.clear),
                    bool(self.shell.records.get("pad-cleared")) and button(_("Undo"), self.restore),
                ),
                self._keypad(any(part.by_seat for part in parts)),
            )

    def _keypad(self, by_seat: bool) -> Node:
        """`keypad.js` works it, so a tap need not wait for the kernel."""
        seats = (
            h.div(".rx-seat-keys", style=f"--seat: {self.colour(seat)}")[
                h.small[who], [_key(str(n), str(n), f"{who}: {n}", data_seat=seat) for n in SEAT_KEYS]
            ]
            for seat, who in enumerate(seat_names(self.game, self.filled))
        )
        return h.div(".rx-keypad")[
            [_key(str(number), str(number)) for number in KEYS],
            by_seat and seats,
            _key("keyboard", f"{len(KEYS)}+", _("A larger number")),
            _key("erase", "⌫", _("Erase")),
            _key("done", _("Done")),
            _key("row", _("Next row")),
        ]

    def _name(self, seat: int, who: str) -> Node:
        entry = Entry(f"name-{seat}", _("The name of {0}").format(who))
        return h.label[
            self.dot(seat),
            h.input(
                on(self.fill, entry.name, entry, VALUE),
                name=entry.name,
                value=self.filled[entry.name],
                placeholder=who,
                maxlength=MAX_NAME,
                autocomplete="off",
                aria_label=entry.label,
            ),
        ]

    def _head(self, head: str | int) -> Node:
        """A number is a seat."""
        return head if isinstance(head, str) else (self.dot(head), self.game.name("seat", head))

    def _part(self, part: Part, faults: Sequence[Misfilled]) -> Node:
        marked, lines = {name for fault in faults for name in fault.names}, []
        for title, entries in part.rows:
            names = [entry.name for entry in entries if entry]
            cells = [
                h.td[entry and self.field(entry, entry.name in marked, entry.name == self._asked_for)]
                for entry in entries
            ]
            lines.append(h.tr(data_key=f"row-{part.title}-{title}")[h.td[self._head(title)], cells])
            if here := [h.p(".rx-fault")[f"✕ {fault}"] for fault in faults if {*fault.names[-1:]} & {*names}]:
                lines.append(h.tr[h.td(colspan=len(entries) + 1)[here]])
        heads = h.thead[h.tr[h.td, [h.th[self._head(head)] for head in part.headings]]]
        first_seat = part.by_seat and list(part.headings).index(0)
        return h.section(".rx-pad", data_first_seat=first_seat)[
            h.h3[part.title], h.table[heads, h.tbody[lines]]
        ]

    def _line(self, line: ScoreLine) -> list[Node]:
        return [self.rule_button(line.title, line.rule, "rx-line"), *line.points]

    def _sheet(self, tally: Tally) -> Node:
        game, filled = self.game, self.filled
        totals = [sum(line.points[seat] for line in tally.lines) for seat in filled.seats]
        rows: list[list[Node]] = [
            *map(self._line, tally.lines),
            [h.b[_("Total")], *(h.b[total] for total in totals)],
        ]
        if tally.tie_break and totals.count(max(totals)) > 1:
            rows.append(self._line(tally.tie_break))
        verdict = game.say(N_("The win goes to {0:seat+}."), tally.winners)
        return (
            h.div(".rx-sheet")[table(["", *map(self._head, filled.seats)], rows)],
            h.p[h.b[verdict if tally.winners else _("The game is over. Nobody wins.")]],
            [h.p(".rx-hint")[str(doubt)] for doubt in tally.doubts],
        )

    def _names(self) -> list[str]:
        parts = self.helper.pad(self.game, self.filled)
        return [entry.name for part in parts for _title, line in part.rows for entry in line if entry]

    def fill(self, name: str, entry: Entry, value: str) -> None:
        before = self._names() if entry.tick else []
        super().fill(name, entry, value)
        self._asked_for = (
            next((each for each in self._names() if each not in before), "") if name in before else ""
        )

    def clear(self) -> None:
        filled = self.filled
        options = (*self.helper.options(), *self.helper.set_up_options(filled))
        kept = {"players", *(entry.name for entry in options)}
        if erased := {
            name: text for name, text in filled.items() if name not in kept and not name.startswith("name-")
        }:
            self.shell.records.set("pad-cleared", erased)
            self.shell.records.update("pad", **dict.fromkeys(erased))

    def restore(self) -> None:
        """What has been filled in since stays."""
        records = self.shell.records
        since = {name: text for name, text in self.filled.items() if text}
        records.update("pad", **(records.read("pad-cleared", dict[str, str]) or {}) | since)
        records.set("pad-cleared", None)
