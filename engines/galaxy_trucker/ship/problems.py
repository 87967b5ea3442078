"""Building problems: the building rules, as checks on one tile and its neighbours."""

from collections.abc import Iterator, Mapping

from engines.core.language import N_, _
from engines.core.phrases import Refusal, TemplateFormatter
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.squares import BESIDE, FRONT, OPPOSITE, REAR, SIDE_WORDS
from engines.galaxy_trucker.ship.tiles import CONNECTORS, JOINING, PLATED, Tile

SIDE_NAMES = {
    "0": N_("a smooth side"),
    "1": N_("a single connector"),
    "2": N_("a double connector"),
    "3": N_("a universal connector"),
    "P": N_("plating"),
}
_FORMATTER = TemplateFormatter(lambda kind, value: str(value))


class Problem(Refusal, frozen=True, gc=False):
    """A broken building rule, at a square and, if it is about one edge, at that side of it."""

    square: str = ""
    side: int | None = None

    @property
    def reason(self) -> str:
        return _FORMATTER.vformat(_(self.says), self.args, {})


def problem_at(refusal: Refusal, square: str, side: int | None = None) -> Problem:
    return Problem(refusal.rule, refusal.says, refusal.args, refusal.also, square, side)


def own_problems(hull: Hull, squares: Mapping[str, Tile], square: str, tile: Tile) -> Iterator[Problem]:
    """What is wrong with where a tile lies and where it points."""
    if square not in hull.squares:
        yield problem_at(
            Refusal("GT-BUILD-3", "{0} is not a square of ship {1}.", (square, hull.name)), square
        )
    if tile.exhaust not in (None, REAR) and not (hull.two_way and tile.exhaust == FRONT):
        args = (square, SIDE_WORDS[tile.exhaust or FRONT])
        refusal = Refusal("GT-BUILD-6", "The exhaust at {0} points to the {1:word}, not to the rear.", args)
        yield problem_at(refusal, square, tile.exhaust)
    for side in (tile.exhaust, tile.barrel):
        if side is not None and BESIDE[square][side] in squares:
            yield problem_at(in_the_way(square, tile, side), square, side)


def in_the_way(square: str, tile: Tile, side: int) -> Refusal:
    args = (BESIDE[square][side], square)
    also = ("KOT-COMBINED-1",) if len(tile.parts) > 1 else ()
    if side == tile.exhaust:
        return Refusal("GT-BUILD-6", "No tile may lie at {0}, behind the engine at {1}.", args, also)
    return Refusal("GT-BUILD-7", "No tile may lie at {0}, in front of the barrel at {1}.", args, also)


def bad_join(square: str, tile: Tile, side: int, other: Tile) -> Problem | None:
    mine, theirs = tile.sides[side], other.sides[OPPOSITE[side]]
    if mine + theirs in JOINING or (mine not in CONNECTORS and theirs not in CONNECTORS):
        return None
    refusal = Refusal(
        "GT-BUILD-4",
        "At {0}, {1:word} cannot meet {2:word} at {3}.",
        (square, SIDE_NAMES[mine], SIDE_NAMES[theirs], BESIDE[square][side]),
        ("KOT-PLATING-1",) if PLATED in (mine, theirs) else (),
    )
    return problem_at(refusal, square, side)


def misplaced(hull: Hull, squares: Mapping[str, Tile], square: str) -> Problem | None:
    """GT-BUILD-3: why no tile at all can go here, not even by mistake."""
    if square not in hull.squares:
        refusal = Refusal("GT-BUILD-3", "{0} is not a square of ship {1}.", (square, hull.name))
    elif square in squares:
        refusal = Refusal("GT-BUILD-3", "There is already a tile at {0}.", (square,))
    elif squares and not any(other in squares for other in BESIDE[square]):
        refusal = Refusal("GT-BUILD-3", "{0} is not next to any tile of the ship.", (square,))
    else:
        return None
    return problem_at(refusal, square)


def misfits(hull: Hull, squares: Mapping[str, Tile], square: str, tile: Tile) -> Iterator[Problem]:
    """The rules that adding this tile on an open square would break."""
    yield from own_problems(hull, squares, square, tile)
    joined = not squares
    for side, beside in enumerate(BESIDE[square]):
        if other := squares.get(beside):
            if OPPOSITE[side] in (other.barrel, other.exhaust):
                yield problem_at(in_the_way(beside, other, OPPOSITE[side]), square, side)
            elif problem := bad_join(square, tile, side, other):
                yield problem
            joined = joined or tile.sides[side] + other.sides[OPPOSITE[side]] in JOINING
    if not joined:
        yield not_joined(square)


def not_joined(square: str) -> Problem:
    return problem_at(
        Refusal("GT-BUILD-5", "The tile at {0} is not joined to the rest of the ship.", (square,)), square
    )
