"""What a click on each spot does to a position, with each of the editor's tools."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engines.cryo.components.box import CHAMBERS, MACHINES, SABOTAGE, SUNSET
from engines.cryo.table import Table
from explorer.boards.board import Look
from explorer.boards.scene import Action, Edit, Select

Position = dict[str, Any]
Change = Callable[[Position], object]
POD_PLACES = ("chamber", "cavern", "salvage", "awake", "destroyed")
DRONE_PLACES = ("dock", "machine")
FACE_PLACES = ("action", "slot", "incident")
CARD_PLACES = ("card", "pile")


def _toggle(names: list[str], name: str) -> None:
    (names.remove if name in names else names.append)(name)


def _kind(spot: str) -> str:
    return spot.partition(":")[0]


class Editor:
    """Spots are named "kind:where". Pods and drones never leave the game, so adding one moves it."""

    def __init__(self, look: Look[Table]) -> None:
        self.table, self.box, picked = look.state.table, look.state.table.box, look.picked
        self.tool: str = picked.get("keep_tool", "add")
        self.seat: int = min(picked.get("keep_seat", 0), len(self.table.players) - 1)
        self.face: str = picked.get("keep_face", "crystal")
        self.card: str = picked.get("keep_card", "rhino")
        self.held: str = picked.get("held", "") if self.tool == "move" else ""

    def action(self, spot: str) -> Action | None:
        if self.tool != "move":
            change = (
                self._flip(spot)
                if self.tool == "flip"
                else self._count(spot, 1 if self.tool == "add" else -1)
            )
            return Edit(change) if change else None
        if spot == self.held:
            return Select(held=None)
        movers = (
            (POD_PLACES, self._move_pod),
            (DRONE_PLACES, self._move_drone),
            (FACE_PLACES, self._move_face),
            (CARD_PLACES, self._move_card),
        )
        for places, move in movers:
            if _kind(spot) in places:
                return (
                    Edit(partial(move, self.held, spot)) if _kind(self.held) in places else Select(held=spot)
                )
        return None

    def _count(self, spot: str, by: int) -> Change | None:
        kind, adding = _kind(spot), by > 0
        if kind in POD_PLACES:
            return partial(self._add_pod if adding else self._remove_pod, spot)
        if kind in DRONE_PLACES:
            return partial(self._move_drone, *(("", spot) if adding else (spot, "")))
        if kind in FACE_PLACES:
            return partial(self._stack, spot, adding)
        if kind in CARD_PLACES:
            return partial(self._add_card, spot, self.card) if adding else partial(self._take_card, spot)
        return partial(self._tally, spot, by) if kind in ("stock", "track", "loot", "discard") else None

    def _flip(self, spot: str) -> Change | None:
        kind, _colon, where = spot.partition(":")
        match kind:
            case "dock" if where in self.box.docks:
                return lambda data: _toggle(data["damaged"], where)
            case "chamber":
                return partial(self._sabotage, where)
            case "cavern":
                return partial(self._turn_cavern, where)
            case "seat":
                return partial(self._give_turn, int(where))
        return None

    def _tally(self, spot: str, by: int, data: Position) -> None:
        match spot.split(":"):
            case ["stock", seat, track]:
                data["players"][int(seat)][track] = max(data["players"][int(seat)][track] + by, 0)
            case ["track"]:
                data["track"] = max(data["track"] + by, 0)
            case ["loot", seat]:
                tokens = data["players"][int(seat)]["incidents"]
                tokens[:] = [*tokens, self.face] if by > 0 else tokens[:-1]
            case _:
                data.pop("deck", None)
                if by > 0:
                    data["discard"].append(self.card)
                elif data["discard"]:
                    data["discard"].remove(self.card if self.card in data["discard"] else data["discard"][-1])

    def _give_turn(self, seat: int, data: Position) -> None:
        """A sunset that was resolved goes back to the track, or this turn would be the last."""
        data.pop("pending", None)
        data.update(turn=seat, scrapped=False, over=False)
        for player in data["players"]:
            player["incidents"] = [token for token in player["incidents"] if token != SUNSET]

    # Pods.

    def _owner(self, spot: str) -> int:
        """A platform holds only its owner's pieces; elsewhere the chosen seat's are meant."""
        kind, *where = spot.split(":")
        return int(where[0]) if kind in ("awake", "destroyed", "machine") else self.seat

    def _shift(self, data: Position, seat: int, spot: str, by: int) -> bool:
        """Change a seat's pods in one place, if that can be done."""
        (kind, _colon, where), player = spot.partition(":"), data["players"][seat]
        if kind == "salvage":
            if data["salvage"].get(where) != (None if by > 0 else seat):
                return False
            data["salvage"] = {space: owner for space, owner in data["salvage"].items() if space != where}
            data["salvage"] |= {where: seat} if by > 0 else {}
            return True
        if kind == "cavern" and where not in data["caverns"]:
            if by < 0:
                return False
            self._turn_cavern(where, data)
        counts, key = (
            (data["caverns"][where]["pods"], seat)
            if kind == "cavern"
            else (player["stasis"], where)
            if kind == "chamber"
            else (player, "pods" if kind == "awake" else kind)
        )
        if counts[key] + by < 0:
            return False
        counts[key] += by
        return True

    def _carry(self, data: Position, seat: int, source: str, target: str) -> bool:
        if source == target or not self._shift(data, seat, source, -1):
            return False
        return self._shift(data, seat, target, 1) or not self._shift(data, seat, source, 1)

    def _move_pod(self, source: str, target: str, data: Position) -> None:
        """Where the chosen seat has no pod to move, another's is meant."""
        platforms = [spot for spot in (source, target) if _kind(spot) in ("awake", "destroyed")]
        for seat in [self._owner(platforms[0])] if platforms else (self.seat, *range(len(data["players"]))):
            if self._carry(data, seat, source, target):
                return

    def _add_pod(self, spot: str, data: Position) -> None:
        seat, asleep = self._owner(spot), [f"chamber:{chamber}" for chamber in CHAMBERS]
        spare = [f"awake:{seat}", f"destroyed:{seat}"]
        for source in spare + asleep if _kind(spot) == "chamber" else asleep + spare:
            if self._carry(data, seat, source, spot):
                return

    def _remove_pod(self, spot: str, data: Position) -> None:
        kind, _colon, where = spot.partition(":")
        seat = data["salvage"].get(where, self.seat) if kind == "salvage" else self._owner(spot)
        self._carry(data, seat, spot, f"destroyed:{seat}" if kind == "chamber" else self._bed(data, seat))

    def _bed(self, data: Position, seat: int) -> str:
        """The chamber to put a pod back in."""
        stasis, beds = data["players"][seat]["stasis"], dict(zip(CHAMBERS, self.box.sleepers, strict=True))
        return "chamber:" + min(
            reversed(CHAMBERS), key=lambda name: (name in data["sabotaged"], stasis[name] - beds[name])
        )

    def _sabotage(self, chamber: str, data: Position) -> None:
        _toggle(data["sabotaged"], chamber)
        for player in data["players"] if chamber in data["sabotaged"] else ():
            player["destroyed"] += player["stasis"][chamber]
            player["stasis"][chamber] = 0

    def _turn_cavern(self, name: str, data: Position) -> None:
        """Up, then through the spare tiles of its size, then down again once it holds no pods."""
        cavern, tiles = data["caverns"].pop(name, None), self.box.cavern_tiles
        hidden = data["face_down"].pop(name, "")
        taken = {other.get("tile") for other in data["caverns"].values()}
        fitting = [
            tile for tile in tiles if tiles[tile].size == self.box.caverns[name].size and tile not in taken
        ]
        pods = cavern["pods"] if cavern else [0] * len(data["players"])
        later = (
            fitting[fitting.index(cavern["tile"]) + 1 :] if cavern and cavern["tile"] in fitting else fitting
        )
        alike = [
            each
            for each in data["caverns"].values()
            if tiles[each["tile"]].size == self.box.caverns[name].size
        ]
        if cavern and any(pods) and len(fitting) < 2 and alike:
            # No tile is spare, and the pods keep this one up: it changes places with the next of its size.
            other = min(alike, key=lambda each: (each["tile"] < cavern["tile"], each["tile"]))
            data["caverns"][name] = other | {"pods": pods}
            other.update(cavern | {"pods": other["pods"]})
        elif later or any(pods) or not cavern:
            tile = hidden or next(iter(later + fitting), "")
            data["caverns"][name] = {"tile": tile, "pods": pods}
            for space, face in data["face_down"].items():
                if face == tile:
                    data["face_down"][space] = cavern["tile"] if cavern else ""

    # Drones.

    def _move_drone(self, source: str, target: str, data: Position) -> None:
        """Without a source, any drone goes; without a target, it goes to the platform or the launch dock."""
        start, end = source.rpartition(":")[2], target.rpartition(":")[2]
        owners = [seat for seat, player in enumerate(data["players"]) if start in player["deployed"]]
        seat = self._owner(source or target)
        player = data["players"][owners[0] if owners and seat not in owners else seat]
        home, deployed = player["home"], player["deployed"]
        start = start or (deployed + home if end in MACHINES else home + deployed)[0]
        end = end or ("launch" if start in home else next(name for name in MACHINES if name not in home))
        if start in home + deployed and end not in home:
            (home if start in home else deployed).remove(start)
            (home if end in MACHINES else deployed).append(end)

    # Tiles and tokens.

    def _swap(self, spot: str, face: str, data: Position) -> str:
        """Put a face in a place, and return what was there."""
        match spot.split(":"):
            case ["slot", seat, slot]:
                place, key = data["players"][int(seat)]["slots"], slot
                place.setdefault(slot, "")
            case ["incident", section]:
                old, data["incidents"][int(section) - 1] = data["incidents"][int(section) - 1], face
                return str(old)
            case _:
                place, key = data["spaces"].get(spot.partition(":")[2], {"top": face}), "top"
        old, place[key] = place[key], face
        return str(old)

    def _stack(self, spot: str, adding: bool, data: Position) -> None:
        """On a resource space, adding the face that shows makes the stack taller, and removing shorter."""
        stack = data["spaces"].get(spot.partition(":")[2])
        if stack and (stack["top"] == self.face if adding else stack["below"]):
            stack["below"] += 1 if adding else -1
        elif not adding or _kind(spot) == "incident" or self.face not in (SABOTAGE, SUNSET):
            self._swap(spot, self.face if adding else "", data)

    def _move_face(self, source: str, target: str, data: Position) -> None:
        self._swap(source, self._swap(target, self._swap(source, "", data), data), data)

    # Cards.

    def _pile(self, spot: str, data: Position) -> list[str]:
        _kind, seat, pile, *_place = spot.split(":")
        data.pop("deck", None)
        cards: list[str] = data["players"][int(seat)][pile if pile == "hand" else pile + "s"]
        return cards

    def _add_card(self, spot: str, card: str, data: Position) -> None:
        self._pile(spot, data).append(card)
        if ":upgrade" in spot and self.box.cards[card].modifier.sees_caverns:
            unseen = {cavern.name: "" for cavern in self.table.caverns if not cavern.tile}
            data["face_down"] |= unseen

    def _take_card(self, spot: str, data: Position) -> str:
        cards = self._pile(spot, data)
        return cards.pop(int(spot.rpartition(":")[2]) if _kind(spot) == "card" else -1) if cards else ""

    def _move_card(self, source: str, target: str, data: Position) -> None:
        if card := self._take_card(source, data):
            self._add_card(target, card, data)
