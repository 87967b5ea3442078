"""The rows of the edition behind each spot, and the ways to redraw the ship and the caves by hand."""

from engines.core.editions import Corrections
from engines.core.language import _
from engines.cryo.components import rows
from engines.cryo.components.box import SURFACE, CryoBox
from engines.cryo.table import Table
from explorer.boards.board import Parts

ARROWS = {"◀": (0, -1), "▶": (0, 1), "▲": (-1, 0), "▼": (1, 0)}
GRID, DEPTHS, ACROSS, STEP = range(1, 6), range(1, 5), range(101), 5
LEFT_OUT = 5
"""As a cavern's number of players."""
Changes = dict[str, Corrections]


def _on_the_ship(box: CryoBox, table: str, name: str) -> Changes:
    things: list[rows.Dock | rows.Site] = [*box.docks.values(), *box.sites.values()]
    thing = box.docks.get(name) if table == "docks" else box.sites.get(name)
    if not thing:
        return {}
    taken = {(each.row, each.column) for each in things if each.section == thing.section}
    spare = [dock for dock in box.edition.rows("docks", rows.Dock) if dock not in box.docks]
    changes: Changes = {}
    for arrow, (down, right) in ARROWS.items():
        row, column = thing.row + down, thing.column + right
        if spare and table == "actions" and row in GRID and column in GRID and (row, column) not in taken:
            dock = {"section": thing.section, "row": row, "column": column}
            changes[_("Add a dock {0}").format(arrow)] = {"docks": {spare[0]: dock}}
        while (row, column) in taken:
            row, column = row + down, column + right
        if row in GRID and column in GRID:
            changes[arrow] = {table: {name: {"row": row} if down else {"column": column}}}
    return changes | {_("Remove"): {table: {name: {"section": 0}}}}


def _tunnel_rows(box: CryoBox, *ends: str) -> list[str]:
    tunnels = box.edition.rows("tunnels", rows.Tunnel).items()
    return [name for name, each in tunnels if {each.start.casefold(), each.end.casefold()} == set(ends)]


def _cavern(box: CryoBox, name: str) -> Changes:
    space, changes = box.caverns[name], Changes()
    for arrow, (down, right) in ARROWS.items():
        depth, across = space.depth + down, space.across + STEP * right
        if depth in DEPTHS and across in ACROSS:
            changes[arrow] = {"caverns": {name: {"depth": depth} if down else {"across": across}}}
    for spare in _tunnel_rows(box, "")[:1]:
        near = [
            other
            for other, each in box.caverns.items()
            if other != name and abs(each.depth - space.depth) <= 1 and abs(each.across - space.across) <= 40
        ]
        for other in [SURFACE] * (space.depth == 1) + near:
            if not _tunnel_rows(box, name, other):
                label = _("Tunnel to {0}").format(_("surface") if other == SURFACE else other)
                changes[label] = {"tunnels": {spare: {"start": other, "end": name, "energy": 1}}}
    for other, each in box.caverns.items():
        if each.players == LEFT_OUT:
            changes[_("Add cavern {0}").format(other)] = {"caverns": {other: {"players": 2}}}
    return changes | {_("Remove"): {"caverns": {name: {"players": LEFT_OUT}}}}


def parts_at(table: Table, spot: str, box: CryoBox) -> Parts | None:
    match spot.split(":"):
        case "dock", name if name in table.box.docks:
            return Parts([("docks", name)], _on_the_ship(box, "docks", name))
        case "action", name if name in table.box.sites:
            section = table.box.sites[name].section if name in table.box.spaces else None
            tiles = [
                ("tiles", row)
                for row, each in box.edition.rows("tiles", rows.Tiles).items()
                if each.section == section
            ]
            return Parts([("actions", name), *tiles], _on_the_ship(box, "actions", name))
        case "cavern", name:
            faces = [each.tile for each in table.caverns if each.name == name and each.face_up]
            return Parts([("caverns", name), *(("cavern-tiles", tile) for tile in faces)], _cavern(box, name))
        case "tunnel", name if found := _tunnel_rows(box, *name.split("-")):
            return Parts(
                [("tunnels", found[0])], {_("Remove"): {"tunnels": {found[0]: {"start": "", "end": ""}}}}
            )
        case "salvage", name:
            return Parts([("salvage", name)])
        case "chamber", _name:
            return Parts([("chambers", "large")])
        case "incident", _section:
            return Parts([("incidents", row) for row in box.edition.rows("incidents", rows.Tokens)])
        case "stock", _seat, track:
            return Parts([("tracks", track)])
        case "machine" | "slot", _seat, name:
            return Parts([("platform", name.partition("-")[0])])
    return None
