"""The chart of a review."""

from engines.core.language import _
from explorer.analysis.coach.reviews import WORST, Review
from explorer.boards.board import board_for
from explorer.boards.charts.chart import Chart, glyph, rows_chart
from explorer.boards.drawing import DIM, EDGE, INK

DASHES = ("solid", "dashed", "dotted", "dashdot", "dotdash")
"""So that colour is not the only sign of a seat."""


def _beside(share: float) -> float:
    """A mark on the line itself is hard to see."""
    return share + (8 if 50 < share < 90 or share < 10 else -8)


def chances_chart(review: Review, marked: bool = True) -> Chart:
    """A line for each seat. Each turn is a column to tap, whose row of data has its node's id as "node"."""
    graph, game = review.graph, review.study.game
    turns, seats = list(range(len(graph))), range(len(review.luck))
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
    columns.data["node"] = [moment.node.id for moment in graph]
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
    worst = [
        (next(turn for turn in turns if graph[turn].node.depth >= each.node.depth), each.seat)
        for each in review.worst(WORST * marked)
    ]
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
    frame = rows_chart([], (0, len(graph) - 1), _("Chance to win, in %, by turn"), [], 1)
    axis = {"axis_line_color": EDGE, "major_label_text_color": DIM, "minor_tick_line_color": None}
    parts = frame.parts | {"yaxis": axis, "ygrid": frame.parts["xgrid"], "xgrid": {"visible": False}}
    return Chart(frame.options | {"y_range": [-6, 106], "height": 170}, parts, [*lines, crosses, columns])
