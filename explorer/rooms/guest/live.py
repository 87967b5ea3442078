"""The two ways of being at the host's table: following, and in a seat."""

from collections.abc import Hashable
from typing import Protocol

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import button, note, pressed, row
from explorer.panels.learn.lesson import step_heading
from explorer.panels.play.activity import Play, PlayStage, PlayStatus
from explorer.panels.shared.messages import Notices
from explorer.panels.shared.shell import Notice, Shell
from explorer.play.viewer import Viewer
from explorer.rooms.guest.mirror import Mirror
from explorer.rooms.polls import Poll
from explorer.rooms.room import OpenRoom
from explorer.rooms.roster import Guest
from explorer.rooms.tally import tally_chart


class Aside(Protocol):
    """What a guest does apart from the others."""

    def try_moves(self, *moves: str) -> None: ...

    def explore_game(self, tool: str) -> None: ...

    def save_game(self) -> None: ...

    def go_to_work(self) -> None: ...


class Live(Play):
    def __init__(self, stage: PlayStage, room: OpenRoom, guest: Guest, aside: Aside) -> None:
        super().__init__(stage.shell, stage.viewer, None, stage)
        self._room, self._guest, self._aside = room, guest, aside

    @property
    def title(self) -> str:
        return _("Room")

    def clear(self) -> None:
        """Put away whatever would get in the way of the board."""
        self._sheet = ""
        self._stage.clear()
        self._stage.picked = {}

    def _onward(self) -> Node:
        aside = self._aside
        return (
            button(_("Keep this game"), aside.save_game, kind="main"),
            button(_("Where did I go wrong?"), aside.explore_game, "review"),
            button(_("Explore this game"), aside.explore_game, "happened"),
        )

    def actions(self) -> Node:
        room = self._room
        work = room.work and button(room.work.sheet.title, self._aside.go_to_work, kind="main")
        return h.div(".rx-verdict-box")[
            h.div(".rx-scroll")[self._vote(room.poll) if room.poll else None, work], super().actions()
        ]

    def _vote(self, poll: Poll) -> Node:
        own = poll.answers.get(self._guest)
        question = not poll.attempt and h.p(".rx-question")[poll.question]
        yours = own and h.p(".rx-hint")[_("Your answer: {0}").format(poll.words(own))]
        if not poll.is_open:
            return question, tally_chart(poll), yours
        if not poll.choices:
            return question, yours or note(_("Make your move on the board."))
        choices = [
            button(
                poll.words((choice,)), poll.vote, self._guest, choice, aria_pressed=pressed(own == (choice,))
            )
            for choice in poll.choices
        ]
        return question, h.div(".rx-choices.rx-votes")[choices]


class _Watching(PlayStatus):
    def _onward(self) -> Node:
        return None


class Following(Live):
    def __init__(self, shell: Shell, room: OpenRoom, guest: Guest, aside: Aside) -> None:
        self.mirror = Mirror(shell, room, guest, aside.try_moves)
        super().__init__(self.mirror, room, guest, aside)
        self._status = _Watching(self.mirror)

    @property
    def likeness(self) -> Hashable | None:
        """Equal for the guests whose panes are the same. None if they may be this guest's own."""
        if self._sheet or self.mirror.picked or self.mirror.tool:
            return None
        return self._shown, self._room.poll and self._room.poll.answers.get(self._guest)

    @property
    def _over(self) -> bool:
        return super()._over and not self._room.attempt

    def keep_up(self) -> None:
        if self._sheet in ("log", "score") and self._room.attempt and self._room.attempt.asking:
            self._sheet = ""

    def lead(self) -> Node:
        if attempt := self._room.attempt:
            step, settled = (
                attempt.step,
                attempt.verdict == "solved" or not (attempt.asking or attempt.step.goal),
            )
            return h.section(".rx-step")[
                step_heading(attempt),
                h.p(".rx-text.rx-scroll", tabindex=0, data_key=f"text-{attempt.number}")[
                    _(step.text),
                    attempt.verdict != "open" and settled and h.span(".rx-point")[" ", _(step.done)],
                ],
            ]
        aim, scores = self._aim(), self._scores()
        comment = self._viewer.moment.comment
        return h.div(".rx-aim")[h.p(".rx-comment", tabindex=0)[comment]] if comment else aim, scores

    def status(self) -> Node:
        """A lesson's prompt may give its answer away, and its text says what is going on."""
        if (attempt := self._room.attempt) and not attempt.step.bot:
            notice = None if self.shell.messages.dialog else Notices(self.shell).render()
            return h.div(".rx-news")[notice or (not attempt.asking and self._status.told())]
        return super().status()

    def _aids(self) -> Node:
        return button(_("Try a move"), self._aside.try_moves, disabled=not self.mirror.may_try)


class Seated(Live):
    def __init__(self, shell: Shell, room: OpenRoom, guest: Guest, aside: Aside, seat: int) -> None:
        self.seat = seat
        super().__init__(PlayStage(shell, Viewer(room.match, seat)), room, guest, aside)

    @property
    def must_move(self) -> bool:
        return self._viewer.position.actor == self.seat

    def leave(self) -> None:
        self._viewer.close()

    def keep_up(self) -> None:
        if not self._viewer.is_live:
            self._viewer.last()

    def _take_back(self) -> Node:
        return bool(self._room.last_choice_of(self._guest)) and button(_("Take back"), self.ask_to_take_back)

    def ask_to_take_back(self) -> None:
        self._room.ask_to_take_back(self._guest)
        self.shell.messages.say(Notice(_("The host has been asked."), good=True))

    def _choices(self) -> Node:
        return super()._choices(), row(
            button(_("Try a move on a copy"), self._aside.try_moves, kind="rx-quiet")
        )
