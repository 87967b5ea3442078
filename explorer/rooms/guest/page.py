"""A guest's page: its panes as HTML, and what its browser's messages do."""

from collections.abc import Callable, Hashable
from functools import partial

import htpy as h
from htpy import Node

from engines import BadInput
from engines.core.language import N_, _
from explorer.boards.scene import Room
from explorer.panels.browser.canvas import read_room
from explorer.panels.browser.line import Line, Message
from explorer.panels.browser.markup import (
    FIELDS,
    Fields,
    Handlers,
    button,
    labelled,
    note,
    on,
    rendered,
    submit,
)
from explorer.panels.dialogs.dialog import Dialog
from explorer.panels.header import Language, StandIns
from explorer.panels.shared.activity import REGIONS
from explorer.panels.shared.board import Frame
from explorer.panels.shared.rule_card import RuleCard
from explorer.play.schedulers import Scheduler
from explorer.rooms.guest.live import Seated
from explorer.rooms.guest.places import GuestPlaces
from explorer.rooms.room import OpenRoom
from explorer.rooms.roster import Guest
from explorer.storage.result_links import LONGEST_NAME

PANES = ("top", "above", *REGIONS)


class GuestMenu(Dialog):
    title = N_("Your name")

    def __init__(self, places: GuestPlaces, room: OpenRoom, guest: Guest) -> None:
        super().__init__(places.shell)
        self._places, self._room, self._guest = places, room, guest

    def body(self) -> Node:
        guest, places = self._guest, self._places
        name = h.input(
            name="name", value=guest.is_named and guest.name, placeholder=guest.name, maxlength=LONGEST_NAME
        )
        return (
            self._room.work and note(_("The host sees your result under this name.")),
            h.form(".rx-row", on(self.rename, FIELDS))[labelled(_("Name"), name), submit(_("Done"))],
            places.current.name == "explore"
            and button(_("Save the study"), places.save, places.library.study),
            Language(self.shell).render(),
        )

    def rename(self, fields: Fields) -> None:
        self._room.rename(self._guest, fields["name"])
        self.leave()


class GuestPage:
    """It is its shell's one widget. `drawn` is called whenever it has drawn itself."""

    def __init__(
        self, room: OpenRoom, guest: Guest, scheduler: Scheduler, drawn: Callable[["GuestPage"], None]
    ) -> None:
        self.guest, self._room, self._drawn = guest, room, drawn
        places = self.places = GuestPlaces(room, guest, scheduler)
        self.shell, self._menu = places.shell, GuestMenu(places, room, guest)
        self.shown: dict[str, object] = {}
        """Each pane's HTML, and the status under "page"."""
        self._handlers: dict[str, Handlers] | None = None
        """None while it shows what another guest's page has drawn."""
        self._lines: dict[str, Line] = {}
        self.answers: dict[str, object] = {}
        """Those that have yet to be sent, by part."""
        self.size: Room | None = None
        self.frame: Frame | None = None
        """What its board shows."""
        self.lacks_board = True
        self.shell.widgets.append(self)

    def close(self) -> None:
        self.shell.widgets.clear()
        self.places.close()
        self.places.base.leave()

    @property
    def is_following(self) -> bool:
        return self.places.current is self.places.following

    @property
    def likeness(self) -> Hashable | None:
        """Equal for pages that would draw the same panes, so that one can draw for all. None for one that must itself."""
        places, messages = self.places, self.shell.messages
        if not self.is_following or places.is_behind or messages.notice or messages.rule or messages.asked:
            return None
        alike = None if messages.dialog else places.following.likeness
        return alike and (alike, self.shell.language, self.guest.is_named)

    def show_as(self, other: "GuestPage") -> None:
        self.shown, self._handlers = other.shown, None

    def refresh(self) -> None:
        if not self.guest.is_here:
            return
        activity, shown, offered = self.places.current, dict[str, object](), {}
        draws = {"top": self._header, "above": self._above} | {
            name: getattr(activity, name) for name in REGIONS
        }
        for name, draw in draws.items():
            shown[name], offered[name] = rendered(draw)
        shown["page"] = self.places.status() | {
            "title": _(self._room.match.game.title),
            "depth": self.places.depth,
        }
        self.shown, self._handlers = shown, offered
        self._drawn(self)

    def _header(self) -> Node:
        places, messages, game = self.places, self.shell.messages, self.shell.viewer().game
        awaited = places.depth and isinstance(places.live, Seated) and places.live.must_move
        home = _("Your turn.") if awaited else places.depth > 1 and "◂ " + _("Room")
        return h.header[
            bool(places.depth) and button(["◂ ", places.way_back], places.back, kind="rx-home"),
            h.h1[_("Your copy") if places.current.name == "explore" else _(game.title)],
            home
            and button(
                home,
                places.to_the_room,
                kind="rx-badge rx-plain rx-yours" if awaited else "rx-badge rx-plain",
            ),
            h.nav(".rx-switch")[button(_("Rules"), places.visit, "rules")],
            bool(places.current.stage) and StandIns(self.shell).render(),
            button(
                "☰" if self.guest.is_named else _("Your name"),
                messages.open_dialog,
                "menu",
                kind="rx-menu-button" if self.guest.is_named else "rx-badge rx-plain",
                aria_label=_("Your name"),
            ),
        ]

    def _above(self) -> Node:
        messages = self.shell.messages
        if messages.dialog != "menu":  # Only a host has the others.
            messages.open_dialog("")
        return messages.dialog and self._menu.render(), RuleCard(self.shell).render()

    def receive(self, part: str, content: object) -> None:
        if part in (*PANES, "board", "other"):
            line = self._lines.setdefault(part, Line(self.shell))
            line.receive(content, partial(self._carry_out, part), lambda: None)
            self.answers[part] = line.answers

    def answer_again(self) -> None:
        self.answers = {part: line.answers for part, line in self._lines.items()}

    def _carry_out(self, part: str, message: Message) -> None:
        if part not in PANES and message.do == "room":
            size = read_room(message.arg) if part == "board" else self.size
            self.size, self.lacks_board = size and (max(size[0], 200), min(max(size[1], 100), 4000)), True
            return
        if self._handlers is None:
            self.shell.redraw()
        self.shell.act(partial(self._use if part in PANES else self._touch, part, message))

    def _use(self, part: str, message: Message) -> None:
        if handler := (self._handlers or {}).get(part, {}).get((message.do, message.arg)):
            self.shell.messages.say(None)
            handler(Fields(message.fields), message.value, b"")

    def _touch(self, part: str, message: Message) -> None:
        stage, frame = self.places.current.stage, self.frame
        if part == "board" and stage and frame:
            if message.do == "spot" and message.arg not in frame.scene.spots and stage.viewer.has_guests:
                raise BadInput(_("That has gone: somebody else was quicker."))
            frame.touch(stage, message.do, message.arg)
