"""The ship above, the caves and the choices below it, and then the platforms."""

from engines.core.game import Game
from engines.core.state import State
from engines.cryo.table import Table
from explorer.boards.board import Board, Look
from explorer.boards.cryo import surface
from explorer.boards.cryo.canvas import Canvas
from explorer.boards.cryo.caves import draw_caves
from explorer.boards.cryo.choices import draw_choices
from explorer.boards.cryo.hand import draw_hand
from explorer.boards.cryo.opening import opening
from explorer.boards.cryo.palette import draw_palette
from explorer.boards.cryo.platforms import draw_platform, platform_height
from explorer.boards.cryo.ship import draw_ship
from explorer.boards.drawing import EDGE, PANEL
from explorer.boards.scene import Scene

WIDE, NARROW, CAVES = 980, 420, 592
GAP = 4


class CryoBoard(Board[Table]):
    def draw(self, look: Look[Table]) -> Scene:
        width = NARROW if look.narrow else WIDE
        canvas = Canvas(look, width)
        top = draw_ship(canvas) + GAP
        caves = width - 2 * GAP if look.narrow else CAVES
        surface.draw_surface(canvas, GAP, top, caves)
        bottom = draw_caves(canvas, GAP, top + surface.HEIGHT + 2, caves)
        x, y = (GAP, bottom + GAP) if look.narrow else (caves + 2 * GAP, top)
        bottom = _draw_desk(canvas, x, y, width - x - GAP, bottom)
        canvas.scene.height = _draw_platforms(canvas, bottom + GAP)
        return canvas.scene

    def opening(self, game: Game[Table]) -> State[Table]:
        return opening(game)


def _draw_desk(canvas: Canvas, x: float, y: float, w: float, least: float) -> float:
    """The buttons and the hand, or the editor's palette. Returns its end, which is at `least` or lower."""
    if canvas.editor:
        end = draw_palette(canvas, canvas.editor, x + 6, y + 6, w - 12)
    else:
        end = draw_hand(canvas, x + 6, draw_choices(canvas, x + 6, y + 6, w - 12) + 8, w - 12)
    end = max(end + 6, least)
    canvas.scene.ground.rect(x, y, w, end - y, PANEL, EDGE, 1, 9)
    return end


def _draw_platforms(canvas: Canvas, y: float) -> float:
    seats, look = list(range(len(canvas.table.players))), canvas.look
    columns = 1 if look.narrow else 2
    if look.narrow and not look.editing:  # The platform in use stays next to the hand.
        first = canvas.table.turn if look.seat is None else look.seat
        seats = seats[first:] + seats[:first]
    w = (canvas.scene.width - GAP) / columns - GAP
    for start in range(0, len(seats), columns):
        row = seats[start : start + columns]
        h = max(platform_height(canvas, seat) for seat in row)
        for column, seat in enumerate(row):
            draw_platform(canvas, seat, (GAP + column * (w + GAP), y, w, h))
        y += h + GAP
    return y


BOARD = CryoBoard()
