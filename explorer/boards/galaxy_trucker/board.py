"""Galaxy Trucker's board: one ship large, the shipyard or the flight beside it, and every ship below."""

from engines.core.game import Game
from engines.core.phrases import Motion
from engines.core.state import State
from engines.galaxy_trucker import Ship
from engines.galaxy_trucker.ship.squares import SIDES
from engines.galaxy_trucker.table import Table
from explorer.boards.board import Board, Look
from explorer.boards.drawing import Drawing
from explorer.boards.galaxy_trucker.about import about, legend
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import GAP, SEAT_COLOURS, Canvas, shown_seat
from explorer.boards.galaxy_trucker.editor.tools import draw_editor
from explorer.boards.galaxy_trucker.fleet import draw_fleet, draw_in_force
from explorer.boards.galaxy_trucker.flight.adventure import CARD_HEIGHT, draw_card
from explorer.boards.galaxy_trucker.flight.score_sheet import draw_sheet
from explorer.boards.galaxy_trucker.flight.track import TRACK_HEIGHT, draw_track
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.galaxy_trucker.helper import TruckerHelper
from explorer.boards.galaxy_trucker.opening import opening
from explorer.boards.galaxy_trucker.parts import TruckerCorrector
from explorer.boards.galaxy_trucker.ship.actions import draw_actions
from explorer.boards.galaxy_trucker.ship.alone import draw_alone
from explorer.boards.galaxy_trucker.ship.panel import draw_ship_panel
from explorer.boards.galaxy_trucker.shipyard import draw_shipyard
from explorer.boards.scene import Scene

WIDE, NARROW, SIDE = 980, 420, 354
SHIP_HEIGHT, ACTIONS_HEIGHT = 470, 70


def _draw_side(canvas: Canvas, x: float, y: float, w: float) -> float:
    if canvas.editing:
        return draw_editor(canvas, x, y, w)
    if canvas.table.phase == "building":
        return draw_shipyard(canvas, x, y, w)
    if canvas.table.phase == "over":
        draw_sheet(canvas, x, y, w, CARD_HEIGHT)
    else:
        draw_card(canvas, x, y, w)
    draw_track(canvas, x, y + CARD_HEIGHT + GAP, w)
    return y + CARD_HEIGHT + GAP + TRACK_HEIGHT


class TruckerBoard(Board[Table]):
    helper = TruckerHelper()
    corrector = TruckerCorrector()
    seat_colours = SEAT_COLOURS

    def draw(self, look: Look[Table]) -> Scene:
        scene = Scene(NARROW if look.narrow else WIDE, 0)
        canvas, w = Canvas(look, scene), scene.width - 2 * GAP
        top = GAP if look.alone else draw_in_force(canvas, GAP, GAP, w)
        if look.narrow:
            height = min(Grid(canvas.player.ship, 0, 0, w - 44, 400, 56).h + 144, 540)
            grid = draw_ship_panel(canvas, GAP, top, w, height)
            below = top + height + GAP
            if canvas.table.phase == "building":  # The hand stays next to the ship.
                below = draw_actions(canvas, grid, GAP, _draw_side(canvas, GAP, below, w) + GAP, w) + GAP
            else:
                below = _draw_side(canvas, GAP, draw_actions(canvas, grid, GAP, below, w) + GAP, w) + GAP
        else:
            grid = draw_ship_panel(canvas, GAP, top, w - SIDE - GAP, SHIP_HEIGHT)
            below = max(_draw_side(canvas, GAP + w - SIDE, top, SIDE), top + SHIP_HEIGHT) + GAP
            below = max(
                draw_actions(canvas, grid, GAP, below, w), below + ACTIONS_HEIGHT * (not look.editing)
            )
        scene.height = below if look.alone else draw_fleet(canvas, GAP, below, w)
        return scene

    def editor_picks(self, look: Look[Table]) -> dict[str, object]:
        return {"keep_edited": shown_seat(look)}

    def opening(self, game: Game[Table]) -> State[Table]:
        return opening(game)

    def piece(self, state: State[Table], motion: Motion) -> Drawing | None:
        match motion.piece:
            case "tile" if motion.face:
                return Drawing().put(tile_art(motion.face), scale=0.5)
            case "meteor" | "shot":
                side = next(n for n, side in enumerate(SIDES) if f":{side}:" in motion.path[0])
                return Drawing().put(tokens.projectile(motion.face), 0, 0, 1, 90 * side)
            case "rocket":
                return tokens.rocket(motion.seat or 0)
            case "block":
                return tokens.block(motion.face)
            case "alien":
                return tokens.alien(motion.face)
        return {"human": tokens.human(), "battery": tokens.cell()}.get(motion.piece)

    def draw_part(self, thing: object, batteries: int | None = None) -> Scene | None:
        return draw_alone(thing, batteries) if isinstance(thing, Ship) else None


BOARD = TruckerBoard(about, legend)
