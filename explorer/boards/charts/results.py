"""The charts of results."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engines import BadInput
from engines.core.language import _
from engines.core.questions import Answer, Cell
from explorer.analysis.coach.hints import Advice, Hints
from explorer.analysis.coach.reviews import Review
from explorer.analysis.simulation import Simulation
from explorer.analysis.sweeps import Sweep
from explorer.analysis.variants import Differences
from explorer.boards.board import SceneBuilder
from explorer.boards.charts.chances import chances_chart
from explorer.boards.charts.chart import Chart, glyph, rows_chart
from explorer.boards.drawing import INK

BARS = 24
ROWS = 12
"""Of an answer or of hints, the first so many are plotted."""


def _colour(player: int) -> str:
    return SceneBuilder.seat_colours[player % len(SceneBuilder.seat_colours)]


def score_chart(simulation: Simulation, names: Sequence[str] = ()) -> Chart:
    """A histogram for each player. They share both scales."""
    names = names or [_("Player {0}").format(player + 1) for player in range(len(simulation.bots))]
    scores = [(player, score) for result in simulation.results for player, score in enumerate(result.scores)]
    low, high = min(score for _player, score in scores), max(score for _player, score in scores)
    step = (high - low) // BARS + 1
    counts = Counter((player, score - (score - low) % step) for player, score in scores)
    bars, tallest = sorted(counts), max(counts.values())
    spans = [str(first) if step == 1 else f"{first}–{first + step - 1}" for _player, first in bars]
    histogram = glyph(
        "quad",
        "bars",
        {_("Score"): spans, _("Games"): [counts[bar] for bar in bars]},
        left=[first - 0.5 + step / 20 for _player, first in bars],
        right=[first - 0.5 + step * 19 / 20 for _player, first in bars],
        top=[player + 1 - 0.68 * counts[player, first] / tallest for player, first in bars],
        bottom=[player + 1 for player, _first in bars],
        color=[_colour(player) for player, _first in bars],
    )
    titles = [f"{name}, {bot}" for name, bot in zip(names, simulation.bots, strict=True)]
    return rows_chart(titles, (low - 0.5, max(histogram.data["right"])), _("Score"), [histogram], 84)


class Estimate(NamedTuple):
    name: str
    text: str
    value: float
    interval: tuple[float, float] | None = None
    player: int = 2
    """Whose colour it has."""


def _estimates_chart(estimates: Sequence[Estimate], axis: str) -> Chart:
    """A bar from 0 for each, with a whisker over its interval."""
    rows = range(len(estimates))
    bars = glyph(
        "quad",
        "bars",
        {"": [each.name for each in estimates], axis: [each.text for each in estimates]},
        left=[min(each.value, 0) for each in estimates],
        right=[max(each.value, 0) for each in estimates],
        top=[row + 0.56 for row in rows],
        bottom=[row + 0.94 for row in rows],
        color=[_colour(each.player) for each in estimates],
    )
    intervals = {row: each.interval for row, each in enumerate(estimates) if each.interval}
    lows, highs = ([ends[side] for ends in intervals.values()] for side in (0, 1))
    level = [row + 0.75 for row in intervals]
    whiskers = glyph("segment", "intervals", x0=lows, x1=highs, y0=level, y1=level, color=INK, line_width=2)
    span = min(bars.data["left"] + lows), max(bars.data["right"] + highs)
    return rows_chart([f"{each.name}: {each.text}" for each in estimates], span, axis, [bars, whiskers], 40)


def _sweep_chart(sweep: Sweep) -> Chart:
    estimates = [
        Estimate(
            f"{row['case']}, {_('Player {0}').format(row['player'] + 1)}, {row['bot']}",
            f"{row['wins']:.0%}",
            row["wins"],
            row["wins_interval"],
            row["player"],
        )
        for row in sweep.summary()
    ]
    return _estimates_chart(estimates, _("Wins"))


def differences_chart(differences: Differences) -> Chart:
    """The measures have different units, so each is drawn in its own standard deviations."""
    estimates = []
    for row in differences.rows:
        unit = row.deviation or abs(row.difference) or 1
        name = f"{row.case}, {row.title}" if differences.has_many_cases else row.title
        low, high = (row.low, row.high) if row.is_known else (row.difference, row.difference)
        interval = low / unit, high / unit
        estimates.append(Estimate(name, row.text, row.difference / unit, interval, 0 if row.is_clear else 2))
    chart = _estimates_chart(estimates, _("Difference, in standard deviations"))
    tops, bottoms = ([row + edge for row in range(len(estimates))] for edge in (0.5, 1))
    zeros = [0] * len(estimates)
    line = glyph("segment", "zero", x0=zeros, x1=zeros, y0=tops, y1=bottoms, color=INK, line_width=1)
    return replace(chart, glyphs=[*chart.glyphs, line])


def _answer_chart(answer: Answer) -> Chart:
    """The first column of numbers, named by the columns before it. One that leads the table comes last."""
    rows = answer.rows[:ROWS]
    for number in (*range(1, len(answer.columns)), 0):
        cells = [cell for row in rows if isinstance(cell := row.entries[number], Cell)]
        if rows and len(cells) == len(rows) and all(isinstance(cell.value, int | float) for cell in cells):
            lead = f"{answer.columns[0]} " * (number > 0 and rows[0].cells[0].isdecimal())
            estimates = [
                Estimate(
                    lead + ", ".join(row.cells[:number] or row.cells[1:3]),
                    str(cell),
                    cell.value,
                    cell.interval,
                )
                for row, cell in zip(rows, cells, strict=True)
            ]
            return _estimates_chart(estimates, answer.columns[number])
    raise BadInput("This answer has no numbers to plot. Show it on its board: figure(state, marks=answer).")


def chart_of(result: object) -> Chart | None:
    """None if it is no result."""
    match result:
        case Simulation():
            return score_chart(result)
        case Review():
            return chances_chart(result)
        case Sweep():
            return _sweep_chart(result)
        case Differences():
            return differences_chart(result)
        case Answer():
            return _answer_chart(result)
        case Hints() | list([Advice(), *_]):  # A slice of hints is a plain list.
            advice = [Estimate(str(move), f"{value:+.1f}", value) for move, value, _events in result[:ROWS]]
            return _estimates_chart(advice, _("Lead"))
    return None
