"""An adventure card, drawn as a card."""

from functools import lru_cache
from typing import Any, NamedTuple

from engines.core.game import Game
from engines.core.language import N_, _
from engines.galaxy_trucker.cards import ENEMIES, Card, Term
from engines.galaxy_trucker.ship.squares import SIDES
from explorer.boards.drawing import BAD, DARK, DIM, INK, LIT, Drawing, arc, polar, text_width, wrap
from explorer.boards.galaxy_trucker.art import tokens
from explorer.boards.scene import Box

WIDTH, HEIGHT = 330, 300
TOP, ROW = 92, 44
MOST_IN_WORDS = 4
"""A compact card with more meteors has them in one row, so that it leaves the ship its room."""
SIZES = {"small": N_("small"), "large": N_("large"), "light": N_("light"), "heavy": N_("heavy")}
LEVELS = ("", "#4db5ff", "#b388ff", "#ff7a59")
PLANETS = ("#e0885a", "#59c2a8", "#8d8dff", "#e6c85a")
MENACES = (*ENEMIES, "combat-zone", "sabotage", "epidemic", "bad-day", "antitrust-check")


class Face(NamedTuple):
    """A card's size, and the box of each of its rows or meteors. A compact one has no picture."""

    width: float
    height: float
    boxes: tuple[Box, ...]
    compact: bool = False


