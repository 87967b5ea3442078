"""A ship on its board, with its problems, its graph and its booster chains."""

from collections.abc import Iterable

from engines.core.phrases import Event
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.losses import Loss
from engines.galaxy_trucker.ship.power import Boosts
from engines.galaxy_trucker.ship.problems import Problem
from engines.galaxy_trucker.ship.squares import COLUMN, FRONT, LEFT, MIDDLE, REAR
from engines.galaxy_trucker.table import Player
from explorer.boards.drawing import BAD, DARK, DIM, GOOD, INK, LIT, Drawing, text_width
from explorer.boards.galaxy_trucker.art.tiles import loaded_tile, tile_art
from explorer.boards.galaxy_trucker.art.tokens import CHARGE
from explorer.boards.galaxy_trucker.grid import OUTWARD, Grid

EFFECT = "#7fd8ff"
"""The colour of what an A ship does to rolls."""


def draw_hull(layer: Drawing, grid: Grid, ship: Ship) -> None:
    """The squares that are still empty."""
    grid.outline(layer, sorted(ship.hull.squares - ship.squares.keys()), "#25335c", "#33446f", 1)


def draw_numbers(layer: Drawing, grid: Grid, hull: Hull) -> None:
    """The rolls that name each line, and where the board sends those that it changes."""
    for side in (FRONT, LEFT):
        for line in grid.lines(side):
            rolls = hull.rolls(line)
            text = f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(line)
            if side == FRONT:
                text += "".join(f"={twin}" for twin in hull.along(side, line)[1] if twin != line)
            x, y = grid.gate(side, line, 10 if side == FRONT else 5)
            layer.text(
                x,
                y,
                text,
                12,
                DIM if text == str(line) else EFFECT,
                "center" if side == FRONT else "right",
                bold=True,
            )
    for coming, sign in ((FRONT, "↓"), (REAR, "↑")):
        for roll in (2, 3, 4, 10, 11, 12):
            side, (line, *_twins) = hull.aim(hull.facing(coming), roll)
            if side != coming and line in grid.rows:
                layer.text(
                    *grid.gate(side, line, 36 if side == LEFT else 20), f"{sign}{roll}", 12, EFFECT, bold=True
                )
    if len(hull.along(FRONT, MIDDLE - 1)[1]) > 1:
        for line in range(grid.columns[0], MIDDLE):
            (left, y), (right, _y) = (grid.gate(REAR, each, 1) for each in hull.along(FRONT, line)[1])
            dip = y + 5 * (MIDDLE - line)
            layer.line([(left, y), (left + 8, dip), (right - 8, dip), (right, y)], EFFECT, 1.5)


def draw_tiles(layer: Drawing, grid: Grid, player: Player) -> None:
    ship = player.ship
    for square in ship.squares:
        grid.put(layer, loaded_tile(player, square), square)
    for square in (each for each in grid.squares if COLUMN[each] == ship.hull.dead_column):
        x, y, size, _size = grid.box(square)
        layer.rect(x, y, size, size, "#10172a99").line(
            [(x + 4, y + size - 4), (x + size - 4, y + 4)], DIM, 1.5
        )


def tag(layer: Drawing, x: float, y: float, text: str, colour: str, size: float = 11) -> None:
    w = text_width(text, size) + 10
    layer.rect(x - w / 2, y - size * 0.75, w, size * 1.5, colour, DARK, 1, 5).text(
        x, y, text, size, DARK, bold=True
    )


def draw_edge(layer: Drawing, grid: Grid, square: str, side: int, width: float) -> None:
    (x, y), (dy, dx) = grid.edge(square, side), (step * grid.size * 0.42 for step in OUTWARD[side])
    layer.line([(x - dx, y - dy), (x + dx, y + dy)], BAD, width)


def draw_losses(layer: Drawing, grid: Grid, events: Iterable[Event], seat: int) -> None:
    """The ghosts of the tiles that the last move took."""
    for event in events:
        if isinstance(event, Loss) and event.seat == seat and (square := event.square) in grid.squares:
            grid.put(layer, tile_art(event.tile), square)
            grid.outline(layer, [square], "#2a1420bb", BAD, min(2, grid.size / 12))
            (x, y), arm = grid.centre(square), grid.size / 5
            for tilt in (arm, -arm):
                layer.line([(x - arm, y - tilt), (x + arm, y + tilt)], BAD, grid.size / 14)


def draw_problems(layer: Drawing, grid: Grid, problems: Iterable[Problem], cite: bool = True) -> None:
    """Each on the very edge that is wrong. With `cite`, each rule is named once."""
    named = set()
    for problem in problems:
        if problem.side is None:
            grid.outline(layer, [problem.square], "", BAD, 3)
            x, y = grid.centre(problem.square)
        else:
            x, y = grid.edge(problem.square, problem.side)
            draw_edge(layer, grid, problem.square, problem.side, 6)
            layer.circle(x, y, 8, BAD, DARK).text(x, y, "✕", 11, DARK, bold=True)
        if cite and problem.rule not in named:
            tag(layer, x, y + 19, problem.rule, BAD, 10)
        named.add(problem.rule)


def draw_graph(layer: Drawing, grid: Grid, ship: Ship) -> None:
    grid.outline(layer, ship.squares, "#10172aa8", "")
    for first, second in ship.graph.edges:
        layer.line([grid.centre(first), grid.centre(second)], GOOD, 3)
    for square, side in ship.exposed:
        layer.circle(*grid.edge(square, side), 4.5, LIT, DARK)
    for square in ship.squares:
        if square in ship.weak_points:
            layer.circle(*grid.centre(square), 11, BAD, INK, 1.5).text(
                *grid.centre(square), "!", 15, DARK, bold=True
            )
        else:
            layer.circle(*grid.centre(square), 5.5, GOOD)


def draw_power(layer: Drawing, grid: Grid, ship: Ship, powered: Iterable[str], boosts: Boosts) -> None:
    """What is powered, and the chain from each booster along the joins."""
    grid.outline(layer, powered, CHARGE + "30", CHARGE, 3.5)
    for number, (booster, target) in enumerate(boosts):
        links = [booster, *(earlier for source, earlier in boosts[:number] if source == booster)]
        (x0, y0), (x1, y1) = (
            grid.centre(next((at for at in links if at in ship.joins(target)), booster)),
            grid.centre(target),
        )
        layer.line([(x0, y0), (x1, y1)], DARK, 8).arrow([(x0, y0), (x1, y1)], CHARGE, 3.5)
