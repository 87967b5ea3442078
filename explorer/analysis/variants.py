"""Is it a better game? How variants differ from a first case, over games on the same seeds."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from math import sqrt
from statistics import fmean, pvariance
from typing import Any, NamedTuple

import engines
from engines import BadInput
from engines.core.display import show
from engines.core.game import Game
from engines.core.language import N_, _
from engines.core.phrases import listed
from engines.core.upgrades import up_to_date
from explorer.analysis.paired import paired_interval
from explorer.analysis.simulation import Result, Simulation

COMPARING_BOT = "greedy"
"""The default of the page and the command. Random bots may give up before a rule comes into play."""


class Measure(NamedTuple):
    title: str
    of: Callable[[Result], float]
    form: str = ".1f"
    gap: float = 0
    """How far apart two games can be expected to lie, even if those that were played are all alike."""


def _first_seats_advantage(result: Result) -> float:
    """Its share of the win, beyond an even share."""
    if not result.winners:
        return 0
    return (result.seats.index(0) in result.winners) / len(result.winners) - 1 / len(result.seats)


MEASURES = {
    "score": Measure(N_("Mean score"), lambda result: fmean(result.scores)),
    "turns": Measure(N_("Length in turns"), lambda result: result.turns),
    "spread": Measure(N_("Best score minus worst"), lambda result: max(result.scores) - min(result.scores)),
    "first seat": Measure(N_("First seat's advantage"), _first_seats_advantage, ".0%", 1),
}


class Difference(NamedTuple):
    case: Hashable
    measure: str
    difference: float
    low: float
    high: float
    means: tuple[float, float]
    """In the first case, and in this one."""
    deviation: float
    """The measure's standard deviation from game to game."""
    is_known: bool = True
    """False if the games could not have shown a difference, so that the interval means nothing."""

    def record(self) -> dict[str, Any]:
        low, high = (self.low, self.high) if self.is_known else (None, None)
        return dict(zip(self._fields, (*self[:3], low, high), strict=False))

    @property
    def title(self) -> str:
        return _(MEASURES[self.measure].title)

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0

    @property
    def text(self) -> str:
        form = "+z" + MEASURES[self.measure].form
        if not self.is_known:
            return format(self.difference, form)
        return _("{0} ({1} to {2})").format(*(format(each, form) for each in self[2:5]))

    @property
    def verdict(self) -> str:
        if not self.is_known:
            return _("These games cannot tell")
        if not self.is_clear:
            return _("No clear difference")
        return _("Higher") if self.difference > 0 else _("Lower")

    def mean_texts(self) -> list[str]:
        return [format(mean, "z" + MEASURES[self.measure].form) for mean in self.means]


def _why_unknown(first: Simulation, later: Simulation) -> str:
    """Why a lack of differences between these games would be no finding, or ""."""
    pairs = list(zip(first.results, later.results, strict=True))
    scoreless = sum(not any((*one.scores, *other.scores)) for one, other in pairs)
    if scoreless > len(pairs) / 2:
        return _(
            "Nobody scored in {0} of the {1} pairs of games, so they cannot show what the change does. "
            "Try stronger bots or another set-up."
        ).format(scoreless, len(pairs))
    if all(_ending(one) == _ending(other) for one, other in pairs):
        return _(
            "Every pair came out the same in {0} games: the change made no difference to the games of these bots. "
            "That tells nothing about people, as bots keep no time and may never meet the rule or use it."
        ).format(len(pairs))
    return ""


def _ending(result: Result) -> object:
    return result.scores, result.winners, result.turns


def _compared(case: Hashable, first: Simulation, later: Simulation, unknown: bool) -> Iterator[Difference]:
    for name, measure in MEASURES.items():
        before, after = ([measure.of(result) for result in each.results] for each in (first, later))
        deviation = sqrt((pvariance(before) + pvariance(after)) / 2)
        interval = paired_interval(before, after, measure.gap)
        row = Difference(case, name, *interval, (fmean(before), fmean(after)), deviation)
        yield row._replace(is_known=row.is_clear or not (unknown or row.low == row.high))


class Differences(list[dict[str, Any]]):
    """A record for each later case and measure, against the first case."""

    def __init__(self, cases: Mapping[Hashable, Simulation]) -> None:
        if len(cases) < 2:
            raise BadInput("differences needs two cases or more: the first is the one to compare with.")
        (self.first_case, first), *later = cases.items()
        self.games = len(first.results)
        if self.games < 2:
            raise BadInput(_("An interval needs at least 2 games."))
        if any((each.seed, len(each.results)) != (first.seed, self.games) for each in cases.values()):
            raise BadInput("differences needs the same seed and number of games in every case.")
        self._unknown = {case: _why_unknown(first, simulation) for case, simulation in later}
        self.rows = [
            row for case, each in later for row in _compared(case, first, each, bool(self._unknown[case]))
        ]
        self._stand_ins = list(dict.fromkeys(kind for each in cases.values() for kind in each.stand_ins))
        self._bots = list(dict.fromkeys(bot for each in cases.values() for bot in each.bots))
        super().__init__(row.record() for row in self.rows)

    def _ipython_display_(self) -> None:
        show(self)

    def records(self) -> list[dict[str, Any]]:
        return list(self)

    @property
    def has_many_cases(self) -> bool:
        return len(self.rows) > len(MEASURES)

    @property
    def summary(self) -> str:
        """What clearly differs, that nothing does, or why the games cannot tell, with a line for each later case."""
        lines = []
        for case, unknown in self._unknown.items():
            clear = [row for row in self.rows if row.case == case and row.is_clear]
            told = " ".join(f"{row.title}: {row.text}." for row in clear)
            if clear:
                line = f"{_('Clear differences in {0} games.').format(self.games)} {told} {unknown}".strip()
            elif unknown:
                line = unknown
            else:
                line = _("No clear difference in {0} games. More games may show a small one.").format(
                    self.games
                )
            lines.append(f"{case}: {line}" if self.has_many_cases else line)
        return "\n".join(lines)

    @property
    def accuracy(self) -> str:
        text = _(
            "Each case had the same seeds, with bots ({0}), so people may play it differently. "
            "The intervals are 95%: about 1 in 20 misses by luck."
        )
        return text.format(", ".join(self._bots))

    @property
    def doubt(self) -> str:
        """The made-up values that the result rests on, or ""."""
        if not self._stand_ins:
            return ""
        return _("This rests on stand-ins, so your box may differ: {0}.").format(listed(self._stand_ins))


def printed_and_variant(game: Game[Any]) -> tuple[Game[Any], Game[Any]]:
    """For new games with the same components: with no house rule or changed ruling, and with this game's."""
    return up_to_date(engines.load(game.id, game.edition.data())), up_to_date(game)
