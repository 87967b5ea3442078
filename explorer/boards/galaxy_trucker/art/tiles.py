"""Tiles, 100 across and centred on their origin. A connector shows one, two or three pipes."""

from collections.abc import Callable
from functools import cache, lru_cache

from engines.galaxy_trucker.flight.crew import CABIN_BERTHS
from engines.galaxy_trucker.ship.tiles import PLATED, Tile
from engines.galaxy_trucker.table import Player
from explorer.boards.drawing import DARK, INK, Drawing, Point, arc, polar
from explorer.boards.galaxy_trucker.art import tokens

GUN, DRIVE, SHIELD, HULL = "#c58bff", "#e0a060", "#57e3c0", "#8b9bbd"
PIPES = {"0": (), "1": (0,), "2": (-15, 15), "3": (-19, 0, 19)}
PIPE_COLOURS = {"1": "#f4f7ff", "2": "#ffc46b", "3": "#7fd8ff"}
BODIES = {
    "cabin": "#4d608c",
    "cannon": "#4a3572",
    "engine": "#65462a",
    "battery": "#25532f",
    "hold": "#2f5c78",
    "special-hold": "#7c2d35",
    "shield": "#1f5a55",
    "catapult": "#5a5330",
    "stasis-chamber": "#2c4c80",
    "reactor-furnace": "#6b3524",
}
SLOTS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-16, 0), (16, 0)),
    3: ((-16, -15), (16, -15), (0, 16)),
    4: ((-16, -16), (16, -16), (-16, 16), (16, 16)),
}
HALVES: tuple[Point, Point] = ((-17, 0), (18, 0))
"""Where the two parts of a combined tile lie."""


@cache
def _side(sign: str) -> Drawing:
    """The front side."""
    art = Drawing()
    if sign == PLATED:
        art.rect(-44, -49, 88, 13, "#e8c547", DARK, 1.5, 3)
        for x in range(-36, 40, 14):
            art.polygon([(x, -37), (x + 6, -48), (x + 12, -48), (x + 6, -37)], DARK)
    for x in PIPES.get(sign, ()):
        art.rect(x - 6, -50, 12, 16, PIPE_COLOURS[sign], DARK, 1.5)
    return art


def _gun(art: Drawing, double: bool) -> None:
    for x in (-13, 13) if double else (0,):
        art.polygon([(x - 9, 6), (x - 5, -44), (x + 5, -44), (x + 9, 6)], GUN, DARK, 2)
        art.rect(x - 8, -49, 16, 9, "#f0e0ff", DARK, 1.5, 2)
    art.rect(-26 if double else -18, -2, 52 if double else 36, 28, "#8c5fd0", DARK, 2, 12)
    if double:
        art.put(tokens.cell(), 0, 12, 1, 90)


def _drive(art: Drawing, double: bool) -> None:
    w = 14 if double else 20
    for x in (-16, 16) if double else (0,):
        art.polygon([(x - w + 3, 28), (x, 50), (x + w - 3, 28)], "#ff7a3d")
        art.polygon([(x - w / 2, 28), (x, 41), (x + w / 2, 28)], "#ffe066")
        art.polygon([(x - w / 2, 0), (x + w / 2, 0), (x + w, 29), (x - w, 29)], DRIVE, DARK, 2)
    art.rect(-26 if double else -16, -24, 52 if double else 32, 27, "#b57a3e", DARK, 2, 8)
    if double:
        art.put(tokens.cell(), 0, -11, 1, 90)


def _shield(art: Drawing) -> None:
    for r, width in ((31, 7), (20, 4)):
        art.line(arc(0, 0, r, -130, 40), SHIELD, width)
    art.circle(0, 0, 8, SHIELD, DARK, 2)


def _catapult(art: Drawing) -> None:
    for angle in (-90, 0, 180):
        art.polygon(
            [polar(0, 0, 34, angle), polar(0, 0, 21, angle - 30), polar(0, 0, 21, angle + 30)], "#ffe066"
        )
    art.line([(0, -4), (0, 20)], "#d9c9a0", 7).circle(0, -2, 9, "#d9c9a0", DARK, 2).circle(
        0, 22, 9, DARK, "#d9c9a0", 3
    )


