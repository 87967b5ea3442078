"""The studies that a browser keeps. None is ever dropped unless its user deletes it.

A study's record is found by its stamp, a digest of its content. A save names the stamps that it replaces. If another tab
has changed the study since, no record has any of them, and the save becomes a record of its own.
"""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, Any, Literal
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct, json, to_builtins
from msgspec.structs import replace

from explorer.storage.records import Records
from explorer.study import Study, from_link
from explorer.study.files import study_data
from explorer.study.links import pack
from explorer.study.seats import Seats

PREFIX = "study:"
UNCONFIRMED = 50
"""How many of its unconfirmed saves a save names."""


class _Seats(Struct):
    bots: dict[int, str] = {}
    view: Annotated[int, Meta(ge=0)] | Literal["all", "mover"] = "all"


class Entry(Struct, omit_defaults=True):
    link: str = ""
    """The browser leaves it out of the list that it sends, unless the study is a guided game."""
    stamp: str = ""
    title: str = ""
    moves: int = 0
    when: float = 0
    """The browser's time of the last change of content, in milliseconds."""
    date: str = ""
    """The same in the visitor's own format. It is not stored."""
    left: str = ""
    """An earlier release kept here the study to go back to from a rule's example."""
    lesson: str = ""
    """The lesson and the step whose guided game this is."""
    seats: _Seats | None = None
    """The first release kept these beside the link."""

    def study(self) -> Study:
        study = from_link(self.link)
        if seats := self.seats:
            study.seats = Seats(seats.bots, None if seats.view == "all" else seats.view)
        return study


def digest(data: object) -> str:
    return sha256(json.encode(data)).hexdigest()[:20]


def stamp_of(data: dict[str, Any]) -> str:
    """Looking back and forth in a study does not change it."""
    return digest(data | {"current": None})


@dataclass
class _Saved:
    entry: Entry = field(default_factory=Entry)
    revision: int = -1
    change: int = 0
    """The number of the change that holds it."""


class Shelf:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._saved: WeakKeyDictionary[Study, _Saved] = WeakKeyDictionary()

    def entries(self) -> dict[str, Entry]:
        """By the name of the record, the latest first."""
        found = ((name, self._records.read(name, Entry)) for name in self._records.names(PREFIX))
        return dict(sorted(((name, entry) for name, entry in found if entry), key=lambda each: -each[1].when))

    def entry_of(self, study: Study) -> Entry:
        return self._state(study).entry

    def _state(self, study: Study) -> _Saved:
        return self._saved.setdefault(study, _Saved())

    def open(self, entry: Entry) -> Study:
        study = entry.study()
        self._saved[study] = _Saved(replace(entry, link="", seats=None, date=""), study.revision)
        return study

    def mark(self, study: Study, lesson: str) -> None:
        saved = self._state(study)
        saved.entry = replace(saved.entry, lesson=lesson)

    def skip(self, study: Study) -> None:
        """It is not worth keeping until it changes."""
        self._state(study).revision = study.revision

    def pass_on(self, old: Study, new: Study) -> None:
        """`new` takes the place of `old`, being the same with other components."""
        saved = self._state(old)
        self._saved[new], self._saved[old] = _Saved(saved.entry, change=saved.change), _Saved()
        self.skip(old)

    def is_saved(self, study: Study) -> bool:
        return self._state(study).revision == study.revision

    def save(self, study: Study, *, shown: bool, opened: bool = False) -> None:
        """A reload returns to the study that is `shown`. One that has just been `opened` counts as the latest."""
        saved = self._state(study)
        if self.is_saved(study) and not (opened and saved.entry.stamp):
            return
        entry = _entry(study, study_data(study), saved.entry)
        earlier = self._records.pending.pop(saved.change, {"replaces": [saved.entry.stamp], "edited": False})
        first, *later = dict.fromkeys([*earlier["replaces"], saved.entry.stamp])
        change = {
            "study": to_builtins(entry),
            "replaces": [first, *later[-UNCONFIRMED:]],
            "edited": opened or earlier["edited"] or entry.stamp != saved.entry.stamp,
            "shown": shown,
        }
        self._saved[study] = _Saved(replace(entry, link=""), study.revision, self._send(change))

    def keep_copy(self, study: Study, title: str) -> None:
        entry = _entry(study, study_data(study) | {"title": title}, Entry())
        self._send({"study": to_builtins(entry), "replaces": [], "edited": True, "shown": False})

    def _send(self, change: dict[str, Any]) -> int:
        return self._records.send({"key": self._records.key(PREFIX), **change})


def _entry(study: Study, data: dict[str, Any], earlier: Entry) -> Entry:
    moves = len(study.nodes) - 1
    return replace(earlier, link=f"#{pack(data)}", stamp=stamp_of(data), title=data["title"], moves=moves)
