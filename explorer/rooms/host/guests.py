"""How guests come in, who is here, and who sits where."""

from functools import lru_cache

import htpy as h
import segno
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import _, naming
from explorer.analysis.bots import bot_name
from explorer.panels.browser.markup import VALUE, button, labelled, note, on, row, select, tick_box
from explorer.panels.dialogs.players import bot_choices
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Shell
from explorer.rooms.hosting import Hosting
from explorer.rooms.roster import Guest


@lru_cache(maxsize=4)
def qr_code(url: str) -> str:
    return str(segno.make_qr(url).svg_data_uri(light="#fff", border=3, omitsize=True))


class GuestsPanel(Panel):
    def __init__(self, shell: Shell, hosting: Hosting) -> None:
        super().__init__(shell)
        self._hosting, self._room = hosting, hosting.room
        self._closing = False

    def render(self) -> Node:
        room = self._room
        guests = [
            guest
            for guest in room.roster.by_id.values()
            if guest.is_here or guest.is_removed or guest.seat is not None
        ]
        hidden = room.match.seat is not None and not room.match.remote and room.match.game.has_secrets
        return (
            self._way_in(),
            h.h3[_("Guests: {0}").format(len(room.roster.here))],
            h.ul(".rx-guests")[map(self._guest, guests)]
            if guests
            else note(_("Guests see your board, and need no account.")),
            row(
                tick_box(_("Lock the room"), "locked", room.roster.is_locked, on(self.lock, VALUE)),
                hidden
                and tick_box(
                    _("Show guests my cards"), "cards", room.shows_cards, on(self.show_cards, VALUE)
                ),
            ),
            self._closer(),
        )

    def _way_in(self) -> Node:
        hosting = self._hosting
        where = hosting.join_at.partition("://")[2].rstrip("/")
        return (
            h.div(".rx-way-in")[
                h.img(src=qr_code(hosting.url), alt=_("The link as a QR code")),
                h.div(".rx-stack")[
                    note(_("Scan this, or go to {0} and type:").format(where)),
                    h.p(".rx-code")[self._room.code],
                    h.input(value=hosting.url, readonly=True, aria_label=_("Link")),
                    bool(self.shell.navigator) and button(_("Copy the link"), self.copy, data_copies=True),
                ],
            ],
            hosting.advice and h.p(".rx-hint")[hosting.advice],
        )

    def _guest(self, guest: Guest) -> Node:
        if guest.is_removed:
            label = _("Let {0} back in").format(guest.name)
            return h.li(data_key=guest.id)[
                h.s[guest.name],
                button(
                    "↺", self.let_back_in, guest, guest.id, kind="rx-close", aria_label=label, title=label
                ),
            ]
        seat = self._room.seating.seat_of(guest)
        return h.li(data_key=guest.id)[
            seat is not None and self.dot(seat),
            guest.name,
            not guest.is_here and h.small[" ", _("away")],
            button(
                "×",
                self.remove,
                guest,
                guest.id,
                kind="rx-close",
                aria_label=_("Remove {0}").format(guest.name),
            ),
        ]

    def _closer(self) -> Node:
        if not self._closing:
            return row(button(_("Close the room"), self.ask_to_close, "yes", kind="rx-quiet"))
        return row(
            h.span[_("Everybody is sent away, and this code ends.")],
            button(_("Close the room"), self._hosting.close, kind="rx-danger"),
            button(_("Cancel"), self.ask_to_close, ""),
        )

    def copy(self) -> None:
        self.shell.browser.send("copy", text=self._hosting.url)

    def lock(self, ticked: str) -> None:
        self._room.lock(bool(ticked))

    def show_cards(self, ticked: str) -> None:
        self._room.show_cards(bool(ticked))

    def remove(self, guest: Guest, _id: str) -> None:
        self._room.remove(guest)

    def let_back_in(self, guest: Guest, _id: str) -> None:
        self._room.let_back_in(guest)

    def ask_to_close(self, asked: str) -> None:
        self._closing = bool(asked)


class SeatsPanel(Panel):
    def __init__(self, shell: Shell, hosting: Hosting) -> None:
        super().__init__(shell)
        self._room = hosting.room

    def render(self) -> Node:
        match, navigator = self._room.match, self.shell.navigator
        return (
            h.div(".rx-fields")[map(self._seat, range(match.study.state.players))],
            note(
                _("Each sees only their own cards. With no seat of its own, this screen is the open table.")
            ),
            navigator is not None
            and row(
                match.study.options is not None
                and button(_("To the game"), navigator.turn_to, "game", kind="main"),
                button(_("New game"), self.shell.messages.open_dialog, "new"),
            ),
        )

    def _choices(self) -> dict[str, str]:
        guests = {
            guest.id: guest.name
            for guest in self._room.roster
            if guest.seat is not None or not guest.is_removed
        }
        return {"": _("This screen")} | guests | bot_choices()

    def _seat(self, seat: int) -> Node:
        room, choices = self._room, self._choices()
        guest, bot = room.seating.seated.get(seat), room.match.bots.get(seat)
        chosen = guest.id if guest else bot_name(bot) if bot else ""
        choices.setdefault(chosen, chosen)
        with naming(()):
            word = room.match.game.name("seat", seat)
        return labelled(word, select(f"seat{seat}", choices, chosen, on(self.give, seat, VALUE)))

    def give(self, seat: int, chosen: str) -> None:
        guest = self._room.roster.by_id.get(one_of(chosen, self._choices(), "player"))
        self._room.give_seat(seat, guest, "" if guest else chosen)
