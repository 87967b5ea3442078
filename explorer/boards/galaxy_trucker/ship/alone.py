"""A ship by itself, for a notebook."""

from engines.galaxy_trucker import Ship
from engines.galaxy_trucker.table import Player
from explorer.boards.drawing import INK
from explorer.boards.galaxy_trucker.art import ships as ship_art
from explorer.boards.galaxy_trucker.grid import Grid
from explorer.boards.scene import Scene

LEFT, TOP, SQUARE = 56, 28, 56


def draw_alone(ship: Ship, batteries: int | None) -> Scene:
    """With a number of batteries, it shows the best way to spend them on cannons, and both strengths."""
    grid = Grid(ship, 0, 0, 600, 600, SQUARE)
    grid.x, grid.y = LEFT, TOP
    scene = Scene(grid.w + 100, grid.h + 52)
    ship_art.draw_hull(scene.ground, grid, ship)
    ship_art.draw_numbers(scene.ground, grid, ship.hull)
    ship_art.draw_tiles(scene.pieces, grid, Player(ship, batteries=ship.charged(batteries or 0)))
    ship_art.draw_problems(scene.top, grid, ship.problems())
    if batteries is not None:
        cannons, engines = ship.cannon_strength(batteries), ship.engine_strength(batteries)
        best = ship.plans("cannon")[: batteries + 1][-1]
        ship_art.draw_power(scene.top, grid, ship, best.powered, best.boosts)
        spent = f"{batteries} {'battery' if batteries == 1 else 'batteries'}"
        caption = f"With {spent}: cannons {float(cannons):g}, or engines {float(engines):g}"
        scene.top.text(scene.width / 2, scene.height + 6, caption, 14, INK)
        scene.height += 26
    for square in grid.squares:
        scene.spot(square, *grid.box(square), f"{square}: {ship.squares.get(square, 'empty')}")
    return scene
