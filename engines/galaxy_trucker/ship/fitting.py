"""Keeping each ship's board in step with the compass and the Rough Roads."""

from msgspec.structs import replace

from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.table import Table

COMPASS = "compass"


def refit(table: Table) -> Table:
    for seat, player in enumerate(table.players):
        old = player.ship.hull
        hull = table.box.hulls[old.name]
        if COMPASS in table.rolls:
            hull = hull.oriented(table.rolls[COMPASS])
        for twist in player.twists:
            hull = twist.fit(table, hull)
        if old.reversed:
            hull = replace(hull, reversed=True)
        if hull != old:
            table = table.put(seat, ship=Ship(hull, player.ship.squares))
    return table
