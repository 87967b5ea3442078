"""The variation tree around the current move. Only a window of it is drawn, so a long study is no slower."""

from collections.abc import Iterator

from engines import CHANCE, BadInput
from engines.core.language import _
from engines.core.phrases import EVERYONE
from explorer.panels.markup import Html, button, h, together
from explorer.panels.pane import Click, Panel
from explorer.panels.session import Notice, Session
from explorer.study import Node

BEHIND, AHEAD, SIBLINGS, ASIDE = 36, 20, 8, 3


def shown_text(node: Node, seat: int | None) -> str:
    """A move as that seat saw it."""
    return node.text if seat is None or node.seen_by in (EVERYONE, seat) else node.text.split()[0] + " ?"


class Tree(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._commenting: Node | None = None
        self._deleting: Node | None = None

    def shown(self) -> bool:
        return self.session.mode == "explore"

    def _chip(self, node: Node) -> Html:
        session = self.session
        current, text = node is session.study.node, shown_text(node, session.seat)
        if node.parent is None or node.edit is not None:
            text = "✎ " + _("edit") if node.parent else _("start")
        mover = node.actor is not None and node.actor != CHANCE
        colours = session.board.seat_colours
        return button(
            ("⚠ " if node.error else "") + text[:60] + (" ¶" if node.comment else ""),
            "go",
            node.id,
            "rx-move.auto" if node.actor == CHANCE else "rx-move",
            style=mover and f"border-color:{colours[(node.actor or 0) % len(colours)]}",
            title=node.error or (mover and session.game.name("seat", node.actor)),
            aria_current=current and "step",
            data_current=current,
        )

    def _aside(self, node: Node) -> Iterator[Html | str]:
        for _move in range(ASIDE):
            yield self._chip(node)
            if not node.children:
                return
            node = node.children[0]
        yield "…"

    def _window(self) -> list[Node]:
        nodes = [self.session.study.node]
        while len(nodes) < BEHIND and nodes[0].parent:
            nodes.insert(0, nodes[0].parent)
        for _move in range(AHEAD):
            nodes += nodes[-1].children[:1]
        return nodes

    def render(self) -> Html:
        current, nodes = self.session.study.node, self._window()
        parts: list[object] = ["…" if nodes[0].parent else None]
        for node in nodes:
            others = [other for other in node.parent.children if other is not node] if node.parent else []
            if not node.automatic or others or node is current or node.comment or node.parent is current:
                parts.append(self._chip(node))
            if others and node.parent:
                main = node.parent.children[0]
                shown = others if len(others) <= SIBLINGS else [others[0], *others[1 - SIBLINGS :]]
                parts += [
                    h("div.rx-aside", _("main line:") if other is main else _("or"), " ", self._aside(other))
                    for other in shown
                ]
                parts.append(
                    len(others) > SIBLINGS and button(_("next variation"), "sibling", node.id, "rx-move")
                )
        parts.append("…" if nodes[-1].children else None)
        tools = (
            button(_("Comment"), "commenting"),
            button(
                _("Promote"), "promote", title=_("Make this line the main line"), disabled=not current.parent
            ),
            button(
                _("Really delete?") if self._deleting is current else _("Delete"),
                "delete",
                disabled=not current.parent,
            ),
        )
        return together(
            h("div.rx-row", h("h2", _("Variations")), h("div.rx-row.rx-end.rx-small", tools)),
            h("div.rx-scroll", parts),
            self._comment(current),
        )

    def _comment(self, current: Node) -> Html | None:
        """An open form stays open at other moves, so that what was typed into it is not lost."""
        node = self._commenting
        if node is None or self.session.study.nodes.get(node.id) is not node:
            return h("p.rx-comment", current.comment, tabindex=0) if current.comment else None
        text = h(
            "textarea", "\n", node.comment, name="comment", rows=2, aria_label=_("Comment"), data_focus=True
        )
        return h(
            "form.rx-row",
            text,
            h("button.main", _("Keep"), type="submit"),
            node is not current and self._chip(node),
            data_do="comment",
            data_key=node.id,
        )

    def _node(self, click: Click) -> Node:
        if click.number() not in self.session.study.nodes:
            raise BadInput(_("That move has been deleted."))
        return self.session.study.nodes[click.number()]

    def do_go(self, click: Click) -> None:
        """A decision is shown with the draws and single options that followed it."""
        node = self._node(click)
        if not node.automatic and node.parent and not self.session.choose_draws:
            while len(node.children) == 1 and node.children[0].automatic and not node.comment:
                node = node.children[0]
        self.session.go(node)

    def do_sibling(self, click: Click) -> None:
        node = self._node(click)
        row = node.parent.children if node.parent else [node]
        self.session.go(row[(row.index(node) + 1) % len(row)])

    def do_commenting(self, click: Click) -> None:
        self._commenting = None if self._commenting is self.session.study.node else self.session.study.node

    def do_comment(self, click: Click) -> None:
        if self._commenting:
            self._commenting.comment, self._commenting = click.text("comment").strip(), None
            self.session.revision += 1

    def do_promote(self, click: Click) -> None:
        self.session.study.promote(self.session.study.node)
        self.session.notice = Notice(_("This is now the main line."), good=True)
        self.session.revision += 1

    def do_delete(self, click: Click) -> None:
        """It takes the last decision with its draws, and asks first if more would go."""
        study = self.session.study
        node = study.node
        while node.automatic and node.parent and node.parent.parent and len(node.parent.children) == 1:
            node = node.parent
        if (study.node.children or study.node.comment) and self._deleting is not study.node:
            self._deleting = study.node
            return
        study.delete(node)
        self.session.changed()
