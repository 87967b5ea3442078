"""The page's line to the browser itself: its address, its storage and its keys."""

from typing import Annotated, Any, Literal, Protocol

from ipywidgets import Layout
from msgspec import Meta, Struct
from traitlets import Dict, Int

from engines import BadInput
from engines.core.errors import Missing
from engines.core.input.forms import conform
from engines.core.language import _
from explorer.panels.browser.line import Message, Wired
from explorer.panels.places import Places
from explorer.panels.shared.controls import PACES
from explorer.panels.shared.shell import Notice
from explorer.panels.storage.library import Library
from explorer.panels.storage.opening import open_study, warn_of_breaks
from explorer.storage.backups import upgraded
from explorer.storage.shelf import PREFIX, Entry

Resume = Literal["latest", "own", "room", ""]
"""Which study takes the place of the page's first: the browser's latest; or, on a served page, the one that this tab
showed before a reload; or that only if the tab had a room open.
"""


class _Clock(Struct):
    key: str
    used: Annotated[float, Meta(ge=0)]
    stamp: str = ""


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
    fields: dict[str, str] = {}
    """Where the fields were that a reload found unsent."""
    copied: bool = False
    texts: list[str] = []
    reloaded: bool = False
    """Whether the last page of this game in this tab was this same served page."""
    room: bool = False
    """Whether the last page in this tab had a room open."""


class Inviting(Protocol):
    @property
    def has_room(self) -> bool: ...

    def open_again(self) -> None: ...

    def saved(self) -> None:
        """Called after each autosave."""


class Bridge(Wired):
    renderer = "bridge"
    parts = Int().tag(sync=True)
    """The panes and the board, which must all be drawn before the page takes clicks."""
    status: "Dict[str, Any]" = Dict().tag(sync=True)
    changes: "Dict[str, Any]" = Dict().tag(sync=True)
    """Of the browser's records, by number, until it confirms them."""

    def __init__(
        self, places: Places, invite: Inviting | None, resume: Resume, parts: int, layout: Layout
    ) -> None:
        super().__init__(places.shell, ("rx-bridge",), styled=True, layout=layout)
        self.parts, self._places, self._resume = parts, places, resume
        self._invite = invite

    def refresh(self) -> None:
        shell, library, activity = self.shell, self._places.library, self._places.current
        if library:
            library.autosave()
        if self._invite:
            self._invite.saved()
        with self.hold_sync():
            self._send_changes()
            self.status = self._places.status() | {
                "game": shell.records.game,
                "fragment": "" if activity.address == "explore" else activity.address,
                "room": bool(self._invite and self._invite.has_room),
                "unsaved": bool(library and not library.shelf.is_saved(library.study)),
                "stamp": library.stamp if library else "",
                "fields": {"dialog": shell.messages.dialog} | activity.open_fields(),
            }

    def _send_changes(self) -> None:
        self.changes = {str(number): change for number, change in self.shell.records.pending.items()}

    def on_quiet_message(self, message: Message) -> bool:
        """Most confirmations change nothing that is shown."""
        if message.do != "records":
            return False
        told, dialog = conform(message.data, _Told), self.shell.messages.dialog
        awaited = self.shell.records.receive(told.records, told.stored)
        self._send_changes()
        only_studies = all(PREFIX in key for key in told.records)
        return not (awaited or told.failed or dialog == "open") and (only_studies or not told.foreign)

    def on_message(self, message: Message, file: bytes) -> None:
        told, library, say = conform(message.data, _Told), self._places.library, self.shell.messages.say
        match message.do:
            case "records" if told.failed:
                text = _(
                    "Not saved: this browser has no room, or allows no storage. Save your work as a file, or delete studies under Open."
                )
                say(Notice(text))
            case "autosave" if library:
                library.autosave(however_large=True)
            case "unshelve" if library:
                study = library.shelf.open(conform(told.study, Entry))
                played = study.options is not None and study.seats.bots and study.seats.view is not None
                open_study(self.shell, study, "game" if played else "explore")
            case "hello":
                self._places.watched = True
                self._greet(told)
                if told.room and self._invite:
                    self.shell.attempt(self._invite.open_again)
                if message.arg:
                    self._places.follow(message.arg)
            case "fragment":
                self._places.follow(message.arg)
            case "copied" if told.copied:
                say(
                    Notice(
                        _("The link is copied. It holds everything, so no server keeps a copy."), good=True
                    )
                )
            case "copied":
                text = _(
                    "This browser does not let the page copy. The link is in its field: copy it from there."
                )
                say(Notice(text, good=True))
            case "return":
                self.shell.messages.open_dialog(told.fields.get("dialog", ""))
                self._places.current.reopen_fields(told.fields)
                self.shell.browser.send("refill")
            case "homeless":
                text = _("You typed this while the connection was down: {0}")
                say(Notice(text.format(" · ".join(told.texts)), good=True))

    def _greet(self, told: _Told) -> None:
        shell, records, library = self.shell, self.shell.records, self._places.library
        shell.browser.address, study = told.address, told.study
        records.receive(told.records)
        if told.old:
            moved = upgraded(told.old)
            records.send({"add": moved, "moved": list(told.old)})
            entries = [entry for key, entry in moved.items() if key.startswith(records.key(PREFIX))]
            entries = [entry for entry in (study, *entries) if entry and not entry.get("lesson")]
            study = study if told.own else max(entries, key=lambda entry: entry.get("when", 0), default=None)
        if records.get("language") in shell.viewer().game.languages:
            shell.language = records.get("language")
        if library and (pace := str(records.get("pace"))) in PACES:
            shell.viewer().set_pace(PACES[pace][0])
        reloaded = told.own and told.reloaded
        wanted = {"latest": True, "own": reloaded, "room": reloaded and told.room}.get(self._resume)
        if library and wanted and study:
            self._reopen(library, study)
        self._resume = ""
        shell.browser.send("greeted", study=study if told.old else None, resumed=bool(wanted))

    def _reopen(self, library: Library, entry: object) -> None:
        try:
            study = library.shelf.open(conform(entry, Entry))
            library.open(study, quietly=True)
        except BadInput as error:
            text = _("Your last study stays on the shelf, but did not open: {0}")
            self.shell.messages.say(Notice(text.format(error.plain if isinstance(error, Missing) else error)))
            return
        warn_of_breaks(self.shell, study)
        clock = library.records.read("clock", _Clock)
        if clock and clock.stamp == library.stamp:
            self.shell.viewer().clocks.used[clock.key] = clock.used
