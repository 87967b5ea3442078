"""The names of Junk Orbit's things, and its moves in plain words."""

from typing import Any

from engines.core.language import N_, _, given_name
from engines.junk_orbit.components import JunkBox

COLOURS = (N_("Yellow"), N_("Purple"), N_("Blue"), N_("Green"), N_("Orange"))
MOVES = {
    "launch": N_("Launch {0:tile}"),
    "stop": N_("Stop it at {0:city}"),
    "move": N_("Move to {0:city}"),
    "drop": N_("Drop {0:tile}"),
    "deliver": N_("Deliver {0:tile}"),
    "keep": N_("Keep the rest"),
    "take": N_("Take {0:tile} from {2:city}"),
    "shove": N_("Shove to {0:city}"),
    "pass": N_("Pass"),
    "draw": N_("Draw {0:tile}"),
    "deal": N_("Deal the {0:card}"),
}


def name(box: JunkBox, kind: str, value: Any) -> str:
    match kind:
        case "seat":
            return given_name(value) or _(COLOURS[value])
        case "city":
            return box.cities[value].name
        case "board":
            return box.boards[value].name
        case "tile":
            where = name(box, "city", value.destination) if value.destination else _("starter")
            return f"{value.value} {where}"
        case "card":
            return str(value).replace("-", " ").title()
        case "counts":
            return _("{0} away").format(_(" or ").join(map(str, value))) if value else _("out of reach")
    return str(value)
