"""A hand of cards, each laid out as its four uses."""

from collections import Counter
from functools import lru_cache

from engines.core.language import N_, _, spoken
from engines.cryo.cards.card import Card
from explorer.boards.cryo import art
from explorer.boards.cryo.canvas import Canvas
from explorer.boards.drawing import DARK, DIM, INK, Drawing
from explorer.boards.scene import Box, Explain

HEIGHT = 40
COLUMNS = {
    "vehicle": (N_("Vehicle"), 0, 0.3),
    "upgrade": (N_("Upgrade"), 0.3, 0.28),
    "mission": (N_("Mission"), 0.58, 0.26),
    "scrap": (N_("Scrap"), 0.84, 0.16),
}
"""Each use's heading, and where it starts and how wide it is as shares of the card."""


def _cell(use: str, x: float, y: float, w: float) -> Box:
    return x + w * COLUMNS[use][1], y, w * COLUMNS[use][2], HEIGHT


@lru_cache(maxsize=256)
def _card(card: Card, copies: int, w: float, language: str) -> Drawing:
    picture, middle = Drawing().rect(0, 0, w, HEIGHT, art.TILE, "#8fa3d6", 1, 7), HEIGHT / 2
    picture.put(art.vehicle(card.name), 23, middle)
    picture.put(art.words(_(card.vehicle), _cell("vehicle", 0, 0, w)[2] - 50, 13, INK, "left", True), 46, 12)
    for n in range(card.pods):
        picture.put(art.capsule(), 50 + n * min(10, 50 / card.pods), 29, 0.75)
    for use in ("upgrade", "mission", "scrap"):
        x, _y, room, _h = _cell(use, 0, 0, w)
        picture.line([(x, 5), (x, HEIGHT - 5)], "#55689c")
        if use == "scrap":
            picture.put(art.face(card.scrap, room - 8), x + room / 2, middle)
        else:
            picture.put(art.use_sign(use), x + 11, middle)
            picture.put(art.words(_(getattr(card, use)), room - 23, 12, INK, "left"), x + 21, middle)
    if copies > 1:
        picture.rect(1, 1, 22, 15, INK, r=6).text(12, 9, f"×{copies}", 12, DARK, bold=True)
    return picture


def draw_hand(canvas: Canvas, x: float, y: float, w: float) -> float:
    """The viewer's hand; with all cards open, that of the seat to move or the one asked for. Returns its end."""
    look, pieces = canvas.look, canvas.scene.pieces
    seat = canvas.own if canvas.actor is None else canvas.actor
    seat = look.picked.get("hand", seat) if look.seat is None else look.seat
    if seat < 0:
        return y
    hand = canvas.table.players[seat].hand
    title = canvas.say(N_("The hand of {0:seat}") if hand else N_("{0:seat} has no cards in hand"), seat)
    pieces.put(art.pod(seat), x + 9, y + 11).put(
        art.words(title, w - 24, 13, INK, "left", True), x + 24, y + 11
    )
    for use, (heading, *_place) in COLUMNS.items() if hand else ():
        left, _y, room, _h = _cell(use, x, y, w)
        pieces.put(art.words(_(heading), room, 12, DIM), left + room / 2, y + 30)
    y += 39 if hand else 24
    for name, copies in Counter(hand).items():
        card = canvas.box.cards[name]
        pieces.put(_card(card, copies, w, spoken()), x, y)
        for use in COLUMNS:
            rule = look.state.game.rules[getattr(card, f"{use}_rule")]
            canvas.spot(
                f"hand:{seat}:{name}:{use}",
                _cell(use, x, y, w),
                f"{rule.title}. {rule.text}",
                Explain(rule.id),
            )
        y += HEIGHT + 3
    return y
