"""Icons and pieces, each drawn about its centre."""

from functools import lru_cache

from engines.cryo.components.box import SABOTAGE, SUNSET
from engines.cryo.components.goods import NOTHING
from explorer.boards.board import SceneBuilder
from explorer.boards.drawing import BAD, DARK, DIM, INK, Align, Drawing, Point, arc, polar, text_width

ICE = "#bfe6f5"
SUN = "#ffa65c"
WELL = "#111a30"
TILE = "#2c3b63"
COLOURS = {
    "crystal": "#ff8fc4",
    "organic": "#7be08a",
    "tech": "#d5dae3",
    "nanite": "#b48cff",
    "energy": "#ffe066",
    "card": INK,
}


def _star(points: int, outer: float, inner: float) -> list[Point]:
    return [polar(0, 0, inner if n % 2 else outer, 180 * n / points - 90) for n in range(2 * points)]


@lru_cache
def icon(name: str) -> Drawing:
    """One of the engine's ICONS, 16 across."""
    art, colour = Drawing(), COLOURS[name]
    match name:
        case "crystal":
            art.polygon([(0, -8), (6, -2), (0, 8), (-6, -2)], colour)
            return art.polygon([(0, -8), (1.5, -2), (0, 8), (-6, -2)], "#ffffff70")
        case "organic":
            art.polygon([*arc(6, 6, 12.5, 180, 270), *arc(-6, -6, 12.5, 0, 90)], colour)
            return art.line([(-6.5, 6.5), (3, -3)], "#1f6b3a", 1.2)
        case "tech":
            teeth = [
                polar(0, 0, r, 60 * n + by)
                for n in range(6)
                for r, by in ((5, -20), (7.6, -12), (7.6, 12), (5, 20))
            ]
            return art.polygon(teeth, colour).circle(0, 0, 2.3, DARK)
        case "nanite":
            art.polygon([polar(0, 0, 7.8, 60 * n + 30) for n in range(6)], colour)
            for n in range(3):
                art.circle(*polar(0, 0, 3.2, 120 * n - 90), 1.5, DARK)
            return art
        case "energy":
            return art.polygon(
                [(2.5, -8), (-5.5, 1.5), (-0.5, 1.5), (-2.5, 8), (5.5, -1.5), (0.5, -1.5)], colour
            )
    return art.rect(-5.5, -7.5, 11, 15, colour, r=2).rect(-3, -5, 6, 10, "#5a6ea6", r=1)


@lru_cache(maxsize=1024)
def face(text: str, room: float) -> Drawing:
    """Icons side by side, or split by a line, no wider than `room`."""
    parts = [] if text in ("", NOTHING) else text.replace("/", "+/+").split("+")
    widths = [4 if part == "/" else 15 for part in parts]
    row, x = Drawing(), -sum(widths) / 2
    for part, width in zip(parts, widths, strict=True):
        if part == "/":
            row.line([(x + 4, -9), (x, 9)], INK, 1.3)
        else:
            row.put(icon(part), x + width / 2)
        x += width
    return Drawing().put(row, scale=min(1.1, room / max(sum(widths), 1)))


@lru_cache(maxsize=256)
def tile(text: str, w: float, h: float) -> Drawing:
    return Drawing().rect(-w / 2, -h / 2, w, h, TILE, "#8fa3d6", 1, 4).put(face(text, w - 4))


@lru_cache(maxsize=256)
def pod(seat: int, count: str = "") -> Drawing:
    """Each faction has a shape as well as a colour."""
    art, colour = Drawing(), SceneBuilder.seat_colours[seat]
    if seat == 0:
        art.circle(0, 0, 8, colour, DARK)
    elif seat == 1:
        art.rect(-7.3, -7.3, 14.6, 14.6, colour, DARK, r=2)
    elif seat == 2:
        art.polygon([(0, -9.5), (9.5, 0), (0, 9.5), (-9.5, 0)], colour, DARK)
    else:
        art.polygon([(-8.5, -7.5), (8.5, -7.5), (6.5, 3), (0, 9), (-6.5, 3)], colour, DARK)
    return art.text(0, 0, count, 12, DARK, bold=True) if count else art


@lru_cache
def drone(seat: int) -> Drawing:
    art, colour = Drawing(), SceneBuilder.seat_colours[seat]
    for turn in (45, 135, 225, 315):
        art.line([(0, 0), polar(0, 0, 12, turn)], colour, 2.5).circle(
            *polar(0, 0, 13, turn), 4.5, DARK, colour, 1.6
        )
    return art.put(pod(seat)).circle(0, 0, 2.6, DARK)


@lru_cache
def capsule() -> Drawing:
    """A pod of no faction."""
    return Drawing().rect(-4.5, -8, 9, 16, ICE, r=4.5).circle(0, -3, 2.2, "#35618a")


