"""The ship above, the caves and the choices below it, and then the platforms."""

from engines.core.game import Game
from engines.core.phrases import Motion
from engines.core.state import State
from engines.cryo.table import Table
from explorer.boards.board import Look, SceneBuilder
from explorer.boards.cryo import art
from explorer.boards.cryo.about import about, legend
from explorer.boards.cryo.canvas import Canvas, grid
from explorer.boards.cryo.desk.choices import draw_choices
from explorer.boards.cryo.desk.hand import draw_hand
from explorer.boards.cryo.editor.palette import draw_things, draw_tools
from explorer.boards.cryo.fitted import draw_fitted
from explorer.boards.cryo.helper import CryoHelper
from explorer.boards.cryo.opening import opening
from explorer.boards.cryo.parts import CryoCorrector
from explorer.boards.cryo.table import surface
from explorer.boards.cryo.table.caves import draw_caves
from explorer.boards.cryo.table.platforms import draw_platform, platform_height
from explorer.boards.cryo.table.ship import draw_ship
from explorer.boards.drawing import EDGE, PANEL, Drawing
from explorer.boards.scene import Scene
from explorer.boards.views import room_to_fit

WIDE, WIDER, DESK = 980, 1252, 412
GAP = 4


class CryoBoard(SceneBuilder[Table]):
    helper = CryoHelper()
    corrector = CryoCorrector()

    def piece(self, state: State[Table], motion: Motion) -> Drawing | None:
        seat, face = motion.seat or 0, motion.face
        match motion.piece:
            case "drone":
                return art.drone(seat)
            case "pod":
                return art.pod(seat, str(motion.count) * (motion.count > 1))
            case "vehicle":
                return Drawing().put(art.vehicle(face)).put(art.pod(seat), 0, -18)
            case "token":
                return art.token(face)
            case "tile":
                return art.tile(face, 36, 28)
        return Drawing().put(art.icon("card"), scale=2)

    def draw(self, look: Look[Table]) -> Scene:
        room, two = room_to_fit(look), look.state.players == 2
        if room and (room[0] < (WIDE if two else WIDER) or room[1] < (760 if two else 860)):
            return draw_fitted(look, room)
        return _for_two(look) if two else _for_more(look)

    def opening(self, game: Game[Table]) -> State[Table]:
        return opening(game)


def _for_two(look: Look[Table]) -> Scene:
    canvas, caves = Canvas(look, WIDE), 592
    top = draw_ship(canvas, WIDE, 4) + GAP
    bottom = _draw_planet(canvas, top, caves)
    bottom = _draw_desk(canvas, caves + 2 * GAP, top, WIDE - caves - 3 * GAP, bottom)
    canvas.scene.height = _draw_platforms(canvas, (0, 1), bottom + GAP)
    return canvas.scene


def _for_more(look: Look[Table]) -> Scene:
    """The desk stands beside the ship, since a second row of platforms would not fit on a screen."""
    canvas, column = Canvas(look, WIDER), DESK
    x = WIDER - column - GAP
    bottom = _draw_planet(canvas, draw_ship(canvas, x, 4) + GAP, x - 2 * GAP)
    fourth = platform_height(canvas, 3) + GAP if look.state.players == 4 else 0
    bottom = _draw_desk(canvas, x, GAP, column, bottom - fourth) + GAP
    if fourth:
        draw_platform(canvas, 3, (x, bottom, column, fourth - GAP))
    canvas.scene.height = _draw_platforms(canvas, (0, 1, 2), bottom + fourth)
    return canvas.scene


def _draw_planet(canvas: Canvas, y: float, w: float) -> float:
    surface.draw_surface(canvas, GAP, y, w)
    return draw_caves(canvas, GAP, y + surface.HEIGHT + 2, w)


def _draw_desk(canvas: Canvas, x: float, y: float, w: float, least: float) -> float:
    """The buttons and the hand, or the editor's palette. Returns its end, which is at `least` or lower."""
    if canvas.editor:
        end = draw_tools(canvas, canvas.editor, x + 6, y + 6, w - 12)
        end = draw_things(canvas, canvas.editor, x + 6, end, w - 12)
    else:
        end = draw_hand(canvas, x + 6, draw_choices(canvas, x + 6, y + 6, w - 12) + 8, w - 12)
    end = max(end + 6, least)
    canvas.scene.ground.rect(x, y, w, end - y, PANEL, EDGE, 1, 9)
    return end


def _draw_platforms(canvas: Canvas, seats: tuple[int, ...], y: float) -> float:
    """A row of them. Returns where the next thing can start."""
    h = max(platform_height(canvas, seat) for seat in seats)
    row = grid(GAP, y, canvas.scene.width - 2 * GAP, len(seats), h, len(seats), GAP)
    for seat, frame in zip(seats, row, strict=True):
        draw_platform(canvas, seat, frame)
    return y + h + GAP


BOARD = CryoBoard(about, legend)
