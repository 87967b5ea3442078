"""The flight board: the track with its rockets, and the card in play."""

from functools import lru_cache
from math import pi

from engines.core.language import N_, _, spoken
from engines.galaxy_trucker.cards import Card
from explorer.boards.drawing import DIM, EDGE, INK, Drawing, Point, polar
from explorer.boards.galaxy_trucker import card_art
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.galaxy_trucker.tokens import rocket
from explorer.boards.scene import Explain, Play

TRACK_HEIGHT = 128
CARD_HEIGHT = card_art.HEIGHT + 34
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


def draw_track(canvas: Canvas, x: float, y: float, w: float) -> None:
    scene, table, say = canvas.scene, canvas.table, canvas.game.say
    canvas.panel(x, y, w, TRACK_HEIGHT)
    scene.ground.put(_track(table.route.spaces, w), x, y)
    middle, places = x + w / 2, " · ".join(map(str, table.route.finish[: len(table.players)]))
    to_go = _("Journey's end") if table.phase == "over" else say(N_("{0:#card} to go"), len(table.deck))
    scene.pieces.text(middle, y + 54, to_go, 16, INK, bold=True)
    scene.pieces.text(
        middle, y + 76, _("arrival {0}, looks {1}").format(places, table.route.best_looking), 12, DIM
    )
    known = [slot.card for slot in table.deck if slot.card]
    label = to_go + (say(N_(". Known: {0:card+}"), known) if known else "")
    scene.spot("deck", middle - 100, y + 40, 200, 48, label, Explain("GT-FLIGHT-1"))
    for seat in table.order():
        (dx, dy), heading = _space(table.players[seat].at, table.route.spaces, w)
        scene.pieces.put(rocket(seat), x + dx, y + dy, 1, heading)
        label = say(N_("{0:seat} is on day {1}"), seat, table.players[seat].at)
        scene.spot(
            f"rocket:{seat}", x + dx - 13, y + dy - 13, 26, 26, label, Explain("GT-DAYS-1"), round=True
        )


def _rows(canvas: Canvas, card: Card, x: float, y: float) -> None:
    """The planets or Junkyard rows, to be chosen, with the rockets of those who have landed."""
    verb = "land" if card.type == "planets" else "stop"
    landed = {planet: seat for seat, planet in getattr(canvas.step, "landed", ())}
    for number, line in enumerate(card.lines, 1):
        dx, dy, w, h = card_art.row_box(number - 1)
        if number in landed:
            canvas.scene.pieces.put(rocket(landed[number]), x + dx + w - 22, y + dy + h / 2, 1.2)
        label = canvas.game.say(N_("Row {0}: {1:term+}"), number, line.rewards)
        if line.cost.kind:
            label += canvas.game.say(N_(", for {0:term}"), line.cost)
        lit = canvas.legal(verb, number)
        canvas.scene.spot(f"row:{number}", x + dx, y + dy, w, h, label, Play(f"{verb} {number}"), lit=lit)


def draw_card(canvas: Canvas, x: float, y: float, w: float) -> None:
    """The card in play, or between cards the last one."""
    scene, table, game = canvas.scene, canvas.table, canvas.game
    card = table.card if table.card.id or not table.discard else table.box.cards[table.discard[-1]]
    left, top, size = x + (w - card_art.WIDTH) / 2, y + 26, (card_art.WIDTH, card_art.HEIGHT)
    caption = (
        _("In play") if table.card.id else _("The last card, now resolved") if card.id else _("The deck")
    )
    scene.pieces.text(x + w / 2, y + 11, caption, 13, INK if table.card.id else DIM, bold=True)
    scene.pieces.put(
        card_art.card_art(game, card, spoken()) if card.id else card_art.card_back(table.level), left, top
    )
    if table.card.id:
        scene.spot("card", left, top, *size, game.name("card", card.id), Explain(card.rule))
        if card.type in ("planets", "junkyard"):
            _rows(canvas, card, left, top)
    else:
        scene.spot(
            "card", left, top, *size, caption, Play("fly") if "fly" in canvas.moves else Explain(card.rule)
        )
        if card.id:
            scene.top.rect(left, top, *size, "#0e152677", r=12)