def _booster(colour: str, emblem: Callable[[Drawing], None]) -> Callable[[Drawing], None]:
    def draw(art: Drawing) -> None:
        small = Drawing()
        emblem(small)
        art.polygon([polar(0, 0, 34, 60 * corner) for corner in range(6)], DARK, colour, 4).put(
            small, -9, 0, 0.46
        )
        art.line([(9, 0), (25, 0)], "#ffe066", 5).line([(17, -8), (17, 8)], "#ffe066", 5)

    return draw


def _life_support(colour: str) -> Callable[[Drawing], None]:
    def draw(art: Drawing) -> None:
        ring = [polar(0, 0, 34, 90 * corner) for corner in range(4)]
        art.polygon(ring, tokens.ALIENS[colour] + "55", tokens.ALIENS[colour], 4).put(
            tokens.alien(colour), 0, 1, 1.3
        )

    return draw


def _furnace(art: Drawing) -> None:
    art.rect(-26, -26, 52, 52, DARK, tokens.CHARGE, 3, 14)
    art.polygon([(0, -21), (14, 4), (9, 18), (-9, 18), (-15, 4), (-7, -7), (-4, 0)], "#ff7a3d").circle(
        0, 10, 7, "#ffe066"
    )


def _structure(art: Drawing) -> None:
    art.line([(-26, -26), (26, 26)], HULL, 7).line([(26, -26), (-26, 26)], HULL, 7).rect(
        -26, -26, 52, 52, "", HULL, 5, 4
    )


def _both_ways(art: Drawing) -> None:
    gun, drive = Drawing(), Drawing()
    _gun(gun, False)
    _drive(drive, False)
    art.put(drive, 0, 12, 0.76).put(gun, 0, -13, 0.72)


EMBLEMS: dict[str, Callable[[Drawing], None]] = {
    "cannon": lambda art: _gun(art, False),
    "double-cannon": lambda art: _gun(art, True),
    "engine": lambda art: _drive(art, False),
    "double-engine": lambda art: _drive(art, True),
    "cannon-engine": _both_ways,
    "shield": _shield,
    "battery-shield": _shield,
    "catapult": _catapult,
    "structure": _structure,
    "reactor-furnace": _furnace,
    "cannon-booster": _booster(GUN, lambda art: _gun(art, False)),
    "engine-booster": _booster(DRIVE, lambda art: _drive(art, False)),
    "shield-booster": _booster(SHIELD, _shield),
    **{f"{colour}-life-support": _life_support(colour) for colour in tokens.ALIENS},
}


def _places(tile: Tile, part: str, count: int) -> tuple[list[Point], float]:
    """Where so many things of one part lie on a tile, and their scale."""
    points = SLOTS[min(max(count, 1), 4)]
    if part == "battery":
        points = tuple(((number - (count - 1) / 2) * 18, 0) for number in range(min(count, 4)))
    if len(tile.parts) == 1 or "shield" in tile.parts:
        return list(points), 1
    x, _y = HALVES[part == "hold"]
    scale = 0.9 if count == 1 else 0.6
    return [(x + dx * scale * 0.8, dy * scale) for dx, dy in points], scale


def _body(tile: Tile) -> str:
    return BODIES.get(tile.kind) or BODIES.get(min(tile.parts).removeprefix("double-"), "#39456a")


