"""The ways in which pieces move, as the `motions` of an event."""

from functools import lru_cache

from engines.core.phrases import Motion
from engines.galaxy_trucker import places
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.ship.squares import OPPOSITE, line_of

Motions = tuple[Motion, ...]


@lru_cache(maxsize=1024)
def onto_ship(piece: str, seat: int, square: str, face: object = None) -> Motions:
    """A piece comes aboard from beside the ship."""
    return (Motion(piece, (places.player(seat), places.square(seat, square)), seat, face),)


@lru_cache(maxsize=1024)
def off_ship(piece: str, seat: int, square: str, face: object = None) -> Motions:
    return (Motion(piece, (places.square(seat, square), places.player(seat)), seat, face),)


def _projectile(force: Force, start: str, end: str) -> Motion:
    return Motion("meteor" if force in ("small", "large") else "shot", (start, end), face=force)


@lru_cache(maxsize=1024)
def hitting(seat: int, force: Force, side: int, squares: tuple[str, ...]) -> Motions:
    """A meteor or a shot comes down the line of each of these tiles, as far as the tile."""
    return tuple(
        [
            _projectile(force, places.edge(seat, side, line_of(at, side)), places.square(seat, at))
            for at in squares
        ]
    )


@lru_cache(maxsize=1024)
def missing(seat: int, force: Force, side: int, lines: tuple[int, ...]) -> Motions:
    """A meteor or a shot crosses the whole board along each of these lines."""
    return tuple(
        [
            _projectile(force, places.edge(seat, side, line), places.edge(seat, OPPOSITE[side], line))
            for line in lines
        ]
    )


@lru_cache(maxsize=1024)
def flying(seat: int, start: int, end: int, spaces: int) -> Motions:
    """A rocket passes every space from one day of the flight to another, on a track of so many spaces."""
    step = 1 if end > start else -1
    return (
        Motion("rocket", tuple(places.space(day % spaces) for day in range(start, end + step, step)), seat),
    )
