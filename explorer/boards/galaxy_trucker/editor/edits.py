"""The editor's changes to a position's data."""

from collections.abc import Callable
from typing import Any

from engines.galaxy_trucker.ship.tiles import Tile
from explorer.boards.scene import Edit

Data = dict[str, Any]
LOADS = {
    "humans": "cabin",
    "aliens": "cabin",
    "sleepers": "stasis-chamber",
    "batteries": "battery",
    "goods": "hold",
}
"""What a ship carries, and in which part."""


def edit_player(seat: int, change: Callable[[Data], object]) -> Edit:
    return Edit(lambda position: change(position["players"][seat]))


def set_tile(player: Data, square: str, tile: Tile | None) -> None:
    """What the square held stays if the new tile can hold it."""
    player["ship"].pop(square, None)
    if tile:
        player["ship"][square] = str(tile)
    for load, part in LOADS.items():
        if not tile or part not in tile.parts:
            player[load].pop(square, None)
    _tidy(player)


def move_tile(player: Data, source: str, target: str) -> None:
    """With what it holds. A tile that is in the way changes places with it."""
    swap = {source: target, target: source}
    for field in ("ship", *LOADS):
        player[field] = {swap.get(square, square): held for square, held in player[field].items()}
    _tidy(player)


def set_load(player: Data, load: str, square: str, held: object) -> None:
    player[load][square] = held
    if not held:
        del player[load][square]
    _tidy(player)


def _tidy(player: Data) -> None:
    player.get("bench", {}).pop("loose", None)
    if "cyan" not in player["aliens"].values():
        player.pop("ability", None)


def toggle(items: list[Any], item: object) -> None:
    if item in items:
        items.remove(item)
    else:
        items.append(item)


def set_seats(position: Data, seats: int) -> None:
    players = position["players"]
    players[:] = [*players, {"at": min(player["at"] for player in players) - 1}][:seats]
    position["options"] |= {"players": seats, "double_titles": False, "handicap": 0, "handicapped": []}
    for title in position["titles"]:
        title["holder"] = title["holder"] if (title["holder"] or 0) < seats else None
    for player in players:
        player.get("bench", {}).pop("place", None)
