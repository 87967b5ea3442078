"""Stepping back and forth, under the board."""

from engines import CHANCE
from engines.core.language import N_, _
from explorer.panels.markup import Html, button, h, tick_box
from explorer.panels.pane import Click, Panel
from explorer.study import Node

STEPS = (
    ("first", "|◀", N_("To the start")),
    ("undo", "◀", N_("Undo")),
    ("redo", "▶", N_("Redo")),
    ("last", "▶|", N_("To the end")),
)


class Controls(Panel):
    def shown(self) -> bool:
        return self.session.mode == "explore"

    def render(self) -> Html:
        steps = (button(sign + "\ufe0e", do, aria_label=_(text), title=_(text)) for do, sign, text in STEPS)
        draws = tick_box(
            _("I choose the draws and rolls"), "draws", self.session.choose_draws, data_do="draws"
        )
        return h("div.rx-row", h("div.rx-steps", steps), draws)

    def do_draws(self, click: Click) -> None:
        self.session.choose_draws = bool(click.arg)

    def do_first(self, click: Click) -> None:
        study = self.session.study
        self.session.go(study.root)
        if study.options is not None and study.root.children and study.root.children[0].automatic:
            study.redo()

    def do_undo(self, click: Click) -> None:
        """Back to a person's last choice, which may have been a draw."""
        session = self.session
        study, humans = session.study, len(session.bots) < session.state.players
        start = study.node
        while (node := study.node).parent and not node.parent.error:
            study.go(node.parent)
            if not self._passes(node) and not (humans and session.bot):
                break
        if study.state.actor == CHANCE and not session.waits_at(study.state):  # Only the set-up lies behind.
            study.go(start)
        session.changed()

    def _passes(self, node: Node) -> bool:
        """Whether the page makes this move by itself."""
        session = self.session
        if node.actor != CHANCE or node.forced or node.parent is None:
            return node.forced
        return not session.waits_at(session.study.state_at(node.parent))

    def do_redo(self, click: Click) -> None:
        node, first = self.session.study.node, True
        while node.children and not (child := node.children[0]).error and (first or self._passes(child)):
            node, first = child, False
        self.session.go(node)

    def do_last(self, click: Click) -> None:
        node = self.session.study.node
        while node.children and not node.children[0].error:
            node = node.children[0]
        self.session.go(node)
