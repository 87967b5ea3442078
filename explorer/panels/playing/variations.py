"""The variation tree, a turn to a row. Only a window of it is drawn, so a long study is no slower."""

from collections.abc import Iterator
from itertools import groupby, islice

import htpy as h
from htpy import Node as Html
from ipywidgets import Layout

from engines import CHANCE
from engines.core.language import _
from explorer.panels.browser.markup import VALUE, button, note, on, pressed, remembered, submit
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.playing.turns import Voice, heading, summary, voice_of
from explorer.panels.screen import Notice, Screen, Shown
from explorer.study import Node

BEHIND, AHEAD, SIBLINGS, ASIDE, LISTED = 30, 16, 8, 3, 100


def _noted(node: Node) -> bool:
    return bool(node.comment or node.arrows)


def _plain(node: Node) -> bool:
    """Whether folding it away hides nothing that somebody has added to the line."""
    alone = node.parent is not None and not node.parent.children[1:]
    return alone and not (_noted(node) or node.error or node.edit is not None)


class VariationsPanel(Panel):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._listed = 0
        """How many branches and comments the index lists, or 0 when it is closed."""
        self._chips = remembered(self._chip_of, 400)
        self._headings = remembered(self._heading_of, 100)
        self._folded = remembered(self._folded_of, 100)

    def shown(self) -> bool:
        return self.screen.mode == "explore"

    def _heading_of(self, node: Node, voice: Voice) -> Html:
        return (
            node.parent is not None and not node.parent.error and h.span(".rx-heading")[heading(self, node)]
        )

    def _chip(self, node: Node) -> Html:
        return self._chips(node, node is self.screen.study.node, _noted(node), self._voice)

    def _chip_of(self, node: Node, current: bool, noted: bool, voice: Voice) -> Html:
        mover = node.actor is not None and node.actor != CHANCE
        colours = self.screen.board.seat_colours
        return button(
            ("⚠ " if node.error else "")
            + voice[0].move(self.screen.study, node)[:60]
            + (" ¶" if noted else ""),
            self.go,
            node.id,
            kind="rx-move auto" if node.actor == CHANCE else "rx-move",
            style=mover and f"border-color:{colours[(node.actor or 0) % len(colours)]}",
            title=(voice[0].seat is None and node.error)
            or (mover and self.screen.game.name("seat", node.actor)),
            aria_current=current and "step",
            data_current=current,
        )

    def _aside(self, node: Node) -> Iterator[Html]:
        for _move in range(ASIDE):
            yield self._chip(node)
            if not node.children:
                return
            node = node.children[0]
        yield "…"

    def _window(self) -> list[Node]:
        nodes = [self.screen.study.node]
        while len(nodes) < BEHIND and nodes[0].parent:
            nodes.insert(0, nodes[0].parent)
        for _move in range(AHEAD):
            nodes += nodes[-1].children[:1]
        return nodes

    def _with_branches(self, node: Node) -> Iterator[Html]:
        current, siblings = self.screen.study.node, node.parent.children if node.parent else [node]
        if not node.automatic or siblings[1:] or node is current or _noted(node) or node.parent is current:
            yield self._chip(node)
        others = [other for other in siblings if other is not node]
        for other in others if len(others) <= SIBLINGS else [others[0], *others[1 - SIBLINGS :]]:
            yield h.div(".rx-aside")[
                _("main line:") if other is siblings[0] else _("or"), " ", self._aside(other)
            ]
        if len(others) > SIBLINGS:
            following = siblings[(siblings.index(node) + 1) % len(siblings)]
            yield button(_("next variation"), self.go, following.id, kind="rx-move")

    def _folded_of(self, moves: tuple[Node, ...], voice: Voice) -> Html:
        return h.details(".rx-turn", data_key=f"tree-{moves[0].id}")[
            h.summary[self._headings(moves[0], voice), summary(self, moves)],
            [self._chips(node, False, False, voice) for node in moves if not node.automatic],
        ]

    def _folds(self, moves: tuple[Node, ...]) -> bool:
        """A whole turn of several choices, other than the one that is on the board."""
        around = [moves[0].parent, *moves[-1].children]
        return (
            all(map(_plain, moves))
            and self.screen.study.node not in (moves[0].parent, *moves)
            and not any(
                node and node.parent and (node.turn == moves[0].turn or node.error) for node in around
            )
            and sum(not node.automatic for node in moves) > 1
        )

    def _turns(self) -> Iterator[Html]:
        nodes = self._window()
        yield "…" if nodes[0].parent else None
        for _number, group in groupby(nodes, lambda node: node.turn if node.parent else -1):
            if self._folds(moves := tuple(group)):
                yield self._folded(moves, self._voice)
            elif chips := [chip for node in moves for chip in self._with_branches(node)]:
                yield h.div[self._headings(moves[0], self._voice), chips]
        yield "…" if nodes[-1].children else None

    def _index(self) -> Iterator[Html]:
        """Every branch and comment of the study, wherever it is."""
        nodes = self.screen.study.root.walk()
        found = (
            node for node in nodes if _noted(node) or (node.parent and node.parent.children[0] is not node)
        )
        listed = list(islice(found, self._listed + 1))
        for node in listed[: self._listed]:
            branch = node.parent is not None and node.parent.children[0] is not node
            yield h.div[
                self._headings(node, self._voice),
                branch and _("or") + " ",
                self._chip(node),
                node.comment[:100],
            ]
        if len(listed) > self._listed:
            yield button(_("More…"), self.list_notes, 2 * self._listed, kind="rx-quiet")
        if not listed:
            yield note(_("This study has no branches or comments yet."))

    def render(self) -> Html:
        current, self._voice = self.screen.study.node, voice_of(self)
        tools = (
            button(
                "☰",
                self.list_notes,
                0 if self._listed else LISTED,
                aria_label=_("All branches and comments"),
                title=_("All branches and comments"),
                aria_pressed=pressed(bool(self._listed)),
            ),
            button(_("Comment"), self.open_comment),
            button(
                _("Promote"),
                self.promote,
                title=_("Make this line the main line"),
                disabled=not current.parent,
            ),
            button(_("Delete"), self.delete, disabled=not current.parent),
        )
        return (
            h.div(".rx-row")[h.h2[_("Variations")], h.div(".rx-row.rx-end.rx-small")[tools]],
            h.div(".rx-scroll", tabindex=0 if self._listed else None)[
                self._index() if self._listed else self._turns()
            ],
            self.match.can_put_back
            and button(_("Put the deleted line back"), self.put_back, kind="rx-quiet"),
            self._comment(current),
        )

    def _comment(self, current: Node) -> Html:
        """What is typed is the comment at once. The form stays open at other moves until it is closed."""
        node = self.screen.commenting
        if node is None or self.screen.study.nodes.get(node.id) is not node:
            return current.comment and h.p(".rx-comment", tabindex=0)[current.comment]
        text = h.textarea(
            on(self.comment, node.id, VALUE), name="comment", rows=2, aria_label=_("Comment"), data_focus=True
        )["\n", node.comment]
        return h.form(".rx-row", on(self.close_comment), data_key=node.id)[
            text, submit(_("Keep")), node is not current and self._chip(node)
        ]

    def go(self, number: int) -> None:
        """A decision is shown with the draws and single options that followed it."""
        node = self.screen.study.nodes[number]
        if not node.automatic and node.parent and not self.match.choose_draws:
            while len(node.children) == 1 and node.children[0].automatic and not _noted(node):
                node = node.children[0]
        self.match.go(node)

    def list_notes(self, count: int) -> None:
        self._listed = count

    def open_comment(self) -> None:
        self.screen.commenting = (
            None if self.screen.commenting is self.screen.study.node else self.screen.study.node
        )

    def comment(self, number: int, text: str) -> None:
        self.screen.study.nodes[number].comment = text.strip()

    def close_comment(self) -> None:
        self.screen.commenting = None

    def promote(self) -> None:
        self.screen.study.promote(self.screen.study.node)
        self.screen.notice = Notice(_("This is now the main line."), good=True)

    def delete(self) -> None:
        """The shelf keeps the study as it was, so that even a reload loses nothing."""
        study = self.screen.study
        if self.screen.whole:
            title = _("{0}, before Delete").format(study.title or _("Untitled"))
            self.screen.shelf.keep_copy(study, title)
        self.match.delete()

    def put_back(self) -> None:
        self.match.put_back()


class Variations(Pane):
    """The tree of lines, with comments."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "tree", [VariationsPanel], layout)
