"""A viewer who is always where the host is."""

from collections.abc import Callable
from typing import Any

from engines import BadInput
from engines.core.language import _
from engines.core.state import State
from explorer.play.match import Match
from explorer.play.sight import NOBODY, Sight
from explorer.play.viewer import Viewer
from explorer.study import Node


class Follower(Viewer):
    """It shows the match of whichever viewer `host` gives, such as a lesson's. Whoever has it knows when to draw."""

    def __init__(self, host: Callable[[], Viewer], sees_as_host: Callable[[], bool]) -> None:
        self._host, self._sees_as_host = host, sees_as_host
        self.role, self._cursor, self._tree = "onlooker", None, None

    @property
    def _match(self) -> Match:  # type: ignore[override]
        return self._host()._match

    def watch(self, method: Callable[[], None]) -> None:
        pass

    @property
    def _sight(self) -> Sight:
        match = self._match
        return match.sight if self._sees_as_host() or match.study.state.actor is None else Sight(NOBODY)

    @property
    def state(self) -> State[Any]:
        return self._host().state if self._sees_as_host() else super().state

    def _go(self, node: Node) -> None:
        raise BadInput(_("You are only watching."))
