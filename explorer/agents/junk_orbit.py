"""Junk Orbit's actions."""

from collections.abc import Iterator

from engines.junk_orbit.components import STARTERS
from engines.junk_orbit.table import Table
from explorer.agents.actions import texts


def actions(table: Table) -> Iterator[str]:
    """A tile to take from a city is spelled."""
    tiles = {*STARTERS, *table.box.tile_rows.values()}
    yield from texts("keep pass take from")
    yield from texts("launch deliver drop", tiles)
    yield from texts("drop", ["delivered"], tiles)
    yield from texts("stop move shove", table.box.cities)
