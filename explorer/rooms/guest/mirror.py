"""A follower's board: the host's, with its arrows, marks and dimming as far as the guest may see them."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from engines.core.language import _
from explorer.boards.board import Look
from explorer.boards.scene import Draw, Play, Room, Spot
from explorer.panels.play.activity import PlayStage
from explorer.panels.shared.shell import Notice, Shell
from explorer.panels.shared.stage import Overlay, Stage
from explorer.rooms.room import OpenRoom
from explorer.rooms.roster import Guest
from explorer.study.tree import Arrows


class Mirror(PlayStage):
    """A move on it is a vote, while the host asks for one. Otherwise it is offered to `try_moves`."""

    def __init__(self, shell: Shell, room: OpenRoom, guest: Guest, try_moves: Callable[..., None]) -> None:
        super().__init__(shell, room.follower)
        self._room, self._guest, self._try_moves = room, guest, try_moves

    def keep_up(self, watched: bool | None) -> None:
        Stage.keep_up(self, None)

    @property
    def likeness(self) -> Hashable:
        """Equal for the guests who see the same board, if their screens are of a size."""
        return self.shell.language, self.tool, repr(self.picked), self._proposed()

    @property
    def _host(self) -> Stage | None:
        return self._room.presenting() if self._room.sees_as_host else None

    @property
    def _pointing_host(self) -> Stage | None:
        """The host's marks are the tally, and would sway the vote."""
        return None if self._room.wants_moves else self._host

    @property
    def overlay(self) -> Overlay:
        return host.overlay if (host := self._pointing_host) else Overlay()

    def _proposed(self) -> Arrows:
        poll = self._room.poll
        if not (self._room.wants_moves and poll and (answer := poll.answers.get(self._guest))):
            return ()
        return tuple((place,) for place in poll.places(answer))

    def pointers(self) -> Arrows:
        return (
            host.pointers()
            if (host := self._pointing_host)
            else (*self.viewer.moment.arrows, *self._proposed())
        )

    def focus(self) -> tuple[str, ...]:
        return host.focus() if (host := self._pointing_host) else ()

    def changed_places(self) -> list[str]:
        return []

    def look(self, room: Room | None) -> Look[Any]:
        own = super().look(room)
        if not (host := self._host):
            return replace(own, resting=True, bots=frozenset(range(own.state.players)))
        hosts = host.look(room)
        if self._room.wants_moves:
            return replace(own, focus=hosts.focus, unaided=hosts.unaided)
        picked = self.picked if hosts.editing else {**hosts.picked, **self.picked}
        return replace(hosts, picked=picked, editing=False, choosing_draws=False)

    @property
    def may_try(self) -> bool:
        """A copy would give the answer to a question away."""
        room = self._room
        return not (room.attempt and room.attempt.asking) and not (room.poll and room.poll.is_open)

    def click(self, look: Look[Any], spot: Spot) -> None:
        action = spot.action
        if isinstance(action, Play | Draw) and not self._room.wants_moves:
            text, rule = self.board.about(look, spot)
            trying = partial(self._try_moves, *action.moves if isinstance(action, Play) else ())
            offer = (_("Try it"), trying) if self.may_try and self.viewer.position.actor is not None else None
            self.shell.messages.say(Notice(text, rule, good=True, offer=offer))
        else:
            super().click(look, spot)

    def play(self, *moves: str) -> None:
        if self._room.wants_moves and self._room.poll:
            self._room.poll.vote(self._guest, *moves)
            self.picked = self.kept_picks
