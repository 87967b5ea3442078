"""Stands in for a browser's storage. `tests/browser/test_storage.py` tests the real one."""

import json
from itertools import count

from explorer.storage.records import patched
from explorer.study import from_link


class Browser:
    def __init__(self, old=None):
        self.records, self.old, self.full = {}, old or {}, False
        self._clock = count(2 * 10**12)

    def apply(self, change):
        """Gives the records that it has changed."""
        change = json.loads(json.dumps(change))
        if "study" in change:
            stamps = [*change["replaces"], change["study"]["stamp"]]
            found = [key for key, entry in self.entries().items() if entry["stamp"] in stamps]
            when = next(self._clock)
            written = {found[0] if found else f"{change['key']}{when}": change["study"] | {"when": when}}
        elif "add" in change:
            written, self.old = (
                {key: value for key, value in change["add"].items() if key not in self.records},
                {},
            )
        else:
            written = {change["key"]: patched(self.records.get(change["key"]), change["patch"])}
        self.records = {key: value for key, value in (self.records | written).items() if value is not None}
        return written

    def entries(self):
        found = ((key, entry) for key, entry in self.records.items() if ":study:" in key)
        return dict(sorted(found, key=lambda each: -each[1].get("when", 0)))

    def studies(self):
        """The latest first."""
        return [from_link(entry["link"]) for entry in self.entries().values()]