@lru_cache
def blast() -> Drawing:
    return Drawing().polygon(_star(8, 12, 6), BAD).polygon(_star(8, 6, 3), "#ffe9b0")


@lru_cache
def damage() -> Drawing:
    art = Drawing().polygon([(0, -11), (12, 9), (-12, 9)], "#59303a", "#d9777f", 1.5)
    return art.line([(0, -4), (0, 2)], "#f0b4b8", 2).circle(0, 5.5, 1.2, "#f0b4b8")


@lru_cache
def sunset() -> Drawing:
    art = Drawing().polygon(arc(0, 5, 8, 180, 360), SUN).line([(-13, 6), (13, 6)], SUN, 1.5)
    for turn in range(200, 360, 35):
        art.line([polar(0, 5, 10.5, turn), polar(0, 5, 13.5, turn)], SUN, 1.5)
    return art


@lru_cache
def token(text: str) -> Drawing:
    """An incident token, 52 by 28."""
    edge = {SABOTAGE: BAD, SUNSET: SUN}.get(text, DIM)
    picture = blast() if text == SABOTAGE else sunset() if text == SUNSET else face(text, 40)
    return Drawing().rect(-26, -14, 52, 28, WELL, edge, 1.5, 14).put(picture)


@lru_cache
def use_sign(use: str) -> Drawing:
    """The sign of one of a card's four uses."""
    art = Drawing()
    match use:
        case "upgrade":
            return art.line([(-5, 0), (0, -5), (5, 0)], ICE, 2).line([(-5, 5), (0, 0), (5, 5)], ICE, 2)
        case "mission":
            return art.polygon(_star(5, 7, 3), SUN)
        case "vehicle":
            art.polygon([(-7, 2), (-6, -4), (3, -4), (7, 0), (7, 2)], INK)
            return art.circle(-3.5, 3.5, 2.3, DIM, DARK).circle(3.5, 3.5, 2.3, DIM, DARK)
    return art.put(icon("card"), scale=0.8)


@lru_cache
def vehicle(name: str) -> Drawing:
    """A machine built after its animal, about 34 by 22."""
    art, body = Drawing(), ICE
    match name:
        case "moth":
            for side in (-1, 1):
                art.polygon([(0, 0), (15 * side, -10), (16 * side, 0), (9 * side, 9)], body)
            return art.rect(-2.5, -8, 5, 17, SUN, DARK, r=2.5)
        case "shark":
            art.polygon(
                [(-16, -7), (-10, 0), (-2, -4), (-3, -11), (5, -4), (17, 2), (4, 7), (-10, 3), (-15, 8)], body
            )
            return art.circle(9, 1, 1.6, DARK)
        case "spider" | "crab":
            for side in (-1, 1):
                for leg in (0, 1, 2):
                    knee = (side * (8 + 3 * leg), (2 if name == "crab" else -1) - 3 * leg)
                    art.line([(0, 0), knee, (side * (9 + 3.5 * leg), 10)], body, 1.5)
                if name == "crab":
                    art.polygon([(side * 6, -3), *arc(side * 11, -7, 5, -60, 240)], SUN)
            return art.circle(0, 0, 6.5, body).circle(0, 0, 2.2, DARK)
        case "turtle":
            art.polygon(arc(-2, 5, 13, 180, 360), body).circle(13, 2, 3.5, SUN)
            art.line([(-9, 4), (-6, -2), (2, -2), (5, 4)], DARK)
        case "mole":
            art.rect(-15, -6, 20, 12, body, r=5).polygon([(6, -7), (18, 0), (6, 7)], SUN)
        case "ram":
            art.rect(-15, -4, 24, 10, body, r=3).line(
                [*arc(10, -3, 6, 150, 450), (8, -2), (11, -3)], SUN, 2.4
            )
        case _:
            art.polygon([(-16, 6), (-14, -7), (2, -8), (8, -1), (15, 1), (15, 6)], body)
            art.polygon([(9, -1), (16, -11), (15, 1)], SUN)
    return art.circle(-9, 7, 3.5, DIM, DARK).circle(3, 7, 3.5, DIM, DARK)


@lru_cache(maxsize=2048)
def words(
    text: str, room: float, size: float, colour: str = INK, align: Align = "center", bold: bool = False
) -> Drawing:
    """Text that keeps within `room` in any language: on two lines if it must, and smaller after that."""
    rows, parts = [text], text.split()
    if text_width(text, size) > 1.15 * room and len(parts) > 1:
        cuts = ([" ".join(parts[:n]), " ".join(parts[n:])] for n in range(1, len(parts)))
        rows, size = min(cuts, key=lambda cut: max(map(len, cut))), min(size, 12)
    size = min(size, 1.1 * room / max(text_width(row, 1) or 1 for row in rows))
    art = Drawing()
    for n, row in enumerate(rows):
        art.text(0, (n - (len(rows) - 1) / 2) * size * 1.05, row, round(size, 1), colour, align, bold)
    return art
