"""What a seat cannot see: other hands and missions, the deck, and the face-down caverns."""

from typing import Any

from msgspec.structs import replace

from engines.core.steps import Pick
from engines.cryo.caves.scouting import dealt, sees_caverns, spare_tiles
from engines.cryo.formats.positions import write
from engines.cryo.table import Cavern, Table

HIDDEN = "?"


def view(table: Table, seat: int) -> dict[str, Any]:
    data = write(table)
    data["deck"] = [HIDDEN] * len(table.deck)
    for other, player in enumerate(data["players"]):
        if other != seat:
            player["hand"] = [HIDDEN] * len(player["hand"])
            if not table.over:
                player["missions"] = [HIDDEN] * len(player["missions"])
    if not sees_caverns(table, seat):
        data["face_down"] = dict.fromkeys(data["face_down"], HIDDEN)
    return data


def imagine(table: Table, seat: int, pick: Pick) -> Table:
    table = _redeal_cards(table, seat, pick)
    if sees_caverns(table, seat):
        return table
    hidden = [
        Cavern(cavern.name, cavern.pods) for cavern in table.caverns if cavern.tile and not cavern.face_up
    ]
    for cavern in hidden:
        table = table.with_cavern(cavern)
    for cavern in hidden:
        tiles = spare_tiles(table, cavern.name)
        table = dealt(table, cavern, tiles[pick(len(tiles))])
    return table


def _redeal_cards(table: Table, seat: int, pick: Pick) -> Table:
    others = [other for other in range(len(table.players)) if other != seat]
    pool = list(table.deck)
    for other in others:
        pool += table.players[other].hand + (() if table.over else table.players[other].missions)
    pool.sort()
    for other in () if table.over else others:
        missions: list[str] = []
        for _mission in table.players[other].missions:
            unlike = [card for card in pool if card not in missions] or pool
            missions.append(unlike[pick(len(unlike))])
            pool.remove(missions[-1])
        table = table.with_player(other, missions=tuple(missions))
    for other in others:
        hand = sorted(pool.pop(pick(len(pool))) for _card in table.players[other].hand)
        table = table.with_player(other, hand=tuple(hand))
    return replace(table, deck=tuple(pool))
