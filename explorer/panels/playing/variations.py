"""The variation tree around the current move. Only a window of it is drawn, so a long study is no slower."""

from collections.abc import Iterator

import htpy as h
from htpy import Node as Html
from ipywidgets import Layout

from engines import CHANCE
from engines.core.language import _, spoken
from explorer.panels.browser.markup import VALUE, button, on, remembered, submit
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.screen import Notice, Screen, Shown
from explorer.play.sight import Sight
from explorer.study import Node

BEHIND, AHEAD, SIBLINGS, ASIDE = 36, 20, 8, 3


class VariationsPanel(Panel):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._commenting: Node | None = None
        self._deleting: Node | None = None
        self._chips = remembered(self._chip_of, 400)

    def shown(self) -> bool:
        return self.screen.mode == "explore"

    def _chip(self, node: Node) -> Html:
        return self._chips(node, node is self.screen.study.node, bool(node.comment), self._sight, spoken())

    def _chip_of(self, node: Node, current: bool, commented: bool, sight: Sight, language: str) -> Html:
        text = sight.move(node)
        if node.parent is None or node.edit is not None:
            text = "✎ " + _("edit") if node.parent else _("start")
        mover = node.actor is not None and node.actor != CHANCE
        colours = self.screen.board.seat_colours
        return button(
            ("⚠ " if node.error else "") + text[:60] + (" ¶" if commented else ""),
            self.go,
            node.id,
            kind="rx-move auto" if node.actor == CHANCE else "rx-move",
            style=mover and f"border-color:{colours[(node.actor or 0) % len(colours)]}",
            title=node.error or (mover and self.screen.game.name("seat", node.actor)),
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

    def _branches(self, node: Node, siblings: list[Node]) -> Iterator[Html]:
        others = [other for other in siblings if other is not node]
        for other in others if len(others) <= SIBLINGS else [others[0], *others[1 - SIBLINGS :]]:
            yield h.div(".rx-aside")[
                _("main line:") if other is siblings[0] else _("or"), " ", self._aside(other)
            ]
        if len(others) > SIBLINGS:
            following = siblings[(siblings.index(node) + 1) % len(siblings)]
            yield button(_("next variation"), self.go, following.id, kind="rx-move")

    def render(self) -> Html:
        current, nodes, self._sight = self.screen.study.node, self._window(), self.match.sight
        parts: list[Html] = ["…" if nodes[0].parent else None]
        for node in nodes:
            siblings = node.parent.children if node.parent else [node]
            if (
                not node.automatic
                or siblings[1:]
                or node is current
                or node.comment
                or node.parent is current
            ):
                parts.append(self._chip(node))
            parts += self._branches(node, siblings)
        parts.append("…" if nodes[-1].children else None)
        tools = (
            button(_("Comment"), self.open_comment),
            button(
                _("Promote"),
                self.promote,
                title=_("Make this line the main line"),
                disabled=not current.parent,
            ),
            button(
                _("Really delete?") if self._deleting is current else _("Delete"),
                self.delete,
                disabled=not current.parent,
            ),
        )
        return (
            h.div(".rx-row")[h.h2[_("Variations")], h.div(".rx-row.rx-end.rx-small")[tools]],
            h.div(".rx-scroll")[parts],
            self._comment(current),
        )

    def _comment(self, current: Node) -> Html:
        """What is typed is the comment at once. The form stays open at other moves until it is closed."""
        node = self._commenting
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
            while len(node.children) == 1 and node.children[0].automatic and not node.comment:
                node = node.children[0]
        self.match.go(node)

    def open_comment(self) -> None:
        self._commenting = None if self._commenting is self.screen.study.node else self.screen.study.node

    def comment(self, number: int, text: str) -> None:
        self.screen.study.nodes[number].comment = text.strip()

    def close_comment(self) -> None:
        self._commenting = None

    def promote(self) -> None:
        self.screen.study.promote(self.screen.study.node)
        self.screen.notice = Notice(_("This is now the main line."), good=True)

    def delete(self) -> None:
        """It takes the last decision with its draws, and asks first if more would go."""
        study = self.screen.study
        node = study.node
        while node.automatic and node.parent and node.parent.parent and len(node.parent.children) == 1:
            node = node.parent
        if (study.node.children or study.node.comment) and self._deleting is not study.node:
            self._deleting = study.node
            return
        self.match.stop_bots()
        study.delete(node)


class Variations(Pane):
    """The tree of lines, with comments."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "tree", [VariationsPanel], layout)
