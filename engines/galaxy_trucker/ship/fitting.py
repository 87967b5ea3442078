"""Keeping each ship's board in step with its compass and its modifiers."""

from msgspec.structs import replace

from engines.galaxy_trucker.ship.layout import ship_for
from engines.galaxy_trucker.table import Table

COMPASS = "compass"


def refit(table: Table) -> Table:
    for seat, player in enumerate(table.players):
        old = player.ship.hull
        hull = table.box.hulls[old.name]
        if COMPASS in table.rolls:
            hull = hull.oriented(table.rolls[COMPASS])
        for modifier in player.modifiers:
            hull = modifier.hull(table, hull)
        if old.reversed:
            hull = replace(hull, reversed=True)
        if hull != old:
            table = table.with_player(seat, ship=ship_for(hull, player.ship.squares))
    return table
