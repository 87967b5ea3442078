"""The page's line to the browser itself: its address, its storage and its keys."""

from collections.abc import Mapping
from typing import Annotated, Any

from ipywidgets import Layout
from msgspec import Meta, Struct
from traitlets import Dict, Int

from engines import BadInput
from engines.core.input.forms import conform
from engines.core.language import _
from explorer.panels.browser.line import Message, Wired
from explorer.panels.keeping.opening import follow, fragment_of, open_shelved
from explorer.panels.keeping.place import place_of
from explorer.panels.playing.controls import PACES
from explorer.panels.screen import Screen
from explorer.panels.table.sheet import refill
from explorer.study import to_link
from explorer.study.links import shelf_entry

AT_ONCE = 1000
"""A study of up to so many nodes is saved with the click. A larger one waits until the browser asks."""


class _Clock(Struct):
    key: str
    used: Annotated[float, Meta(ge=0)]


class Bridge(Wired):
    renderer = "bridge"
    parts = Int().tag(sync=True)
    """The panes and the board, which must all be drawn before the page takes clicks."""
    status: "Dict[str, Any]" = Dict().tag(sync=True)
    autosave: "Dict[str, Any]" = Dict().tag(sync=True)
    shelved: "Dict[str, Any]" = Dict().tag(sync=True)
    """The last autosave of the study that was open before this one."""
    spare: "Dict[str, Any]" = Dict().tag(sync=True)
    """The study as it was before the latest deletion."""
    kept: "Dict[str, Any]" = Dict().tag(sync=True)
    """Further values for the browser's storage, by key."""

    def __init__(self, screen: Screen, resume: bool, parts: int, layout: Layout) -> None:
        super().__init__(screen, ("rx-bridge",), styled=True, layout=layout)
        self.parts, self._resume = parts, resume
        self._open, self._opened, self._from_shelf = screen.explored.study, 0, 0
        self._saved, self._saved_place = (self._open, self._open.revision), self._place()
        self._left = ""

    def refresh(self) -> None:
        screen, study = self.screen, self.screen.explored.study
        with self.hold_sync():
            if study is not self._open and screen.replaced is not self._open:
                self._save()
                self.shelved, self._opened = self.autosave, self._opened + 1
                screen.before_loss, self._left = {}, self._way_back()
                if screen.left:  # A rule's example is shelved only once it has been played with.
                    self._saved = study, study.revision
            self._open, screen.replaced = study, None
            if len(study.nodes) <= AT_ONCE:
                self._save()
            self._save_place()
            self.spare = {"opened": f"spare {self._opened}", "entry": screen.before_loss or None}
            self.kept = dict(screen.to_keep)
            self.status = {
                "game": screen.game.id,
                "mode": screen.mode,
                "tab": screen.tab if screen.mode == "explore" else "",
                "reading": not screen.at_the_board,
                "drawer": bool(screen.drawer),
                "language": screen.language,
                "fragment": fragment_of(screen),
                "working": screen.match.thinking or bool(screen.job and screen.job.running),
                "unsaved": self._saved != (study, study.revision),
            }

    def _way_back(self) -> str:
        """A link to the study that was left for a rule's example."""
        return to_link(self.screen.left) if self.screen.left else ""

    def _save(self) -> None:
        if self._saved != (self._open, self._open.revision):
            self._saved = self._open, self._open.revision
            resumed = self._opened == self._from_shelf > 0
            entry = shelf_entry(self._open) | ({"left": self._left} if self._left else {})
            self.autosave = {"opened": self._opened, "resumed": resumed, "entry": entry}

    def _place(self) -> object:
        """Where the learner is: the step, and in a guided game the move."""
        lesson = self.screen.lesson
        return lesson and (lesson, lesson.step.bot and lesson.study.node)

    def _save_place(self) -> None:
        if (lesson := self.screen.lesson) and self._place() != self._saved_place:
            self.screen.keep("place", place_of(lesson, self.screen.stored.get("place")))
        self._saved_place = self._place()

    def heard(self, message: Message, file: bytes) -> None:
        screen, data = self.screen, message.data
        screen.stored.update(data.get("stored") or {})
        if message.do == "autosave":
            self._save()
        elif message.do == "hello":
            self._greet(data)
        elif message.do == "unshelve":
            open_shelved(screen, data.get("autosave"))
        if message.do in ("hello", "fragment") and message.arg:
            follow(screen, message.arg)

    def _greet(self, data: Mapping[str, Any]) -> None:
        screen, resume, self._resume = self.screen, self._resume, False
        if data.get("language") in screen.game.languages:
            screen.language = data["language"]
        if (pace := str(data.get("pace"))) in PACES:
            screen.explored.pace = PACES[pace][0]
        screen.stored.update(chances=data.get("chances"), ship=data.get("ship"))
        if resume:
            refill(screen, data.get("pad"))
        if not (resume and data.get("autosave")):
            return
        try:
            open_shelved(screen, data["autosave"])
        except BadInput as error:
            text = _("Your last study stays on the shelf, but did not open: {0}").format(error)
            screen.errands.append({"kind": "fault", "text": text})
            return
        self._opened = self._from_shelf = self._opened + 1
        self._open, self._left = screen.explored.study, self._way_back()
        self._saved = self._open, self._open.revision
        if data.get("clock"):
            clock = conform(data["clock"], _Clock)
            screen.explored.clocks.used[clock.key] = clock.used
