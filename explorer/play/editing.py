"""Edits of the position. Those made in a row are one step of the study, and can be taken back one by one."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from engines import BadInput
from engines.core.facts import changes
from engines.core.game import read_state, read_steps, read_table
from engines.core.language import _
from engines.core.state import State
from explorer.study import Node, Study

TAKE_BACKS = 100
Position = dict[str, Any]


class Drafts:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._made: list[tuple[Node, Position]] = []
        """The latest positions as they were entered, each with the node that it became."""

    @property
    def _under_way(self) -> bool:
        """Whether the study still stands at the latest edit."""
        return bool(self._made) and self._made[-1][0] is self._study.node

    @property
    def can_take_back(self) -> bool:
        return self._under_way and len(self._made) > 1

    def position(self) -> Position:
        """The position being edited. Nothing in it has played itself, as it may have in the study's state."""
        return deepcopy(self._made[-1][1]) if self._under_way else self._study.state.position()

    def state(self) -> State[Any]:
        state = self._study.state
        table = read_table(state.game, self.position())
        return state if table == state.table else replace(state, table=table, happened=())

    def changed(self) -> list[str]:
        """In words, all that the latest edit changed: what was entered, and whatever followed from it."""
        if not self.can_take_back:
            return []
        game, positions = self._study.game, [position for _node, position in self._made[-2:]]
        states = (replace(self._study.state, table=read_table(game, position)) for position in positions)
        before, after = (game.editor.facts(state, None) for state in states)
        asked, asks = (read_state(game, position).prompt.text for position in positions)
        return [*changes(before | {_("Next"): asked}, after | {_("Next"): asks})]

    def change(self, edit: Callable[[Position], object]) -> None:
        """A click of the editor. Play goes on from the same decision, unless the edit removes `pending`."""
        game, old, position = self._study.game, self.position(), self.position()
        before = read_table(game, old)
        edit(position)
        try:
            table, steps = read_table(game, position), read_steps(game, old, before)
        except BadInput as error:
            raise BadInput(error.plain) from None
        going_on = "pending" in old and "pending" in position
        outcome = game.editor.after_edit(before, table, steps if going_on else ())
        table, steps = outcome.table, outcome.then
        if not going_on or not steps:
            steps = game.resume(table)
        elif not self._fits(self._written(table, steps)):
            steps = game.editor.cut_short(table) or game.resume(table)
        if (position := self._written(table, steps)) == old:
            raise BadInput(_("That changes nothing."))
        self.apply(position)

    def _written(self, table: Any, steps: tuple[Any, ...]) -> Position:
        return replace(self._study.state, table=table, pending=steps).position()

    def _fits(self, position: Position) -> bool:
        try:
            read_state(self._study.game, position)
        except BadInput:
            return False
        return True

    def apply(self, position: Position) -> None:
        """A whole position, just as it is given."""
        study, last = self._study, self._study.node
        made = self._made if self._under_way else [(last, self.position())]
        edited = study.edit(position)
        noted = last.comment or last.arrows or last.task
        if last.edit is not None and last.parent and last.children == [edited] and not noted:
            study.delete(last)
            study.edit(position)
        table = read_table(study.game, position)
        self._made = [
            *made[-TAKE_BACKS:],
            (study.node, self._written(table, read_steps(study.game, position, table))),
        ]

    def take_back(self) -> None:
        if self.can_take_back:
            *earlier, (_node, position), _last = self._made
            self.apply(position)
            self._made = [*earlier, self._made[-1]]
