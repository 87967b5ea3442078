"""The builder, which makes good, legal ships by itself. It fills the most hemmed-in square next, with the tile that rates best."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from engines.core.steps import Pick
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import BESIDE, CENTRE, COLUMN, FRONT, OPPOSITE, REAR
from engines.galaxy_trucker.ship.tiles import CANNONS, CONNECTORS, ENGINES, JOINING, KINDS, START_CABIN, Tile

MOUTH = "M"
_SIGNS = "0123P" + MOUTH
_WANTED = {
    "cannon": (3.6, 6), "double-cannon": (3.8, 3), "engine": (4.6, 5), "double-engine": (4.8, 2.5),
    "cabin": (4.0, 6), "battery": (5.0, 4), "hold": (4.2, 5.5), "shield": (4.0, 2), "structure": (0.2, 9),
}  # fmt: skip
"""What the first of each part is worth, and how many a ship of 30 squares wants."""
_GADGET = (3.4, 1)


@lru_cache(maxsize=4096)
def _outline(tile: Tile) -> tuple[int, tuple[int, ...]]:
    """A number for each side that says which side it is and what is on it, and a bit for each number."""
    signs = [MOUTH if side in (tile.barrel, tile.exhaust) else tile.sides[side] for side in range(4)]
    marks = tuple(side * len(_SIGNS) + _SIGNS.index(sign) for side, sign in enumerate(signs))
    return sum(1 << mark for mark in marks), marks


class OpenSquare:
    """An open square, with what suits each of its sides."""

    def __init__(self, hull: Hull, squares: Mapping[str, Tile], square: str) -> None:
        self.dead = COLUMN[square] == hull.dead_column
        self.scale = len(hull.squares) / 30
        self.counts = Counter(part for tile in squares.values() for part in tile.parts)
        self.covered = {side for tile in squares.values() if "shield" in tile.parts for side in tile.covers}
        self.special = any(tile.kind == "special-hold" for tile in squares.values())
        self.neighbours = [squares.get(beside) for beside in BESIDE[square]]
        self.banned = self.joining = 0
        self.points: list[float] = []
        for side, beside in enumerate(BESIDE[square]):
            other = self.neighbours[side]
            if other:
                self._face(side, other)
            elif beside in hull.squares and not _in_a_mouth(squares, beside):
                self.points += (-0.7, 0.5, 0.5, 0.9, -0.7, -4.5)
            else:
                self.points += (0.0, -1.3, -1.3, -1.3, 0.7, 0.0)

    def _face(self, side: int, other: Tile) -> None:
        theirs = other.sides[OPPOSITE[side]]
        blocked = OPPOSITE[side] in (other.barrel, other.exhaust)
        for sign in _SIGNS:
            bit = 1 << len(self.points)
            self.points.append(0.0)
            if blocked or sign == MOUTH:
                self.banned |= bit
            elif sign + theirs in JOINING:
                self.joining |= bit
            elif sign in CONNECTORS or theirs in CONNECTORS:
                self.banned |= bit

    def fitting(self, tiles: Iterable[tuple[int, Tile]]) -> list[Tile]:
        banned, joining = self.banned, self.joining
        return [tile for bits, tile in tiles if not bits & banned and bits & joining]

    def rate(self, tile: Tile) -> float:
        """How much a tile that fits would add here."""
        points = self.points
        front, right, rear, left = _outline(tile)[1]
        rating = points[front] + points[right] + points[rear] + points[left]
        if (partners := KINDS[tile.kind].wired_to) and not self._wired(tile, partners):
            return rating - 9
        if self.dead:
            return rating + (tile.kind == "structure")
        for part in sorted(tile.parts):  # A sum of floats depends on its order, and a set has none.
            first, wanted = _WANTED.get(part, _GADGET)
            rating += first * max(1 - self.counts[part] / (wanted * self.scale), -0.2)
        if tile.barrel is not None:
            rating += 2.4 if tile.barrel == FRONT else -0.4
        elif tile.exhaust is not None:
            rating += 2.0 if tile.exhaust == REAR else -2
        elif "shield" in tile.parts:
            rating -= 1.5 * len(self.covered.intersection(tile.covers))
        elif tile.kind == "special-hold" and not self.special:
            rating += 1.2
        elif tile.kind == "cabin" and self._wired(tile, frozenset({"cabin"})):
            rating -= 0.8
        return rating + 0.3 * tile.capacity

    def _wired(self, tile: Tile, partners: frozenset[str]) -> bool:
        return any(
            other
            and other.kind != "start-cabin"
            and other.parts & partners
            and tile.sides[side] in CONNECTORS
            for side, other in enumerate(self.neighbours)
        )


def _in_a_mouth(squares: Mapping[str, Tile], square: str) -> bool:
    for side, beside in enumerate(BESIDE[square]):
        if (other := squares.get(beside)) and OPPOSITE[side] in (other.barrel, other.exhaust):
            return True
    return False


@lru_cache(maxsize=1024)
def rotations_to_try(tile: Tile) -> tuple[tuple[int, Tile], ...]:
    """The different rotations that a builder would consider, each with its outline."""
    turned = dict.fromkeys(each for each in tile.rotations if each.exhaust in (None, REAR))
    return tuple((_outline(each)[0], each) for each in turned if not _mouth_connects(each))


def _mouth_connects(tile: Tile) -> bool:
    return tile.barrel in tile.connectors or tile.exhaust in tile.connectors


def _reached(squares: Mapping[str, Tile], square: str) -> list[str]:
    return [BESIDE[square][side] for side in squares[square].connectors]


@lru_cache(maxsize=64)
def open_squares(ship: Ship) -> dict[str, OpenSquare]:
    """The open squares that a connector leads to."""
    reached = {each for square in ship.squares for each in _reached(ship.squares, square)}
    return {
        each: OpenSquare(ship.hull, ship.squares, each)
        for each in sorted(reached & ship.hull.squares - {*ship.squares})
    }


def complete(ship: Ship, tiles: Sequence[Tile], pick: Pick = lambda n: 0) -> Ship:
    """Add to a ship from these tiles until nothing more is worth adding."""
    hull, squares = ship.hull, dict(ship.squares)
    left = Counter(tile.pattern for tile in tiles)
    supply = [way for tile in left for way in rotations_to_try(tile)]
    waiting = {each for square in squares for each in _reached(squares, square)}
    while waiting := (waiting & hull.squares) - squares.keys():
        square = max(
            sorted(waiting), key=lambda each: 4 * sum(map(squares.__contains__, BESIDE[each])) + pick(6)
        )
        waiting.remove(square)
        site = OpenSquare(hull, squares, square)
        rating, tile = max(
            [(site.rate(tile), tile) for tile in site.fitting(supply)], default=(-9, START_CABIN)
        )
        if rating > -5:
            squares[square] = tile
            waiting.update(_reached(squares, square))
            left[tile.pattern] -= 1
            if not left[tile.pattern]:
                supply = [way for way in supply if way[1].pattern != tile.pattern]
    return Ship(hull, squares)


@lru_cache(maxsize=4096)
def ship_worth(ship: Ship) -> float:
    """Roughly what a ship can earn, in credits."""
    tiles = ship.squares
    charge = sum(tiles[square].capacity for square in ship.working("battery"))
    room = sum(tiles[square].capacity for square in ship.working("hold"))
    total = 0.5 * len(tiles) - 0.45 * len(ship.exposed) - 1.5 * len(ship.unwired)
    total += 0.35 * min(charge, 10) + 0.7 * min(room, 11) + 0.9 * min(len(ship.working("cabin")), 7)
    total += 0.5 * len({side for square in ship.working("shield") for side in tiles[square].covers})
    for family, limit in ((CANNONS, 11), (ENGINES, 8)):
        sizes = (
            1 + (tile.kind.startswith("double") and charge > 0)
            for tile in tiles.values()
            if tile.parts & family
        )
        strength = sum(sizes)
        total += 0.7 * min(strength, limit) + 2 * (strength > 0)
    return total


def build_ship(hull: Hull, tiles: Sequence[Tile], pick: Pick, tries: int = 12) -> Ship:
    """The best of several ships built from these tiles. `pick(n)` is the caller's luck, from 0 to n - 1."""
    start = Ship(hull, {CENTRE: START_CABIN})
    return max((complete(start, tiles, pick) for _try in range(tries)), key=ship_worth)
