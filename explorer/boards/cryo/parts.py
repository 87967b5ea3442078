"""The rows of the edition behind each spot, and the ways to redraw the ship and the caves by hand."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from typing import Any, ClassVar

from engines.core.editions import Corrections
from engines.core.game import read_state
from engines.core.input.forms import tidy
from engines.core.language import N_, _
from engines.core.state import State
from engines.cryo.components import rows
from engines.cryo.components.box import CAVERN_WIDTH, MOST_PLAYERS, SECTIONS, SURFACE, CryoBox
from engines.cryo.components.goods import times
from engines.cryo.formats.words import SECTION_NAMES
from engines.cryo.table import Table
from explorer.boards.corrector import Corrector, Field, Gesture, Parts, Target
from explorer.boards.cryo.table.caves import DEPTHS
from explorer.boards.cryo.table.ship import ACTIONS, GRID

ACROSS, NUDGE = (0, 12, 25, 38, 50, 62, 75, 88, 100), 5
LEFT_OUT = MOST_PLAYERS + 1
"""As a cavern's number of players."""
SIZES = {"small": N_("Small"), "medium": N_("Medium"), "large": N_("Large")}
KINDS = {"resource": N_("Resource space"), **{kind: action[0] for kind, action in ACTIONS.items()}}
FIELDS = {
    "most": Field(N_("Ends at")),
    "count": Field(N_("How many")),
    "names": Field(N_("Chambers")),
    "section": Field(N_("Section"), {"0": N_("Removed"), **{str(n): SECTION_NAMES[n - 1] for n in SECTIONS}}),
    "row": Field(N_("Row")),
    "column": Field(N_("Column")),
    "marker": Field(N_("Has a damage token")),
    "kind": Field(N_("Action"), KINDS),
    "printed": Field(N_("Printed on the space")),
    "face": Field(N_("Shows")),
    "copies": Field(N_("How many")),
    "early": Field(N_("Early tokens")),
    "late": Field(N_("Late tokens")),
    "gives": Field(N_("Gives")),
    "players": Field(N_("Players"), {"2": "2+", "3": "3+", "4": "4", str(LEFT_OUT): N_("Removed")}),
    "costs": Field(N_("Cost slots")),
    "gains": Field(N_("Gain slots")),
    "size": Field(N_("Size"), SIZES),
    "face_up": Field(N_("Starts face up")),
    "depth": Field(N_("Depth")),
    "across": Field(N_("% from the left")),
    "cost": Field(N_("Cost")),
    "first": Field(N_("First value")),
    "second": Field(N_("Second value")),
    "start": Field(N_("From")),
    "end": Field(N_("To")),
    "energy": Field(N_("Energy")),
    "pods": Field(N_("Pods")),
    "scrap": Field(N_("Scrapped for")),
}
NUMBERED = {
    "cavern-tiles": N_("Cavern tile {0}"),
    "tunnels": N_("Tunnel no. {0}"),
    "tiles": N_("Resource tile {0}"),
    "incidents": N_("Incident token {0}"),
}
SPOTS = {"docks": "dock", "actions": "action"}
FACES = "printed", "face", "gives", "cost", "scrap"
"""The fields that hold icons."""


def _in_icons(text: str) -> str:
    """An owner may type them as the board tells them: "2 tech and 1 crystal" is "tech+tech+crystal"."""
    text = re.sub(r",? and |,", "+", tidy(text)).replace(" or ", "/")
    return re.sub(
        r"\b([1-9]) ?([a-z]+)", lambda found: times(found[2].removesuffix("s"), int(found[1])), text
    )


def _berths(box: CryoBox, table: str, name: str) -> dict[str, Target]:
    """Each free square of the ship, for a dock or an action."""
    things: list[rows.Dock | rows.Site] = [*box.docks.values(), *box.sites.values()]
    taken = {(each.section, each.row, each.column) for each in things}
    return {
        f"berth:{section}:{row}:{column}": Target(
            _("{0}, row {1}, column {2}").format(_(SECTION_NAMES[section - 1]), row, column),
            {table: {name: {"section": section, "row": row, "column": column}}},
            f"{SPOTS[table]}:{name}",
        )
        for section, row, column in product(SECTIONS, GRID, GRID)
        if (section, row, column) not in taken
    }


def _on_the_ship(box: CryoBox, table: str, name: str, *more: tuple[str, str]) -> Parts:
    if name not in (box.docks if table == "docks" else box.sites):
        return Parts([(table, name), *more])
    move = Gesture(_("Tap where it goes."), _berths(box, table, name))
    return Parts([(table, name), *more], {_("Remove"): {table: {name: {"section": 0}}}}, {_("Move it"): move})


def _in_use(box: CryoBox) -> dict[str, rows.CavernSpace]:
    return {name: space for name, space in box.caverns.items() if space.players < LEFT_OUT}


def _is_free(box: CryoBox, name: str, depth: int, across: int) -> bool:
    others = (space for other, space in _in_use(box).items() if other != name and space.depth == depth)
    return 0 <= across <= 100 and all(abs(space.across - across) >= CAVERN_WIDTH for space in others)


def _hollows(box: CryoBox, name: str, **more: int) -> dict[str, Target]:
    """Each place in the rock that has room for this cavern."""
    space = _in_use(box).get(name)
    return {
        f"hollow:{depth}:{across}": Target(
            _("Depth {0}, {1}% from the left").format(depth, across),
            {"caverns": {name: {"depth": depth, "across": across, **more}}},
            f"cavern:{name}",
        )
        for depth, across in product(DEPTHS, ACROSS)
        if _is_free(box, name, depth, across)
        and not (space and space.depth == depth and abs(space.across - across) < CAVERN_WIDTH / 2)
    }


