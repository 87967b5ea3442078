"""The place beside the ship for the card in play, or for the cards that could come."""

from itertools import takewhile

from engines.core.language import N_, _, spoken
from engines.core.steps import Move
from engines.galaxy_trucker.cards import ENEMIES, Card, Term
from engines.galaxy_trucker.flight.adventures.enemies import enemy_strength
from engines.galaxy_trucker.flight.adventures.hazards import CompareLine, JudgeLine
from engines.galaxy_trucker.flight.giving_up import FLY, FlyOn
from engines.galaxy_trucker.flight.hits import RULES, Defend, RollHit, card_as_it_hits
from engines.galaxy_trucker.flight.sequence import Adventure, AfterCard
from explorer.boards.drawing import DIM, INK
from explorer.boards.galaxy_trucker.art import cards as card_art
from explorer.boards.galaxy_trucker.art.cards import Face
from explorer.boards.galaxy_trucker.art.tokens import rocket
from explorer.boards.galaxy_trucker.canvas import Canvas
from explorer.boards.scene import Box, Explain, Play

CARD_HEIGHT = card_art.HEIGHT + 34


def flying_on(canvas: Canvas) -> list[Move]:
    """A `fly` for each of the people who are about to be asked."""
    asked = takewhile(
        lambda step: isinstance(step, FlyOn) and step.seat not in canvas.bots, canvas.state.pending
    )
    return [FLY for step in asked if canvas.table.players[step.seat].flying] if canvas.step else []


def _at_hand(canvas: Canvas, card: Card, face: Face) -> Box | None:
    """The box of the meteor or the line that is being resolved."""
    pending = canvas.state.pending
    if not any(isinstance(step, AfterCard) for step in pending):
        return None
    if card.type == "meteor-swarm" and isinstance(canvas.step, RollHit | Defend):
        rolls = sum(isinstance(step, RollHit) for step in pending) + isinstance(canvas.step, Defend)
        if 0 < rolls <= len(card.hits):
            return face.boxes[len(card.hits) - rolls]
    if card.type == "combat-zone":
        lines = [
            step.line - isinstance(step, CompareLine)
            for step in pending
            if isinstance(step, CompareLine | JudgeLine)
        ]
        return face.boxes[(lines[0] if lines else len(card.lines)) - 1]
    return None


