"""The guests' screens: lets each guest in, hears them, and sends what has changed of their pages."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any, Protocol

from msgspec import DecodeError, Meta, Struct, json

from engines import BadInput
from engines.core.language import _, speaking
from explorer.boards.scene import Room
from explorer.play.changes import one_change
from explorer.play.schedulers import Background
from explorer.rooms.guest.boards import SharedBoard, standard_size
from explorer.rooms.guest.page import GuestPage
from explorer.rooms.relay.limits import GUESTS
from explorer.rooms.relay.sockets import farewell
from explorer.rooms.room import OpenRoom
from explorer.rooms.roster import Guest


class Carrier(Protocol):
    def send(self, verb: str, sockets: Iterable[str], text: str) -> None: ...

    def later(self, seconds: float, function: Callable[[], None]) -> None: ...

    def close(self) -> None: ...


class _Hello(Struct):
    key: Annotated[str, Meta(min_length=16, max_length=100)]


class _Said(Struct):
    part: str
    content: dict[str, Any]


@dataclass(eq=False)
class Screen:
    socket: str
    page: GuestPage
    sent: dict[str, object] = field(default_factory=dict)
    board: SharedBoard | None = None
    unsent: dict[str, object] = field(default_factory=dict)


class Screens:
    carrier: Carrier

    def __init__(self, room: OpenRoom) -> None:
        self._room, self._scheduler = room, Background()
        self._screens: dict[str, Screen] = {}
        self._pages: dict[Guest, GuestPage] = {}
        """A page outlasts its guest's connection."""
        self._boards: dict[tuple[Room, Hashable], SharedBoard] = {}
        self._stale: set[GuestPage] = set()
        self._all_stale = self._is_due = False
        self._alarms: set[str] = set()

    def begin(self, carrier: Carrier) -> None:
        self.carrier = carrier
        self._room.watch(self.room_changed)
        self._room.match.watch(self.room_changed)
        self._room.begin()

    def close(self, for_good: bool) -> None:
        with one_change():
            if not self._room.is_open:
                return
            if for_good:
                with speaking(self._room.language):
                    self.carrier.send(
                        "close", list(self._screens), farewell(_("The host has closed the room."))
                    )
            for page in self._pages.values():
                page.guest.is_here = False
                page.close()
            self._screens, self._pages = {}, {}
            self._room.close(for_good)
            self.carrier.close()
            self._scheduler.close()

    # What the relay says

    def hear(self, socket: str, text: str) -> None:
        """What no page of ours would send is dropped."""
        with one_change():
            screen = self._screens.get(socket)
            try:
                message = json.decode(text, type=_Said if screen else _Hello)
            except (DecodeError, RecursionError):
                return
            if screen and isinstance(message, _Said) and not screen.page.guest.is_removed:
                screen.page.receive(message.part, message.content)
                self._page_changed(screen.page)
            elif isinstance(message, _Hello) and self._room.is_open:
                with speaking(self._room.language):
                    self._let_in(socket, message.key)

    def _let_in(self, socket: str, key: str) -> None:
        try:
            guest = self._room.roster.admit(key)
        except BadInput as refusal:
            self.carrier.send("close", [socket], farewell(str(refusal)))
            return
        for earlier in [each for each in self._screens.values() if each.page.guest is guest]:
            self._send_off(earlier, farewell(_("You are in this room in another tab."), elsewhere=True))
        is_new = guest not in self._pages
        page = self._pages.pop(guest, None) or GuestPage(
            self._room, guest, self._scheduler, self._page_changed
        )
        self._pages[guest] = page
        self._screens[socket] = Screen(socket, page, unsent={"new": is_new})
        page.answer_again()
        page.shell.redraw()
        self._forget_pages()
        self._room.changed()

    def _forget_pages(self) -> None:
        gone = [guest for guest in self._pages if not guest.is_here and guest.seat is None]
        for guest in gone[: max(len(self._pages) - GUESTS, 0)]:
            self._pages.pop(guest).close()

    def _send_off(self, screen: Screen, text: str) -> None:
        del self._screens[screen.socket]
        self.carrier.send("close", [screen.socket], text)

    def left(self, socket: str) -> None:
        with one_change():
            if screen := self._screens.pop(socket, None):
                screen.page.guest.is_here = False
                self._room.changed()

    def cut_off(self) -> None:
        self.close(for_good=False)

    # Sending

    def room_changed(self) -> None:
        self._all_stale = True
        self._send_soon()

    def _page_changed(self, page: GuestPage) -> None:
        self._stale.add(page)
        self._send_soon()

    def _send_soon(self) -> None:
        """Not within the change itself: the host's own screen comes first, and changes that follow closely are joined."""
        if not self._is_due:
            self._is_due = True
            self.carrier.later(0, self._flush)

    def _flush(self) -> None:
        with one_change():
            try:
                for screen in [each for each in self._screens.values() if each.page.guest.is_removed]:
                    with speaking(screen.page.shell.language):
                        self._send_off(screen, farewell(_("The host has removed you from this room.")))
                all_stale, self._all_stale = self._all_stale, False
                if all_stale:
                    self._draw_panes()
                    self._set_alarms()
                stale, self._stale = self._stale, set()
                self._draw_boards(stale, all_stale)
                self._send()
            finally:
                self._is_due = False
            if self._all_stale or self._stale:
                self._send_soon()

    def _draw_panes(self) -> None:
        """Who is away from the table is drawn again only if the room calls them back."""
        first: dict[Hashable, GuestPage] = {}
        for page in (screen.page for screen in self._screens.values()):
            likeness = page.likeness
            if likeness is not None and likeness in first:
                page.show_as(first[likeness])
            elif not page.places.depth or page.places.is_behind:
                page.shell.redraw()
                first[page.likeness] = page

    def _draw_boards(self, stale: set[GuestPage], all_stale: bool) -> None:
        groups: dict[tuple[Room, Hashable], list[Screen]] = {}
        for screen in self._screens.values():
            page = screen.page
            if not (page.size and page.places.current.stage):
                screen.board = None
            elif page.is_following:
                groups.setdefault(
                    (standard_size(page.size), page.places.following.mirror.likeness), []
                ).append(screen)
            else:
                groups[page.size, page] = [screen]
        self._boards = {key: self._boards.get(key) or SharedBoard(key[0]) for key in groups}
        for key, screens in groups.items():
            page = screens[0].page
            if (all_stale and page.is_following) or any(each.page in stale for each in screens):
                page.shell.attempt(partial(self._draw_board, self._boards[key], screens))

    def _draw_board(self, board: SharedBoard, screens: list[Screen]) -> None:
        stage = screens[0].page.places.current.stage
        assert stage
        changes = board.changes(stage)
        newcomers = [each for each in screens if each.board is not board or each.page.lacks_board]
        whole = board.whole(stage) if newcomers else {}
        for screen in screens:
            screen.unsent |= whole if screen in newcomers else changes
            screen.board, screen.page.frame, screen.page.lacks_board = board, board.frame, False

    def _send(self) -> None:
        """The same message is written once, for all who get it."""
        messages: dict[Hashable, tuple[dict[str, object], list[str]]] = {}
        for screen in self._screens.values():
            page, message, screen.unsent = screen.page, screen.unsent, {}
            if page.shown is not screen.sent:
                message |= {
                    part: value for part, value in page.shown.items() if screen.sent.get(part) != value
                }
                screen.sent = page.shown
            if page.answers:
                message["answers"], page.answers = page.answers, {}
            if message:
                key = tuple((part, id(value)) for part, value in message.items())
                messages.setdefault(key, (message, []))[1].append(screen.socket)
        for message, sockets in messages.values():
            self.carrier.send("send", sockets, json.encode(message).decode())

    # The clock

    def _set_alarms(self) -> None:
        """With guests in seats no one browser can keep the time, since any may be asleep."""
        match = self._room.match
        for timer in match.clocks.timers if match.remote and match.clocks.running else ():
            if timer.key not in self._alarms:
                self._alarms.add(timer.key)
                self.carrier.later(match.clocks.left(timer), partial(self._ring, timer.key))

    def _ring(self, key: str) -> None:
        with one_change():
            self._alarms.discard(key)
            match = self._room.match
            if match.remote and any(
                each.key == key and not match.clocks.left(each) for each in match.clocks.timers
            ):
                match.ring(key)
            self._set_alarms()
