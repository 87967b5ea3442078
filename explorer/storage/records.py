"""The kernel's copy of a browser's records, and the changes to them that the browser has yet to confirm.

The browser applies each change to the record as it is then, in a transaction (`panels/storage/database.js`). So a tab
changes only the fields that its user changed, and cannot overwrite another tab's work with a stale copy.
"""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from itertools import count
from typing import Any, TypeVar

from engines import BadInput
from engines.core.input.forms import conform

T = TypeVar("T")
Change = dict[str, Any]
FOR_ALL_GAMES = frozenset({"language", "room"})


def merge_patch(old: object, new: object) -> Any:
    """What turns `old` into `new`, as a JSON merge patch (RFC 7386)."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    changed = {
        name: merge_patch(old.get(name), value) for name, value in new.items() if old.get(name) != value
    }
    return dict.fromkeys(old.keys() - new.keys()) | changed


def patched(old: object, patch: object) -> Any:
    if not isinstance(patch, dict):
        return patch
    new = dict(old) if isinstance(old, dict) else {}
    for name, value in patch.items():
        new[name] = patched(new.get(name), value)
    return {name: value for name, value in new.items() if value is not None}


class Records:
    """JSON values by name, for one game."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.pending: dict[int, Change] = {}
        """By number, oldest first."""
        self._values: dict[str, Any] = {}
        self._numbers = count(1)
        self._waiting: dict[int, Callable[[], None]] = {}

    def key(self, name: str) -> str:
        return name if name in FOR_ALL_GAMES else f"{self.game}:{name}"

    def get(self, name: str) -> Any:
        """None if there is no such record. It came from a browser, so it may be anything."""
        return self._values.get(self.key(name))

    def read(self, name: str, form: type[T]) -> T | None:
        """A record that cannot be read counts as missing, so that it keeps nobody from the page."""
        try:
            return None if (value := self.get(name)) is None else conform(value, form)
        except BadInput:
            return None

    def names(self, prefix: str) -> list[str]:
        start = len(self.key(""))
        return [key[start:] for key in self._values if key.startswith(self.key(prefix))]

    def set(self, name: str, value: object) -> None:
        """None deletes the record."""
        if value != (old := self.get(name)):
            self.send({"key": self.key(name), "patch": deepcopy(merge_patch(old, value))})

    def update(self, name: str, /, **fields: object) -> None:
        self.set(name, patched(self.get(name), fields))

    def send(self, change: Change) -> int:
        number = next(self._numbers)
        self.pending[number] = change
        self._foresee(change)
        return number

    def once_stored(self, then: Callable[[], None]) -> None:
        """Call it when the browser has confirmed the latest change."""
        if self.pending:
            self._waiting[max(self.pending)] = then
        else:
            then()

    def receive(self, values: Mapping[str, Any], stored: Iterable[int] = ()) -> bool:
        """Records as the browser has them now, and the changes that it has made. Says whether anything was waiting."""
        waiting = []
        for number in stored:
            self.pending.pop(number, None)
            waiting.append(self._waiting.pop(number, None))
        self._values = patched(self._values, dict.fromkeys(values)) | {
            key: value for key, value in values.items() if value is not None
        }
        for change in self.pending.values():
            self._foresee(change)
        for then in filter(None, waiting):
            then()
        return any(waiting)

    def _foresee(self, change: Change) -> None:
        if "patch" in change:
            self._values = patched(self._values, {change["key"]: change["patch"]})
        elif "add" in change:
            self._values = change["add"] | self._values
