"""Every choice as a list, for the keyboard; at chance, every draw with its odds."""

from random import Random
from typing import Any

from engines import CHANCE
from engines.core.language import N_, _
from engines.core.state import State
from explorer.panels.markup import Html, button, h, note, together
from explorer.panels.pane import Click
from explorer.panels.session import Session
from explorer.panels.tab import Tab

SHOWN = 40


def _may_list(state: State[Any], seat: int) -> bool:
    """A seat's own choices, and draws whose odds do not depend on anything hidden from it, such as dice."""
    twins = (state.imagine(seat, Random(seed).randrange) for seed in range(3))
    return (
        all(twin.odds() == state.odds() for twin in twins) if state.actor == CHANCE else state.actor == seat
    )


def move_list(session: Session, limit: int | None = SHOWN) -> Html:
    state, game = session.state, session.game
    if state.actor is None:
        return note(_("The game is over. Step back to try another line."))
    if session.seat is not None and not _may_list(state, session.seat):
        return note(_("These choices are not yours to see. Open all cards to make them."))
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
        self.session.play(click.text("move"))
