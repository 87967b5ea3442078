"""Asking the room, and what it answers."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import FIELDS, Fields, button, labelled, note, on, row, submit
from explorer.panels.shared.panel import Panel
from explorer.panels.shared.shell import Shell
from explorer.rooms.polls import LONGEST_TEXT, Poll
from explorer.rooms.room import WHAT_MOVE, OpenRoom
from explorer.rooms.tally import tally_chart

PLAYABLE = 3


class VotesPanel(Panel):
    def __init__(self, shell: Shell, room: OpenRoom) -> None:
        super().__init__(shell)
        self._room, self._marked = room, False

    def render(self) -> Node:
        room = self._room
        own = h.form(".rx-stack", on(self.ask, FIELDS))[
            labelled(_("Or a question of your own"), h.input(name="question", maxlength=LONGEST_TEXT)),
            labelled(_("Its answers, one to a line"), h.textarea(name="choices", rows=3)),
            row(submit(_("Ask the room"), "")),
        ]
        return (
            self._prediction() or row(button(_(WHAT_MOVE), self.ask_for_moves, kind="main")),
            not room.sees_as_host
            and not room.match.remote
            and note(_("While they choose a move, guests see your cards.")),
            own,
        )

    def _prediction(self) -> Node:
        attempt, poll = self._room.attempt, self._room.poll
        unasked = attempt and attempt.asking and not (poll and poll.attempt is attempt)
        return bool(unasked) and row(button(_("Let the room predict"), self.ask_prediction, kind="main"))

    def bar(self) -> Node:
        """One line, for whatever needs the host now."""
        room = self._room
        if request := room.request:
            guest, others = request
            cost = others and _("That also undoes later choices of others: {0}.").format(others)
            return h.div(".rx-room-bar", role="alert")[
                h.span[_("{0} asks to take a move back.").format(guest.name), " ", cost or None],
                button(_("Allow"), self.allow, "yes", kind="main"),
                button(_("No"), self.allow, ""),
            ]
        if trouble := self._seat_trouble():
            return h.div(".rx-room-bar", role="alert")[h.span[trouble]]
        if prediction := self._prediction():
            return h.div(".rx-room-bar")[prediction]
        if not (poll := room.poll):
            return None
        voters = len({*room.roster.here, *poll.answers})
        return h.div(".rx-room-bar")[
            h.span[h.b[f"{len(poll.answers)} / {voters} "], poll.question],
            poll.is_open and button(_("End the vote"), poll.close),
            button("×", room.put_poll_away, kind="rx-close", aria_label=_("Put the vote away")),
        ]

    def _seat_trouble(self) -> str:
        seating = self._room.seating
        if not self._room.match.remote:
            return ""
        if gone := next((guest for guest in seating.seated.values() if guest.is_removed), None):
            return _("{0} was removed. Give that seat to somebody, under Room and Seats.").format(gone.name)
        left_out = ", ".join(guest.name for guest in seating.left_out)
        is_news = left_out and not self._room.match.last_choice()
        return _("This game has no seat for {0}.").format(left_out) if is_news else ""

    def tally(self) -> Node:
        if not (poll := self._room.poll):
            return None
        leaders = poll.counts()[:PLAYABLE] if self._is_on_show(poll) else ()
        plays = [button(_("Play: {0}").format(each.words), self.play, *each.answer) for each in leaders]
        return h.div(".rx-tally-box.rx-scroll", tabindex=0)[
            tally_chart(poll), bool(plays) and h.div(".rx-choices")[plays]
        ]

    def _is_on_show(self, poll: Poll) -> bool:
        stage = self._room.presenting()
        return bool(stage and poll.moment == stage.viewer.moment)

    def mark_board(self) -> None:
        """Before the host's board is drawn."""
        poll, stage = self._room.poll, self._room.presenting()
        marks = poll.marks() if poll and self._is_on_show(poll) else {}
        if stage and (marks or self._marked):
            stage.lay_over(stage.viewer.moment, marks)
        self._marked = bool(marks)

    def play(self, *moves: str) -> None:
        if stage := self._room.presenting():
            stage.play(*moves)

    def allow(self, allowed: str) -> None:
        self._room.answer_request(bool(allowed))

    def ask(self, fields: Fields) -> None:
        self._room.ask(fields["question"], fields["choices"].splitlines() or [""])
        self.shell.messages.open_dialog("")

    def ask_for_moves(self) -> None:
        self._room.ask(_(WHAT_MOVE))
        self.shell.messages.open_dialog("")

    def ask_prediction(self) -> None:
        self._room.ask_prediction()
        self.shell.messages.open_dialog("")
