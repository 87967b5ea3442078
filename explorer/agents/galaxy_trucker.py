"""Galaxy Trucker's actions."""

from collections.abc import Iterator

from engines.galaxy_trucker.building.turns import ANGLES
from engines.galaxy_trucker.ship.squares import SIDES
from engines.galaxy_trucker.table import Table
from explorer.agents.actions import texts

NUMBERS = range(1, 7)


def actions(table: Table) -> Iterator[str]:
    """A move that names two squares or more is spelled, and so is a cyan alien."""
    box = table.box
    squares = {square for hull in box.hulls.values() for square in hull.squares}
    yield from texts("accept aside boost-shield brace declare done flip fly give-up lift pass return shield")
    yield from texts("sit-out stay-in take timeout wage wait")
    yield from texts("boost burn cyan launch sling wake")
    yield from texts("fire hire keep lose pay power refill remove shed shoot", squares)
    yield from texts("load unload drop", box.goods, squares)
    yield from texts("alien", ("brown", "purple"), squares)
    yield from texts("place", squares, ANGLES)
    yield from texts("pick", tiles := {*box.tiles, *box.new_tiles})
    yield from texts("fetch", {turned for tile in tiles for turned in tile.rotations})
    yield from texts("finish land look reward stop", NUMBERS)
    yield from texts("ignore vote", SIDES)
    yield from texts("give", box.expansion.titles, NUMBERS)
    yield from box.expansion.abilities