def face_of(game: Game[Any], card: Card, width: float | None = None) -> Face:
    """With a width, as low as it can be."""
    meteors = card.type.startswith("meteor")
    count = len(card.lines) or len(card.hits if meteors else terms(card))
    if width is None and meteors:
        rows = max(-(-count // 2), 4)
        tall = 192 / rows
        places = (divmod(n, rows) for n in range(count))
        return Face(WIDTH, HEIGHT, tuple((8 + x * 158, TOP + 2 + y * tall, 156, tall - 2) for x, y in places))
    if width is None:
        return Face(WIDTH, HEIGHT, tuple((10, TOP + n * ROW, WIDTH - 20, ROW - 4) for n in range(count)))
    if meteors and count > MOST_IN_WORDS:
        w = min((width - 8) / count, 60)
        return Face(width, 82, tuple((5 + n * w, 28, w - 2, 51) for n in range(count)), True)
    across = 2 if meteors or (card.type == "planets" and width > 360) else 1
    w, h = (width - 8) / across, 40 if card.type in ("planets", "junkyard") else 30
    boxes = tuple((6 + n % across * w, 30 + n // across * h, w - 4, h - 3) for n in range(count))
    lines = len(wrap(game.rules[card.rule].text, 1.1 * width - 24, 12)) if card.id and not count else 0
    return Face(width, 34 + -(-count // across) * h + 15 * lines, boxes, True)


def _term(art: Drawing, game: Game[Any], term: Term, x: float, y: float) -> float:
    """From `x` on. Gives the right edge."""
    for block in term.blocks:
        art.put(tokens.block(block), x + 11, y)
        x += 24
    for force, side in term.hits:
        art.put(tokens.projectile(force), x + 14, y, 0.95, 90 * SIDES.index(side))
        x += 29
    if not term.blocks and not term.hits:
        words = game.name("term", term)
        art.text(x, y, words, 13, LIT if term.kind == "credits" else INK, "left", bold=True)
        x += text_width(words, 13)
    return x


def _scenery(art: Drawing, card: Card, stronger: int) -> None:
    art.rect(8, 36, WIDTH - 16, 50, "#3a1626" if card.type in MENACES else "#101c3f", r=6)
    for star in range(22):
        art.circle(14 + star * 97 % (WIDTH - 28), 41 + star * 29 % 40, 0.7 + star % 3 * 0.4, "#ffffff88")
    x, y = WIDTH / 2, 61
    if card.type in ENEMIES:
        art.polygon(
            [
                (x - 70, y),
                (x - 20, y - 19),
                (x + 55, y - 19),
                (x + 35, y),
                (x + 55, y + 19),
                (x - 20, y + 19),
            ],
            "#b8404f",
            DARK,
        )
        art.text(x, y, str(card.strength + stronger), 26, INK, bold=True)
        if stronger:
            art.text(x + 66, y, f"{card.strength} + {stronger}", 15, LIT, "left", bold=True)
    elif card.type.startswith("meteor"):
        for number in range(5):
            art.put(
                tokens.projectile("large"),
                x + 50 * (number - 2),
                y + 3 * (-1) ** number,
                0.9 + number % 2 * 0.4,
                -60,
            )
    elif card.type == "planets":
        art.circle(x, y, 19, PLANETS[card.level]).line([(x - 36, y + 9), (x + 36, y - 9)], "#ffffffaa", 3)
    elif card.type.endswith("open-space"):
        art.put(tokens.rocket(1), x + 30, y, 1.4).dashes([(x - 110, y), (x + 5, y)], "#ffe066", 3, 12)
    elif card.type in MENACES:
        art.polygon(
            [polar(x, y, 22 if point % 2 else 11, 22.5 * point) for point in range(16)], "#ff7a3d", "#ffe066"
        )
    else:
        art.line(arc(x, y, 18, 20, 320), "#8b9bbd", 6).line([(x - 50, y), (x + 8, y)], "#8b9bbd", 4)
        art.rect(x - 66, y - 14, 20, 28, "#3d6fb0", "#8b9bbd").rect(x + 34, y - 6, 16, 10, "#8b9bbd")


def _lines(art: Drawing, game: Game[Any], card: Card, face: Face) -> None:
    for number, line in enumerate(card.lines):
        left, top, w, h = face.boxes[number]
        y, x = top + h / 2, left + 8
        art.rect(left, top, w, h, "#243258", r=6)
        if card.type == "planets":
            art.circle(x + 15, y, 15, PLANETS[number]).text(x + 15, y, str(number + 1), 14, DARK, bold=True)
            x += 42
        else:
            if line.contest:
                art.text(x, y, game.say(N_("least {0:contest}"), line.contest), 13, DIM, "left")
            x = _term(art, game, line.cost, x + 108 * bool(line.contest), y)
        for place, reward in enumerate(line.rewards):
            if line.cost.kind:
                art.text(x + 11, y, "/" if place else "→", 14, DIM)
                x += 24
            x = _term(art, game, reward, x, y)


def _meteors(art: Drawing, game: Game[Any], card: Card, face: Face) -> None:
    for number, (force, side) in enumerate(card.penalty.hits):
        left, top, w, h = face.boxes[number]
        picture, turn, size = tokens.projectile(force), 90 * SIDES.index(side), _(SIZES[force])
        if face.compact and len(face.boxes) > MOST_IN_WORDS:
            art.put(picture, left + w / 2, top + 19, 0.8, turn).text(left + w / 2, top + h - 8, size, 11, INK)
        else:
            x, y, words = left + 20, top + h / 2, f"{number + 1}. {size}, {game.name('side', side)}"
            art.put(picture, x, y, 1, turn).text(x + 22, y, words, 13, INK, "left")


def terms(card: Card) -> list[tuple[str, Term]]:
    """The rows of a card that has neither lines nor meteors, each with its heading."""
    needs = Term("crew", card.strength) if card.strength and card.type not in ENEMIES else Term()
    price = _("If you lose") if card.type in ENEMIES else _("Give up")
    rows = (_("Needs"), needs), (price, card.penalty), (_("Reward"), card.reward)
    return [(title, term) for title, term in rows if term.kind]


@lru_cache(maxsize=128)
def card_art(
    game: Game[Any],
    card: Card,
    language: str,
    stronger: int = 0,
    aided: bool = True,
    width: float | None = None,
) -> Drawing:
    """`stronger` is what an enemy has gained over its printed strength. Only if `aided` does it spell out its rule."""
    text, face = game.rules[card.rule].text * aided, face_of(game, card, width)
    art, colour, name = Drawing(), LEVELS[card.level], game.name("card", card.id)
    art.rect(0, 0, face.width, face.height, "#182143", colour, 1.5 if face.compact else 2.5, 12)
    if face.compact:
        art.text(12, 16, name, 14, INK, "left", bold=True)
        if card.type in ENEMIES:
            strength = _("strength {0}").format(
                f"{card.strength} + {stronger}" if stronger else card.strength
            )
            art.text(20 + text_width(name, 14), 16, strength, 14, BAD, "left", bold=True)
    else:
        art.text(14, 19, name, 16, INK, "left", bold=True)
        art.text(WIDTH - 14, 19, game.name("level", card.level), 16, colour, "right", bold=True)
        _scenery(art, card, stronger)
    rows = terms(card)
    if card.lines:
        _lines(art, game, card, face)
    elif card.type.startswith("meteor"):
        _meteors(art, game, card, face)
    elif rows:
        for number, (title, term) in enumerate(rows):
            left, top, w, h = face.boxes[number]
            art.rect(left, top, w, h, "#243258", r=6).text(left + 8, top + h / 2, title, 13, DIM, "left")
            _term(art, game, term, left + 104, top + h / 2)
        if not face.compact:
            art.paragraph(16, TOP + len(rows) * ROW + 10, text, WIDTH - 10, 11, DIM)
    elif face.compact:
        art.paragraph(12, 37, text, 1.1 * face.width - 24, 12)
    else:
        art.paragraph(16, TOP + 16, text, WIDTH - 20, 14 if len(wrap(text, WIDTH - 20, 14)) < 10 else 12)
    if card.days:
        art.text(
            face.width - 12,
            16 if face.compact else HEIGHT - 17,
            game.say(N_("costs {0:#day}"), card.days),
            13,
            "#ff9151",
            "right",
            bold=True,
        )
    return art


@lru_cache(maxsize=4)
def card_back(level: int) -> Drawing:
    art = Drawing().rect(0, 0, WIDTH, HEIGHT, "#101c3f", LEVELS[level], 2.5, 12)
    for r in (40, 75, 110):
        art.circle(WIDTH / 2, HEIGHT / 2, r, "", LEVELS[level] + "66", 2).circle(
            *polar(WIDTH / 2, HEIGHT / 2, r, r * 5), 6, LEVELS[level]
        )
    return art.text(WIDTH / 2, HEIGHT / 2, "I" * level, 36, LEVELS[level], bold=True)
