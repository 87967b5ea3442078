"""The scores of a simulation as a histogram per player."""

from collections import Counter
from collections.abc import Sequence

from explorer.analysis.simulation import Simulation
from explorer.boards.board import Board
from explorer.boards.drawing import DIM, EDGE
from explorer.boards.scene import Scene
from explorer.boards.svg import scene_svg

WIDTH, ROW, MARGIN, BARS = 360, 84, 14, 24


def score_plot(simulation: Simulation, names: Sequence[str] = ()) -> str:
    """SVG text. All players share both scales."""
    by_player = list(zip(*(result.scores for result in simulation.results), strict=True))
    low, high = min(map(min, by_player)), max(map(max, by_player))
    step = (high - low) // BARS + 1
    bars = (high - low) // step + 1
    counts = [Counter((score - low) // step for score in scores) for scores in by_player]
    tallest, width = max(max(count.values()) for count in counts), (WIDTH - 2 * MARGIN) / bars
    scene = Scene(WIDTH, ROW * len(counts) + 30)
    plot = scene.pieces
    for player, count in enumerate(counts):
        floor, colour = ROW * (player + 1), Board.seat_colours[player % len(Board.seat_colours)]
        name = names[player] if names else f"Player {player + 1}"
        plot.text(MARGIN, floor - ROW + 14, f"{name}, {simulation.bots[player]}", 12, align="left")
        plot.line([(MARGIN, floor), (WIDTH - MARGIN, floor)], EDGE)
        for bar, games in count.items():
            height = (ROW - 28) * games / tallest
            plot.rect(MARGIN + bar * width + 0.5, floor - height, width - 1, height, colour)
    for bar in range(0, bars, bars // 8 + 1):
        plot.text(MARGIN + (bar + 0.5) * width, ROW * len(counts) + 14, str(low + bar * step), 11, DIM)
    return scene_svg(scene)
