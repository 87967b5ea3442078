"""Edits of the position. Those made in a row are one step of the study, and can be taken back one by one."""

from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from engines import BadInput
from engines.core.input.documents import take
from engines.core.state import State
from explorer.study import Node, Study

TAKE_BACKS = 100


class Drafts:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._made: list[tuple[Node, dict[str, Any]]] = []
        """The latest positions as they were entered, each with the node that it became."""

    @property
    def _under_way(self) -> bool:
        """Whether the study still stands at the latest edit."""
        return bool(self._made) and self._made[-1][0] is self._study.node

    @property
    def can_take_back(self) -> bool:
        return self._under_way and len(self._made) > 1

    def position(self) -> dict[str, Any]:
        """The position being edited. Nothing in it has played itself, as it may have in the study's state."""
        return deepcopy(self._made[-1][1]) if self._under_way else self._study.state.position()

    def state(self) -> State[Any]:
        return replace(self._study.state, table=self._study.game.table_of(self.position()))

    def apply(self, position: dict[str, Any]) -> None:
        study, last = self._study, self._study.node
        if not self._under_way:
            self._made = [(last, self.position())]
        try:
            edited = study.edit(position)
        except BadInput:  # Steps that were under way need not fit any more.
            if position.pop("pending", None) is None:
                raise
            edited = study.edit(position)
        if last.edit is not None and last.parent and last.children == [edited] and not last.comment:
            study.delete(last)
            study.edit(position)
        table, written = study.game.table_of(position), study.state.position()
        if table != study.state.table:
            written = replace(study.state, table=table).position()
            written.pop("pending", None)
            written |= take(position, "pending")[0]
        self._made = [*self._made[-TAKE_BACKS:], (study.node, written)]

    def take_back(self) -> None:
        if self.can_take_back:
            *earlier, (_node, position), _last = self._made
            self.apply(position)
            self._made = [*earlier, self._made[-1]]
