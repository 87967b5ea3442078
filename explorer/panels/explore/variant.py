"""Is it a better game? Bots play the study's rules and the printed ones, on the same seeds."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from engines import BadInput
from engines.core.game import Game
from engines.core.language import _
from engines.core.upgrades import differences as changed_rules
from explorer.analysis.asking import Progress
from explorer.analysis.simulation import simulating
from explorer.analysis.sweeps import Sweep
from explorer.analysis.variants import COMPARING_BOT, printed_and_variant
from explorer.boards.charts.results import differences_chart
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
from explorer.panels.explore.simulation import is_shown
from explorer.panels.shared.panel import StagePanel


class Plan(NamedTuple):
    games: int = 100
    seed: int = 0
    bot: str = COMPARING_BOT


class Setting(NamedTuple):
    game: Game[Any]
    options: Mapping[str, Any]


class VariantTool(StagePanel):
    """It plays whole new games, so it tells nothing of the one on the table."""

    _plan = Plan()
    _made: tuple[Setting, Sweep] | None = None

    @property
    def _setting(self) -> Setting:
        if (options := self.viewer.options) is None:
            has_players = "players" in self.game.Options.__struct_fields__
            players = {"players": self.viewer.position.players} if has_players else {}
            options = {**self.game.pacing.untimed_options, **players}
        return Setting(self.game, options)

    @property
    def _sweep(self) -> Sweep | None:
        return self._made[1] if self._made and self._made[0] == self._setting else None

    @property
    def _is_variant(self) -> bool:
        printed, variant = printed_and_variant(self.game)
        return printed.named() != variant.named()

    def open(self) -> None:
        if self._is_variant and not (self._sweep or self.shell.jobs.running):
            self._start()

    def render(self) -> Node:
        if not self._is_variant:
            return (
                note(
                    _("This is the printed game. Choose a house rule or a ruling in New game, then compare.")
                ),
                self.viewer.is_host
                and button(_("New game"), self.shell.messages.open_dialog, "new", kind="main"),
            )
        plan = (
            labelled(_("Games"), h.input(name="games", value=self._plan.games, inputmode="numeric")),
            labelled(_("Seed"), h.input(name="seed", value=self._plan.seed, inputmode="numeric")),
            labelled(_("Bots"), select("bot", bot_choices(), self._plan.bot)),
        )
        set_up = (
            _("Bots play new games with the default set-up, by these rules and by the printed ones:")
            if self.viewer.options is None
            else _("Bots play new games with this set-up, by these rules and by the printed ones:")
        )
        return (
            self._results(sweep) if (sweep := self._sweep) else None,
            note(set_up),
            h.ul(".rx-bullets")[(h.li[text] for text in changed_rules(printed_and_variant(self.game)[1]))],
            h.form(".rx-fields", on(self.compare, FIELDS))[plan, submit(_("Compare"))],
        )

    def _results(self, sweep: Sweep) -> Node:
        found = sweep.differences()
        rows = ((each.title, *each.mean_texts(), (h.b[each.verdict], h.br, each.text)) for each in found.rows)
        return (
            h.p[found.summary],
            found.doubt and note(found.doubt),
            table(["", _("Printed"), _("Variant"), _("Difference")], rows),
            chart(differences_chart(found), _("Each difference with its interval")),
            note(_("The first seat's advantage is its share of the wins, minus an even share.")),
            note(found.accuracy),
            row(button("CSV", self.save_comparison)),
        )

    def compare(self, fields: Fields) -> None:
        plan = Plan(fields.number("games"), fields.number("seed"), fields["bot"])
        if plan.games < 2:
            raise BadInput(_("An interval needs at least 2 games."))
        self._plan = plan
        self._start()

    def _start(self) -> None:
        setting, (games, seed, bot) = self._setting, self._plan
        starts = [game.new(**setting.options) for game in printed_and_variant(setting.game)]

        def work(progress: Progress) -> Iterator[None]:
            runs = [simulating(start, games, bot, seed, progress) for start in starts]
            for done in range(1, games + 1):
                so_far = Sweep()
                for case, run in zip(("printed", "variant"), runs, strict=True):
                    while not (simulation := next(run)):
                        yield
                    so_far[case] = simulation
                if is_shown(done, games):
                    self._made = setting, Sweep({case: each.so_far() for case, each in so_far.items()})

        self.stage.consult(_("Comparing"), work, lambda _nothing: None)

    def save_comparison(self) -> None:
        if sweep := self._sweep:
            self.shell.browser.download("comparison.csv", sweep.csv())
