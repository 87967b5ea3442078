"""A page's way to its room. A page with no server has this too, so all that needs one is imported when it is used."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from explorer.panels.box.stage import BoxStage
from explorer.panels.browser.markup import button, note, row
from explorer.panels.dialogs.dialog import Dialog
from explorer.panels.places import Places
from explorer.panels.shared.stage import Stage
from explorer.play.match import Match
from explorer.rooms.host.results import ResultsPanel
from explorer.storage.results import Results

if TYPE_CHECKING:
    from explorer.rooms.host.desk import Desk
    from explorer.rooms.hosting import Hosting

HAS_ROOMS = sys.platform != "emscripten"
hostings: dict[Match, Hosting] = {}
"""A match has one room, whether its page or a notebook opened it."""
invites: WeakValueDictionary[Match, Invite] = WeakValueDictionary()
"""Of each match's latest page."""


def hosting_of(match: Match) -> Hosting | None:
    for closed in [each for each, hosting in hostings.items() if not hosting.room.is_open]:
        del hostings[closed]
    return hostings.get(match)


class Invite(Dialog):
    title = N_("Room")

    def __init__(self, places: Places, match: Match) -> None:
        super().__init__(places.shell)
        self._places, self._match, self._results = places, match, ResultsPanel(places.shell)
        self._made: Desk | None = None
        invites[match] = self

    def presenting(self) -> Stage | None:
        stage = self._places.current.stage
        return None if isinstance(stage, BoxStage) else stage

    @property
    def _desk(self) -> Desk | None:
        hosting = hosting_of(self._match)
        if hosting and not (self._made and self._made.hosting is hosting):
            from explorer.rooms.host.desk import Desk

            self._made = Desk(self.shell, hosting)
        return self._made if hosting else None

    @property
    def has_room(self) -> bool:
        return hosting_of(self._match) is not None

    def start(self, host: str | None = None, port: int = 0) -> Hosting:
        from explorer.rooms.hosting import Hosting
        from explorer.rooms.room import OpenRoom

        assert self._places.library
        room = OpenRoom(self._match, self.shell.records, self.presenting, self._places.library.progress)
        hosting = hostings[self._match] = Hosting(room, host, port, self.shell.browser.address)
        return hosting

    def open_again(self) -> None:
        """After a reload, or a restart of the server."""
        if HAS_ROOMS and not self.has_room and self.shell.records.get("room"):
            self.start()

    def invite(self) -> None:
        self.shell.messages.open_dialog("room")
        if HAS_ROOMS and not self.has_room:
            self.start()

    def results(self) -> None:
        self.shell.messages.open_dialog("room")
        if desk := self._desk:
            desk.turn_to("results")

    def keep_up(self) -> None:
        """Before each drawing of the page, which its followers see too."""
        if (desk := self._desk) and invites.get(self._match) is self:
            room = desk.room
            room.presenting, room.language = self.presenting, self.shell.language
            room.keep_up()
            desk.votes.mark_board()
            desk.hosting.host_drew()

    def close(self) -> None:
        if (hosting := hosting_of(self._match)) and hosting.room.presenting == self.presenting:
            hosting.room.presenting = lambda: None

    def menu(self) -> Node:
        return button(_("Invite"), self.invite), button(_("A class's results"), self.results)

    def badge(self) -> Node:
        desk = self._desk
        return desk is not None and button(
            _("Room · {0}").format(len(desk.room.roster.here)), self.invite, kind="rx-badge rx-plain"
        )

    def bar(self) -> Node:
        return desk.votes.bar() if (desk := self._desk) else None

    def tally(self) -> Node:
        return desk.votes.tally() if (desk := self._desk) else None

    def body(self) -> Node:
        if desk := self._desk:
            return desk.render()
        if HAS_ROOMS:
            way_in: Node = row(note(_("No room is open.")), button(_("Invite"), self.invite, kind="main"))
        else:
            text = _(
                "This site has no server, and so no rooms. Whoever runs rules-explorer serve can invite guests."
            )
            way_in = h.p(".rx-hint")[text]
        return way_in, h.h3[_("A class's results")], self._results.show(Results(self.shell.records))
