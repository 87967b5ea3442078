"""Galaxy Trucker's board: one ship large, the shipyard or the flight beside it, and every ship below."""

from typing import Any

from engines.core.game import Game
from engines.core.phrases import Motion
from engines.core.state import State
from engines.galaxy_trucker import Ship
from engines.galaxy_trucker.flight.deck import DrawCard
from engines.galaxy_trucker.ship.squares import SIDES
from engines.galaxy_trucker.table import Table
from explorer.boards.board import Look, SceneBuilder
from explorer.boards.drawing import Drawing
from explorer.boards.galaxy_trucker.about import about, legend
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.galaxy_trucker.art.tiles import tile_art
from explorer.boards.galaxy_trucker.canvas import BUTTON, GAP, SEAT_COLOURS, Canvas, shown_seat
from explorer.boards.galaxy_trucker.editor.tools import draw_editor
from explorer.boards.galaxy_trucker.fitted import draw_fitted
from explorer.boards.galaxy_trucker.fleet import FLEET_HEIGHT, draw_fleet, draw_in_force
from explorer.boards.galaxy_trucker.flight.adventure import CARD_HEIGHT, draw_face, draw_possible_cards
from explorer.boards.galaxy_trucker.flight.score_sheet import draw_sheet
from explorer.boards.galaxy_trucker.flight.track import draw_track
from explorer.boards.galaxy_trucker.helper import TruckerHelper
from explorer.boards.galaxy_trucker.opening import opening
from explorer.boards.galaxy_trucker.parts import TruckerCorrector
from explorer.boards.galaxy_trucker.ship.actions import draw_actions
from explorer.boards.galaxy_trucker.ship.alone import draw_alone
from explorer.boards.galaxy_trucker.ship.panel import draw_ship_panel
from explorer.boards.galaxy_trucker.shipyard import draw_shipyard
from explorer.boards.scene import Scene
from explorer.boards.views import room_to_fit

WIDE, HIGH, SIDE = 980, 630, 354
SHIP_HEIGHT, ACTIONS_HEIGHT = 470, 70


def _draw_side(canvas: Canvas, x: float, y: float, w: float) -> float:
    if canvas.editing:
        return draw_editor(canvas, x, y, w)
    if canvas.table.phase == "building":
        return draw_shipyard(canvas, x, y, w)
    if canvas.table.phase == "over":
        draw_sheet(canvas, x, y, w, height=CARD_HEIGHT)
    elif isinstance(canvas.step, DrawCard) and canvas.choosing_draws:
        draw_possible_cards(canvas, x, y, w, height=CARD_HEIGHT)
    else:
        draw_face(canvas, x, y, w)
    return draw_track(canvas, x, y + CARD_HEIGHT + GAP, w)


def _filling(canvas: Canvas) -> Scene:
    """The buttons stand under the ship alone, which takes whatever height is left."""
    scene = canvas.scene
    w = scene.width - SIDE - 3 * GAP
    top = GAP if canvas.alone else draw_in_force(canvas, GAP, GAP, w)
    fleet = scene.height - (0 if canvas.alone else FLEET_HEIGHT + GAP)
    below = fleet - (0 if canvas.editing else 2 * (BUTTON + 5))
    grid = draw_ship_panel(canvas, GAP, top, w, below - top - GAP)
    bottom = max(
        draw_actions(canvas, grid, GAP, below, w), _draw_side(canvas, w + 2 * GAP, GAP, SIDE) + GAP, fleet
    )
    scene.height = bottom if canvas.alone else draw_fleet(canvas, GAP, bottom, scene.width - 2 * GAP)
    return scene


class TruckerBoard(SceneBuilder[Table]):
    helper = TruckerHelper()
    corrector = TruckerCorrector()
    seat_colours = SEAT_COLOURS

    def draw(self, look: Look[Table]) -> Scene:
        room = room_to_fit(look)
        if room and (room[0] < 900 or room[1] < 580):
            return draw_fitted(look, room)
        if room:
            zoom = min(room[0] / WIDE, room[1] / HIGH)
            return _filling(Canvas(look, Scene(room[0] / zoom, room[1] / zoom)))
        scene = Scene(WIDE, 0)
        canvas, w = Canvas(look, scene), scene.width - 2 * GAP
        top = GAP if look.alone else draw_in_force(canvas, GAP, GAP, w)
        grid = draw_ship_panel(canvas, GAP, top, w - SIDE - GAP, SHIP_HEIGHT)
        below = max(_draw_side(canvas, GAP + w - SIDE, top, SIDE), top + SHIP_HEIGHT) + GAP
        below = max(draw_actions(canvas, grid, GAP, below, w), below + ACTIONS_HEIGHT * (not look.editing))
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

    def draw_part(self, thing: object, **options: Any) -> Scene | None:
        return draw_alone(thing, options.get("batteries")) if isinstance(thing, Ship) else None


BOARD = TruckerBoard(about, legend)
