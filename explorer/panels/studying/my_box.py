"""Correcting component values from one's own copy of the game."""

import json
from typing import Any

import htpy as h
from htpy import Node

import engines
from engines import BadInput
from engines.core.editions import Value
from engines.core.errors import quoted
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.browser.markup import (
    FIELDS,
    VALUE,
    Fields,
    button,
    labelled,
    note,
    on,
    select,
    submit,
    table,
)
from explorer.panels.keeping.opening import change_box
from explorer.panels.panel import Tab
from explorer.panels.screen import Screen
from explorer.study.files import dumps


def _is_plain_list(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(item, str | int) and "," not in str(item) for item in value
    )


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return value
    return ", ".join(map(str, value)) if _is_plain_list(value) else json.dumps(value, ensure_ascii=False)


def _typed(text: str, old: Value) -> Any:
    """A cell's text as the same kind of value as it held."""
    if isinstance(old.value, str):
        return text
    if _is_plain_list(old.value) and not text.startswith("["):
        items = [item.strip() for item in text.split(",") if item.strip()]
        words = any(isinstance(item, str) for item in old.value)
        return [
            int(item) if not words and item.isascii() and item.isdigit() and len(item) < 9 else item
            for item in items
        ]
    try:
        return json.loads(text[:5000].lower() if isinstance(old.value, bool) else text[:5000])
    except (ValueError, RecursionError):
        place = f"{old.table}.{old.row}.{old.field}"
        raise BadInput(f"{place}: {quoted(text)} is not written like {quoted(_shown(old.value))}.") from None


class MyBox(Tab):
    name, title = "my-box", N_("My box")

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._table = ""
        self._drafts: dict[tuple[str, str, str], str] = {}
        """What is typed but not yet used, by table, row and field."""

    def _text(self, value: Value) -> str:
        return self._drafts.get(value[:3], _shown(value.value))

    def _values(self) -> list[Value]:
        edition = self.screen.game.edition
        self._table = self._table or min(edition.stand_in_tables, default=next(iter(edition.titles()), ""))
        return [value for value in edition.values() if value.table == self._table]

    def _cell(self, value: Value | None) -> Node:
        if value is None:
            return None
        text, name = self._text(value), f"{value.row}.{value.field}"
        field = h.input(
            on(self.draft, FIELDS), name=name, value=text, size=min(max(len(text), 3), 40), aria_label=name
        )
        return h.div(".rx-cell")[field, h.small(f".rx-{value.label}")[_(value.label)]]

    def body(self) -> Node:
        values = self._values()
        fields = list(dict.fromkeys(value.field for value in values))
        by_row: dict[str, dict[str, Value]] = {}
        for value in values:
            by_row.setdefault(value.row, {})[value.field] = value
        rows = ([row, *(self._cell(cells.get(field)) for field in fields)] for row, cells in by_row.items())
        titles = {name: _(title) for name, title in self.screen.game.edition.titles().items()}
        tools = (
            submit(_("Use these values")),
            button(_("Save the file"), self.save_box, FIELDS),
            button(_("Forget mine"), self.forget),
        )
        return (
            note(_("Type in the values from your own copy. They travel inside your studies and links.")),
            labelled(_("Components"), select("table", titles, self._table, on(self.open_table, VALUE))),
            h.form(on(self.use, FIELDS), data_key=self._table)[
                h.div(".rx-row.rx-sticky")[tools], table(["", *fields], rows)
            ],
        )

    def open_table(self, name: str) -> None:
        self._table = one_of(name, self.screen.game.edition.titles(), "table")

    def draft(self, fields: Fields) -> None:
        for value in self._values():
            text = fields.get(f"{value.row}.{value.field}", self._text(value)).strip()
            self._drafts.pop(value[:3], None)
            if text != _shown(value.value):
                self._drafts[value[:3]] = text

    def use(self, fields: Fields) -> None:
        """The values that the browser keeps, under those of the open study, under those just typed."""
        self.draft(fields)
        game = self.screen.game
        data = engines.load(game.id, self.screen.stored.get("box")).edition.data()
        data["base"] = game.edition.base
        for value in game.edition.values():
            text = self._drafts.get(value[:3])
            if text is not None or value.label == "owner":
                row = data["values"].setdefault(value.table, {}).setdefault(value.row, {})
                row[value.field] = value.value if text is None else _typed(text, value)
        change_box(self.screen, engines.load(game.id, data, game.rulings))
        self._drafts.clear()

    def save_box(self, fields: Fields) -> None:
        self.use(fields)
        self.screen.download(f"my-{self.screen.game.id}.edition.json", dumps(self.screen.game.edition.data()))

    def forget(self) -> None:
        game = self.screen.game
        change_box(self.screen, engines.load(game.id, {"base": game.edition.base}, game.rulings))
        self._drafts.clear()
