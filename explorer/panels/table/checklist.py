"""Setting the table up: one step at a time on the screen, and all of them in print."""

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.boards.board import Sign
from explorer.boards.helper import PICTURE
from explorer.panels.browser.markup import button, row
from explorer.panels.shared.signs import sign_svg
from explorer.panels.table.sheet import Sheet


class Checklist(Sheet):
    _step = 0

    def render(self) -> Node:
        game, filled = self.game, self.filled
        tasks = self.helper.tasks(game, filled)
        step = min(self._step, len(tasks) - 1)
        items = (
            h.li(aria_current=number == step and "step")[
                sign_svg(Sign(game.rules[task.rule].title, task.picture, *PICTURE, ())),
                h.p[game.rules[task.rule].as_changed(task.text), " ", self.cite(task.rule)],
            ]
            for number, task in enumerate(tasks)
        )
        return (
            self.choices(*self.helper.set_up_options(filled)),
            h.h3[_("{0} for {1} players").format(_(game.title), len(filled.seats))],
            row(
                button(_("◂ Back"), self.turn, step - 1, disabled=not step, data_repeats=True),
                f"{step + 1} / {len(tasks)}",
                button(
                    _("Next ▸"),
                    self.turn,
                    step + 1,
                    kind="main",
                    disabled=step + 1 == len(tasks),
                    data_repeats=True,
                ),
                button(_("Print"), self.print, kind="rx-end"),
            ),
            h.ol(".rx-tasks", aria_live="polite")[items],
        )

    def turn(self, step: int) -> None:
        self._step = step

    def print(self) -> None:
        self.shell.browser.send("print")
