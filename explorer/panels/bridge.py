"""The page's line to the browser itself: its address, its storage, downloads and keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Int

from engines import BadInput
from explorer.panels.opening import follow, open_shelved
from explorer.panels.session import Session
from explorer.study import to_link


class Bridge(AnyWidget):
    _esm = Path(__file__).with_name("bridge.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    parts = Int().tag(sync=True)
    """The panes and the board, which must all be drawn before the page takes clicks."""

    def __init__(self, session: Session, resume: bool, **traits: Any) -> None:
        super().__init__(_dom_classes=("rx-bridge",), **traits)
        self._session, self._resume = session, resume
        self._saved = session.revision
        self._saved_place = self._place()
        self._status: dict[str, Any] = {}
        self.on_msg(self._receive)

    def refresh(self) -> None:
        session = self._session
        status = {
            "kind": "status",
            "mode": session.mode,
            "tab": session.tab if session.mode == "explore" else "",
            "reading": not session.at_the_board,
            "language": session.language,
            "working": any(job and job.running for job in (session.job, session.thinking)),
            "unsaved": session.revision != self._saved or self._place() != self._saved_place,
        }
        if status != self._status:
            self._status = status
            self.send(status)

    def tell(self, message: dict[str, Any]) -> None:
        if message["kind"] == "shelve":
            self._autosave()
        self.send(message)

    def _place(self) -> object:
        """Where the learner is: the step, and in a guided game the move."""
        lesson = self._session.lesson
        return lesson and (lesson, lesson.step.bot and lesson.study.node)

    def _autosave(self) -> None:
        session = self._session
        if self._place() != self._saved_place:
            self._saved_place = self._place()
            if lesson := session.lesson:
                link = to_link(lesson.study) if lesson.step.bot else ""
                self.send(
                    {
                        "kind": "place",
                        "place": {"title": lesson.lesson.title, "step": lesson.number, "link": link},
                    }
                )
        if session.revision != self._saved:
            self._saved, study = session.revision, session.explored
            self.send(
                {
                    "kind": "autosave",
                    "link": to_link(study),
                    "title": study.title,
                    "moves": len(study.nodes) - 1,
                    "seats": {"bots": session.bots, "view": session.view},
                }
            )

    def _receive(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        do = message.get("do")
        if do == "game":
            self._status = {}
            self.send({"kind": "game", "game": self._session.game.id})
            return
        self._session.act(lambda: self._heard(message))
        self.send({"kind": "answered"})

    def _heard(self, message: Mapping[str, Any]) -> None:
        session, do = self._session, message.get("do")
        session.stored.update(message.get("stored") or {})
        if do == "autosave":
            self._autosave()
        elif do == "hello":
            self._greet(message.get("autosave"), str(message.get("language")))
        elif do == "unshelve":
            open_shelved(session, message.get("autosave"))
        if do in ("hello", "fragment") and message.get("fragment"):
            follow(session, str(message["fragment"]))

    def _greet(self, autosave: object, language: str) -> None:
        session = self._session
        if language in session.game.languages:
            session.language = language
        if autosave and self._resume:
            self._resume = False
            try:
                open_shelved(session, autosave)
            except BadInput as error:
                self.send(
                    {
                        "kind": "fault",
                        "text": f"Your last study stays on the shelf, but did not open: {error}",
                    }
                )
                return
            self._saved = session.revision
            self.send({"kind": "resumed"})
