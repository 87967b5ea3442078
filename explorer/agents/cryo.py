"""Cryo's actions."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from engines.cryo.components.box import CHAMBERS, LAUNCH, MACHINES, PODS, SECTIONS
from engines.cryo.components.goods import ICONS
from engines.cryo.deploy.action import COUNTS
from engines.cryo.table import Table
from explorer.agents.actions import texts

MOST_PAID = 4


def actions(table: Table) -> Iterator[str]:
    """Settling two caverns at once is spelled, and so is a payment of more icons."""
    box, sizes = table.box, range(1, MOST_PAID + 1)
    bundles = ["+".join(icons) for size in sizes for icons in combinations_with_replacement(ICONS, size)]
    yield from texts("cash draw end prototype recall run skip")
    yield from texts("deploy", [*box.docks, LAUNCH])
    yield from texts("lift land automate", MACHINES)
    yield from texts("use", box.sites)
    yield from texts("discard launch mission scrap upgrade vehicle", box.cards)
    yield from texts("slot scrap", box.slots)
    yield from texts("wake charge", COUNTS)
    yield from texts("research", (0, *COUNTS), (0, *COUNTS))
    yield from texts("thaw", CHAMBERS)
    yield from texts("incident sabotage", SECTIONS)
    yield from texts("assign retrieve", box.salvage)
    yield from texts("pay refine gain", bundles)
    yield from texts("tunnel", box.tunnels)
    yield from texts("scout", box.caverns)
    yield from texts("settle", box.caverns, range(1, PODS + 1))
