"""A study: a start, and the tree of lines played from it."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal
from weakref import WeakMethod

from msgspec import Meta, Struct, json

from engines import CHANCE, BadInput, IllegalMove
from engines.core.display import svg
from engines.core.game import Game, read_state
from engines.core.input.documents import whole_characters
from engines.core.input.forms import conform
from engines.core.input.plain import plain
from engines.core.phrases import EVERYONE
from engines.core.state import State
from engines.core.steps import CUT_IN, Move
from explorer.study.reviews import Annotation, StoredReview
from explorer.study.seats import Seats

MAX_NODES = 100_000
MAX_EDITS = 10_000
CHECKPOINT = 16
"""Every so many moves a node keeps its state. The others are replayed from there, which keeps nodes small."""
RECENT = 64
MAX_EDIT_BYTES = 6_000_000
"""Of all edits together, so that their study can always be saved."""
Arrows = tuple[tuple[str, ...], ...]
ArrowsField = Annotated[
    tuple[Annotated[tuple[str, ...], Meta(min_length=1, max_length=40)], ...], Meta(max_length=100)
]


class Task(Struct, frozen=True, omit_defaults=True):
    """What a learner is asked at a node, once its study is made into a lesson."""

    goal: Literal["moves", "score", "rules", "question"] = "moves"
    hint: str = ""
    answer: str = ""
    wrong: str = ""
    """A question's wrong answers, one to a line."""


