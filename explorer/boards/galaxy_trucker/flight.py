"""The flight board: the track with its rockets, and the card in play."""

from functools import lru_cache
from itertools import takewhile
from math import pi

from engines.core.language import N_, _, spoken
from engines.core.steps import Move
from engines.galaxy_trucker.cards import Card
from engines.galaxy_trucker.deck import DrawCard
from engines.galaxy_trucker.flight import AfterCard
from engines.galaxy_trucker.giving_up import FLY, FlyOn
from engines.galaxy_trucker.hazards import Contest, Verdict
from engines.galaxy_trucker.hits import Defend, RollHit
from explorer.boards.drawing import DIM, EDGE, INK, LIT, Drawing, Point, polar
from explorer.boards.galaxy_trucker import card_art
from explorer.boards.galaxy_trucker.canvas import SEAT_COLOURS, Canvas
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


def flying_on(canvas: Canvas) -> list[Move]:
    """A `fly` for each of the people who are about to be asked."""
    asked = takewhile(
        lambda step: isinstance(step, FlyOn) and step.seat not in canvas.bots, canvas.state.pending
    )
    return [FLY for step in asked if canvas.table.players[step.seat].flying] if canvas.step else []


def _at_hand(canvas: Canvas, card: Card) -> tuple[float, float, float, float] | None:
    """The box of the meteor or the line that is being resolved."""
    pending = canvas.state.pending
    if not any(isinstance(step, AfterCard) for step in pending):
        return None
    if card.type == "meteor-swarm" and isinstance(canvas.step, RollHit | Defend):
        rolls = sum(isinstance(step, RollHit) for step in pending) + isinstance(canvas.step, Defend)
        if 0 < rolls <= len(card.hits):
            return card_art.meteor_box(len(card.hits) - rolls)
    if card.type == "combat-zone":
        lines = [
            step.line - isinstance(step, Contest) for step in pending if isinstance(step, Contest | Verdict)
        ]
        return card_art.row_box((lines[0] if lines else len(card.lines)) - 1)
    return None


def _choose_card(canvas: Canvas, x: float, y: float, w: float) -> None:
    """Each card that could come next, with its odds, to be forced by a click."""
    odds, scene = canvas.state.odds(), canvas.scene
    scene.pieces.text(x + w / 2, y + 11, _("Click a card to force it"), 13, INK, bold=True)
    rows = (len(odds) + 1) // 2
    h = min((CARD_HEIGHT - 24) / rows, 44)
    for number, (move, chance) in enumerate(sorted(odds.items(), key=lambda each: each[0].args)):
        left, top, name = x + number // rows * w / 2, y + 26 + number % rows * h, move.args[0]
        title, colour = canvas.game.name("card", name), card_art.LEVELS[canvas.table.box.cards[name].level]
        scene.pieces.rect(left + 1, top, w / 2 - 3, h - 3, "#182143", colour + "88", 1, 5)
        scene.pieces.text(left + 8, top + h / 2 - 1, title, 11.5, INK, "left")
        scene.pieces.text(left + w / 2 - 7, top + h / 2 - 1, f"{float(chance):.0%}", 10.5, DIM, "right")
        scene.spot(f"draw:{name}", left + 1, top, w / 2 - 3, h - 3, f"{title}: {chance}", Play(move))


def _draw_sheet(canvas: Canvas, x: float, y: float, w: float) -> None:
    scene, table, game = canvas.scene, canvas.table, canvas.game
    lines = [line for line in game.sheet(table) if any(line.points)]
    h = min((CARD_HEIGHT - 90) / max(len(lines), 1), 32)
    canvas.panel(x, y, w, CARD_HEIGHT, LIT)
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
    for seat, (column, total) in enumerate(zip(columns, canvas.state.scores(), strict=True)):
        scene.pieces.put(rocket(seat), column, y + 24, 1.1)
        scene.pieces.text(column, bottom + 20, str(total), 19, SEAT_COLOURS[seat], bold=True)


def _rows(canvas: Canvas, card: Card, x: float, y: float) -> None:
    """The planets or Junkyard rows, to be chosen, with the rockets of those who have landed."""
    verb = "land" if card.type == "planets" else "stop"
    landed = {planet: seat for seat, planet in getattr(canvas.step, "landed", ())}
    for number, line in enumerate(card.lines, 1):
        dx, dy, w, h = card_art.row_box(number - 1)
        if number in landed:
            canvas.scene.pieces.put(rocket(landed[number]), x + dx + w - 22, y + dy + h / 2, 1.2)
        if number in getattr(canvas.step, "taken", ()):
            canvas.scene.top.rect(x + dx, y + dy, w, h, "#0e1526aa", r=6)
            canvas.scene.top.text(x + dx + w - 8, y + dy + h / 2, _("used"), 12, INK, "right")
        label = canvas.game.say(N_("Row {0}: {1:term+}"), number, line.rewards)
        if line.cost.kind:
            label += canvas.game.say(N_(", for {0:term}"), line.cost)
        lit = canvas.legal(verb, number)
        canvas.scene.spot(f"row:{number}", x + dx, y + dy, w, h, label, Play(f"{verb} {number}"), lit=lit)


def draw_card(canvas: Canvas, x: float, y: float, w: float) -> None:
    """The card in play; between cards the last one, or those that could come; at the end the score."""
    if canvas.table.phase == "over":
        _draw_sheet(canvas, x, y, w)
    elif isinstance(canvas.step, DrawCard):
        _choose_card(canvas, x, y, w)
    else:
        _draw_face(canvas, x, y, w)


def _draw_face(canvas: Canvas, x: float, y: float, w: float) -> None:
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
        if box := _at_hand(canvas, card):
            scene.top.rect(left + box[0], top + box[1], *box[2:], "#ffffff14", INK, 1.5, 6)
    else:
        line = flying_on(canvas)
        scene.spot("card", left, top, *size, caption, Play(*line) if line else Explain(card.rule))
        if card.id:
            scene.top.rect(left, top, *size, "#0e152677", r=12)
