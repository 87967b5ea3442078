"""Who plays each seat, what they are called, and whose view is shown."""

import htpy as h
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import N_, _, naming
from explorer.analysis.bots import bot_name
from explorer.panels.browser.markup import VALUE, labelled, on, select
from explorer.panels.dialogs.dialog import Dialog
from explorer.panels.shared.controls import Automation
from explorer.play.match import View
from explorer.study.seats import MAX_NAME

BOT_TITLES = {
    "greedy": N_("Easy computer"),
    "search": N_("Fair computer"),
    "expert": N_("Hard computer"),
    "random": N_("Computer, at random"),
}


def bot_choices() -> dict[str, str]:
    return {name: _(title) for name, title in BOT_TITLES.items()}


class Players(Dialog):
    title = N_("Players")

    def body(self) -> Node:
        viewer = self.shell.viewer()
        return (
            h.div(".rx-fields")[map(self._seat, range(viewer.state.players))],
            self.game.has_secrets and self._views(),
            Automation(self.shell).render(),
        )

    def _seat(self, seat: int) -> Node:
        viewer = self.shell.viewer()
        bot = bot_name(viewer.bots[seat]) if seat in viewer.bots else ""
        choices = {"": _("A person"), **bot_choices()}
        choices.setdefault(bot, bot)
        with naming(()):
            word = self.game.name("seat", seat)
        given = h.input(
            on(viewer.set_name, seat, VALUE),
            name=f"name{seat}",
            value=dict(enumerate(viewer.given_names)).get(seat, ""),
            maxlength=MAX_NAME,
            placeholder=_("Name"),
            aria_label=_("The name of {0}").format(word),
        )
        return h.div(".rx-field")[
            labelled(word, select(str(seat), choices, bot, on(viewer.set_bot, seat, VALUE))), given
        ]

    def _views(self) -> Node:
        viewer = self.shell.viewer()
        seats = {
            str(each): self.game.say(N_("As {0:seat} sees it"), each) for each in range(viewer.state.players)
        }
        views = {"all": _("All cards open"), "mover": _("As the mover sees it"), **seats}
        chosen = "all" if viewer.view is None else viewer.view
        return labelled(_("Whose view"), select("view", views, chosen, on(self.view, VALUE)))

    def view(self, name: str) -> None:
        viewer = self.shell.viewer()
        views: dict[str, View] = {"all": None, "mover": "mover"}
        views |= {str(seat): seat for seat in range(viewer.state.players)}
        viewer.set_view(views[one_of(name, views, "view")])
