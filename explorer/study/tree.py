"""A study: a start, and the tree of lines played from it."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from weakref import WeakMethod

from engines import CHANCE, BadInput, IllegalMove
from engines.core.display import svg
from engines.core.game import Game
from engines.core.phrases import EVERYONE
from engines.core.state import State
from engines.core.steps import Move

MAX_NODES = 100_000
MAX_EDITS = 10_000
CHECKPOINT = 16
"""Every so many moves a node keeps its state. The others are replayed from there, which keeps nodes small."""
RECENT = 64


class Node:
    """A move, or an edit of the position, and the lines that follow it. The first child is the main line."""

    __slots__ = (
        "_comment",
        "_study",
        "actor",
        "children",
        "depth",
        "edit",
        "error",
        "forced",
        "id",
        "kept",
        "move",
        "parent",
        "seen_by",
    )

    def __init__(self, study: Study, number: int, parent: Node | None) -> None:
        self._study, self.id = study, number
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Node] = []
        self.move: Move | str = ""
        self.edit: Mapping[str, Any] | None = None
        self._comment = ""
        self.error = ""
        """Why it no longer replays. It is kept all the same."""
        self.actor: int | None = None
        self.forced = False
        self.seen_by = EVERYONE
        self.kept: State[Any] | None = None

    def __repr__(self) -> str:
        return f"<Node {self.depth}: {self.text or 'start'}>"

    @property
    def comment(self) -> str:
        return self._comment

    @comment.setter
    def comment(self, text: str) -> None:
        self._comment = text
        self._study.changed()

    @property
    def text(self) -> str:
        return "(edit)" if self.edit is not None else str(self.move)

    @property
    def automatic(self) -> bool:
        """Whether nobody had a choice here: a draw, or a single option."""
        return self.forced or self.actor == CHANCE

    def line(self) -> list[Node]:
        """The nodes from the first move down to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def walk(self) -> Iterator[Node]:
        """This node and all below it, main lines first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)


class Study:
    """`start` is a state, or a game to begin anew with `options`. `node` is the place being looked at."""

    def __init__(self, start: State[Any] | Game[Any], **options: Any) -> None:
        self.options = options if isinstance(start, Game) else None
        self.revision = 0
        """Goes up at every change, of the current node too."""
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        self.root = self._node = Node(self, 0, None)
        self.root.kept = start.new(**options) if isinstance(start, Game) else start
        self.game: Game[Any] = self.root.kept.game
        self._title = ""
        self.nodes = {0: self.root}
        self._made = 0
        self._recent: OrderedDict[Node, State[Any]] = OrderedDict()

    def __repr__(self) -> str:
        return f"<Study of {self.game.title}: {len(self.nodes) - 1} moves>"

    def _repr_svg_(self) -> str | None:
        return svg(self.state)

    def __getstate__(self) -> dict[str, Any]:
        """Nobody watches a copy."""
        return self.__dict__ | {"_watchers": []}

    def watch(self, method: Callable[[], None]) -> None:
        """Call this method after each change, for as long as its object lives."""
        self._watchers = [
            *(each for each in self._watchers if each() not in (None, method)),
            WeakMethod(method),
        ]

    def changed(self) -> None:
        self.revision += 1
        for watcher in self._watchers:
            if tell := watcher():
                tell()

    @property
    def node(self) -> Node:
        return self._node

    @node.setter
    def node(self, node: Node) -> None:
        self._node = node
        self.changed()

    @property
    def title(self) -> str:
        return self._title

    @title.setter
    def title(self, text: str) -> None:
        self._title = text
        self.changed()

    @property
    def state(self) -> State[Any]:
        return self.state_at(self.node)

    def state_at(self, node: Node) -> State[Any]:
        if node.error:
            raise BadInput(f"{node.text!r} no longer replays: {node.error}")
        missing = []
        while (state := node.kept or self._recent.get(node)) is None:
            missing.append(node)
            assert node.parent
            node = node.parent
        for node in reversed(missing):
            state = state.play(node.move)
            self._remember(node, state)
        return state

    def _remember(self, node: Node, state: State[Any]) -> None:
        if node.edit is not None or node.depth % CHECKPOINT == 0:
            node.kept = state
            return
        self._recent[node] = state
        if len(self._recent) > RECENT:
            self._recent.popitem(last=False)

    def play(self, *moves: Move | str) -> Node:
        """Play on from the current node, along a line already there or as a new variation."""
        for move in moves:
            state = self.state
            legal = (
                move
                if isinstance(move, Move) and state.actor != CHANCE and move in state.options
                else state.read(move)
            )
            known = (child for child in self.node.children if child.move == legal and not child.error)
            self.node = next(known, None) or self._add_move(self.node, state, legal)
        return self.node

    def edit(self, position: Mapping[str, Any]) -> Node:
        """Add a step that replaces the position, marked as an edit."""
        if sum(node.edit is not None for node in self.nodes.values()) >= MAX_EDITS:
            raise BadInput(f"A study holds at most {MAX_EDITS:,} edits.")
        self.node = self._add_edit(self.node, self.game.position(position))
        return self.node

    def _add_move(self, parent: Node, before: State[Any], move: Move) -> Node:
        after = before.play(move)
        node = self._add(parent)
        node.move, node.actor, node.forced = move, before.actor, len(before.options) == 1
        node.seen_by = before.pending[0].seen_by(before.table, move)
        self._remember(node, after)
        return node

    def _add_edit(self, parent: Node, state: State[Any]) -> Node:
        node = self._add(parent)
        node.edit, node.kept = state.position(), state
        return node

    def _add(self, parent: Node) -> Node:
        if len(self.nodes) > MAX_NODES:
            raise BadInput(f"A study holds at most {MAX_NODES:,} moves.")
        self._made += 1
        node = self.nodes[self._made] = Node(self, self._made, parent)
        parent.children.append(node)
        return node

    def restore(self, parent: Node, move: str, edit: Mapping[str, Any] | None) -> Node:
        """Add a stored step. One that no longer replays is kept as it was written, and marked."""
        error = "an earlier move does not replay."
        try:
            if edit is not None:
                return self._add_edit(parent, self.game.position(edit))
            if not parent.error:
                state = self.state_at(parent)
                return self._add_move(parent, state, state.read(move))
        except (IllegalMove, BadInput) as refusal:
            error = str(refusal)
        node = self._add(parent)
        node.move, node.edit, node.error = move, edit, error
        return node

    def go(self, node: Node) -> None:
        self.state_at(node)
        self.node = node

    def undo(self) -> None:
        """Back to the last real choice."""
        node = self.node
        while node.parent and node.automatic:
            node = node.parent
        if node.parent and not node.parent.error:
            self.node = node.parent

    def redo(self) -> None:
        """On along the main line to the next real choice."""
        first = True
        while (
            self.node.children and not (child := self.node.children[0]).error and (first or child.automatic)
        ):
            self.node, first = child, False

    def mainline(self) -> list[Node]:
        nodes, node = [], self.root
        while node.children:
            node = node.children[0]
            nodes.append(node)
        return nodes

    def promote(self, node: Node) -> None:
        """Make the line through this node the main line."""
        for step in node.line():
            assert step.parent
            step.parent.children.remove(step)
            step.parent.children.insert(0, step)
        self.changed()

    def delete(self, node: Node) -> None:
        """Remove a move and all that follows it."""
        if node.parent is None:
            raise BadInput("The start of a study cannot be deleted.")
        node.parent.children.remove(node)
        for gone in node.walk():
            del self.nodes[gone.id]
            self._recent.pop(gone, None)
        if self.node.id not in self.nodes:
            self._node = self.root if node.parent.error else node.parent
        self.changed()
