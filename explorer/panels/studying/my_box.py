"""Correcting component values from one's own copy of the game."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import htpy as h
from htpy import Node

import engines
from engines import BadInput
from engines.core.editions import Corrections, Value
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.boards.board import Parts
from explorer.panels.browser.markup import (
    FIELDS,
    VALUE,
    Fields,
    button,
    labelled,
    note,
    on,
    row,
    select,
    submit,
    table,
)
from explorer.panels.keeping.boxes import change_study, corrected, keep_box, my_box
from explorer.panels.keeping.files import share
from explorer.panels.panel import Tab
from explorer.panels.screen import Screen
from explorer.study.files import dumps
from explorer.study.links import pack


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
    """It always shows the box that the browser keeps. The open study follows each correction where it can."""

    name, title = "my-box", N_("My box")

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._table = ""
        self._drafts: dict[tuple[str, str, str], str] = {}
        """What is typed but not yet used, by table, row and field."""
        self._asking: Callable[[], None] | None = None
        """What would erase the owner's values, once it is confirmed."""
        self._link = "", ""

    @property
    def _mine(self) -> Game[Any]:
        return my_box(self.screen) if self.screen.whole else self.screen.game

    def _text(self, value: Value) -> str:
        return self._drafts.get(value[:3], _shown(value.value))

    def _clicked(self) -> Parts | None:
        screen = self.screen
        state = self.match.sight.shown(screen.state)
        return screen.board.parts_at(state, screen.correcting, self._mine) if screen.correcting else None

    def _values(self) -> list[Value]:
        edition = self._mine.edition
        if parts := self._clicked():
            return [value for value in edition.values() if (value.table, value.row) in parts.rows]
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

    def _grid(self, values: list[Value]) -> Node:
        fields = list(dict.fromkeys(value.field for value in values))
        by_row: dict[str, dict[str, Value]] = {}
        for value in values:
            by_row.setdefault(value.row, {})[value.field] = value
        rows = ([name, *(self._cell(cells.get(field)) for field in fields)] for name, cells in by_row.items())
        return table(["", *fields], rows)

    def body(self) -> Node:
        if self._asking:
            text = _(
                "This erases the values in your box. Save them as a file first if you may want them again."
            )
            return h.p[text], row(
                button(_("Erase my values"), self.confirm), button(_("Cancel"), self.cancel)
            )
        mine, values, parts = self._mine, self._values(), self._clicked()
        labels = Counter((value.table, value.label) for value in mine.edition.values())
        left, done = (
            sum(n for (_t, label), n in labels.items() if label == each) for each in ("stand-in", "owner")
        )
        titles = {
            name: f"{_(title)} ({labels[name, 'stand-in']})" for name, title in mine.edition.titles().items()
        }
        tools = submit(_("Use these values")), button(_("All these are right"), self.approve, FIELDS)
        grids = (self._grid(list(group)) for _name, group in groupby(values, lambda value: value.table))
        form = h.form(on(self.use, FIELDS), data_key=self.screen.correcting or self._table)[
            h.div(".rx-row.rx-sticky")[tools], grids
        ]
        if parts:
            tweaks = (button(label, self.tweak, label, data_repeats=True) for label in parts.changes)
            back = button(_("◂ All components"), self.open_table, self._table, kind="rx-quiet")
            return h.div(".rx-row.rx-tweaks")[back, tweaks], form
        return (
            note(_("Click a part of the board to correct it from your own copy, or choose from the list.")),
            h.div(".rx-progress")[
                _("{0} stand-in values left").format(left),
                h.progress(value=done, max=max(done + left, 1), aria_label=_("My box")),
            ],
            self._other_values(mine),
            h.ul(".rx-problems")[(h.li[problem] for problem in mine.box_problems())],
            row(
                button(_("Save the file"), self.save_box),
                button(_("Share my box"), self.share_box),
                button(_("Forget mine"), self.ask_to_forget, disabled=not mine.edition.corrections),
            ),
            self._link[0] == mine.edition.key
            and labelled(_("Link"), h.input(value=self._link[1], readonly=True)),
            labelled(_("Components"), select("table", titles, self._table, on(self.open_table, VALUE))),
            form,
        )

    def _other_values(self, mine: Game[Any]) -> Node:
        theirs = self.screen.game.edition
        return theirs != mine.edition and (
            note(_("The open study is played with other values than those in your box.")),
            row(
                button(_("Use my box in it"), self.use_mine),
                bool(theirs.corrections) and button(_("Make its values my box"), self.ask_to_adopt),
            ),
        )

    def open_table(self, name: str) -> None:
        self._table, self.screen.correcting = name and one_of(name, self._mine.edition.titles(), "table"), ""

    def draft(self, fields: Fields) -> None:
        for value in self._values():
            text = fields.get(f"{value.row}.{value.field}", self._text(value)).strip()
            self._drafts.pop(value[:3], None)
            if text != _shown(value.value):
                self._drafts[value[:3]] = text

    def _correct(self, changes: Corrections) -> None:
        """Only these changes reach the owner's box, whatever other values the open study has."""
        screen, mine = self.screen, corrected(self._mine, changes)
        try:
            game = corrected(screen.game, changes)
        except BadInput:
            game = engines.load(mine.id, mine.edition.data(), screen.game.rulings)
        keep_box(screen, mine)
        change_study(screen, game)

    def use(self, fields: Fields, approved: Sequence[Value] = ()) -> None:
        self.draft(fields)
        changes: Corrections = {}
        for value in self._mine.edition.values():
            text = self._drafts.get(value[:3])
            if text is not None or value in approved:
                typed = changes.setdefault(value.table, {}).setdefault(value.row, {})
                typed[value.field] = value.value if text is None else _typed(text, value)
        self._correct(changes)
        self._drafts.clear()

    def approve(self, fields: Fields) -> None:
        """Stand-ins that happen to be right become the owner's values."""
        self.use(fields, [value for value in self._values() if value.label == "stand-in"])

    def tweak(self, label: str) -> None:
        if (parts := self._clicked()) and label in parts.changes:
            study = self.screen.study
            self._correct(parts.changes[label])
            if self.screen.study is not study:  # The board says it, and a notice would cover the buttons.
                self.screen.notice = None

    def use_mine(self) -> None:
        game = self.screen.game
        change_study(self.screen, engines.load(game.id, self._mine.edition.data(), game.rulings))

    def _file(self) -> dict[str, Any]:
        if self._drafts:
            self.use(Fields())
        return self._mine.edition.data()

    def save_box(self) -> None:
        self.screen.download(f"my-{self.screen.game.id}.edition.json", dumps(self._file()))

    def share_box(self) -> None:
        link = share(self.screen, f"#{pack(self._file())}")
        self._link = self._mine.edition.key, link

    def ask_to_forget(self) -> None:
        self._asking = self._forget

    def ask_to_adopt(self) -> None:
        self._asking = partial(keep_box, self.screen, self.screen.game)
        if not self._mine.edition.corrections:
            self.confirm()

    def cancel(self) -> None:
        self._asking = None

    def confirm(self) -> None:
        asked, self._asking = self._asking, None
        if asked:
            asked()

    def _forget(self) -> None:
        game, in_use = self.screen.game, self.screen.game.edition == self._mine.edition
        self.screen.keep("box", None)
        self._drafts.clear()
        if in_use:
            change_study(self.screen, engines.load(game.id, {"base": game.edition.base}, game.rulings))
