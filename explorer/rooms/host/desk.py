"""All of a host's controls for an open room, under four tabs."""

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from explorer.panels.browser.markup import FIELDS, Fields, button, labelled, on, pressed, row, select, submit
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Shell
from explorer.rooms.host.guests import GuestsPanel, SeatsPanel
from explorer.rooms.host.results import ResultsPanel
from explorer.rooms.host.votes import VotesPanel
from explorer.rooms.hosting import Hosting
from explorer.rooms.work import on_offer, work_named

TABS = {"guests": N_("Guests"), "seats": N_("Seats"), "vote": N_("Vote"), "results": N_("Results")}


class Desk(Panel):
    def __init__(self, shell: Shell, hosting: Hosting) -> None:
        super().__init__(shell)
        self.hosting, self.room, self.tab = hosting, hosting.room, "guests"
        self._guests, self._seats = GuestsPanel(shell, hosting), SeatsPanel(shell, hosting)
        self.votes, self._results = VotesPanel(shell, self.room), ResultsPanel(shell)
        self.room.watch(shell.redraw)

    def render(self) -> Node:
        tabs = [
            button(_(text), self.turn_to, name, aria_pressed=pressed(name == self.tab))
            for name, text in TABS.items()
        ]
        draw = {"guests": self._guests.render, "seats": self._seats.render, "vote": self.votes.render}
        return h.nav(".rx-strip")[tabs], h.div(".rx-stack", data_key=self.tab)[
            draw.get(self.tab, self._work)()
        ]

    def keep_up(self) -> None:
        """Before each drawing of the screen that the guests follow."""
        self.room.keep_up()
        self.votes.mark_board()
        self.hosting.host_drew()

    def turn_to(self, tab: str) -> None:
        self.tab = tab

    def _work(self) -> Node:
        room = self.room
        offered = on_offer(self.game.id, room.progress)
        setting: Node = (
            bool(offered)
            and h.form(".rx-row", on(self.set_chosen, FIELDS))[
                labelled(_("A quiz or a lesson for everybody"), select("work", offered)), submit(_("Set it"))
            ]
        )
        if room.work:
            setting = row(
                h.span[_("Set now: {0}").format(room.work.sheet.title)],
                button(_("Call everybody back"), room.set_work, None),
            )
        return setting, self._results.show(room.results, room.work.name if room.work else "")

    def set_chosen(self, fields: Fields) -> None:
        self.room.set_work(work_named(self.game.id, fields["work"], self.room.progress))
