"""The board in a small room: the ship, with whatever else is needed now beside it or under it."""

from collections.abc import Callable
from functools import partial

from engines.core.language import _
from engines.galaxy_trucker.flight.deck import DrawCard
from engines.galaxy_trucker.flight.hits import Defend, RollHit
from engines.galaxy_trucker.table import Table
from explorer.boards.board import Look
from explorer.boards.galaxy_trucker import shipyard
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.galaxy_trucker.editor.tools import draw_editor
from explorer.boards.galaxy_trucker.fleet import draw_fleet, draw_in_force
from explorer.boards.galaxy_trucker.flight.adventure import draw_face, draw_possible_cards, least_width
from explorer.boards.galaxy_trucker.flight.score_sheet import draw_sheet
from explorer.boards.galaxy_trucker.flight.track import TRACK_HEIGHT, draw_track
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.galaxy_trucker.ship.actions import draw_actions
from explorer.boards.galaxy_trucker.ship.panel import draw_ship_panel
from explorer.boards.scene import Box, Room, Scene
from explorer.boards.views import TOUCH, Part, View, show_one, stacked

GAP = 4
ROW = TOUCH + 5
COLUMN = 380
READABLE = 24
"""The least size of a square whose tile can be made out."""
Painter = Callable[[Canvas, float, float, float], float]
"""Draws from a corner in a width, and gives the bottom edge."""


def _part(canvas: Canvas, paint: Painter, width: float) -> Scene:
    scene = canvas.scene = Scene(width, 0)
    scene.height = paint(canvas, 0, 0, width)
    return scene


def _fit(canvas: Canvas, paint: Painter, box: Box, least: float = 0) -> list[Part]:
    """`least` is the width that it must be drawn in."""
    return stacked([_part(canvas, paint, max(box[2], least))], box)


def _companion(canvas: Canvas, width: float) -> Scene:
    """What the ship is never without: the heap and the hand, or the card."""
    if canvas.table.phase == "building":
        return _part(canvas, shipyard.draw_bench, width)
    return _part(canvas, draw_face, max(width, least_width(canvas)))


def _ship(canvas: Canvas, box: Box) -> tuple[Part, Grid]:
    canvas.scene = Scene(box[0] + box[2], box[1] + box[3])
    return Part(canvas.scene), draw_ship_panel(canvas, *box)


def _ship_width(canvas: Canvas, width: float) -> float:
    columns = len(Grid(canvas.player.ship, 0, 0, 1, 1).columns)
    return max(min(TOUCH * columns + 48, width - 240), width - COLUMN, 280)


def _editing(canvas: Canvas, body: Box) -> list[View]:
    x, y, w, h = body
    if w < 1.05 * h:
        ship = [_ship(canvas, body)[0]]
        return [
            View("ship", _("Ship"), ship),
            View("tools", _("Tools"), _fit(canvas, draw_editor, body, 350)),
        ]
    left = _ship_width(canvas, w)
    tools = _fit(canvas, draw_editor, (x + left + GAP, y, w - left - GAP, h), 350)
    return [View("ship", _("Ship"), [_ship(canvas, (x, y, left, h))[0], *tools])]


def _without_card(canvas: Canvas, body: Box, kept: float) -> View:
    """For a ship whose squares would be too small to touch."""
    x, y, w, h = body
    ship, grid = _ship(canvas, (x, y, w, h - kept - GAP))
    draw_actions(canvas, grid, x, y + h - kept, w)
    return View("large", _("Ship"), [ship])


