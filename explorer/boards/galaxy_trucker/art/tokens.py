"""Figures, blocks, batteries, rockets and projectiles, each about 20 across and centred on its origin."""

from functools import cache

from explorer.boards.drawing import DARK, INK, Drawing, polar
from explorer.boards.galaxy_trucker.canvas import SEAT_COLOURS

BLOCKS = {"red": "#ff5a5a", "yellow": "#ffd83d", "green": "#4fd67a", "blue": "#5aa9ff"}
ALIENS = {"purple": "#c58bff", "brown": "#c98f55", "cyan": "#4fe6e6"}
CHARGE = "#8dff6a"


@cache
def block(colour: str) -> Drawing:
    art = Drawing().rect(-10, -10, 20, 20, BLOCKS[colour], DARK, 1.5, 3)
    return art.text(0, 0, colour[0].upper(), 14, DARK, bold=True)


@cache
def human() -> Drawing:
    art = Drawing().rect(-6, -2, 12, 13, "#ffffff", DARK, 1.2, 4).circle(0, -5, 6, "#ffffff", DARK, 1.2)
    return art.rect(-3.8, -7.5, 7.6, 4.6, "#27406e", r=2.2)


@cache
def alien(colour: str) -> Drawing:
    """Each colour has its own number of eyes."""
    art, skin = Drawing(), ALIENS[colour]
    for x in (-5.0, 5.0):
        art.line([(x * 0.6, -5), (x * 1.3, -11)], DARK, 1.6).circle(x * 1.3, -11, 2, skin, DARK, 0.8)
    art.rect(-9, -7, 18, 17, skin, DARK, 1.3, 7.5)
    eyes = list(ALIENS).index(colour) + 1
    for eye in range(eyes):
        x = (eye - (eyes - 1) / 2) * 5.6
        art.circle(x, -0.5, 4.4 - 0.6 * eyes, "#ffffff").circle(x, -0.5, 1.3, DARK)
    return art


@cache
def cell() -> Drawing:
    return (
        Drawing()
        .rect(-4, -10, 8, 20, CHARGE, DARK, 1.2, 4)
        .line([(1, -5), (-1.5, 0), (1.5, 0), (-1, 5)], DARK, 1.2)
    )


@cache
def rocket(seat: int) -> Drawing:
    """Pointing right."""
    colour = SEAT_COLOURS[seat]
    body = [(13, 0), (6, -7), (-6, -7), (-12, -10), (-9, 0), (-12, 10), (-6, 7), (6, 7)]
    return Drawing().polygon(body, colour, DARK, 1.3).text(0, 0, str(seat + 1), 11, DARK, bold=True)


@cache
def projectile(force: str) -> Drawing:
    """Flying down: rocks are round, shots are arrows, and the worse kind is the bigger."""
    art = Drawing()
    if force in ("small", "large"):
        r = 6 if force == "small" else 10.5
        art.polygon([(-r * 0.8, -r * 0.3), (0, -r * 2.1), (r * 0.8, -r * 0.3)], "#ff9151aa")
        rock = [polar(0, 0, r * (1 - 0.14 * (corner % 3 == 0)), corner * 45 + 10) for corner in range(8)]
        return art.polygon(rock, "#c3ad96", DARK, 1).circle(-r / 4, r / 6, r / 4, "#8d7963")
    w, colour = (1.5, "#ffe066") if force == "light" else (4.5, "#ff5a5a")
    return art.polygon(
        [(0, 13), (w + 4.5, 2), (w, 2), (w, -12), (-w, -12), (-w, 2), (-w - 4.5, 2)], colour, INK, 0.8
    )