def _where_in_the_rock(table: Table, box: CryoBox) -> str:
    if all(table.cavern(name) for name in _in_use(box)):
        return _("Tap where it goes.")
    return _("Tap where it goes. Caverns for more players fill the gaps.")


def _tunnel_ends(box: CryoBox) -> dict[str, set[str]]:
    tunnels = box.edition.rows("tunnels", rows.Tunnel).items()
    return {name: {each.start.strip().casefold(), each.end.strip().casefold()} for name, each in tunnels}


def _digging(table: Table, box: CryoBox, name: str) -> Gesture:
    ends, places = _tunnel_ends(box), [SURFACE, *box.caverns]
    spare = next((row for row, pair in ends.items() if pair == {""}), box.edition.spare_row("tunnels"))
    targets = {}
    for other in (SURFACE, *(each.name for each in table.caverns if each.name in _in_use(box))):
        if spare and other != name and {name, other} not in ends.values():
            start, end = sorted((name, other), key=places.index)
            targets[SURFACE if other == SURFACE else f"cavern:{other}"] = Target(
                _("Tunnel to {0}").format(_("surface") if other == SURFACE else other),
                {"tunnels": {spare: {"start": start, "end": end}}},
                f"tunnel:{start}-{end}",
            )
    return Gesture(_("Tap the cavern, or the surface, at its other end."), targets)


def _cavern(table: Table, box: CryoBox, name: str) -> Parts:
    space, changes = box.caverns[name], dict[str, Corrections]()
    for arrow, across in (("◀", space.across - NUDGE), ("▶", space.across + NUDGE)):
        if _is_free(box, name, space.depth, across):
            changes[arrow] = {"caverns": {name: {"across": across}}}
    filled = {row: {"start": "", "end": ""} for row, pair in _tunnel_ends(box).items() if name in pair}
    changes[_("Remove")] = {"caverns": {name: {"players": LEFT_OUT}}, "tunnels": filled}
    gestures = {
        _("Move it"): Gesture(_where_in_the_rock(table, box), _hollows(box, name)),
        _("Dig a tunnel"): _digging(table, box, name),
    }
    faces = [("cavern-tiles", each.tile) for each in table.caverns if each.name == name and each.face_up]
    return Parts([*faces, ("caverns", name)], changes, gestures)


def _additions(table: Table, box: CryoBox) -> Parts:
    """What was removed comes back before a spare row is taken."""
    gestures, prompt, edition = {}, _("Tap where it goes."), box.edition
    if cavern := next((name for name in box.caverns if name not in _in_use(box)), ""):
        gestures[_("Add a cavern")] = Gesture(
            _where_in_the_rock(table, box), _hollows(box, cavern, players=2)
        )
    for label, kind, used in (
        (_("Add a dock"), "docks", box.docks),
        (_("Add an action"), "actions", box.sites),
    ):
        unused = (name for name in edition.rows(kind, dict) if name not in used)
        if name := next(unused, edition.spare_row(kind)):
            gestures[label] = Gesture(prompt, _berths(box, kind, name))
    return Parts([], {}, gestures)


class CryoCorrector(Corrector):
    fields: ClassVar = FIELDS
    growing = "tiles", "incidents"

    def row_title(self, mine: Any, table: str, row: str) -> str:
        if table in NUMBERED:
            return _(NUMBERED[table]).format([*mine.edition.rows(table, dict)].index(row) + 1)
        if table == "caverns":
            return _("Cavern {0}").format(row)
        if table == "actions" and row not in mine.box.sites:
            return _("Removed")
        kind = {"docks": "dock", "actions": "site", "cards": "card", "platform": "machine"}.get(table)
        return super().row_title(mine, table, mine.name(kind, row) if kind else row)

    def stored(self, mine: Any, field: str, word: str) -> str:
        return _in_icons(word) if field in FACES else word

    def layouts(self, mine: Any) -> Mapping[str, Callable[[], State[Any]]]:
        whole = {"players": [{}] * MOST_PLAYERS, "caverns": {name: {} for name in _in_use(mine.box)}}
        return {_("The whole board, face up"): partial(read_state, mine, whole)}

    def parts_at(self, state: State[Any], spot: str, mine: Any) -> Parts | None:
        table, box = state.table, mine.box
        match spot.split(":"):
            case [""]:
                return _additions(table, box)
            case "dock", name if name in table.box.docks:
                return _on_the_ship(box, "docks", name)
            case "action", name if name in table.box.sites:
                section = table.box.sites[name].section if name in table.box.spaces else None
                top = section and table.stacks[table.box.spaces[name]].top
                tiles = box.edition.rows("tiles", rows.Tiles).items()
                on_top = (
                    ("tiles", row) for row, each in tiles if (each.section, each.face) == (section, top)
                )
                return _on_the_ship(box, "actions", name, *on_top)
            case "cavern", name if table.cavern(name):
                return _cavern(table, box, name)
            case "tunnel", name:
                for row, pair in _tunnel_ends(box).items():
                    if pair == set(name.split("-")):
                        return Parts(
                            [("tunnels", row)], {_("Remove"): {"tunnels": {row: {"start": "", "end": ""}}}}
                        )
            case "salvage", name:
                return Parts([("salvage", name)])
            case "chamber", _name:
                return Parts([("chambers", "large")])
            case "incident", _section:
                return Parts([("incidents", row) for row in box.edition.rows("incidents", dict)])
            case ["track"]:
                return Parts([("counts", "early-stacks"), ("counts", "late-stacks")])
            case "awake", _seat:
                return Parts([("counts", "platform-room")])
            case "stock", _seat, track:
                return Parts([("tracks", track)])
            case "machine" | "slot", _seat, name:
                return Parts([("platform", name.partition("-")[0])])
        return None
