"""A vote's tally, for the host and for the guests."""

from htpy import Node

from engines.core.language import _
from explorer.boards.charts.chart import glyph, rows_chart
from explorer.boards.drawing import LIT
from explorer.panels.browser.markup import chart
from explorer.rooms.polls import MOST_CHOICES, Poll

RIGHT = "#5fdc9a"
LONGEST_LABEL = 38


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1] + "…"


def tally_chart(poll: Poll) -> Node:
    if not (counts := poll.counts()[:MOST_CHOICES]):
        return None
    right = [each.answer == poll.right for each in counts]
    names = [
        f"{'✓ ' * tick}“{_shortened(each.words)}”: {each.votes}"
        for each, tick in zip(counts, right, strict=True)
    ]
    rows, most = range(len(counts)), max(1, *(each.votes for each in counts))
    bars = glyph(
        "quad",
        "bars",
        left=[0] * len(counts),
        right=[each.votes for each in counts],
        top=[row + 0.62 for row in rows],
        bottom=[row + 0.94 for row in rows],
        color=[RIGHT if tick else LIT for tick in right],
    )
    plot = rows_chart(names, (0, most), _("Votes"), [bars], 34)
    plot.parts["xaxis"]["visible"] = plot.parts["xgrid"]["visible"] = False
    plot.options["height"] = 34 * len(counts) + 10
    return chart(plot, "; ".join(names))
