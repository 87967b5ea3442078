"""The fewest turns that deliver a tile, with no refill and no hit.

The search tries a turn only if the tile could still arrive in time for a ship that never ran out of any value
that it has held. That easier game has few states, and rules out nearly everything.
"""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import combinations

from engines.core.table import less
from engines.junk_orbit.components import Tile
from engines.junk_orbit.table import Table
from engines.junk_orbit.turn.launch import landings
from engines.junk_orbit.turn.move import recoils, served

Turn = tuple[Tile, str, str]
"""The tile launched, where it stops, and where the ship goes."""
Copies = tuple[str, ...]
"""Where each copy of the wanted tile is: a city, or ABOARD."""
ABOARD = ""


def _flights(table: Table, seat: int, at: str, value: int) -> Iterator[tuple[str, str]]:
    """Where a tile of this value can stop, each with where the ship can then go."""
    modifiers = table.modifiers(seat)
    for stop, landing in landings(table.orbits, at, value, modifiers).items():
        for recoil in recoils(table.orbits, at, value, landing.headings, modifiers):
            yield stop, recoil


def turns(table: Table, seat: int) -> Iterator[Turn]:
    ship = table.players[seat]
    for tile in dict.fromkeys(ship.cargo):
        for stop, recoil in _flights(table, seat, ship.at, tile.value):
            yield tile, stop, recoil


def _after(table: Table, turn: Turn) -> Iterator[Table]:
    """The table after a turn that keeps all its cargo: one for each choice of junk, if not all of it fits."""
    (tile, stop, recoil), ship = turn, table.players[table.turn]
    table = table if stop == tile.destination else table.drop(stop, tile)
    kept, junk = less(ship.cargo, tile), sorted(table.junk[recoil])
    table = table.with_player(table.turn, at=recoil, cargo=kept)
    for taken in dict.fromkeys(combinations(junk, min(table.room(table.turn), len(junk)))):
        left = reduce(less, taken, tuple(junk))
        yield table.with_junk(recoil, left).with_player(table.turn, cargo=tuple(sorted(kept + taken)))


def _copies(table: Table, wanted: Tile) -> Copies:
    places = {ABOARD: table.players[table.turn].cargo, **table.junk}
    return tuple(sorted(place for place, tiles in places.items() for _copy in range(tiles.count(wanted))))


class _Search:
    def __init__(self, table: Table, wanted: Tile, tick: Callable[[int, int], None]) -> None:
        self.table, self.wanted, self.tick = table, wanted, tick
        self.late = table.box.rulings["late-delivery"] == "yes"
        self.serving = {city for city in table.junk if wanted.destination in served(table, table.turn, city)}
        self.lying = {city: self.values(junk) for city, junk in table.junk.items()}
        self.flights = cache(lambda at, value: tuple(_flights(table, table.turn, at, value)))
        self.recoils = cache(lambda at, value: {recoil for _stop, recoil in self.flights(at, value)})
        self.could_arrive = cache(self._could_arrive)
        self.failed: set[object] = set()

    def values(self, tiles: tuple[Tile, ...]) -> frozenset[int]:
        return frozenset(tile.value for tile in tiles if tile != self.wanted)

    def moved(self, copies: Copies, stop: str | None, recoil: str) -> Copies | None:
        """The copies after a turn, or None once one is delivered. `stop` is given when one is launched."""
        if stop == self.wanted.destination:
            return None
        copies = (*less(copies, ABOARD), stop) if stop else copies
        if recoil in self.serving and (ABOARD in copies or (self.late and recoil in copies)):
            return None
        return tuple(sorted(ABOARD if place == recoil else place for place in copies))

    def _could_arrive(self, at: str, copies: Copies, values: frozenset[int], left: int) -> bool:
        if not left:
            return False
        others = {(None, recoil) for value in values for recoil in self.recoils(at, value)}
        for stop, recoil in (*others, *(self.flights(at, self.wanted.value) if ABOARD in copies else ())):
            after = self.moved(copies, stop, recoil)
            if after is None or self.could_arrive(recoil, after, values | self.lying[recoil], left - 1):
                return True
        return False

    def plan(self, table: Table, dropped: frozenset[tuple[str, int]], left: int) -> tuple[Turn, ...]:
        """`dropped` is the place and value of each other tile launched so far."""
        ship, copies = table.players[table.turn], _copies(table, self.wanted)
        for tile in dict.fromkeys(ship.cargo):
            held, own = self.values(less(ship.cargo, tile)), tile == self.wanted
            for stop, recoil in self.flights(ship.at, tile.value):
                after = self.moved(copies, stop if own else None, recoil)
                if after is None:
                    return ((tile, stop, recoil),)
                if left == 1:
                    continue
                lying = dropped if own or stop == tile.destination else dropped | {(stop, tile.value)}
                # With one turn to go after this, only what lies where the ship stops can still be launched.
                within = {value for city, value in lying if left > 2 or city == recoil}
                if not self.could_arrive(
                    recoil, after, held | self.values(table.junk[recoil]) | within, left - 1
                ):
                    continue
                for later in _after(table, (tile, stop, recoil)):
                    junk = tuple(later.junk.values()) if left > 2 else later.junk[recoil]
                    key = (recoil, later.players[table.turn].cargo, junk, after, left)
                    if key not in self.failed:
                        self.tick(0, 1)
                        if rest := self.plan(later, lying, left - 1):
                            return ((tile, stop, recoil), *rest)
                        self.failed.add(key)
        return ()


def quickest(table: Table, wanted: Tile, most: int, tick: Callable[[int, int], None]) -> tuple[Turn, ...]:
    """A shortest plan for the player on turn, or none if it takes more than `most` turns."""
    search = _Search(table, wanted, tick)
    plans = (search.plan(table, frozenset(), length) for length in range(1, most + 1))
    return next(filter(None, plans), ())
