"""A ship's layout, and everything that follows from the layout alone. Each answer is worked out once."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache, wraps
from types import MappingProxyType
from typing import Any, Literal, NoReturn, TypeVar

import networkx as nx
from msgspec import Struct

from engines.core.catalogue import load
from engines.core.display import svg
from engines.core.errors import BadInput, quoted
from engines.core.immutable import Immutable
from engines.core.input.forms import inside, one_of
from engines.core.input.plain import plain
from engines.core.state import State
from engines.galaxy_trucker.cards import Force, read_hit
from engines.galaxy_trucker.ship.boosts import boosted_plans
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.power import Drive, Mount, Plan, best_plans
from engines.galaxy_trucker.ship.problems import Problem, bad_join, not_joined, own_problems
from engines.galaxy_trucker.ship.squares import (
    BESIDE,
    CENTRE,
    COLUMN,
    FRONT,
    LEFT,
    OPPOSITE,
    PATHS,
    REAR,
    RIGHT,
    ROW,
    SIDES,
    TWO_DICE,
    line_of,
    read_square,
)
from engines.galaxy_trucker.ship.tiles import (
    CONNECTORS,
    DOUBLE,
    JOINING,
    KINDS,
    PLATED,
    SINGLE,
    UNIVERSAL,
    Tile,
)

T = TypeVar("T")
Fate = Literal["miss", "plating", "bounce", "shot", "threat"]


class Impact(Struct, frozen=True, gc=False):
    """What a hit does along one line if nothing is paid to stop it."""

    fate: Fate
    square: str = ""


MISS = Impact("miss")
_CONNECTOR_NAMES = {SINGLE: "single", DOUBLE: "double", UNIVERSAL: "universal"}


def _cached_by_drive(method: Callable[[Ship, Drive], T]) -> Callable[[Ship, Drive], T]:
    """Like `cached_property`, for a method that has one answer for each drive."""

    @wraps(method)
    def remembering(ship: Ship, drive: Drive) -> T:
        known: dict[Drive, T] = vars(ship).setdefault(key, {})
        if drive not in known:
            known[drive] = method(ship, drive)
        return known[drive]

    key = f"_{method.__name__}"
    return remembering


def _checked_count(batteries: int) -> int:
    batteries = plain(batteries)
    if type(batteries) is not int or batteries < 0:
        raise BadInput(f"batteries: expected a whole number from 0, got {quoted(batteries)}.")
    return batteries


class Ship(Immutable):
    """Tiles on a board, keyed by "row,column". A ship never changes."""

    hull: Hull
    squares: Mapping[str, Tile]
    _tiles: dict[str, Tile]

    def __init__(self, hull: Hull, squares: Mapping[str, Tile]) -> None:
        tiles = dict(sorted(squares.items()))
        vars(self).update(hull=hull, squares=MappingProxyType(tiles), _tiles=tiles)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A ship never changes. Make another with plus, minus or Ship.parse.")

    def __delattr__(self, name: str) -> NoReturn:
        self.__setattr__(name, None)

    @staticmethod
    def parse(tiles: Mapping[str, str], board: str | Hull = "II") -> Ship:
        """From texts such as {"7,7": "start-cabin 3333", "7,6": "double-cannon 0100 left"}."""
        if not isinstance(board, Hull):
            game: Any = load("galaxy-trucker")
            board = game.box.hulls[one_of(board, game.box.hulls, "ship board", "board")]
        if not isinstance(tiles, Mapping):
            raise BadInput(f"expected squares with their tiles, got {quoted(tiles)}.")
        squares: dict[str, Tile] = {}
        for key, text in tiles.items():
            square = read_square(key)
            if square in squares:
                raise BadInput(f"the square {square} is given twice.")
            with inside(square):
                squares[square] = Tile.parse(text)
        assert isinstance(board, Hull)
        return Ship(board, squares)

    def texts(self) -> dict[str, str]:
        """What `parse` takes."""
        return {square: str(tile) for square, tile in self.squares.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ship) and self._tiles == other._tiles and self.hull == other.hull

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.hull, *self.squares.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Ship, (self.hull, self._tiles)

    def __repr__(self) -> str:
        return f"<Ship {self.hull.name}: {len(self.squares)} tiles>"

    def _repr_svg_(self) -> str | None:
        return svg(self)

    @cached_property
    def _joins(self) -> dict[tuple[str, str], int]:
        """Each join: a tile, the one to its right or behind it, and which of those sides that is."""
        tiles, joins = self._tiles, {}
        for square, tile in tiles.items():
            _front, right, rear, _left = BESIDE[square]
            if right in tiles and tile.sides[RIGHT] + tiles[right].sides[LEFT] in JOINING:
                joins[square, right] = RIGHT
            if rear in tiles and tile.sides[REAR] + tiles[rear].sides[FRONT] in JOINING:
                joins[square, rear] = REAR
        return joins

    def _new_graph(self) -> nx.Graph[str]:
        """The graph of joins. Results from it are cached, and the graph itself is not."""
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self._tiles)
        graph.add_edges_from(self._joins)
        return graph

    @property
    def graph(self) -> nx.Graph[str]:
        """A new, frozen graph of the joins. Nodes have "pos", "tile" and "kind", and edges have "connector"."""
        graph = self._new_graph()
        for square, tile in self._tiles.items():
            graph.add_node(square, pos=(COLUMN[square], -ROW[square]), tile=tile, kind=tile.kind)
        for (first, second), side in self._joins.items():
            narrower = min(self._tiles[first].sides[side], self._tiles[second].sides[OPPOSITE[side]])
            graph.add_edge(first, second, connector=_CONNECTOR_NAMES[narrower])
        nx.freeze(graph)
        return graph

    def joins(self, square: str, among: Container[str] | None = None) -> list[str]:
        """The tiles that this one is joined to, clockwise from the front: all, or those among some squares."""
        joins, among = self._joins, self._tiles if among is None else among
        return [
            at for at in BESIDE[square] if at in among and ((square, at) in joins or (at, square) in joins)
        ]

    @cached_property
    def pieces(self) -> tuple[frozenset[str], ...]:
        """The squares of each piece that holds together, the largest first."""
        pieces = list(map(frozenset, nx.connected_components(self._new_graph())))
        if len(pieces) > 1:
            pieces.sort(key=lambda piece: (-len(piece), min(piece)))
        return tuple(pieces)

    @cached_property
    def weak_points(self) -> frozenset[str]:
        """The tiles whose loss would split the ship."""
        return frozenset(nx.articulation_points(self._new_graph()))

    def plus(self, square: str, tile: Tile) -> Ship:
        """With this tile added, or in place of the one that is there."""
        return ship_for(self.hull, {**self._tiles, square: tile})

    def minus(self, gone: Iterable[str]) -> Ship:
        """All that is left, in one piece or not."""
        tiles = dict(self._tiles)
        for square in set(gone):
            del tiles[square]
        return ship_for(self.hull, tiles)

    def without(self, *squares: str) -> list[Ship]:
        """The pieces that remain, the largest first."""
        rest = self.minus(
            one_of(read_square(square), self.squares, "square of this ship") for square in squares
        )
        return [rest.minus(rest.squares.keys() - piece) for piece in rest.pieces]

    def problems(self) -> list[Problem]:
        """The broken building rules, each with `.rule` and `.reason`."""
        if len(self.pieces) < 2:
            return list(self.tile_problems)
        pieces = sorted(self.pieces, key=lambda piece: CENTRE not in piece)
        return [*self.tile_problems, *[not_joined(min(piece)) for piece in pieces[1:]]]

    @cached_property
    def tile_problems(self) -> tuple[Problem, ...]:
        """The problems of single tiles and of single joins."""
        found: list[Problem] = []
        hull, tiles, joins = self.hull, self._tiles, self._joins
        for square, tile in tiles.items():
            found += own_problems(hull, tiles, square, tile)
            for side in (RIGHT, REAR):
                beside = BESIDE[square][side]
                unjoined = beside in tiles and (square, beside) not in joins
                if unjoined and (problem := bad_join(square, tile, side, tiles[beside])):
                    found.append(problem)
        return tuple(found)

    @cached_property
    def exposed(self) -> tuple[tuple[str, int], ...]:
        """GT-EXPOSED-1: the square and side of each connector that faces no tile."""
        squares = self._tiles
        return tuple(
            [
                (square, side)
                for square, tile in squares.items()
                for side in tile.connectors
                if BESIDE[square][side] not in squares
            ]
        )

    @property
    def exposed_connectors(self) -> int:
        return len(self.exposed)

    @cached_property
    def _working(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, tuple[str, ...]] = {}
        dead = self.hull.dead_column
        for square, tile in self._tiles.items():
            if not dead or COLUMN[square] != dead:
                for part in tile.parts:
                    found[part] = (*found[part], square) if part in found else (square,)
        return found

    def working(self, part: str) -> Sequence[str]:
        """The squares that work as this part, such as "hold"."""
        return self._working.get(part, ())

    def joined(self, square: str, part: str) -> list[str]:
        """The tiles joined to this one that work as that part."""
        working = self._working.get(part)
        return self.joins(square, working) if working else []

    def supports(self, square: str, colour: str) -> bool:
        """GT-CREW-2: whether an alien of this colour can live here."""
        return (
            square in self.working("cabin")
            and self._tiles[square].kind != "start-cabin"
            and bool(self.joined(square, f"{colour}-life-support"))
        )

    @cached_property
    def unwired(self) -> tuple[str, ...]:
        """The tiles that are not joined to any component of the type they are meant for."""
        tiles, unwired = self._tiles, []
        for square, tile in tiles.items():
            if partners := KINDS[tile.kind].wired_to:
                for other in self.joins(square):
                    if not partners.isdisjoint(tiles[other].parts):
                        break
                else:
                    unwired.append(square)
        return tuple(unwired)

    @_cached_by_drive
    def mounts(self, drive: Drive) -> Mapping[str, Mount]:
        """GT-POWER-1 and GT-POWER-2: the cannons or engines that can count."""
        found, ahead = {}, self.hull.ahead
        for size, part in ((1, drive), (2, f"double-{drive}")):
            for square in self.working(part):
                forward = self._tiles[square].turn == ahead
                if forward or drive == "cannon":
                    found[square] = Mount(2 * size if forward else size, forward, size == 2)
        return MappingProxyType(found)

    @_cached_by_drive
    def powerable(self, drive: Drive) -> tuple[str, ...]:
        """GT-POWER-3: the doubles, and any other tiles that a battery can power for this strength."""
        squares = [square for square, mount in self.mounts(drive).items() if mount.double]
        for part, working in self._working.items():
            if KINDS[part].drive == drive:
                squares += working
        return tuple(squares)

    @_cached_by_drive
    def plans(self, drive: Drive) -> tuple[Plan, ...]:
        """The strongest way to spend at most 0, 1, 2... batteries, up to all that can be of use."""
        mounts = self.mounts(drive)
        boosters = [square for square in self.powerable(drive) if square not in mounts]
        return best_plans(mounts, boosted_plans(self.joins, mounts, boosters))

    def charged(self, batteries: int) -> dict[str, int]:
        """That many batteries by square, filling the components in order, as far as there is room."""
        left, held = _checked_count(batteries), {}
        for square in self.working("battery"):
            held[square] = min(left, self._tiles[square].capacity)
            left -= held[square]
        return held

    def in_flight(self, batteries: int | None = None) -> State[Any]:
        """A state in which this ship flies alone, fully crewed, with at most that many batteries."""
        charge = "full" if batteries is None else self.charged(batteries)
        player = {"ship": self.texts(), "reversed": self.hull.reversed, "humans": "full", "batteries": charge}
        position = {"board": self.hull.name, "phase": "flight", "players": [player, {"flying": False}]}
        return load("galaxy-trucker").position(position | {"options": {"may_give_up": True}})

    def as_state(self) -> State[Any]:
        """What a ship stands for where the explorer expects a state."""
        return self.in_flight()

    def _strength(self, drive: Drive, batteries: int) -> Fraction:
        plans = self.plans(drive)
        return Fraction(plans[min(_checked_count(batteries), len(plans) - 1)].halves, 2)

    def cannon_strength(self, batteries: int = 0) -> Fraction:
        """The best strength for at most that many batteries, boosters included."""
        return self._strength("cannon", batteries)

    def engine_strength(self, batteries: int = 0) -> Fraction:
        """The best strength for at most that many batteries, boosters included."""
        return self._strength("engine", batteries)

    def shields(self, side: int) -> list[str]:
        return [square for square in self.working("shield") if side in self._tiles[square].covers]

    def in_range(self, square: str, side: int, line: int) -> bool:
        """GT-HIT-3: from ahead a meteor must be in a gun's own line; otherwise the next line will do."""
        return abs(line_of(square, side) - line) <= (side != self.hull.ahead)

    def guns(self, part: str, side: int, line: int) -> list[str]:
        """The cannons or double cannons that can shoot a large meteor."""
        return [
            square
            for square in self.working(part)
            if self._tiles[square].turn == side and self.in_range(square, side, line)
        ]

    def impact(self, force: Force, side: int, line: int) -> Impact:
        square = next(filter(self._tiles.__contains__, PATHS[side, line]), "")
        if not square:
            return MISS
        if force == "large" and self.guns("cannon", side, line):
            return Impact("shot", square)
        return Impact(self.withstands(force, side, square), square)

    def withstands(self, force: Force, side: int, square: str) -> Fate:
        edge = self._tiles[square].sides[side]
        if edge == PLATED:
            return "plating"
        return "bounce" if force == "small" and edge not in CONNECTORS else "threat"

    def risk(self, hit: str) -> Fraction:
        """The exact odds that a hit such as "small front" destroys a tile if no battery is spent."""
        force, name = read_hit(hit)
        aims = (self.hull.aim(SIDES.index(name), roll) for roll in TWO_DICE)
        bad = sum(
            any(self.impact(force, side, line).fate == "threat" for line in lines) for side, lines in aims
        )
        return Fraction(bad, len(TWO_DICE))


def ship_for(hull: Hull, squares: Mapping[str, Tile]) -> Ship:
    """The ship with this layout. Recent layouts are shared, with all that has been worked out about them."""
    return _shared(hull, tuple(squares), tuple(squares.values()))


@lru_cache(maxsize=512)
def _shared(hull: Hull, squares: tuple[str, ...], tiles: tuple[Tile, ...]) -> Ship:
    return Ship(hull, dict(zip(squares, tiles, strict=True)))
