"""The chart of a review."""

from engines.core.language import _
from explorer.analysis.coach.reviews import WORST, Review, TurnEnd
from explorer.boards.annotation import ARROW
from explorer.boards.board import board_for
from explorer.boards.charts.chart import Chart, Glyph, glyph, rows_chart
from explorer.boards.drawing import DIM, EDGE, INK
from explorer.study import Node

DASHES = ("solid", "dashed", "dotted", "dashdot", "dotdash")
"""So that colour is not the only sign of a seat."""
LOW, HIGH = -6, 106
FEWEST_TURNS = 5
"""A shorter axis would be numbered in half turns."""


def _beside(share: float) -> float:
    """A mark on the line itself is hard to see."""
    return share + (8 if 50 < share < 90 or share < 10 else -8)


def _turn_of(graph: list[TurnEnd], node: Node) -> int:
    return next(turn for turn, moment in enumerate(graph) if moment.node.depth >= node.depth)


def _upright(review: Review, graph: list[TurnEnd], node: Node | None) -> Glyph:
    """At the turn of a node. A variation has none."""
    at = [_turn_of(graph, node)] if node and node in (graph[0].node, *review.line) else []
    return glyph("segment", "here", x0=at, x1=at, y0=LOW, y1=HIGH, color=ARROW, line_width=1)


def chances_chart(review: Review, marked: bool = True, here: Node | None = None) -> Chart:
    """A line for each seat. Each turn is a column to tap, whose row of data has its node's "depth"."""
    graph, game = review.graph, review.study.game
    turns, seats = list(range(len(graph))), range(review.players)
    colours = board_for(game.id).seat_colours
    shares = [[round(100 * moment.chances[seat], 1) for moment in graph] for seat in seats]
    tips = {game.name("seat", seat): [f"{share:.0f}%" for share in shares[seat]] for seat in seats}
    columns = glyph(
        "quad",
        "turns",
        {_("Turn"): [moment.title for moment in graph], **tips},
        left=[turn - 0.5 for turn in turns],
        right=[turn + 0.5 for turn in turns],
        top=100,
        bottom=0,
        color=INK,
        alpha=0,
    )
    columns.data["depth"] = [moment.node.depth for moment in graph]
    lines = [
        glyph(
            "line",
            f"seat {seat}",
            x=turns,
            y=shares[seat],
            color=colours[seat % len(colours)],
            line_dash=DASHES[seat % len(DASHES)],
            line_width=2,
        )
        for seat in seats
    ]
    worst = [(_turn_of(graph, each.node), each.seat) for each in review.worst(WORST if marked else 0)]
    crosses = glyph(
        "text",
        "mistakes",
        x=[turn for turn, _seat in worst],
        y=[_beside(shares[seat][turn]) for turn, seat in worst],
        text=["?"] * len(worst),
        text_color=INK,
        text_font_size="14px",
        text_font_style="bold",
        text_align="center",
        text_baseline="middle",
    )
    frame = rows_chart([], (0, max(len(graph) - 1, FEWEST_TURNS)), _("Chance to win, in %, by turn"), [], 1)
    axis = {"axis_line_color": EDGE, "major_label_text_color": DIM, "minor_tick_line_color": None}
    parts = frame.parts | {"yaxis": axis, "ygrid": frame.parts["xgrid"], "xgrid": {"visible": False}}
    glyphs = [_upright(review, graph, here), *lines, crosses, columns]
    return Chart(frame.options | {"y_range": [LOW, HIGH], "height": 170}, parts, glyphs)