@lru_cache(maxsize=1024)
def tile_sketch(tile: Tile) -> Drawing:
    """For a ship too small for detail: the body, and one shape for what it is."""
    art, emblem = Drawing().rect(-45, -45, 90, 90, _body(tile), "#7686ad", 5), Drawing()
    if tile.barrel is not None:
        emblem.polygon([(0, -40), (22, 24), (-22, 24)], GUN)
    elif tile.exhaust is not None:
        emblem.polygon([(0, 40), (24, -18), (-24, -18)], "#ff9a4d")
    elif "cabin" in tile.parts:
        emblem.circle(0, 0, 26, "#dfe7fb")
    elif "battery" in tile.parts:
        emblem.rect(-11, -26, 22, 52, tokens.CHARGE)
    elif "hold" in tile.parts:
        emblem.rect(-20, -20, 40, 40, DARK, INK, 6)
    elif "shield" in tile.parts:
        emblem.line([(-24, -24), (24, -24), (24, 24)], SHIELD, 14)
    return art.put(emblem, turn=90 * tile.turn)


def _cabin(art: Drawing, tile: Tile) -> None:
    x, r = (HALVES[0][0], 19.0) if len(tile.parts) > 1 else (0.0, 31.0)
    art.circle(x, 0, r, "#aab9dc", "#ffd54a" if tile.kind == "start-cabin" else INK, 5 if r > 20 else 2)


@cache
def _berth() -> Drawing:
    return Drawing().rect(-5, 1, 10, 9, "#8797bf", r=3.5).circle(0, -5, 4.8, "#8797bf")


@lru_cache(maxsize=2048)
def tile_art(tile: Tile) -> Drawing:
    art = Drawing()
    art.rect(-49, -49, 98, 98, "#141c33", r=7)
    for side, sign in enumerate(tile.sides):
        art.put(_side(sign), turn=90 * side)
    art.rect(-38, -38, 76, 76, _body(tile), "#9aa8c8", 2, 11)
    if tile.kind in EMBLEMS:
        emblem = Drawing()
        EMBLEMS[tile.kind](emblem)
        art.put(emblem, turn=90 * tile.turn)
    if "cabin" in tile.parts:
        _cabin(art, tile)
        points, scale = _places(tile, "cabin", CABIN_BERTHS)
        for x, y in points:
            art.put(_berth(), x * (0.8 if scale == 1 else 1), y, 1.75 * scale)
    if "stasis-chamber" in tile.parts:
        for x, y in SLOTS[4]:
            art.rect(x - 14, y - 10, 28, 20, "#9fd0ff55", "#9fd0ff", 2, 10)
    for part, w, h, line in (("hold", 29, 29, INK), ("battery", 14, 38, tokens.CHARGE)):
        if part in tile.parts:
            points, scale = _places(tile, part, tile.capacity)
            for x, y in points:
                art.rect(x - w * scale / 2, y - h * scale / 2, w * scale, h * scale, DARK, line, 2, 4)
    if tile.kind == "special-hold":
        art.polygon([(-9, 35), (0, 20), (9, 35)], "#ffe066", DARK, 1)
    return art


@lru_cache(maxsize=2048)
def _loaded(
    tile: Tile, humans: int, alien: str, sleepers: int, charge: int, blocks: tuple[str, ...]
) -> Drawing:
    art = Drawing().put(tile_art(tile))
    if alien or humans:
        _cabin(art, tile)
    loads = (
        (
            "cabin",
            [tokens.alien(alien)] if alien else [tokens.human()] * humans,
            0,
            2.1 if alien else 1.75,
            0,
        ),
        ("stasis-chamber", [tokens.human()] * sleepers, 4, 1.05, 90),
        ("battery", [tokens.cell()] * charge, tile.capacity, 1.75, 0),
        ("hold", [tokens.block(colour) for colour in blocks], tile.capacity, 1.4, 0),
    )
    for part, things, room, size, turn in loads:
        points, scale = _places(tile, part, max(room, len(things)))
        for thing, (x, y) in zip(things, points, strict=False):
            art.put(thing, x * (0.8 if part == "cabin" and scale == 1 else 1), y, size * scale, turn)
    return art


def loaded_tile(player: Player, square: str) -> Drawing:
    """A tile of a ship, with what it holds."""
    return _loaded(
        player.ship.squares[square],
        player.humans.get(square, 0),
        player.aliens.get(square, ""),
        player.sleepers.get(square, 0),
        player.batteries.get(square, 0),
        player.goods.get(square, ()),
    )