def _playing(canvas: Canvas, body: Box, beside: bool, kept: float) -> list[View]:
    """`kept` is the height that is kept for the buttons, so that the ship keeps still while they change."""
    x, y, w, h = body
    building = canvas.table.phase == "building"
    left = _ship_width(canvas, w) + GAP if beside else 0
    column = w - left
    pair = column > COLUMN + 280
    companion = _companion(canvas, COLUMN if pair else column)
    tall = h - kept if beside else min(max(companion.height, 130 if pair else 84) + GAP, 0.4 * h)
    top = y + h - kept - tall
    ship, grid = _ship(canvas, (x, y, left - GAP, h + ROW) if beside else (x, y, w, top - y - GAP))
    actions = canvas.scene = Scene(x + w, 0)
    needed = draw_actions(canvas, grid, x + left, top + tall, column) - top - tall
    if needed > kept and kept < h / 2:
        return _playing(canvas, body, beside, needed)
    side = x + left, top, COLUMN if pair else column, tall - GAP
    main = [ship, *stacked([companion], side), Part(actions)]
    other = (x + COLUMN + GAP, top, w - COLUMN - GAP, side[3]) if pair else side
    no_heap = building and not canvas.table.yard.face_down
    if not (pair or no_heap):
        other = (*side[:3], tall + kept - GAP)
    if beside and side[3] - companion.height > TRACK_HEIGHT + 2 * GAP:
        used = companion.height + 2 * GAP
        pair, other = True, (x + left, top + used, column, side[3] - used)
    second: Painter = partial(shipyard.draw_face_up, height=other[3]) if building else draw_track
    extra = _fit(canvas, second, other)
    views = [View("ship", _("Heap") if building else _("Card"), [*main, *extra] if pair else main)]
    if not (beside or building) and grid.size < TOUCH:
        views.append(_without_card(canvas, body, kept))
    if not pair:
        title = _("Face up: {0}").format(len(canvas.table.yard.face_up)) if building else _("Track")
        views.append(
            View(
                "face-up" if building else "track",
                title,
                [ship, *extra, Part(actions)] if no_heap else [ship, *extra],
            )
        )
    if building and not canvas.table.options.learning:
        views.append(View("piles", _("Cards"), [ship, *_fit(canvas, shipyard.draw_piles, other)]))
    return views


def _usual(canvas: Canvas, first: View) -> str:
    table = canvas.table
    if canvas.editing:
        return first.name
    if table.phase == "building":
        return first.name if table.yard.face_down or canvas.player.bench.held else "face-up"
    if table.phase == "over":
        return "sheet"
    squares = (spot.box[2] for name, spot in first.spots().items() if name.startswith("square:"))
    if isinstance(canvas.step, RollHit | Defend) and min(squares, default=READABLE) < READABLE:
        return "large"  # The prompt names the hit, so the card can be spared.
    lit = {name.partition(":")[0] for name, spot in first.spots().items() if spot.lit}
    return "large" if "square" in lit and "row" not in lit and canvas.seat not in canvas.bots else first.name


def draw_fitted(look: Look[Table], room: Room) -> Scene:
    beside = room[0] > (1.15 if room[1] < 480 else 1.35) * room[1]
    least = (520, 370) if beside else (COLUMN, 460)
    zoom = min(room[0] / least[0], room[1] / least[1], max(min(room[0] / 690, room[1] / 630), 1))
    width, height = room[0] / zoom, room[1] / zoom
    canvas = Canvas(look, Scene(width, height), compact=True)
    body, table = (GAP, GAP, width - 2 * GAP, height - ROW - 2 * GAP), canvas.table
    left = GAP + (_ship_width(canvas, body[2]) + GAP if beside and not look.editing else 0)
    views = (
        _editing(canvas, body)
        if look.editing
        else _playing(canvas, body, beside, ROW * (1 if width > 660 else 2))
    )
    if isinstance(canvas.step, DrawCard) and look.choosing_draws:
        views.append(
            View("draw", _("Next"), _fit(canvas, partial(draw_possible_cards, height=body[3]), body))
        )
    if table.phase == "over" and not look.editing:
        views.append(View("sheet", _("Credits"), _fit(canvas, partial(draw_sheet, height=body[3]), body)))
    if not look.alone:
        parts = [_part(canvas, paint, body[2]) for paint in (draw_in_force, draw_fleet)]
        title = _("Ships") + (" ⚠" if table.roads else " ♛" if table.titles else "")
        views.append(View("ships", title, stacked(parts, body)))
    player, building = canvas.player, table.phase == "building"
    own = (
        canvas.seat
        if look.editing
        else (canvas.seat, player.ship, player.bench.held, table.phase, table.card.id)
    )
    buttons = left, height - TOUCH - GAP, width - left - GAP, TOUCH
    return show_one(
        look, (width, height), views, buttons, own=own, usual=_usual(canvas, views[0]), simultaneous=building
    )
