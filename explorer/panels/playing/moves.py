"""Every choice as a list, for the keyboard; at chance, every draw with its odds."""

import htpy as h
from htpy import Node
from ipywidgets import Layout

from engines import CHANCE
from engines.core.language import N_, _
from explorer.panels.browser.markup import FIELDS, Fields, button, note, on, submit
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel, Tab
from explorer.panels.screen import Shown

SHOWN = 40


def move_list(panel: Panel, limit: int | None = None, more: Node = None) -> Node:
    state, game = panel.screen.state, panel.screen.game
    if state.actor is None:
        return note(_("The game is over. Step back to try another line."))
    if why := panel.match.why_hidden():
        return note(_("It is a bot's turn.") if panel.match.bot else why)
    odds = state.odds()
    choices = [
        panel.play_button(
            (game.describe(state, move), h.small[f" {odds[move]}"] if odds else None),
            move,
            title=game.renamed(str(move)),
        )
        for move in state.moves()[:limit]
    ]
    forcing = state.actor == CHANCE and note(_("Force a result. The odds are exact."))
    return forcing, h.div(".rx-choices")[choices, more]


class MovesPanel(Tab):
    name, title = "moves", N_("Moves")
    _unfolded: object = None

    def body(self) -> Node:
        node = self.screen.study.node
        folded = 0 if self._unfolded is node else max(len(self.screen.state.moves()) - SHOWN, 0)
        more = button(_("{0} more…").format(folded), self.unfold, kind="rx-quiet") if folded else None
        typed = h.input(
            name="move", placeholder=_("Or type a move"), aria_label=_("Type a move"), autocomplete="off"
        )
        return (
            h.div[move_list(self, SHOWN if folded else None, more)],
            h.form(".rx-row", on(self.typed, FIELDS), data_key=node.id)[typed, submit(_("Play"), "")],
        )

    def unfold(self) -> None:
        self._unfolded = self.screen.study.node

    def typed(self, fields: Fields) -> None:
        self.screen.play(self.screen.game.by_ids(fields["move"], typed=True))


class Moves(Pane):
    """Each legal move as a button, and a field to type one into."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "moves", [MovesPanel], layout)
