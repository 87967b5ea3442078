"""The page's line to the browser itself: its address, its storage and its keys."""

from typing import Annotated, Any

from ipywidgets import Layout
from msgspec import Meta, Struct
from traitlets import Dict, Int

from engines import BadInput
from engines.core.input.forms import conform
from engines.core.language import _
from explorer.lessons import Attempt
from explorer.panels.browser.line import Message, Wired
from explorer.panels.keeping.opening import follow, fragment_of, open_shelved
from explorer.panels.playing.controls import PACES
from explorer.panels.screen import Notice, Screen
from explorer.storage.backups import upgraded
from explorer.storage.shelf import PREFIX, Entry
from explorer.study import to_link

AT_ONCE = 1000
"""A study of up to so many nodes is saved with the click. A larger one waits until the browser asks."""


class _Clock(Struct):
    key: str
    used: Annotated[float, Meta(ge=0)]
    stamp: str = ""


class _Place(Struct):
    """Where the fields were that a reload found unsent."""

    tab: str
    drawer: str
    commenting: int | None
    spot: str
    table: str


class _Told(Struct):
    records: dict[str, Any] = {}
    stored: list[int] = []
    """The changes that have been made."""
    failed: bool = False
    foreign: bool = False
    """Whether another page changed the records."""
    address: str = ""
    old: dict[str, Any] = {}
    """What an earlier release left in localStorage."""
    study: Any = None
    own: bool = False
    """Whether `study` is what this very tab showed before a reload."""
    place: _Place | None = None
    copied: bool = False
    texts: list[str] = []


class Bridge(Wired):
    renderer = "bridge"
    parts = Int().tag(sync=True)
    """The panes and the board, which must all be drawn before the page takes clicks."""
    status: "Dict[str, Any]" = Dict().tag(sync=True)
    changes: "Dict[str, Any]" = Dict().tag(sync=True)
    """Of the browser's records, by number, until it confirms them."""

    def __init__(self, screen: Screen, resume: bool, parts: int, layout: Layout) -> None:
        super().__init__(screen, ("rx-bridge",), styled=True, layout=layout)
        self.parts, self._resume = parts, resume
        self._open = screen.explored.study
        self._noted: Attempt | None = None
        screen.shelf.skip(self._open)

    def refresh(self) -> None:
        screen, study = self.screen, self.screen.explored.study
        if study is not self._open:
            screen.shelf.save(self._open, shown=False)
            self._open = study
            screen.shelf.mark(study, left=to_link(screen.left) if screen.left else "")
            if screen.left:  # A rule's example is shelved only once it has been played with.
                screen.shelf.skip(study)
            screen.shelf.save(study, shown=True, opened=not screen.left)
        elif len(study.nodes) <= AT_ONCE:
            screen.shelf.save(study, shown=True)
        if lesson := screen.lesson:
            if lesson is not self._noted:
                self._noted = lesson
                screen.progress.note(lesson)
            if lesson.step.bot:
                screen.shelf.save(lesson.study, shown=False)
        with self.hold_sync():
            self._send_changes()
            self.status = {
                "game": screen.game.id,
                "mode": screen.mode,
                "tab": screen.tab if screen.mode == "explore" else "",
                "reading": not screen.at_the_board,
                "drawer": bool(screen.drawer),
                "language": screen.language,
                "fragment": fragment_of(screen),
                "working": screen.match.thinking or bool(screen.job and screen.job.running),
                "unsaved": not screen.shelf.is_saved(study),
                "stamp": screen.shelf.entry_of(study).stamp,
                "place": self._place(),
            }

    def _send_changes(self) -> None:
        self.changes = {str(number): change for number, change in self.screen.records.pending.items()}

    def _place(self) -> dict[str, Any]:
        screen = self.screen
        nodes = enumerate(screen.explored.study.root.walk()) if screen.commenting else ()
        return {
            "tab": screen.tab,
            "drawer": screen.drawer,
            "commenting": next((number for number, node in nodes if node is screen.commenting), None),
            "spot": screen.correcting.spot,
            "table": screen.correcting.table,
        }

    def _return_to(self, place: _Place) -> None:
        screen = self.screen
        screen.open_tab(place.tab)
        nodes = enumerate(screen.explored.study.root.walk())
        screen.commenting = next((node for number, node in nodes if number == place.commenting), None)
        screen.drawer = place.drawer
        screen.correcting = screen.correcting._replace(spot=place.spot, table=place.table)
        screen.errands.append({"kind": "refill"})

    def heard_quietly(self, message: Message) -> bool:
        """Most confirmations change nothing that is shown."""
        if message.do != "records":
            return False
        screen, told = self.screen, conform(message.data, _Told)
        awaited = screen.records.receive(told.records, told.stored)
        self._send_changes()
        only_studies = all(PREFIX in key for key in told.records) and screen.drawer != "open"
        return not (awaited or told.failed) and (only_studies or not (told.foreign or screen.drawer))

    def heard(self, message: Message, file: bytes) -> None:
        screen, told = self.screen, conform(message.data, _Told)
        if told.failed:
            text = _(
                "Not saved: this browser has no room, or allows no storage. Save your work as a file, or delete studies under Open."
            )
            screen.notice = Notice(text)
        elif message.do == "autosave":
            screen.shelf.save(self._open, shown=True)
        elif message.do == "hello":
            self._greet(told)
        elif message.do == "unshelve":
            open_shelved(screen, conform(told.study, Entry))
        elif message.do == "copied":
            good, bad = (
                _("The link is copied. It holds everything, so no server keeps a copy."),
                _("This browser does not let the page copy. The link is in its field: copy it from there."),
            )
            screen.notice = Notice(good if told.copied else bad, good=True)
        elif told.place:
            self._return_to(told.place)
        elif message.do == "homeless":
            text = _("You typed this while the connection was down: {0}")
            screen.notice = Notice(text.format(" · ".join(told.texts)), good=True)
        if message.do in ("hello", "fragment") and message.arg:
            follow(screen, message.arg)

    def _greet(self, told: _Told) -> None:
        screen, records, resume, self._resume = self.screen, self.screen.records, self._resume, False
        screen.address, study = told.address, told.study
        records.receive(told.records)
        if told.old:
            moved = upgraded(told.old)
            records.send({"add": moved, "moved": list(told.old)})
            entries = [entry for key, entry in moved.items() if key.startswith(records.key(PREFIX))]
            entries = [entry for entry in (study, *entries) if entry and not entry.get("lesson")]
            study = study if told.own else max(entries, key=lambda entry: entry.get("when", 0), default=None)
        if records.get("language") in screen.game.languages:
            screen.language = records.get("language")
        if (pace := str(records.get("pace"))) in PACES:
            screen.explored.pace = PACES[pace][0]
        if resume and study:
            self._reopen(study)
        screen.errands.append({"kind": "greeted", "study": study if told.old else None})

    def _reopen(self, entry: object) -> None:
        screen = self.screen
        try:
            open_shelved(screen, conform(entry, Entry))
        except BadInput as error:
            screen.notice = Notice(
                _("Your last study stays on the shelf, but did not open: {0}").format(error)
            )
            return
        self._open = screen.explored.study
        clock = screen.records.read("clock", _Clock)
        if clock and clock.stamp == screen.shelf.entry_of(self._open).stamp:
            screen.explored.clocks.used[clock.key] = clock.used
