"""Every choice as a list, for the keyboard; at chance, every draw with its odds."""

from engines import CHANCE, BadInput
from engines.core.language import N_, _
from explorer.panels.markup import Html, button, h, note, together
from explorer.panels.pane import Click
from explorer.panels.session import HIDDEN, Session
from explorer.panels.tab import Tab

SHOWN = 40


def move_list(session: Session, limit: int | None = SHOWN) -> Html:
    state, game = session.state, session.game
    if state.actor is None:
        return note(_("The game is over. Step back to try another line."))
    if session.choices_hidden:
        return note(_(HIDDEN))
    moves, odds = state.moves(), state.odds()
    choices = (
        button(
            (game.describe(state, move), h("small", f" {odds[move]}") if odds else None),
            "play",
            move,
            title=move,
        )
        for move in moves[:limit]
    )
    more = (
        limit
        and len(moves) > limit
        and button(_("{0} more…").format(len(moves) - limit), "more", "", "rx-quiet")
    )
    return together(
        state.actor == CHANCE and note(_("Force a result. The odds are exact.")),
        h("div.rx-choices", choices, more or None),
    )


class Moves(Tab):
    name, title = "moves", N_("Moves")
    _unfolded: object = None

    def body(self) -> object:
        typed = h(
            "input",
            name="move",
            placeholder=_("Or type a move"),
            aria_label=_("Type a move"),
            autocomplete="off",
        )
        form = h(
            "form.rx-row",
            typed,
            h("button", _("Play"), type="submit"),
            data_do="typed",
            data_key=self.session.study.node.id,
        )
        return h(
            "div", move_list(self.session, None if self._unfolded is self.session.study.node else SHOWN)
        ), form

    def do_more(self, click: Click) -> None:
        self._unfolded = self.session.study.node

    def do_typed(self, click: Click) -> None:
        if self.session.choices_hidden:
            raise BadInput(_(HIDDEN))
        self.session.play(click.text("move"))
