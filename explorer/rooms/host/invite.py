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
from explorer.panels.storage.library import Library
from explorer.play.match import Match
from explorer.rooms.host.results import ResultsPanel
from explorer.rooms.kept import kept_in
from explorer.storage.results import Results
from explorer.study import Study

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

    def __init__(self, places: Places, library: Library, match: Match) -> None:
        super().__init__(places.shell)
        self._places, self._match, self._results = places, match, ResultsPanel(places.shell)
        self._library = library
        self._made: Desk | None = None
        self._outdated: Study | None = None
        """The browser has been asked for a later state of this study, and the room opens once that has come."""
        self._released: Study | None = None
        """The host has chosen to play the guests' seats of this study."""
        invites[match], places.warning = self, self._warning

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

        room = OpenRoom(self._match, self.shell.records, self.presenting, self._library.progress)
        hosting = hostings[self._match] = Hosting(room, host, port, self.shell.browser.address)
        return hosting

    def open_again(self) -> None:
        """After a reload or a restart of the server, and on the page of another game."""
        if HAS_ROOMS and not self.has_room and kept_in(self.shell.records):
            self.start()

    def invite(self) -> None:
        self.shell.messages.open_dialog("room")
        if not HAS_ROOMS or self.has_room:
            return
        kept, library = kept_in(self.shell.records), self._library
        stamp = kept.stamp if kept and self._match.remote else library.stamp
        later = [
            name for name, entry in library.shelf.entries().items() if entry.stamp == stamp != library.stamp
        ]
        if later:  # The game has gone on in another tab.
            self._outdated = self._match.study
            self.shell.browser.send("unshelve", key=self.shell.records.key(later[0]))
        else:
            self.start()

    def saved(self) -> None:
        if hosting := hosting_of(self._match):
            hosting.room.saved_as(self._library.stamp)

    def _warning(self) -> str:
        """Before another study is opened."""
        playing = self.has_room and self._match.remote and self._match.last_choice()
        return _("Guests are playing this game. If you leave it, it waits under Open.") if playing else ""

    def _hold_seats(self) -> None:
        """With no room here, as in a second tab, the guests' cards stay hidden all the same."""
        kept, study = kept_in(self.shell.records), self._match.study
        self._match.seat_guests(kept.seats_in(study) if kept and study is not self._released else ())

    def release_seats(self) -> None:
        self._released = self._match.study

    def results(self) -> None:
        self.shell.messages.open_dialog("room")
        if desk := self._desk:
            desk.turn_to("results")

    def keep_up(self) -> None:
        """Before each drawing of the page, which its followers see too."""
        if self._outdated and self._outdated is not self._match.study:
            self._outdated = None
            self.open_again()
            if self._match.study.options is not None:
                self._places.turn_to("game")
        if not (desk := self._desk):
            self._hold_seats()
        elif invites.get(self._match) is self:
            desk.room.presenting, desk.room.language = self.presenting, self.shell.language
            desk.keep_up()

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
        if desk := self._desk:
            return desk.votes.bar()
        return (
            bool(self._match.remote)
            and h.div(".rx-room-bar")[
                h.span[_("Guests have seats in this game.")],
                button(_("Open the room here"), self.invite, kind="main"),
                button(_("Play their seats"), self.release_seats),
            ]
        )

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
