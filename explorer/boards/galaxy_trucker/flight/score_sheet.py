"""The credits at the end of the game, line by line."""

from engines.core.language import _
from explorer.boards.drawing import DIM, EDGE, INK, LIT
from explorer.boards.galaxy_trucker.art.tokens import rocket
from explorer.boards.galaxy_trucker.canvas import SEAT_COLOURS, Canvas
from explorer.boards.scene import Explain


def draw_sheet(canvas: Canvas, x: float, y: float, w: float, *, height: float) -> float:
    """Gives the bottom edge."""
    scene, table, game = canvas.scene, canvas.table, canvas.game
    lines = [line for line in game.sheet(table) if any(line.points)]
    h = min((height - 90) / max(len(lines), 1), 36)
    canvas.panel(x, y, w, height, LIT)
    scene.pieces.text(x + 12, y + 24, _("Credits"), 16, INK, "left", bold=True)
    columns = [x + w - 42 * (len(table.players) - seat) + 14 for seat in range(len(table.players))]
    for number, line in enumerate(lines):
        top = y + 44 + number * h
        scene.pieces.text(x + 12, top + h / 2, line.title, 12.5, DIM, "left")
        for column, points in zip(columns, line.points, strict=True):
            scene.pieces.text(column, top + h / 2, str(points or "·").replace("-", "−"), 14)
        scene.spot(f"score:{line.title}", x, top, w, h, game.rules[line.rule].text, Explain(line.rule))
    bottom = y + 48 + len(lines) * h
    scene.pieces.line([(x + 12, bottom), (x + w - 12, bottom)], EDGE, 1.5)
    scene.pieces.text(x + 12, bottom + 20, _("Total"), 14, INK, "left", bold=True)
    label = ", ".join(
        f"{game.name('seat', seat)} {total}" for seat, total in enumerate(canvas.state.scores())
    )
    scene.spot("score:total", x, bottom + 4, w, 32, f"{_('Total')}: {label}", Explain(game.end_rule))
    for seat, (column, total) in enumerate(zip(columns, canvas.state.scores(), strict=True)):
        scene.pieces.put(rocket(seat), column, y + 24, 1.1)
        scene.pieces.text(column, bottom + 20, str(total), 19, SEAT_COLOURS[seat], bold=True)
    return y + height
