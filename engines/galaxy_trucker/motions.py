"""The ways in which pieces move, as the `motions` of an event."""

from collections.abc import Iterable

from engines.core.phrases import Motion
from engines.galaxy_trucker import places
from engines.galaxy_trucker.cards import Force
from engines.galaxy_trucker.ship.squares import OPPOSITE, line_of

Motions = tuple[Motion, ...]


def onto_ship(piece: str, seat: int, square: str, face: object = None, count: int = 1) -> Motions:
    """A piece comes aboard from beside the ship."""
    return (Motion(piece, (places.player(seat), places.square(seat, square)), seat, face, count),)


def off_ship(piece: str, seat: int, square: str, face: object = None) -> Motions:
    return (Motion(piece, (places.square(seat, square), places.player(seat)), seat, face),)


def _projectile(force: Force, start: str, end: str) -> Motion:
    return Motion("meteor" if force in ("small", "large") else "shot", (start, end), face=force)


def hitting(seat: int, force: Force, side: int, squares: Iterable[str]) -> Motions:
    """A meteor or a shot comes down the line of each of these tiles, as far as the tile."""
    return tuple(
        [
            _projectile(force, places.edge(seat, side, line_of(at, side)), places.square(seat, at))
            for at in squares
        ]
    )


def missing(seat: int, force: Force, side: int, lines: Iterable[int]) -> Motions:
    """A meteor or a shot crosses the whole board along each of these lines."""
    return tuple(
        [
            _projectile(force, places.edge(seat, side, line), places.edge(seat, OPPOSITE[side], line))
            for line in lines
        ]
    )
