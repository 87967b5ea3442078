"""Every choice as a list, for the keyboard; at chance, every draw with its odds."""

import htpy as h
from htpy import Node

from engines import CHANCE
from engines.core.language import _
from explorer.panels.browser.markup import FIELDS, Fields, button, note, on, submit
from explorer.panels.shared.panel import StagePanel
from explorer.play.moments import Moment

SHOWN = 40


class MoveList(StagePanel):
    _unfolded: Moment | None = None

    def render(self) -> Node:
        typed = h.input(
            name="move", placeholder=_("Or type a move"), aria_label=_("Type a move"), autocomplete="off"
        )
        form = h.form(".rx-row", on(self.typed, FIELDS), data_key=self.viewer.moment.key)
        return h.div[self.choices()], form[typed, submit(_("Play it"), "")]

    def choices(self) -> Node:
        state, game = self.viewer.position, self.game
        if state.actor is None:
            return note(_("The game is over. Step back to try another line."))
        if why := self.viewer.why_hidden():
            return note(why)
        moves, odds = self.viewer.moves, state.odds()
        shown = moves if self._unfolded == self.viewer.moment else moves[:SHOWN]
        choices = [
            self.play_button(
                (game.describe(state, move), h.small[f" {odds[move]}"] if odds else None),
                move,
                title=game.my_box.with_names(str(move)),
            )
            for move in shown
        ]
        if folded := len(moves) - len(shown):
            choices.append(button(_("{0} more…").format(folded), self.unfold, kind="rx-quiet"))
        forcing = state.actor == CHANCE and note(_("Force a result. The odds are exact."))
        return forcing, h.div(".rx-choices")[choices]

    def unfold(self) -> None:
        self._unfolded = self.viewer.moment

    def typed(self, fields: Fields) -> None:
        self.stage.play(self.game.my_box.with_ids(fields["move"], typed=True))
