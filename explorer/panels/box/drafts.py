"""What is typed into My box but not yet used, and why any of it cannot be."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from engines import BadInput
from engines.core.editions import Corrections, Value
from engines.core.errors import quoted
from engines.core.game import Game
from engines.core.input.forms import tidy
from engines.core.language import _
from explorer.boards.corrector import Corrector
from explorer.panels.browser.markup import Fields
from explorer.storage.records import Records
from explorer.study.boxes import corrected

Key = tuple[str, str, str]
"""A table, a row and a field."""
LONGEST = 5000


def _is_plain_list(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(item, str | int) and "," not in str(item) for item in value
    )


def _number(text: str) -> int:
    digits = tidy(text).removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 9):
        raise BadInput(_("{0} is not a whole number.").format(quoted(text)))
    return int(tidy(text))


class Drafts:
    def __init__(self, corrector: Corrector, records: Records) -> None:
        self._corrector, self._records = corrector, records
        self.faults: dict[Key, str] = {}

    @property
    def texts(self) -> dict[Key, str]:
        """The browser keeps them, so that a reload loses none."""
        kept = self._records.get("box-drafts")
        split = ((key.split("|"), text) for key, text in kept.items()) if isinstance(kept, dict) else ()
        return {(key[0], key[1], key[2]): str(text) for key, text in split if len(key) == 3}

    def clear(self) -> None:
        self.faults = {}
        self._records.set("box-drafts", None)

    def text(self, mine: Game[Any], value: Value) -> str:
        return self.texts.get(value[:3], self._shown(mine, value))

    def _shown(self, mine: Game[Any], value: Value) -> str:
        words = [value.value] if isinstance(value.value, str) else value.value
        if isinstance(value.value, str) or _is_plain_list(words):
            return ", ".join(self._corrector.shown(mine, value.field, str(word)) for word in words)
        return json.dumps(value.value, ensure_ascii=False)

    def _typed(self, mine: Game[Any], text: str, old: Value) -> Any:
        """A text as the same kind of value as it replaces."""
        if isinstance(old.value, str):
            return self._corrector.stored(mine, old.field, text)
        if isinstance(old.value, bool):
            return text == "true"
        if isinstance(old.value, int):
            return _number(text)
        if _is_plain_list(old.value):
            items = [item.strip() for item in text.split(",") if item.strip()]
            if any(isinstance(item, str) for item in old.value):
                return [self._corrector.stored(mine, old.field, item) for item in items]
            return list(map(_number, items))
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            like = quoted(self._shown(mine, old))
            raise BadInput(_("{0} is not written like {1}.").format(quoted(text), like)) from None

    def changes(self, mine: Game[Any], keys: Collection[Key]) -> Corrections:
        """A value that has no draft is confirmed as it is."""
        changes: Corrections = {}
        for value in mine.edition.values():
            if value[:3] in keys:
                text = self.texts.get(value[:3])
                typed = value.value if text is None else self._typed(mine, text, value)
                changes.setdefault(value.table, {}).setdefault(value.row, {})[value.field] = typed
        return changes

    def take(self, mine: Game[Any], values: Iterable[Value], fields: Fields) -> None:
        changed: dict[Key, str | None] = {}
        for value in values:
            key, before = value[:3], self.text(mine, value)
            text = fields.get(f"{value.row}.{value.field}", before).strip()[:LONGEST]
            if text != before.strip():
                changed[key] = None if text == self._shown(mine, value) else text
        if changed:
            self._records.update("box-drafts", **{"|".join(key): text for key, text in changed.items()})
            self._check(mine, list(changed))

    def check_all(self, mine: Game[Any]) -> dict[Key, str]:
        """Drafts from before a reload have not been checked yet."""
        if not self.faults:
            self._check(mine, list(self.texts))
        return self.faults

    def _fault(self, mine: Game[Any], keys: set[Key]) -> str:
        try:
            corrected(mine, self.changes(mine, keys & self.texts.keys()))
        except BadInput as error:
            return error.plain
        return ""

    def _check(self, mine: Game[Any], changed: list[Key]) -> None:
        """One value can mend another, as when two cities swap names. So all are tried together first."""
        suspects = dict.fromkeys([*(key for key in self.faults if key in self.texts), *changed])
        sound, self.faults = self.texts.keys() - suspects.keys(), {}
        if self._fault(mine, set(self.texts)):
            for key in suspects:
                if fault := self._fault(mine, sound | {key}):
                    self.faults[key] = fault
                else:
                    sound.add(key)
