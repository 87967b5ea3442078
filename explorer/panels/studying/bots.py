"""Who plays each seat, and many games played on by bots."""

import json
from collections.abc import Iterator

import htpy as h
from htpy import Node
from msgspec.structs import replace

from engines.core.input.documents import whole_characters
from engines.core.language import N_, _, given_name, naming
from explorer.analysis.asking import Progress
from explorer.analysis.bots import Bot, bot_name
from explorer.analysis.simulation import Simulation, simulating
from explorer.boards.charts.results import score_chart
from explorer.panels.browser.markup import (
    FIELDS,
    VALUE,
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
from explorer.panels.panel import Tab
from explorer.panels.screen import Viewpoint
from explorer.study.seats import MAX_NAME

FIRST_SHOWN = 8
TITLES = {
    "greedy": N_("Easy bot"),
    "search": N_("Fair bot"),
    "expert": N_("Hard bot"),
    "random": N_("Random bot"),
}


def bot_choices() -> dict[str, str]:
    return {name: _(title) for name, title in TITLES.items()}


class Bots(Tab):
    name, title = "bots", N_("Bots")
    _simulated: tuple[Viewpoint, Simulation] | None = None

    def body(self) -> Node:
        seats = [self._seat(seat) for seat in range(self.screen.state.players)]
        plan = (
            labelled(_("Games"), h.input(name="games", value=100, inputmode="numeric")),
            labelled(_("Seed"), h.input(name="seed", value=0, inputmode="numeric")),
            labelled(_("For people's seats"), select("bot", bot_choices(), "greedy")),
        )
        simulated = self._simulated
        return (
            h.div(".rx-fields")[seats],
            h.h3[_("Play on from here, many times")],
            h.form(".rx-fields", on(self.simulate, FIELDS))[plan, submit(_("Simulate"))],
            self._results(simulated[1]) if simulated and simulated[0] == self.screen.viewpoint else None,
        )

    def _seat(self, seat: int) -> Node:
        bot = self.match.bots.get(seat)
        name, choices = bot_name(bot) if bot else "", {"": _("A person"), **bot_choices()}
        choices.setdefault(name, name)
        with naming(()):
            word = self.screen.game.name("seat", seat)
        given = h.input(
            on(self.name_seat, seat, VALUE),
            name=f"name{seat}",
            value=given_name(seat),
            maxlength=MAX_NAME,
            placeholder=_("Name"),
            aria_label=_("The name of {0}").format(word),
        )
        return h.div(".rx-field")[
            labelled(word, select(str(seat), choices, name, on(self.seat, seat, VALUE))), given
        ]

    def _results(self, simulation: Simulation) -> Node:
        names = [self.screen.game.name("seat", seat) for seat in range(len(simulation.bots))]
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

    def seat(self, seat: int, bot: str) -> None:
        bots: dict[int, str | Bot] = {**self.match.bots, seat: bot}
        self.match.bots = {
            each: name for each, name in bots.items() if name and each < self.screen.state.players
        }

    def name_seat(self, seat: int, name: str) -> None:
        study = self.screen.study
        names = [given_name(each) for each in range(study.state.players)]
        names[seat] = whole_characters(" ".join(name.split()))[:MAX_NAME]
        study.seats = replace(study.seats, names=tuple(names) if any(names) else ())

    def simulate(self, fields: Fields) -> None:
        viewpoint, state = self.screen.viewpoint, self.match.sight.known(self.screen.state)
        bots = [self.match.bots.get(seat, fields["bot"]) for seat in range(state.players)]
        games, seed = fields.number("games"), fields.number("seed")

        def work(progress: Progress) -> Iterator[None]:
            """The results are shown whenever their number has doubled, and at the end."""
            for so_far in simulating(state, games, bots, seed, progress):
                done = len(so_far.results) if so_far else 0
                if so_far and (done == games or (done >= FIRST_SHOWN and done.bit_count() == 1)):
                    self._simulated = viewpoint, so_far._replace(results=list(so_far.results))
                yield

        self.screen.start(_("Simulating"), work, lambda _nothing: None)

    def save_csv(self) -> None:
        if self._simulated:
            self.screen.download("simulation.csv", self._simulated[1].csv())

    def save_json(self) -> None:
        if self._simulated:
            self.screen.download("simulation.json", json.dumps(self._simulated[1].data()))
