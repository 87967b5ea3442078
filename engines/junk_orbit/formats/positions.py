"""Tables as data: typed, saved, or as one seat sees them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from engines.core.errors import BadInput
from engines.core.input.forms import conform, one_of
from engines.core.phrases import Refusal
from engines.core.steps import Pick
from engines.junk_orbit.components import SOURCES, START, STARTERS, JunkBox, Source, Tile
from engines.junk_orbit.modifier import PLAIN
from engines.junk_orbit.orbits import orbits_for
from engines.junk_orbit.powers import CARDS
from engines.junk_orbit.table import Ship, Table, Tiles

Texts = Annotated[list[str | int], Meta(max_length=200)]


class _Player(Struct):
    at: str = START
    cargo: Texts = []
    delivered: Texts = []
    power: str = ""


class _Position(Struct):
    players: Annotated[list[_Player], Meta(min_length=2, max_length=5)]
    cities: dict[str, Texts] = {}
    stacks: dict[Source, Texts] = {}
    turn: int = 0
    ended_by: int | None = None
    night: bool = False


def read(box: JunkBox, data: Mapping[str, Any]) -> Table:
    typed = conform(data, _Position)
    players = len(typed.players)
    cities = orbits_for(box, players).cities
    for field, seat in (("turn", typed.turn), ("ended_by", typed.ended_by or 0)):
        if not 0 <= seat < players:
            raise BadInput(f"{field}: {seat} is not a seat from 0 to {players - 1}.")

    def tiles(texts: Texts, where: str) -> Tiles:
        return tuple(box.tile(text, f"{where}[{n}]") for n, text in enumerate(texts))

    ships = tuple(
        Ship(
            box.city(player.at, f"players[{seat}].at", cities),
            tiles(player.cargo, f"players[{seat}].cargo"),
            tiles(player.delivered, f"players[{seat}].delivered"),
            CARDS[one_of(player.power, CARDS, "power", f"players[{seat}].power")] if player.power else PLAIN,
        )
        for seat, player in enumerate(typed.players)
    )
    junk: dict[str, Tiles] = dict.fromkeys(cities, ())
    for city, texts in typed.cities.items():
        junk[box.city(city, "cities", cities)] += tiles(texts, f"cities.{city}")
    listed = {source: tiles(texts, f"stacks.{source}") for source, texts in typed.stacks.items()}
    table = Table(ships, box, junk, tuple(listed.values()), typed.turn, typed.ended_by, typed.night)
    return replace(table, stacks=tuple(_stacks(table, listed)))


def _stacks(table: Table, listed: Mapping[Source, Tiles]) -> Iterator[Tiles]:
    """A stack that is not listed holds its tiles that are nowhere else."""
    placed = all_tiles(table)
    for source, stack in zip(SOURCES, table.box.stacks[len(table.players)], strict=True):
        if source in listed:
            placed -= Counter(stack) & Counter(listed[source])
            yield tuple(sorted(listed[source]))
        else:
            yield tuple((Counter(stack) - placed).elements())
            placed -= Counter(stack)


def all_tiles(table: Table) -> Counter[Tile]:
    places = (*table.stacks, *table.junk.values(), *(ship.cargo + ship.delivered for ship in table.players))
    return Counter(tile for place in places for tile in place)


def write(table: Table) -> dict[str, Any]:
    def texts(tiles: Tiles) -> list[str]:
        return [str(tile) for tile in tiles]

    return {
        "players": [
            {"at": ship.at, "cargo": texts(ship.cargo), "delivered": texts(ship.delivered)}
            | ({"power": ship.modifier.name} if ship.modifier.name else {})
            for ship in table.players
        ],
        "cities": {city: texts(junk) for city, junk in table.junk.items() if junk},
        "stacks": dict(zip(SOURCES, map(texts, table.stacks), strict=True)),
        "turn": table.turn,
        "ended_by": table.ended_by,
        "night": table.night,
    }


def carry_over(data: dict[str, Any], old: JunkBox, new: JunkBox) -> None:
    """Correct the tiles of a written position. Of two that are alike, one that shows is taken."""
    players = data["players"]
    piles = [player["cargo"] for player in players] + list(data["cities"].values())
    piles += [player["delivered"] for player in players] + list(data["stacks"].values())
    was, now = (Counter(tile for stack in box.stacks[len(players)] for tile in stack) for box in (old, new))
    gone = was - now
    for row, tile in old.tile_rows.items():
        pile = next((pile for pile in piles if str(tile) in pile), None) if gone[tile] else None
        if pile and tile != new.tile_rows[row]:
            pile[pile.index(str(tile))] = str(new.tile_rows[row])
            gone[tile] -= 1


def view(table: Table, seat: int) -> dict[str, Any]:
    """The stacks and the others' deliveries lie face down: only their heights show."""
    data = write(table)
    data["stacks"] = {source: len(stack) for source, stack in data["stacks"].items()}
    for other, player in enumerate(data["players"]):
        if other != seat:
            player["delivered"] = len(player["delivered"])
    return data


def imagine(table: Table, seat: int, pick: Pick) -> Table:
    others = [other for other in range(len(table.players)) if other != seat]
    face_down = (*table.stacks, *(table.players[other].delivered for other in others))
    unseen = sorted(tile for place in face_down for tile in place)
    stacks = []
    for stack, full in zip(table.stacks, table.box.stacks[len(table.players)], strict=True):
        belongs = set(full)
        own = [tile for tile in unseen if tile in belongs]
        dealt = []
        for _tile in stack:
            dealt.append(own.pop(pick(len(own))) if own else unseen[0])
            unseen.remove(dealt[-1])
        stacks.append(tuple(sorted(dealt)))
    for other in others:
        ship = table.players[other]
        delivered = tuple(unseen.pop(pick(len(unseen))) for _tile in ship.delivered)
        table = table.with_player(other, delivered=delivered)
    return replace(table, stacks=tuple(stacks))


def problems(table: Table) -> Iterator[Refusal]:
    players = len(table.players)
    boxed = Counter(tile for stack in (*table.box.stacks[players], STARTERS * players) for tile in stack)
    for tile, extra in (all_tiles(table) - boxed).items():
        yield Refusal(
            "JO-SETUP-2",
            "{1:tile}: the position has {3}, but the box for {2} players has {0}.",
            (boxed[tile], tile, players, boxed[tile] + extra),
        )
    for seat, ship in enumerate(table.players):
        if (limit := table.box.values.cargo_limit) is not None and len(ship.cargo) > limit:
            yield Refusal("JO-PICKUP-1", "{0:seat} has more than {1:#tile} of cargo.", (seat, limit))
        if any(not tile.destination for tile in ship.delivered):
            yield Refusal("JO-REMOTE-2", "{0:seat} has a starter among their deliveries.", (seat,))
    if table.ended_by is None and (empty := [city for city, junk in table.junk.items() if not junk]):
        yield Refusal(
            "JO-REFILL-1", "{0:#city is|cities are} empty, which happens only at the end.", (len(empty),)
        )
