"""Who plays each seat, and many games played on by bots."""

import json

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.analysis import BOTS, simulate
from explorer.analysis.simulation import Simulation
from explorer.boards.charts.results import score_chart
from explorer.boards.charts.still import chart_scene
from explorer.boards.svg import scene_svg
from explorer.panels.markup import Html, button, h, labelled, note, select, submit, table
from explorer.panels.pane import Click
from explorer.panels.tab import Tab
from explorer.study import Node

TITLES = {"random": N_("Random bot"), "greedy": N_("Greedy bot"), "search": N_("Search bot")}


def bot_choices() -> dict[str, str]:
    return {name: _(TITLES[name]) for name in BOTS}


class Bots(Tab):
    name, title = "bots", N_("Bots")
    _simulation: Simulation | None = None
    _start: Node | None = None
    _plot = Html("")

    def body(self) -> object:
        session, choices = self.session, bot_choices()
        seats = (
            labelled(
                session.game.name("seat", seat),
                select(
                    str(seat), {"": _("A person"), **choices}, session.bots.get(seat, ""), data_do="seats"
                ),
            )
            for seat in range(session.state.players)
        )
        plan = (
            labelled(_("Games"), h("input", name="games", value=100, inputmode="numeric")),
            labelled(_("Seed"), h("input", name="seed", value=0, inputmode="numeric")),
            labelled(_("For people's seats"), select("bot", choices, "greedy")),
        )
        return (
            h("form.rx-fields", seats),
            h("h3", _("Play on from here, many times")),
            h("form.rx-fields", plan, submit(_("Simulate")), data_do="simulate"),
            self._results(self._simulation)
            if self._simulation and self._start is session.study.node
            else None,
        )

    def _results(self, simulation: Simulation) -> object:
        rows = (
            (
                self.session.game.name("seat", row["player"]),
                "{:.0%} ({:.0%}–{:.0%})".format(row["wins"], *row["wins_interval"]),
                "{:.1f} ({:.1f}–{:.1f})".format(row["score"], *row["score_interval"]),
            )
            for row in simulation.summary()
        )
        return (
            table(["", _("Wins"), _("Score")], rows),
            note(_("Estimated from {0} samples, with 95% intervals").format(len(simulation.results))),
            h("div.rx-plot", self._plot, role="img", aria_label=_("The spread of each player's scores")),
            h("div.rx-row", button("CSV", "csv"), button("JSON", "json")),
        )

    def do_seats(self, click: Click) -> None:
        session = self.session
        names = {seat: click.text(str(seat)) for seat in range(session.state.players)}
        session.bots = {seat: one_of(name, BOTS, "bot") for seat, name in names.items() if name}
        session.revision += 1
        if session.bot:
            session.go_on()

    def do_simulate(self, click: Click) -> None:
        session, state, start = self.session, self.session.state, self.session.study.node
        bots = [session.bots.get(seat, click.text("bot")) for seat in range(state.players)]
        games, seed = click.number("games"), click.number("seed")

        def finished(simulation: Simulation) -> None:
            names = [state.game.name("seat", seat) for seat in range(state.players)]
            self._simulation, self._start = simulation, start
            self._plot = Html(scene_svg(chart_scene(score_chart(simulation, names), 360)))

        session.start(
            _("Simulating"),
            lambda progress: simulate(state, games, bots=bots, seed=seed, progress=progress),
            finished,
        )

    def do_csv(self, click: Click) -> None:
        if self._simulation:
            self.download("simulation.csv", self._simulation.csv())

    def do_json(self, click: Click) -> None:
        if self._simulation:
            self.download("simulation.json", json.dumps(self._simulation.data()))
