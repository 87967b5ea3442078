"""An edition's values as fields, each with its source, and with the cause beside it if it is refused."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from engines.core.editions import Value
from engines.core.game import Game
from engines.core.language import _
from explorer.boards.corrector import Corrector
from explorer.panels.box.drafts import Drafts
from explorer.panels.browser.markup import select

WIDEST, FEW = 60, 6


class Form(NamedTuple):
    mine: Game[Any]
    corrector: Corrector
    drafts: Drafts
    does: Mapping[str, str]

    def cards(self, values: Sequence[Value]) -> Node:
        """For the few rows behind a spot."""
        return [
            h.section(".rx-values")[
                h.h3[title],
                [h.label[h.span[self._title(value)], self._cell(value, title)] for value in cells],
                self._faults(cells),
            ]
            for title, cells in self._rows(values)
        ]

    def grid(self, values: Sequence[Value]) -> Node:
        """For a whole table."""
        if len({value.row for value in values}) <= FEW:
            return self.cards(values)
        heads = {value.field: self._title(value) for value in values}
        lines = []
        for title, cells in self._rows(values):
            by_field = {value.field: self._cell(value, title) for value in cells}
            key, faults = cells[0].row, self._faults(cells)
            lines.append(
                h.tr(data_key=key)[h.th(scope="row")[title], [h.td[by_field.get(name)] for name in heads]]
            )
            if faults:
                lines.append(h.tr(data_key=f"{key}-faults")[h.td(colspan=len(heads) + 1)[faults]])
        return h.table[h.thead[h.tr[h.td, (h.th[head] for head in heads.values())]], h.tbody[lines]]

    def _rows(self, values: Sequence[Value]) -> list[tuple[str, list[Value]]]:
        rows = groupby(values, lambda value: (value.table, value.row))
        return [(self.corrector.row_title(self.mine, *key), list(cells)) for key, cells in rows]

    def _title(self, value: Value) -> str:
        return _(self.corrector.field(value.table, value.field).title)

    def _faults(self, cells: list[Value]) -> list[Node]:
        faults = ((value, self.drafts.faults.get(value[:3])) for value in cells)
        return [
            h.p(".rx-fault", role="alert")[f"✕ {self._title(value)}: {why}"] for value, why in faults if why
        ]

    def _cell(self, value: Value, row_title: str) -> Node:
        text, name = self.drafts.text(self.mine, value), f"{value.row}.{value.field}"
        choices = self.corrector.field(value.table, value.field).choices
        choices = {word: _(title) for word, title in choices.items()}
        if isinstance(value.value, bool):
            choices = {"true": _("Yes"), "false": _("No")}
        named: dict[str, Any] = {
            "aria_label": f"{row_title}, {self._title(value)}",
            "aria_invalid": value[:3] in self.drafts.faults and "true",
        }
        if text in choices:
            control: Node = select(name, choices, text, self.does, **named)
        else:
            number = isinstance(value.value, int)
            control = h.input(
                self.does,
                name=name,
                value=text,
                size=2 if number else min(max(len(str(value.value)), 9), WIDEST),
                inputmode=number and "numeric",
                autocomplete="off",
                autocapitalize="words" if value.field == "name" else "none",
                **named,
            )
        source = _("not used yet") if value[:3] in self.drafts.texts else _(value.label)
        return h.span(".rx-cell")[control, h.small(f".rx-{value.label}")[source]]
