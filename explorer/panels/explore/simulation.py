"""Many games played on by bots."""

import json
from collections.abc import Iterator

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.analysis.asking import Progress
from explorer.analysis.simulation import Simulation, simulating
from explorer.boards.charts.results import score_chart
from explorer.panels.browser.markup import (
    FIELDS,
    Fields,
    button,
    chart,
    labelled,
    note,
    on,
    row,
    select,
    submit,
    table,
)
from explorer.panels.dialogs.players import bot_choices
from explorer.panels.shared.panel import StagePanel
from explorer.play.moments import Moment

FIRST_SHOWN = 8


def is_shown(done: int, games: int) -> bool:
    """Results are shown whenever their number has doubled, and at the end."""
    return done == games or (done >= FIRST_SHOWN and done.bit_count() == 1)


class Simulate(StagePanel):
    _simulated: tuple[Moment, Simulation] | None = None

    def render(self) -> Node:
        plan = (
            labelled(_("Games"), h.input(name="games", value=100, inputmode="numeric")),
            labelled(_("Seed"), h.input(name="seed", value=0, inputmode="numeric")),
            labelled(_("For people's seats"), select("bot", bot_choices(), "greedy")),
        )
        simulated = self._simulated
        return (
            h.form(".rx-fields", on(self.simulate, FIELDS))[plan, submit(_("Simulate"))],
            self._results(simulated[1]) if simulated and simulated[0] == self.viewer.moment else None,
        )

    def _results(self, simulation: Simulation) -> Node:
        names = [self.game.name("seat", seat) for seat in range(len(simulation.bots))]
        rows = (
            (
                names[each["player"]],
                "{:.0%} ({:.0%}–{:.0%})".format(each["wins"], *each["wins_interval"]),
                "{:.1f} ({:.1f}–{:.1f})".format(each["score"], *each["score_interval"]),
            )
            for each in simulation.summary()
        )
        return (
            table(["", _("Wins"), _("Score")], rows),
            note(_("Estimated from {0} samples, with 95% intervals").format(len(simulation.results))),
            chart(score_chart(simulation, names), _("The spread of each player's scores")),
            row(button("CSV", self.save_csv), button("JSON", self.save_json)),
        )

    def simulate(self, fields: Fields) -> None:
        moment, state = self.viewer.moment, self.viewer.position
        bots = [self.viewer.bots.get(seat, fields["bot"]) for seat in range(state.players)]
        games, seed = fields.number("games"), fields.number("seed")

        def work(progress: Progress) -> Iterator[None]:
            for so_far in simulating(state, games, bots, seed, progress):
                if so_far and is_shown(len(so_far.results), games):
                    self._simulated = moment, so_far.so_far()
                yield

        self.stage.consult(_("Simulating"), work, lambda _nothing: None)

    def save_csv(self) -> None:
        if self._simulated:
            self.shell.browser.download("simulation.csv", self._simulated[1].csv())

    def save_json(self) -> None:
        if self._simulated:
            self.shell.browser.download("simulation.json", json.dumps(self._simulated[1].data()))
