"""A room in a notebook or a script."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from htpy import Node
from ipywidgets import Layout

from engines import BadInput
from engines.core.input.forms import conform
from engines.core.input.plain import plain_arguments
from engines.core.language import _
from explorer.lessons.lesson import Lesson
from explorer.panels.browser.markup import note
from explorer.panels.shared.pane import Pane
from explorer.panels.widgets import OfMatch, stage_of
from explorer.play.changes import one_change
from explorer.play.match import Match, Start
from explorer.rooms.host.desk import Desk
from explorer.rooms.host.invite import hosting_of, hostings, invites
from explorer.rooms.hosting import Hosting
from explorer.rooms.polls import Poll
from explorer.rooms.room import WHAT_MOVE, OpenRoom
from explorer.rooms.work import lesson_work, quiz_work


class Room(OfMatch, Pane):
    """Opens a match to guests, who follow its page or its `Board`. Only a `host` such as "0.0.0.0" lets other devices in.

    A match has one room, so running the cell again keeps the guests. Guests are named by their names.
    """

    @plain_arguments
    def __init__(
        self,
        match: Match | Start,
        host: str | None = None,
        port: int = 0,
        layout: Layout | None = None,
        **traits: Any,
    ) -> None:
        self.stage = stage_of(getattr(match, "match", match))
        self._hosting = self._host(host and conform(host, str, "host"), conform(port, int, "port"))
        self._room, self._desk = self._hosting.room, Desk(self.stage.shell, self._hosting)
        super().__init__(self.stage.shell, "room", self._draw, layout, **traits)

    def _host(self, host: str | None, port: int) -> Hosting:
        match, stage = self.match, self.stage
        if hosting := hosting_of(match):
            if (host, port) in (hosting.listens_on, (None, 0)):
                return hosting
            hosting.close(for_good=False)
            hosting.wait_until_closed()
        if invite := invites.get(match):
            return invite.start(host, port)
        room = OpenRoom(match, stage.shell.records, lambda: stage, None)
        hosting = hostings[match] = Hosting(room, host, port)
        return hosting

    def __repr__(self) -> str:
        return f"<Room at {self.url}>" if self._room.is_open else "<Room: closed>"

    def refresh(self) -> None:
        if self._room.is_open and self._room.presenting() is self.stage:
            self._desk.keep_up()
        super().refresh()

    def _draw(self) -> Node:
        votes = self._desk.votes
        return (
            (votes.bar(), votes.tally(), self._desk.render())
            if self._room.is_open
            else note(_("No room is open."))
        )

    def close(self) -> None:
        """Send the guests away, and stop listening."""
        if hosting := getattr(self, "_hosting", None):
            hosting.close()
            hosting.wait_until_closed()
        super().close()

    def __del__(self) -> None:
        """The room stays open when a cell that is run again replaces this widget."""

    @property
    def _open(self) -> OpenRoom:
        if not self._room.is_open:
            raise BadInput("This room is closed. Room(match) opens another.")
        return self._room

    @property
    def url(self) -> str:
        return self._hosting.url

    @property
    def code(self) -> str:
        return self._room.code

    @property
    def guests(self) -> list[str]:
        """The names of those who are here."""
        with one_change():
            return [guest.name for guest in self._room.roster.here]

    @plain_arguments
    def ask(self, question: str = WHAT_MOVE, choices: Sequence[object] = ()) -> Poll:
        """With no choices, each guest proposes a move."""
        with one_change():
            return self._open.ask(question, choices)

    @plain_arguments
    def seat(self, seat: int, guest: str | None) -> None:
        """None gives the seat back to the host. Bots sit in `match.bots`."""
        with one_change():
            self._open.give_seat(seat, None if guest is None else self._open.roster.named(guest))

    def lock(self, locked: bool = True) -> None:
        with one_change():
            self._open.lock(bool(locked))

    def remove(self, guest: str) -> None:
        with one_change():
            self._open.remove(self._open.roster.named(guest))

    def set_quiz(self, name: str = "base") -> None:
        with one_change():
            self._open.set_work(quiz_work(self.match.game.id, name))

    def set_lesson(self, lesson: Lesson | str) -> None:
        """A lesson, or the name of one of the course."""
        with one_change():
            self._open.set_work(lesson_work(self.match.game.id, lesson))

    def call_back(self) -> None:
        """End the quiz or the lesson. Its results stay."""
        with one_change():
            self._open.set_work(None)

    def results(self) -> list[dict[str, Any]]:
        """A record for each guest and each quiz or lesson."""
        with one_change():
            return self._room.results.records()

    def save_results(self, path: str | Path) -> None:
        with one_change():
            Path(path).write_bytes(self._room.results.csv(self.match.game.rules).encode())
