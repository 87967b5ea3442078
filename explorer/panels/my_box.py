"""Correcting component values from one's own copy of the game."""

import json
from typing import Any

import engines
from engines import BadInput
from engines.core.editions import Value
from engines.core.errors import quoted
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.markup import Html, button, h, labelled, note, select, submit, table
from explorer.panels.opening import change_box
from explorer.panels.pane import Click
from explorer.panels.session import Session
from explorer.panels.tab import Tab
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

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._table = ""
        self._drafts: dict[tuple[str, str, str], str] = {}
        """What is typed but not yet used, by table, row and field."""

    def _text(self, value: Value) -> str:
        return self._drafts.get(value[:3], _shown(value.value))

    def _values(self) -> list[Value]:
        edition = self.session.game.edition
        self._table = self._table or min(edition.stand_in_tables, default=next(iter(edition.titles()), ""))
        return [value for value in edition.values() if value.table == self._table]

    def _cell(self, value: Value | None) -> Html | None:
        if value is None:
            return None
        text, name = self._text(value), f"{value.row}.{value.field}"
        field = h(
            "input", name=name, value=text, size=min(max(len(text), 3), 40), aria_label=name, data_do="draft"
        )
        return h("div.rx-cell", field, h(f"small.rx-{value.label}", _(value.label)))

    def body(self) -> object:
        values = self._values()
        fields = list(dict.fromkeys(value.field for value in values))
        by_row: dict[str, dict[str, Value]] = {}
        for value in values:
            by_row.setdefault(value.row, {})[value.field] = value
        rows = ([row, *(self._cell(cells.get(field)) for field in fields)] for row, cells in by_row.items())
        titles = {name: _(title) for name, title in self.session.game.edition.titles().items()}
        tools = (
            submit(_("Use these values")),
            button(_("Save the file"), "save"),
            button(_("Forget mine"), "forget"),
        )
        return (
            note(_("Type in the values from your own copy. They travel inside your studies and links.")),
            labelled(_("Components"), select("table", titles, self._table, data_do="table")),
            h(
                "form",
                h("div.rx-row.rx-sticky", tools),
                table(["", *fields], rows),
                data_do="use",
                data_key=self._table,
            ),
        )

    def do_table(self, click: Click) -> None:
        self._table = one_of(click.arg, self.session.game.edition.titles(), "table")

    def do_draft(self, click: Click) -> None:
        for value in self._values():
            text = click.fields.get(f"{value.row}.{value.field}", self._text(value)).strip()
            self._drafts.pop(value[:3], None)
            if text != _shown(value.value):
                self._drafts[value[:3]] = text

    def do_use(self, click: Click) -> None:
        """The values that the browser keeps, under those of the open study, under those just typed."""
        self.do_draft(click)
        game = self.session.game
        data = engines.load(game.id, self.session.stored.get("box")).edition.data()
        data["base"] = game.edition.base
        for value in game.edition.values():
            text = self._drafts.get(value[:3])
            if text is not None or value.label == "owner":
                row = data["values"].setdefault(value.table, {}).setdefault(value.row, {})
                row[value.field] = value.value if text is None else _typed(text, value)
        change_box(self.session, engines.load(game.id, data, game.rulings))
        self._drafts.clear()

    def do_save(self, click: Click) -> None:
        self.do_use(click)
        self.download(f"my-{self.session.game.id}.edition.json", dumps(self.session.game.edition.data()))

    def do_forget(self, click: Click) -> None:
        game = self.session.game
        change_box(self.session, engines.load(game.id, {"base": game.edition.base}, game.rulings))
        self._drafts.clear()
