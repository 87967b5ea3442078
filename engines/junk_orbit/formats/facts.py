"""A position's data, or a seat's view of it, in players' words."""

from collections.abc import Mapping
from typing import Any

from engines.core.facts import Facts, of, unseen
from engines.core.language import _
from engines.junk_orbit.components import JunkBox
from engines.junk_orbit.formats.words import name


def facts(box: JunkBox, data: Mapping[str, Any]) -> Facts:
    def tiles(pile: list[str] | int) -> list[str]:
        return unseen(pile) if isinstance(pile, int) else [name(box, "tile", box.tile(text)) for text in pile]

    found: Facts = {}
    for seat, ship in enumerate(data["players"]):
        own: Facts = {
            _("ship"): name(box, "city", ship["at"]),
            _("power"): name(box, "card", ship.get("power", "")),
            _("cargo"): tiles(ship["cargo"]),
            _("deliveries"): tiles(ship["delivered"]),
        }
        found |= of(name(box, "seat", seat), own)
    for city, junk in data["cities"].items():
        found[_("Junk at {0}").format(name(box, "city", city))] = tiles(junk)
    for board, stack in data["stacks"].items():
        found[_("The {0} stack").format(name(box, "board", board))] = tiles(stack)
    return found | {
        _("Turn"): name(box, "seat", data["turn"]),
        _("Last round begun by"): "" if data["ended_by"] is None else name(box, "seat", data["ended_by"]),
        _("Night sides"): data["night"],
    }
