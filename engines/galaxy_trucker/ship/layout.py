"""A ship's layout, and everything that follows from the layout alone. Each answer is worked out once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import filterfalse
from typing import Any, Literal

import networkx as nx
from msgspec import Struct

from engines.core.catalogue import load
from engines.core.display import svg
from engines.core.errors import BadInput, quoted
from engines.core.input.forms import inside, one_of
from engines.core.state import State
from engines.galaxy_trucker.cards import Force, read_hit
from engines.galaxy_trucker.keep_on_trucking.technology.boosters import Mount, Plan, best_plans
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.problems import Flaw, adrift, bad_join, own_flaws
from engines.galaxy_trucker.ship.squares import (
    BESIDE,
    CENTRE,
    COLUMN,
    OPPOSITE,
    PATHS,
    REAR,
    RIGHT,
    SIDES,
    TWO_DICE,
    line_of,
    read_square,
)
from engines.galaxy_trucker.ship.tiles import CONNECTORS, JOINING, KINDS, PLATED, Tile

Drive = Literal["cannon", "engine"]
Fate = Literal["miss", "plating", "bounce", "shot", "threat"]


class Impact(Struct, frozen=True, gc=False):
    """What a hit does along one line if nothing is paid to stop it."""

    fate: Fate
    square: str = ""


MISS = Impact("miss")


def _counted(batteries: int) -> int:
    if type(batteries) is not int or batteries < 0:
        raise BadInput(f"batteries: expected a whole number from 0, got {quoted(batteries)}.")
    return batteries


class Ship:
    """Tiles on a board, keyed by "row,column". A ship never changes."""

    def __init__(self, hull: Hull, squares: Mapping[str, Tile]) -> None:
        self.hull = hull
        self.squares: Mapping[str, Tile] = dict(sorted(squares.items()))
        self._plans: dict[Drive, tuple[Plan, ...]] = {}
        self._powerable: dict[Drive, list[str]] = {}
        self._mounts: dict[Drive, dict[str, Mount]] = {}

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
        return isinstance(other, Ship) and self.squares == other.squares and self.hull == other.hull

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.hull, *self.squares.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Ship, (self.hull, self.squares)

    def __repr__(self) -> str:
        return f"<Ship {self.hull.name}: {len(self.squares)} tiles>"

    def _repr_svg_(self) -> str | None:
        return svg(self)

    @cached_property
    def joins(self) -> dict[str, tuple[str, ...]]:
        """The tiles that each tile is joined to."""
        return {square: self._joins_of(square) for square in self.squares}

    def _joins_of(self, square: str) -> tuple[str, ...]:
        squares, sides = self.squares, self.squares[square].sides
        return tuple(
            beside
            for side, beside in enumerate(BESIDE[square])
            if beside in squares and sides[side] + squares[beside].sides[OPPOSITE[side]] in JOINING
        )

    @cached_property
    def graph(self) -> nx.Graph[str]:
        """The squares, with an edge for each join."""
        graph = self._new_graph()
        nx.freeze(graph)
        return graph

    def _new_graph(self) -> nx.Graph[str]:
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self.squares)
        graph.add_edges_from([(a, b) for a, others in self.joins.items() for b in others if a < b])
        return graph

    @cached_property
    def pieces(self) -> tuple[frozenset[str], ...]:
        """The squares of each piece that holds together, the largest first."""
        found = map(frozenset, nx.connected_components(self._new_graph()))
        return tuple(sorted(found, key=lambda piece: (-len(piece), min(piece))))

    @cached_property
    def weak_points(self) -> frozenset[str]:
        """The tiles whose loss would split the ship."""
        return frozenset(nx.articulation_points(self.graph))

    def plus(self, square: str, tile: Tile) -> Ship:
        """With this tile added, or in place of the one that is there."""
        ship = Ship(self.hull, {**self.squares, square: tile})
        near = [at for at in (square, *BESIDE[square]) if at in ship.squares]
        ship.joins = dict(sorted({**self.joins, **{at: ship._joins_of(at) for at in near}}.items()))
        return ship

    def minus(self, gone: Iterable[str]) -> Ship:
        """All that is left, in one piece or not. It inherits what taking tiles away cannot have changed."""
        gone, rest = set(gone), Ship(self.hull, {})
        rest.squares = squares = dict(self.squares)
        rest.joins = joins = dict(self.joins)
        rest._working = working = dict(self._working)
        stumps: set[str] = set()
        for square in gone:
            stumps.update(joins.pop(square))
            for part in squares.pop(square).parts:
                working[part] = [other for other in working.get(part, ()) if other != square]
        stumps -= gone
        for square in stumps:
            joins[square] = tuple(filterfalse(gone.__contains__, joins[square]))
        for drive, mounts in self._mounts.items():
            if gone.isdisjoint(mounts):
                rest._mounts[drive] = mounts
        if not self.bad_tiles:
            rest.bad_tiles = ()
        if not self.unwired:
            rest.unwired = rest._unwired_among(sorted(stumps))
        if not stumps:
            rest.pieces = tuple([piece for piece in self.pieces if not piece <= gone])
        elif len(self.pieces) == 1 and _still_joined(joins, stumps):
            rest.pieces = (self.pieces[0] - gone,)
        return rest

    def without(self, *squares: str) -> list[Ship]:
        """The pieces that remain, the largest first."""
        rest = self.minus(
            one_of(read_square(square), self.squares, "square of this ship") for square in squares
        )
        return [rest.minus(rest.squares.keys() - piece) for piece in rest.pieces]

    def problems(self) -> list[Flaw]:
        """The broken building rules, each with `.rule` and `.reason`."""
        return list(self.flaws)

    @cached_property
    def flaws(self) -> tuple[Flaw, ...]:
        if len(self.pieces) < 2:
            return self.bad_tiles
        pieces = sorted(self.pieces, key=lambda piece: CENTRE not in piece)
        return self.bad_tiles + tuple(adrift(min(piece)) for piece in pieces[1:])

    @cached_property
    def bad_tiles(self) -> tuple[Flaw, ...]:
        found: list[Flaw] = []
        for square, tile in self.squares.items():
            found += own_flaws(self.hull, self.squares, square, tile)
            for side in (RIGHT, REAR):
                other = self.squares.get(BESIDE[square][side])
                if other and (flaw := bad_join(square, tile, side, other)):
                    found.append(flaw)
        return tuple(found)

    @cached_property
    def exposed(self) -> tuple[tuple[str, int], ...]:
        """GT-EXPOSED-1: the square and side of each connector that faces no tile."""
        squares = self.squares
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
    def _working(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        dead = self.hull.dead_column
        for square, tile in self.squares.items():
            if not dead or COLUMN[square] != dead:
                for part in tile.parts:
                    found.setdefault(part, []).append(square)
        return found

    def working(self, part: str) -> Sequence[str]:
        """The squares that work as this part, such as "hold"."""
        return self._working.get(part, ())

    def joined(self, square: str, part: str) -> list[str]:
        """The tiles joined to this one that work as that part."""
        working = self.working(part)
        return [other for other in self.joins[square] if other in working] if working else []

    def supports(self, square: str, colour: str) -> bool:
        """GT-CREW-2: whether an alien of this colour can live here."""
        return (
            square in self.working("cabin")
            and self.squares[square].kind != "start-cabin"
            and not set(self.working(f"{colour}-life-support")).isdisjoint(self.joins[square])
        )

    @cached_property
    def unwired(self) -> tuple[str, ...]:
        """The tiles that are not joined to any component of the type they are meant for."""
        return self._unwired_among(self.squares)

    def _unwired_among(self, squares: Iterable[str]) -> tuple[str, ...]:
        tiles = self.squares
        return tuple(
            [
                square
                for square in squares
                if (partners := KINDS[tiles[square].kind].wired_to)
                and not [other for other in self.joins[square] if partners & tiles[other].parts]
            ]
        )

    def mounts(self, drive: Drive) -> dict[str, Mount]:
        """GT-POWER-1 and GT-POWER-2: the cannons or engines that can count."""
        if drive not in self._mounts:
            found = self._mounts[drive] = {}
            for size, part in ((1, drive), (2, f"double-{drive}")):
                for square in self.working(part):
                    forward = self.squares[square].turn == self.hull.ahead
                    if forward or drive == "cannon":
                        halves = 2 if forward else 1
                        found[square] = Mount(size * halves, halves, size == 2)
        return self._mounts[drive]

    def powerable(self, drive: Drive) -> list[str]:
        """GT-POWER-3: the doubles and boosters that a battery can switch on."""
        if drive not in self._powerable:
            doubles = [square for square, mount in self.mounts(drive).items() if mount.double]
            self._powerable[drive] = [*doubles, *self.working(f"{drive}-booster")]
        return self._powerable[drive]

    def plans(self, drive: Drive) -> tuple[Plan, ...]:
        """The strongest way to spend at most 0, 1, 2... batteries, up to all that can be of use."""
        if drive not in self._plans:
            self._plans[drive] = best_plans(self.joins, self.mounts(drive), self.working(f"{drive}-booster"))
        return self._plans[drive]

    def charged(self, batteries: int) -> dict[str, int]:
        """That many batteries by square, filling the components in order, as far as there is room."""
        left, held = _counted(batteries), {}
        for square in self.working("battery"):
            held[square] = min(left, self.squares[square].capacity)
            left -= held[square]
        return held

    def in_flight(self, batteries: int | None = None) -> State[Any]:
        """A state in which this ship flies alone, fully crewed, with at most that many batteries."""
        charge = "full" if batteries is None else self.charged(batteries)
        player = {"ship": self.texts(), "reversed": self.hull.reversed, "humans": "full", "batteries": charge}
        position = {"board": self.hull.name, "phase": "flight", "players": [player, {"flying": False}]}
        return load("galaxy-trucker").position(position | {"options": {"may_give_up": True}})

    def _strength(self, drive: Drive, batteries: int) -> Fraction:
        plans = self.plans(drive)
        return Fraction(plans[min(_counted(batteries), len(plans) - 1)].halves, 2)

    def cannon_strength(self, batteries: int = 0) -> Fraction:
        """The best strength for at most that many batteries, boosters included."""
        return self._strength("cannon", batteries)

    def engine_strength(self, batteries: int = 0) -> Fraction:
        """The best strength for at most that many batteries, boosters included."""
        return self._strength("engine", batteries)

    def shields(self, side: int) -> list[str]:
        return [square for square in self.working("shield") if side in self.squares[square].covers]

    def in_range(self, square: str, side: int, line: int) -> bool:
        """GT-HIT-3: from ahead a meteor must be in a gun's own line; otherwise the next line will do."""
        return abs(line_of(square, side) - line) <= (side != self.hull.ahead)

    def guns(self, part: str, side: int, line: int) -> list[str]:
        """The cannons or double cannons that can shoot a large meteor."""
        return [
            square
            for square in self.working(part)
            if self.squares[square].turn == side and self.in_range(square, side, line)
        ]

    def impact(self, force: Force, side: int, line: int) -> Impact:
        square = next(filter(self.squares.__contains__, PATHS[side, line]), "")
        if not square:
            return MISS
        if force == "large" and self.guns("cannon", side, line):
            return Impact("shot", square)
        return Impact(self.withstands(force, side, square), square)

    def withstands(self, force: Force, side: int, square: str) -> Fate:
        edge = self.squares[square].sides[side]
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


def _still_joined(joins: Mapping[str, Sequence[str]], stumps: set[str]) -> bool:
    """Whether the tiles around a gap still reach each other. They mostly do, within a few steps."""
    reached, sought = [min(stumps)], len(stumps)
    for square in reached:
        sought -= square in stumps
        if not sought:
            return True
        for other in joins[square]:
            if other not in reached:
                reached.append(other)
    return False
