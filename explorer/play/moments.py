"""A study's tree as one viewer may know it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from engines import CHANCE
from engines.core.language import given_names, spoken
from engines.core.phrases import Report
from engines.core.state import State
from engines.core.turns import Turn
from explorer.play.sight import Sight
from explorer.study import Node, Study
from explorer.study.tree import Arrows
from explorer.study.turns import turn_of, turn_title

REMEMBERED = 400


def mover_at(study: Study, node: Node, people: frozenset[int]) -> int:
    """The person who is to move there, or else the one who moved last."""
    actor = None if node.error else study.state_at(node).actor
    while actor not in people and node.parent:
        node, actor = node.parent, node.actor
    return actor if actor is not None and actor in people else min(people, default=0)


class _Cache:
    """What is worked out once for a node and a viewer. Words also depend on the language and the players' names."""

    def __init__(self, study: Study) -> None:
        @lru_cache(maxsize=REMEMBERED)
        def events(node: Node, sight: Sight, _voice: object) -> tuple[Report, ...]:
            return sight.events(study.state_at(node))

        @lru_cache(maxsize=REMEMBERED)
        def words(node: Node, sight: Sight, _voice: object) -> str:
            return sight.move(study, node)

        @lru_cache(maxsize=8)
        def state(node: Node, sight: Sight) -> State[Any]:
            return sight.shown(study.state_at(node))

        self.events, self.words, self.state = events, words, state


class Tree:
    """Where cards are hidden, a line that was taken back gives them away. So off the lines that the viewer has seen played,
    it holds only what the viewer tried alone, and of the comments and arrows only those at the viewer's own turns.
    """

    def __init__(self, study: Study) -> None:
        self._study, self._cache = study, _Cache(study)
        self._sight, self._people = Sight(None), frozenset[int]()
        self.is_open = True
        """Until the match turns to another study."""
        self._keys: dict[int, dict[int, int]] = {}
        self._ends: tuple[Node, ...] = ()
        self._played: set[Node] | None = None

    def look(self, sight: Sight, people: frozenset[int], *ends: Node) -> None:
        """`ends` are the last nodes of the lines that the viewer has seen played."""
        if ends != self._ends:
            self._ends, self._played = ends, None
        self._sight, self._people = sight, people

    def at(self, node: Node) -> Moment:
        return Moment(self, node, self._sight)

    def find(self, number: int) -> Node | None:
        node = self._study.nodes.get(number)
        return node if node and all(map(self._follows_in_sight, node.line())) else None

    @property
    def _hides(self) -> bool:
        return self._sight.seat is not None and self._study.game.has_secrets

    def _follows_in_sight(self, node: Node) -> bool:
        """Whether the viewer, knowing its parent, may know that this move was made."""
        if not self._hides or node.actor == self._sight.seat or node.parent is None:
            return True
        if node.actor not in self._people and node is node.parent.children[0]:
            return True
        if self._played is None:
            self._played = {step for end in self._ends for step in end.line()}
        return node in self._played or (len(self._people) < 2 and node.actor in (None, CHANCE))

    def shows_notes(self, node: Node) -> bool:
        if not self._hides or len(self._people) < 2:
            return True
        return mover_at(self._study, node, self._people) == self._sight.seat


class _Seen(NamedTuple):
    tree: Tree
    node: Node
    sight: Sight


class Moment:
    """A node of a study, with only what its viewer may know."""

    __slots__ = ("_seen",)

    def __init__(self, tree: Tree, node: Node, sight: Sight) -> None:
        self._seen = _Seen(tree, node, sight)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moment) and self._seen == other._seen

    def __hash__(self) -> int:
        return hash(self._seen)

    @property
    def id(self) -> int:
        return self._seen.node.id

    @property
    def key(self) -> int:
        """For a browser. Gaps between ids would tell how many moves were taken back, so each seat counts for itself."""
        tree, node, sight = self._seen
        if sight.seat is None:
            return node.id
        keys = tree._keys.setdefault(sight.seat, {})
        return keys.setdefault(node.id, len(keys))

    @property
    def is_there(self) -> bool:
        """Whether it is still a node of the open study."""
        tree, node, _sight = self._seen
        return tree.is_open and tree._study.nodes.get(node.id) is node

    def is_same_study(self, other: Moment) -> bool:
        return self._seen.tree._study is other._seen.tree._study

    @property
    def seen_by(self) -> int | None:
        """The viewer's seat, or None with all cards open."""
        return self._seen.sight.seat

    @property
    def parent(self) -> Moment | None:
        tree, node, sight = self._seen
        return Moment(tree, node.parent, sight) if node.parent else None

    @property
    def children(self) -> list[Moment]:
        tree, node, sight = self._seen
        return [Moment(tree, child, sight) for child in node.children if tree._follows_in_sight(child)]

    def back(self) -> Iterator[Moment]:
        """This move and those before it, the latest first."""
        moment = self
        while parent := moment.parent:
            yield moment
            moment = parent

    def walk(self) -> Iterator[Moment]:
        waiting = [self]
        while waiting:
            yield (moment := waiting.pop())
            waiting += reversed(moment.children)

    @property
    def actor(self) -> int | None:
        return self._seen.node.actor

    @property
    def automatic(self) -> bool:
        return self._seen.node.automatic

    @property
    def is_edit(self) -> bool:
        return self._seen.node.edit is not None

    @property
    def turn_number(self) -> int:
        return self._seen.node.turn

    @property
    def ends_turn(self) -> bool:
        return self._seen.node.ends_turn

    @property
    def broken(self) -> bool:
        """Whether it no longer replays, or follows a move that does not."""
        node = self._seen.node
        return bool(node.error or (node.parent and node.parent.error))

    @property
    def error(self) -> str:
        """The reason may list legal moves, so a seat is not told it."""
        return self._seen.node.error if self.seen_by is None else ""

    @property
    def turn(self) -> Turn:
        return turn_of(self._seen.tree._study, self._seen.node)

    @property
    def turn_title(self) -> str:
        return turn_title(self._seen.tree._study, self._seen.node)

    @property
    def words(self) -> str:
        tree, node, sight = self._seen
        return tree._cache.words(node, sight, (spoken(), given_names()))

    @property
    def events(self) -> tuple[Report, ...]:
        tree, node, sight = self._seen
        return () if node.error else tree._cache.events(node, sight, (spoken(), given_names()))

    @property
    def state(self) -> State[Any]:
        """With all that the viewer cannot see dealt anew."""
        tree, node, sight = self._seen
        return tree._cache.state(node, sight)

    @property
    def comment(self) -> str:
        tree, node, _sight = self._seen
        return node.comment if node.comment and tree.shows_notes(node) else ""

    @property
    def arrows(self) -> Arrows:
        tree, node, _sight = self._seen
        return node.arrows if node.arrows and tree.shows_notes(node) else ()