class Node:
    """A move, or an edit of the position, and the lines that follow it. The first child is the main line."""

    __slots__ = (
        "_arrows",
        "_comment",
        "_study",
        "_task",
        "actor",
        "annotation",
        "children",
        "depth",
        "edit",
        "ends_turn",
        "error",
        "forced",
        "id",
        "kept",
        "move",
        "parent",
        "seen_by",
        "turn",
    )

    def __init__(self, study: Study, number: int, parent: Node | None) -> None:
        self._study, self.id = study, number
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Node] = []
        self.move: Move | str = ""
        self.edit: Mapping[str, Any] | None = None
        self._comment, self._arrows = "", Arrows()
        self._task: Task | None = None
        self.annotation: Annotation | None = None
        self.turn: int = parent.turn + parent.ends_turn if parent else 0
        """The number of the turn that it is part of. The start is 0, and so is a set-up."""
        self.ends_turn: bool = True
        self.error = ""
        """Why it no longer replays. It is kept all the same."""
        self.actor: int | None = None
        self.forced = False
        self.seen_by = EVERYONE
        self.kept: State[Any] | None = None

    def __repr__(self) -> str:
        return f"<Node {self.depth}: {self.text or 'start'}>"

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """Its study keeps the links, since pickle would recurse along a whole line of them."""
        links = ("parent", "children") if self._study.nodes.get(self.id) is self else ()
        return None, {name: getattr(self, name) for name in self.__slots__ if name not in links}

    @property
    def comment(self) -> str:
        return self._comment

    @comment.setter
    def comment(self, text: str) -> None:
        self._comment = whole_characters(text)
        self._study.changed()

    @property
    def arrows(self) -> Arrows:
        """Each is the spots of the board that it runs through. A single spot is a ring."""
        return self._arrows

    @arrows.setter
    def arrows(self, arrows: Iterable[Sequence[str]]) -> None:
        self._arrows = conform(list(arrows), ArrowsField, "arrows")
        self._study.changed()

    @property
    def task(self) -> Task | None:
        return self._task

    @task.setter
    def task(self, task: Task | None) -> None:
        self._task = None if task == Task() else task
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
        self.options: dict[str, Any] | None = plain(options) if isinstance(start, Game) else None
        self.revision = 0
        """Goes up at every change, of the current node too."""
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        self.root = self._node = Node(self, 0, None)
        self.root.kept = start.new(**options) if isinstance(start, Game) else start
        self.game: Game[Any] = self.root.kept.game
        self.root.ends_turn = not self.game.turn(self.root.kept).simultaneous
        self._title, self._seats = "", Seats()
        self.review: StoredReview | None = None
        self._edits = self._edit_bytes = 0
        self.nodes = {0: self.root}
        self._made = 0
        self._recent: OrderedDict[Node, State[Any]] = OrderedDict()

    def __repr__(self) -> str:
        return f"<Study of {self.game.title}: {len(self.nodes) - 1} moves>"

    def _repr_svg_(self) -> str | None:
        return svg(self)

    def __getstate__(self) -> dict[str, Any]:
        """Nobody watches a copy."""
        links = [(node, node.parent, node.children) for node in self.nodes.values()]
        return self.__dict__ | {"_watchers": [], "links": links}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for node, parent, children in state.pop("links"):
            node.parent, node.children = parent, children
        self.__dict__.update(state)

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

    def store_review(self, review: StoredReview) -> None:
        """The study needs saving again. Its watchers are not told, since a review may run in another thread."""
        if review != self.review:
            self.review = review
            self.revision += 1

    @property
    def node(self) -> Node:
        return self._node

    @node.setter
    def node(self, node: Node) -> None:
        self._node = node
        self.changed()

    @property
    def seats(self) -> Seats:
        return self._seats

    @seats.setter
    def seats(self, seats: Seats) -> None:
        if seats != self._seats:
            self._seats = seats
            self.changed()

    @property
    def title(self) -> str:
        return self._title

    @title.setter
    def title(self, text: str) -> None:
        self._title = whole_characters(text)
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
            self.node = self._child(self.node, legal) or self._add_move(self.node, state, legal)
        return self.node

    def _child(self, parent: Node, move: Move) -> Node | None:
        return next((child for child in parent.children if child.move == move and not child.error), None)

    def edit(self, position: Mapping[str, Any]) -> Node:
        """Add a step that replaces the position, marked as an edit."""
        state = read_state(self.game, position)
        written = state.position()
        if self._edits >= MAX_EDITS or self._edit_bytes + len(json.encode(written)) > MAX_EDIT_BYTES:
            raise BadInput(
                f"A study holds at most {MAX_EDITS:,} edits, or {MAX_EDIT_BYTES // 10**6} MB of them."
            )
        self.node = self._add_edit(self.node, state, written)
        return self.node

    def _add_move(self, parent: Node, before: State[Any], move: Move) -> Node:
        after = before.play(move)
        node = self._add(parent)
        node.move, node.actor, node.forced = move, before.actor, len(before.options) == 1
        if move.verb == CUT_IN:  # It is nobody's choice, but the order in which players acted.
            node.actor, node.forced = None, True
        node.seen_by = before.pending[0].seen_by(before.table, move)
        node.ends_turn = self.game.turn(before) != self.game.turn(after)
        self._remember(node, after)
        return node

    def _add_edit(self, parent: Node, state: State[Any], written: Mapping[str, Any]) -> Node:
        node = self._add(parent)
        node.edit, node.kept = written, state
        self._count_edit(node, 1)
        return node

    def _count_edit(self, node: Node, sign: int) -> None:
        if node.edit is not None and not node.error:
            self._edits += sign
            self._edit_bytes += sign * len(json.encode(node.edit))

    def _add(self, parent: Node) -> Node:
        if len(self.nodes) > MAX_NODES:
            raise BadInput(f"A study holds at most {MAX_NODES:,} moves.")
        self._made += 1
        node = self.nodes[self._made] = Node(self, self._made, parent)
        parent.children.append(node)
        return node

    def restore(self, parent: Node, move: str, edit: Mapping[str, Any] | None) -> Node:
        """Add a stored step, or find it if it is there. One that no longer replays is kept as written, and marked."""
        error = "an earlier move does not replay."
        try:
            if edit is not None:
                return self._add_edit(parent, read_state(self.game, edit), edit)
            if not parent.error:
                state = self.state_at(parent)
                legal = state.read(move)
                return self._child(parent, legal) or self._add_move(parent, state, legal)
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

    def from_here(self) -> Study:
        """A new study that starts at the current position, with the same players."""
        study = Study(self.state)
        study.seats, study.root.arrows = self.seats, self.node.arrows
        return study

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
            self._count_edit(gone, -1)
            self._recent.pop(gone, None)
        if self.node.id not in self.nodes:
            self._node = self.root if node.parent.error else node.parent
        self.changed()

    def put_back(self, node: Node, index: int) -> Node:
        """Take `delete` back. Where the same move has been played again since, the two lines join."""
        assert node.parent
        twin = self._child(node.parent, node.move) if isinstance(node.move, Move) else None
        if twin:
            twin.comment, twin.arrows = joined(twin.comment, node.comment), twin.arrows or node.arrows
            twin.task, twin.annotation = twin.task or node.task, twin.annotation or node.annotation
            for number, child in enumerate(node.children):
                child.parent = twin
                self.put_back(child, number)
            return twin
        if len(self.nodes) + sum(1 for _node in node.walk()) > MAX_NODES + 1:
            raise BadInput(f"A study holds at most {MAX_NODES:,} moves.")
        node.parent.children.insert(index, node)
        for back in node.walk():
            self.nodes[back.id] = back
            self._count_edit(back, 1)
        self.changed()
        return node


def joined(comment: str, other: str) -> str:
    """The comments of two copies of a move."""
    return "\n".join(dict.fromkeys(filter(None, (comment, other))))
