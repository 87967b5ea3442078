"""A written position, carried over to a corrected box."""

from collections import Counter
from itertools import zip_longest
from typing import Any

from engines.core.errors import BadInput
from engines.core.language import _
from engines.cryo.components.box import CryoBox


def carry_over(data: dict[str, Any], old: CryoBox, new: CryoBox) -> None:
    _caverns(data, old, new)
    data["damaged"] = [dock for dock in data["damaged"] if dock in new.docks]
    data["spaces"] = {name: stack for name, stack in data["spaces"].items() if name in new.spaces}
    for dock in (dock for player in data["players"] for dock in player["deployed"]):
        if dock in old.docks and dock not in new.docks:
            raise BadInput(_("A drone is on dock {0}.").format(dock))
    for pile in old.piles:
        _pile(data, pile, old, new)


def _caverns(data: dict[str, Any], old: CryoBox, new: CryoBox) -> None:
    for name, space in new.caverns.items():
        if space.players > len(data["players"]) >= old.caverns[name].players:
            data["face_down"].pop(name, None)
            if any(data["caverns"].pop(name, {}).get("pods", ())):
                raise BadInput(_("There are pods in cavern {0}.").format(name))
    for cavern in data["caverns"].values():
        was, now = (box.cavern_tiles[cavern["tile"]] for box in (old, new))
        if was.cost != now.cost:
            cavern["cost"] = now.cost
        if (was.first, was.second) != (now.first, now.second):
            cavern["points"] = [now.first, now.second]


def _pile(data: dict[str, Any], pile: str, old: CryoBox, new: CryoBox) -> None:
    """A face that was corrected changes where it shows, or else among the unseen."""
    was, now, unseen = Counter(old.piles[pile]), Counter(new.piles[pile]), data["unseen"][pile]
    places: list[tuple[Any, Any]] = [(data["incidents"], n) for n in range(len(data["incidents"]))]
    if pile.isdigit():
        places = [
            (stack, "top") for name, stack in data["spaces"].items() if old.sites[name].section == int(pile)
        ]
    for gone, come in zip_longest((was - now).elements(), (now - was).elements()):
        showing = [(holder, key) for holder, key in places if holder[key] == gone]
        if showing and come:
            holder, key = showing[0]
            holder[key] = come
        elif gone is None or gone in unseen:
            if gone:
                unseen.remove(gone)
            unseen += [come] if come else []
