"""Planets, ships and junk."""

from functools import lru_cache
from random import Random

from engines.junk_orbit.components import JunkBox, Tile
from engines.junk_orbit.orbits import Path
from explorer.boards.board import SceneBuilder
from explorer.boards.drawing import DARK, DIM, INK, PANEL, Drawing, arc, polar, text_width
from explorer.boards.junk_orbit.chart import Chart

TINTS = {"earth": "#8fd0ff", "moon": "#dde1ec", "mars": "#ffab8a", "phobos": "#e3c08d", "deimos": "#d9b3e6"}
SURFACES = {
    "earth": ("#1f66b8", "#3fa66b"),
    "moon": ("#7d8499", "#656c82"),
    "mars": ("#b8502e", "#94391f"),
    "phobos": ("#8a6d45", "#6f5533"),
    "deimos": ("#7b5f88", "#634a70"),
}
STARTER = "#9aa6c4"
CITY_W, CITY_H = 84, 22
TILE_W, TILE_H = 64, 40


@lru_cache(maxsize=16)
def planet(board: str, night: bool) -> Drawing:
    """A globe of radius 100."""
    base, patch = SURFACES[board]
    globe, luck = Drawing(), Random(board)
    globe.circle(0, 0, 112, TINTS[board] + "10").circle(0, 0, 105, TINTS[board] + "22").circle(
        0, 0, 100, base
    )
    for angle in range(20, 380, 72 if board == "earth" else 45):
        x, y = polar(0, 0, luck.uniform(52, 66), angle + luck.uniform(-12, 12))
        if board == "earth":
            globe.polygon(
                [polar(x, y, luck.uniform(19, 33), turn) for turn in range(0, 360, 30)], patch, patch, 4
            )
        else:
            globe.circle(x * 1.15, y * 1.15, luck.uniform(7, 19), patch, TINTS[board] + "30", 2)
    if board in ("earth", "mars"):
        globe.polygon([*arc(0, 0, 100, -116, -64), (18, -84), (-14, -82)], "#f4f7ffdd")
    globe.polygon([*arc(0, 0, 100, -50, 130), *arc(-46, -39, 116.6, 99, -19)], "#060a1855")
    return globe.circle(0, 0, 100, "#060a1880") if night else globe


@lru_cache(maxsize=16)
def sky(chart: Chart, height: float, night: bool) -> Drawing:
    """Stars, planets, orbits and the cities' name plates."""
    drawing, luck, orbits = Drawing(), Random(7), chart.orbits
    for _star in range(90):
        x, y = luck.uniform(4, chart.width - 4), luck.uniform(4, height - 4)
        drawing.circle(x, y, luck.uniform(0.5, 1.3), "#ffffff" + luck.choice(("30", "55", "90")))
    for name in orbits.boards:
        x, y, r = chart.planet(name)
        orbit = [chart.on_orbit(name, angle) for angle in range(0, 360, 5)]
        if chart.crowded:  # The line alone would be hard to follow between the cities.
            drawing.polygon(orbit, TINTS[name] + "24", TINTS[name] + "cc", 3)
        else:
            drawing.polygon(orbit, "", TINTS[name] + "66", 2)
        drawing.put(planet(name, night), x, y, r / 100)
    return drawing


@lru_cache(maxsize=128)
def name_plate(box: JunkBox, city: str, transfer: bool) -> Drawing:
    """A transfer point has a second rim."""
    name, tint = box.cities[city].name, TINTS[box.cities[city].board]
    plate = Drawing()
    if transfer:
        plate.rect(-CITY_W / 2 - 3, -CITY_H / 2 - 3, CITY_W + 6, CITY_H + 6, DARK, INK, 1.2, 14)
    plate.rect(-CITY_W / 2, -CITY_H / 2, CITY_W, CITY_H, PANEL, tint, 1.5, 11)
    return plate.text(0, 0, name, _fitting(name, 13, CITY_W - 1), tint, bold=True)


