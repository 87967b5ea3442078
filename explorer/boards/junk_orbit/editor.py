"""What clicks mean in the editor: pick a piece up, and put it down elsewhere."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engines.junk_orbit.orbits import orbits_for
from engines.junk_orbit.powers import CARDS
from engines.junk_orbit.table import Table
from explorer.boards.board import Look
from explorer.boards.clicks import Click
from explorer.boards.drawing import Drawing
from explorer.boards.junk_orbit.chart import Chart
from explorer.boards.junk_orbit.offers import Offers
from explorer.boards.scene import Action, Edit, Select
from explorer.boards.views import VIEW

Position = dict[str, Any]
PileKey = tuple[str, Any]
"""("cities", city), ("cargo", seat) or ("delivered", seat)."""


def _pile(position: Position, place: PileKey) -> list[str]:
    kind, key = place
    pile: list[str] = (
        position["cities"].setdefault(key, []) if kind == "cities" else position["players"][key][kind]
    )
    return pile


def _edit(change: Callable[[Position], object]) -> Edit:
    """The stacks take whatever is nowhere else. A finished game goes on, and its last round is forgotten."""

    def changed(position: Position) -> None:
        if position.get("pending") == []:
            position["ended_by"] = None
        change(position)
        del position["stacks"]

    return Edit(changed)


class Editor(Offers):
    """`picked` holds a `ship`, a tile (`place` and `number`), or a new tile's `value` and then its `new` text."""

    def __init__(self, look: Look[Table], chart: Chart) -> None:
        super().__init__(look, chart)
        self.picked = {key: value for key, value in look.picked.items() if key != VIEW}
        self.held = None
        self.holding = "place" in self.picked or "new" in self.picked

    def advice(self) -> str:
        if "ship" in self.picked:
            return "Tap a city for this ship."
        if self.holding:
            return "Tap a city, a cargo or the deliveries to put the tile there."
        if "value" in self.picked:
            return "Tap the new tile's destination."
        return "Tap a ship or a tile to move it, or a name to give it the turn."

    def _pick(self, **picked: Any) -> Select:
        return Select(**dict.fromkeys(self.picked) | picked)

    def _put(self, place: PileKey | None) -> Edit:
        def put(position: Position) -> None:
            tile = self.picked.get("new") or _pile(position, self.picked["place"]).pop(self.picked["number"])
            if place:
                _pile(position, place).append(tile)

        return _edit(put)

    def _tile_at(self, place: PileKey, number: int) -> Click:
        if (self.picked.get("place"), self.picked.get("number")) == (place, number):
            return Click(self._pick(), True)
        return Click(self._put(place) if self.holding else self._pick(place=place, number=number))

    def paths(self) -> Drawing:
        return Drawing()

    def city(self, city: str) -> Click:
        if "ship" in self.picked:
            return Click(
                _edit(lambda position: position["players"][self.picked["ship"]].update(at=city)), True
            )
        if "value" in self.picked:
            return Click(self._pick(new=f"{self.picked['value']} {city}"), True)
        return Click(self._put(("cities", city)), True) if self.holding else Click(None)

    def junk(self, city: str, number: int) -> Click | None:
        return None if self.picked else self._tile_at(("cities", city), number)

    def ship(self, seat: int) -> Click | None:
        return None if self.picked else Click(self._pick(ship=seat))

    def player(self, seat: int) -> Click:
        if self.holding:
            return Click(self._put(("cargo", seat)), True)
        return Click(_edit(partial(_give_turn, seat)))

    def deliveries(self, seat: int) -> Click:
        return Click(self._put(("delivered", seat)), True) if self.holding else Click()

    def tile(self, seat: int, pile: str, number: int) -> Click:
        return self._tile_at((pile, seat), number)

    def buttons(self) -> dict[str, Action]:
        table, cancel = self.table, {"Cancel": self._pick()}
        if self.holding:
            return {"Remove the tile": self._put(None), **cancel}
        if "value" in self.picked:
            return {"No destination": self._pick(new=str(self.picked["value"])), **cancel}
        if "ship" in self.picked:
            return {"Next power": _edit(self._next_power), **cancel}
        return {
            **{f"+{value}": self._pick(value=value) for value in range(1, 7)},
            "+ Player": _edit(lambda position: position["players"].append({})),
            "− Player": _edit(self._without_last_player),
            "Clear junk": _edit(_cleared),
            "Day" if table.night else "Night": _edit(lambda position: position.update(night=not table.night)),
            "Last round": _edit(
                lambda position: position.update(
                    ended_by=(table.turn - 1) % len(table.players) if table.ended_by is None else None
                )
            ),
        }

    def _without_last_player(self, position: Position) -> None:
        """Junk on a moon that leaves the game goes with it, and ships there go back to the start."""
        position["players"].pop()
        cities = orbits_for(self.table.box, max(len(position["players"]), 2)).cities
        junk = {city: tiles for city, tiles in position["cities"].items() if city in cities}
        position.update(turn=0, ended_by=None, cities=junk)
        for player in position["players"]:
            if player["at"] not in cities:
                del player["at"]

    def _next_power(self, position: Position) -> None:
        player, powers = position["players"][self.picked["ship"]], ["", *CARDS]
        player["power"] = powers[(powers.index(player.get("power", "")) + 1) % len(powers)]


def _give_turn(seat: int, position: Position) -> None:
    position["turn"] = seat
    position.pop("pending", None)


def _cleared(position: Position) -> None:
    position["cities"] = {}
    for player in position["players"]:
        player.update(cargo=[], delivered=[])
