"""The page's line to the browser itself: its address, its storage and its keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ipywidgets import Layout
from traitlets import Dict, Int

from engines import BadInput
from engines.core.language import _
from explorer.boards.browser.scripts import bundle
from explorer.panels.browser.line import Message, Wired
from explorer.panels.keeping.opening import follow, fragment_of, open_shelved
from explorer.panels.screen import Screen, Seated
from explorer.study import to_link

AT_ONCE = 1000
"""A study of up to so many nodes is saved with the click. A larger one waits until the browser asks."""


def _version(seated: Seated) -> tuple[object, ...]:
    return seated.study, seated.study.revision, dict(seated.bots), seated.seat


class Bridge(Wired):
    _esm = bundle(Path(__file__).with_name("bridge.js"))
    parts = Int().tag(sync=True)
    """The panes and the board, which must all be drawn before the page takes clicks."""
    status: "Dict[str, Any]" = Dict().tag(sync=True)
    autosave: "Dict[str, Any]" = Dict().tag(sync=True)
    shelved: "Dict[str, Any]" = Dict().tag(sync=True)
    """The last autosave of the study that was open before this one."""
    kept: "Dict[str, Any]" = Dict().tag(sync=True)
    """Further values for the browser's storage, by key."""

    def __init__(self, screen: Screen, resume: bool, parts: int, layout: Layout) -> None:
        super().__init__(screen, ("rx-bridge",), styled=True, layout=layout)
        self.parts, self._resume = parts, resume
        self._open, self._opened, self._from_shelf = screen.seated, 0, 0
        self._saved, self._saved_place = _version(self._open), self._place()

    def refresh(self) -> None:
        screen, seated = self.screen, self.screen.seated
        with self.hold_sync():
            if seated.study is not self._open.study:
                self._save()
                self.shelved, self._opened = self.autosave, self._opened + 1
            self._open = seated
            if len(seated.study.nodes) <= AT_ONCE:
                self._save()
            self._save_place()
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
                "unsaved": self._saved != _version(seated),
            }

    def _save(self) -> None:
        if self._saved == _version(self._open):
            return
        study, bots, seat = self._open
        self._saved = _version(self._open)
        named = {str(each): bot for each, bot in bots.items() if isinstance(bot, str)}
        entry = {"link": to_link(study), "title": study.title, "moves": len(study.nodes) - 1}
        entry["seats"] = {"bots": named, "view": "all" if seat is None else seat}
        self.autosave = {
            "opened": self._opened,
            "resumed": self._opened == self._from_shelf > 0,
            "entry": entry,
        }

    def _place(self) -> object:
        """Where the learner is: the step, and in a guided game the move."""
        lesson = self.screen.lesson
        return lesson and (lesson, lesson.step.bot and lesson.study.node)

    def _save_place(self) -> None:
        if (lesson := self.screen.lesson) and self._place() != self._saved_place:
            link = to_link(lesson.study) if lesson.step.bot else ""
            self.screen.keep("place", {"title": lesson.lesson.title, "step": lesson.number, "link": link})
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
        if not (resume and data.get("autosave")):
            return
        try:
            open_shelved(screen, data["autosave"])
        except BadInput as error:
            text = _("Your last study stays on the shelf, but did not open: {0}").format(error)
            screen.errands.append({"kind": "fault", "text": text})
            return
        self._opened = self._from_shelf = self._opened + 1
        self._open, self._saved = screen.seated, _version(screen.seated)