def _fitting(text: str, size: float, width: float) -> float:
    return min(size, size * width / text_width(text, size))


@lru_cache(maxsize=8)
def rocket(seat: int, letter: str) -> Drawing:
    """About 24 high, with its seat's initial."""
    colour, ship = SceneBuilder.seat_colours[seat], Drawing()
    ship.polygon([(-4, 9), (0, 15), (4, 9)], "#ff8a3d")
    ship.polygon([(-7, 1), (-12, 11), (12, 11), (7, 1)], colour, DARK, 1.2)
    ship.polygon([(0, -15), (5, -10), (8, -2), (7, 9), (-7, 9), (-8, -2), (-5, -10)], colour, DARK, 1.2)
    return ship.text(0, 0, letter, 13, DARK, bold=True)


def _tint(box: JunkBox, tile: Tile) -> str:
    return TINTS[box.cities[tile.destination].board] if tile.destination else STARTER


def _short_name(box: JunkBox, tile: Tile) -> str:
    """As much of its destination as tells it from the others."""
    name = box.cities[tile.destination].name if tile.destination else ""
    others = [city.name for city in box.cities.values() if city.name != name]
    return name[: 3 + any(other[:3] == name[:3] for other in others)]


@lru_cache(maxsize=512)
def chip(box: JunkBox, tile: Tile) -> Drawing:
    """A tile lying in a city."""
    text = f"{tile.value} {_short_name(box, tile)}".strip()
    drawing = Drawing().rect(-21, -8.5, 42, 17, _tint(box, tile), DARK, 1, 4)
    return drawing.text(0, 0, text, _fitting(text, 12, 42), DARK, bold=True)


@lru_cache(maxsize=512)
def cargo_tile(box: JunkBox, tile: Tile, w: float = TILE_W, delivered: bool = False) -> Drawing:
    name = box.cities[tile.destination].name if tile.destination else "starter"
    if text_width(name, 12) > w + 6:
        name = _short_name(box, tile)
    drawing = Drawing().rect(0, 0, w, TILE_H, _tint(box, tile), DARK, 1, 6)
    for x in (7, w - 7):
        drawing.circle(x, 7, 1.8, DARK + "55")
    drawing.text(w / 2, 15, f"{tile.value}✓" if delivered else str(tile.value), 19, DARK, bold=True)
    return drawing.text(w / 2, 32, name, 12, DARK)


@lru_cache(maxsize=1024)
def flight(chart: Chart, path: Path, colour: str, counted: bool, dashed: bool = False) -> Drawing:
    """An arrow for each hop, and if `counted` its number."""
    drawing = Drawing()
    for number, board in enumerate(path.boards):
        hop = board, path.cities[number], path.cities[number + 1]
        shares = (42, 50, 58) if chart.crowded else (36, 46, 56, 66)
        points = [chart.along(*hop, share / 100) for share in shares]
        drawing.arrow(points, colour, 3 if counted else 1.6, dashed)
        if counted:
            x, y = chart.along(*hop, 0.5, 19)
            drawing.circle(x, y, 9, DARK, colour, 1.5).text(x, y, str(number + 1), 12, INK, bold=True)
    return drawing


def caption(chart: Chart, board: str, stack: int | None) -> Drawing:
    """A planet's name, and the height of its stack if it has one."""
    x, y, r = chart.planet(board)
    name, drawing = chart.orbits.boards[board].name, Drawing()
    if stack is None:
        return drawing.text(x, y, name, 12, INK, bold=True)
    if r > 40:
        drawing.rect(x - 38, y - 20, 76, 40, DARK + "b0", r=10)
    drawing.text(x, y - 7, name, min(17, max(r / 2.4, 13)), INK, bold=True)
    return drawing.text(x, y + 9, f"stack {stack}", 12, DIM if r > 40 else INK)
