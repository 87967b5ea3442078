"""The charts of results."""

from collections import Counter
from collections.abc import Sequence

from engines.core.language import _
from explorer.analysis.simulation import Simulation
from explorer.boards.board import Board
from explorer.boards.charts.chart import Chart, glyph, rows_chart

BARS = 24


def _colour(player: int) -> str:
    return Board.seat_colours[player % len(Board.seat_colours)]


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