def draw_possible_cards(canvas: Canvas, x: float, y: float, w: float, *, height: float) -> float:
    """Each card that could come next, with its odds, to be forced by a click. Gives the bottom edge."""
    odds, scene = canvas.state.odds(), canvas.scene
    scene.pieces.text(x + w / 2, y + 11, _("Tap a card to force it"), 13, INK, bold=True)
    columns = max(int(w // 175), 1)
    rows, wide = -(-len(odds) // columns), w / columns
    h = min((height - 24) / rows, 44)
    for number, (move, chance) in enumerate(sorted(odds.items(), key=lambda each: each[0].args)):
        left, top, name = x + number // rows * wide, y + 26 + number % rows * h, move.args[0]
        title, colour = canvas.game.name("card", name), card_art.LEVELS[canvas.table.box.cards[name].level]
        scene.pieces.rect(left + 1, top, wide - 3, h - 3, "#182143", colour + "88", 1, 5)
        scene.pieces.text(left + 8, top + h / 2 - 1, title, 12, INK, "left")
        scene.pieces.text(left + wide - 7, top + h / 2 - 1, f"{float(chance):.0%}", 12, DIM, "right")
        scene.spot(f"draw:{name}", left + 1, top, wide - 3, h - 3, f"{title}: {chance}", Play(move))
    return y + height


def _rows(canvas: Canvas, card: Card, face: Face, x: float, y: float) -> None:
    """The planets or Junkyard rows, to be chosen, with the rockets of those who have landed."""
    verb = "land" if card.type == "planets" else "stop"
    landed = {planet: seat for seat, planet in getattr(canvas.step, "landed", ())}
    for number, line in enumerate(card.lines, 1):
        dx, dy, w, h = face.boxes[number - 1]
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


def _icons(canvas: Canvas, card: Card, face: Face, x: float, y: float) -> None:
    """Each meteor, price and reward of a card that offers no choice of rows, to be asked about."""
    say = canvas.game.say
    if card.type.startswith("meteor"):
        parts = [(say(N_("Meteor {0}"), n), Term("hits", hits=(hit,))) for n, hit in enumerate(card.hits, 1)]
    else:
        parts = [(say(N_("Least {0:contest}"), line.contest), line.cost) for line in card.lines]
    for number, (title, term) in enumerate(parts or card_art.terms(card)):
        dx, dy, w, h = face.boxes[number]
        rule = RULES[term.hits[0][0]] if term.hits else "GT-GOODS-1" if term.blocks else card.rule
        canvas.scene.spot(
            f"term:{number}", x + dx, y + dy, w, h, say("{0}: {1:term}", title, term), Explain(rule)
        )


def _stronger(canvas: Canvas) -> int:
    """What the enemy in play has gained against the ship that is shown. Its roll comes before the adventure."""
    table = canvas.table
    if table.card.type not in ENEMIES or any(isinstance(step, Adventure) for step in canvas.state.pending):
        return 0
    return enemy_strength(table, canvas.seat) - table.card.strength


def _shown_card(canvas: Canvas) -> Card:
    table = canvas.table
    card = table.card if table.card.id or not table.discard else table.box.cards[table.discard[-1]]
    return card_as_it_hits(canvas.player, card)


def least_width(canvas: Canvas) -> float:
    """That the card's rows need."""
    card = _shown_card(canvas)
    return 240 if card.type == "planets" or not card_art.face_of(canvas.game, card).boxes else card_art.WIDTH


def draw_face(canvas: Canvas, x: float, y: float, w: float) -> float:
    """The card in play, or between cards the last one. Gives the bottom edge."""
    scene, table, game, card = canvas.scene, canvas.table, canvas.game, _shown_card(canvas)
    width = w if canvas.compact else None
    face = card_art.face_of(game, card, width)
    left, top, size = x + (w - face.width) / 2, y + (0 if face.compact else 26), (face.width, face.height)
    caption = (
        _("In play") if table.card.id else _("The last card, now resolved") if card.id else _("The deck")
    )
    if not face.compact:
        scene.pieces.text(x + w / 2, y + 11, caption, 13, INK if table.card.id else DIM, bold=True)
    if card.id:
        scene.pieces.put(
            card_art.card_art(game, card, spoken(), _stronger(canvas), canvas.aided, width), left, top
        )
    elif face.compact:
        size = w, 76
        scene.pieces.rect(left, top, *size, "#101c3f", card_art.LEVELS[table.level], 1.5, 12)
        scene.pieces.text(
            x + w / 2, top + 38, game.say(N_("{0:#card} to go"), len(table.deck)), 16, bold=True
        )
    else:
        scene.pieces.put(card_art.card_back(table.level), left, top)
    if table.card.id:
        scene.spot("card", left, top, *size, game.name("card", card.id), Explain(card.rule))
        if card.type in ("planets", "junkyard"):
            _rows(canvas, card, face, left, top)
        else:
            _icons(canvas, card, face, left, top)
        if box := _at_hand(canvas, card, face):
            scene.top.rect(left + box[0], top + box[1], *box[2:], "#ffffff14", INK, 1.5, 6)
    else:
        line = flying_on(canvas)
        label = f"{caption}: {game.name('card', card.id)}" if card.id else caption
        scene.spot("card", left, top, *size, label, Play(*line) if line else Explain(card.rule))
        if card.id:
            scene.top.rect(left, top, *size, "#0e152677", r=12)
    return top + size[1]
