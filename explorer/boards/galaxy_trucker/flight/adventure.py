"""The place beside the ship for the card in play, or for the cards that could come."""

from itertools import takewhile

from engines.core.language import N_, _, spoken
from engines.core.steps import Move
from engines.galaxy_trucker.cards import ENEMIES, Card, Term
from engines.galaxy_trucker.flight.adventures.enemies import enemy_strength
from engines.galaxy_trucker.flight.adventures.hazards import CompareLine, JudgeLine
from engines.galaxy_trucker.flight.deck import DrawCard
from engines.galaxy_trucker.flight.giving_up import FLY, FlyOn
from engines.galaxy_trucker.flight.hits import RULES, Defend, RollHit
from engines.galaxy_trucker.flight.sequence import Adventure, AfterCard
from explorer.boards.drawing import DIM, INK
from explorer.boards.galaxy_trucker.art import cards as card_art
from explorer.boards.galaxy_trucker.art.tokens import rocket
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.scene import Explain, Play

CARD_HEIGHT = card_art.HEIGHT + 34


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
            step.line - isinstance(step, CompareLine)
            for step in pending
            if isinstance(step, CompareLine | JudgeLine)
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
        label = _("Row {0}: {1}").format(
            number, _(" or ").join(canvas.game.name("term", each) for each in line.rewards)
        )
        if line.cost.kind:
            label += canvas.game.say(N_(", for {0:term}"), line.cost)
        lit = canvas.legal(verb, number)
        canvas.scene.spot(f"row:{number}", x + dx, y + dy, w, h, label, Play(f"{verb} {number}"), lit=lit)


def _icons(canvas: Canvas, card: Card, x: float, y: float) -> None:
    """Each meteor, price and reward of a card that offers no choice of rows, to be asked about."""
    say = canvas.game.say
    if card.type.startswith("meteor"):
        box = card_art.meteor_box
        parts = [(say(N_("Meteor {0}"), n), Term("hits", hits=(hit,))) for n, hit in enumerate(card.hits, 1)]
    else:
        box = card_art.row_box
        parts = [(say(N_("Least {0:contest}"), line.contest), line.cost) for line in card.lines]
    for number, (title, term) in enumerate(parts or card_art.terms(card)):
        dx, dy, w, h = box(number)
        rule = RULES[term.hits[0][0]] if term.hits else "GT-GOODS-1" if term.blocks else card.rule
        canvas.scene.spot(
            f"term:{number}", x + dx, y + dy, w, h, say("{0}: {1:term}", title, term), Explain(rule)
        )


def draw_card(canvas: Canvas, x: float, y: float, w: float) -> None:
    """The card in play; between cards the last one, or those that could come."""
    if isinstance(canvas.step, DrawCard):
        _choose_card(canvas, x, y, w)
    else:
        _draw_face(canvas, x, y, w)


def _stronger(canvas: Canvas) -> int:
    """What the enemy in play has gained against the ship that is shown. Its roll comes before the adventure."""
    table = canvas.table
    if table.card.type not in ENEMIES or any(isinstance(step, Adventure) for step in canvas.state.pending):
        return 0
    return enemy_strength(table, canvas.seat) - table.card.strength


def _draw_face(canvas: Canvas, x: float, y: float, w: float) -> None:
    scene, table, game = canvas.scene, canvas.table, canvas.game
    card = table.card if table.card.id or not table.discard else table.box.cards[table.discard[-1]]
    left, top, size = x + (w - card_art.WIDTH) / 2, y + 26, (card_art.WIDTH, card_art.HEIGHT)
    caption = (
        _("In play") if table.card.id else _("The last card, now resolved") if card.id else _("The deck")
    )
    scene.pieces.text(x + w / 2, y + 11, caption, 13, INK if table.card.id else DIM, bold=True)
    scene.pieces.put(
        card_art.card_art(game, card, spoken(), _stronger(canvas), canvas.aided)
        if card.id
        else card_art.card_back(table.level),
        left,
        top,
    )
    if table.card.id:
        scene.spot("card", left, top, *size, game.name("card", card.id), Explain(card.rule))
        if card.type in ("planets", "junkyard"):
            _rows(canvas, card, left, top)
        else:
            _icons(canvas, card, left, top)
        if box := _at_hand(canvas, card):
            scene.top.rect(left + box[0], top + box[1], *box[2:], "#ffffff14", INK, 1.5, 6)
    else:
        line = flying_on(canvas)
        label = f"{caption}: {game.name('card', card.id)}" if card.id else caption
        scene.spot("card", left, top, *size, label, Play(*line) if line else Explain(card.rule))
        if card.id:
            scene.top.rect(left, top, *size, "#0e152677", r=12)
