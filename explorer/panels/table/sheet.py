"""What the checklist and the score pad share: the number of players, the options, and fields that act at once."""

from collections.abc import Iterable
from typing import Any

import htpy as h
from htpy import Node

from engines.core.game import Game
from engines.core.input.forms import one_of
from engines.core.language import _
from explorer.boards.board import board_for
from explorer.boards.helper import Entry, Filled, Helper
from explorer.panels.browser.markup import VALUE, labelled, on, row, select, tick_box
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.library import Library

LONGEST = 300
SMALL = 99
"""An entry that goes no higher is filled in with the pad's own keys."""


def _players(helper: Helper) -> Entry:
    return Entry("players", _("Players"), {str(count): str(count) for count in helper.players})


def filled_in(kept: object, game: Game[Any], helper: Helper) -> Filled:
    """What the browser has kept, but no choice that is not on offer."""
    filled = Filled()
    if isinstance(kept, dict):
        filled.update({name: text[:LONGEST] for name, text in kept.items() if isinstance(text, str)})

    def check(entries: Iterable[Entry | None]) -> None:
        for entry in entries:
            if entry and entry.choices and filled[entry.name] not in entry.choices:
                filled.pop(entry.name, None)

    check((_players(helper), *helper.options()))
    check(helper.set_up_options(filled))
    check(entry for part in helper.pad(game, filled) for _title, row in part.rows for entry in row)
    return filled


class TableTool(Panel):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self.library = library


class Sheet(TableTool):
    _filled: tuple[object, Filled] | None = None

    @property
    def filled(self) -> Filled:
        kept = self.shell.records.get("pad")
        if not self._filled or self._filled[0] is not kept:
            self._filled = kept, filled_in(kept, self.game, self.helper)
        return self._filled[1]

    @property
    def helper(self) -> Helper:
        helper = board_for(self.game.id).helper
        assert helper
        return helper

    def field(self, entry: Entry, wrong: bool = False, focused: bool = False) -> Node:
        text, does = self.filled[entry.name], on(self.fill, entry.name, entry, VALUE)
        does["data-key"] = entry.name  # It keeps its focus when a row appears above it.
        if wrong:
            does["aria-invalid"] = "true"
        if entry.choices:
            return select(entry.name, entry.choices, text, does, aria_label=entry.label)
        if entry.tick:
            return h.input(does, type="checkbox", name=entry.name, checked=bool(text), aria_label=entry.label)
        keys = entry.most <= SMALL and ("several" if entry.several else "one")
        return h.input(
            does,
            name=entry.name,
            value=text,
            inputmode="none" if keys else "decimal",
            data_keys=keys,
            data_focus=focused,
            enterkeyhint="next",
            autocomplete="off",
            aria_label=entry.label,
        )

    def choices(self, *more: Entry) -> Node:
        return row(
            tick_box(
                each.label,
                each.name,
                bool(self.filled[each.name]),
                on(self.fill, each.name, each, VALUE),
            )
            if each.tick
            else labelled(each.label, self.field(each))
            for each in (_players(self.helper), *self.helper.options(), *more)
        )

    def fill(self, name: str, entry: Entry, value: str) -> None:
        text = one_of(value, entry.choices, "choice") if entry.choices else value[:LONGEST]
        self.shell.records.update("pad", **{name: text})
