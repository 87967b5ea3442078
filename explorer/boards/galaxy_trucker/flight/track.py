"""The flight track, with its rockets."""

from functools import lru_cache
from math import pi

from engines.core.language import N_, _
from engines.galaxy_trucker import places
from explorer.boards.drawing import DIM, EDGE, INK, Drawing, Point, polar
from explorer.boards.galaxy_trucker.art.tokens import rocket
from explorer.boards.galaxy_trucker.canvas import SEAT_COLOURS, Canvas
from explorer.boards.scene import Explain

TRACK_HEIGHT = 128
_RADIUS = 44


def _space(space: int, spaces: int, w: float) -> tuple[Point, float]:
    """A space of a loop that runs clockwise, and the heading there."""
    straight, bend, y = w - 2 * _RADIUS - 40, pi * _RADIUS, TRACK_HEIGHT / 2
    half, along = divmod(space % spaces / spaces * 2 * (straight + bend), straight + bend)
    sign = -1 if half else 1
    if along <= straight:
        return (w / 2 + sign * (along - straight / 2), y - sign * _RADIUS), 180 * half
    heading = 180 * (half + (along - straight) / bend)
    return polar(w / 2 + sign * straight / 2, y, _RADIUS, heading - 90), heading


@lru_cache(maxsize=16)
def _track(spaces: int, w: float) -> Drawing:
    art, arrowhead = Drawing(), Drawing().polygon([(6, 0), (-5, -6), (-2, 0), (-5, 6)], EDGE, "#5a6da3")
    for space in range(spaces):
        at, heading = _space(space, spaces, w)
        art.put(arrowhead, *at, 1, heading)
    return art


def draw_track(canvas: Canvas, x: float, y: float, w: float) -> float:
    """Gives the bottom edge."""
    scene, table, say = canvas.scene, canvas.table, canvas.game.say
    canvas.panel(x, y, w, TRACK_HEIGHT)
    scene.ground.put(_track(table.route.spaces, w), x, y)
    middle, prizes = x + w / 2, " · ".join(map(str, table.route.finish[: len(table.players)]))
    to_go = _("Journey's end") if table.phase == "over" else say(N_("{0:#card} to go"), len(table.deck))
    scene.pieces.text(middle, y + 54, to_go, 16, INK, bold=True)
    scene.pieces.text(
        middle, y + 76, _("arrival {0}, looks {1}").format(prizes, table.route.best_looking), 12, DIM
    )
    known = [slot.card for slot in table.deck if slot.card]
    label = to_go + (say(N_(". Known: {0:card+}"), known) if known else "")
    scene.spot("deck", middle - 100, y + 40, 200, 48, label, Explain("GT-FLIGHT-1"))
    for space in range(table.route.spaces):
        (dx, dy), _heading = _space(space, table.route.spaces, w)
        scene.points[places.space(space)] = (x + dx, y + dy)
    for seat in table.order():
        (dx, dy), heading = _space(table.players[seat].at, table.route.spaces, w)
        scene.pieces.put(rocket(seat), x + dx, y + dy, 1, heading)
        scene.pieces.text(
            *polar(x + dx, y + dy, 19, heading + 90),
            str(table.players[seat].at),
            12,
            SEAT_COLOURS[seat],
            bold=True,
        )
        label = say(N_("{0:seat} is on day {1}"), seat, table.players[seat].at)
        scene.spot(
            f"rocket:{seat}", x + dx - 13, y + dy - 13, 26, 26, label, Explain("GT-DAYS-1"), round=True
        )
    return y + TRACK_HEIGHT
