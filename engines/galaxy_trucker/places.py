"""The names of the places that moves are made at and that pieces travel between. The board uses the same."""

from collections.abc import Iterable

from engines.galaxy_trucker.ship.squares import SIDES

HEAP, HAND, TIMER, CARD = "heap", "hand", "timer", "card"


def square(seat: int, at: str) -> str:
    return f"square:{seat}:{at}"


def squares(seat: int, ats: Iterable[str]) -> tuple[str, ...]:
    return tuple([square(seat, at) for at in ats])


def edge(seat: int, side: int, line: int) -> str:
    """Where a column or a row meets that side of a ship's board."""
    return f"edge:{seat}:{SIDES[side]}:{line}"


def player(seat: int) -> str:
    """Beside a ship, where what it loses goes."""
    return f"player:{seat}"


def space(number: int) -> str:
    """A space of the flight track, from 0."""
    return f"space:{number}"


def row(number: int) -> str:
    """A planet or another row of the card in play, from 1."""
    return f"row:{number}"


def face_up(tile: object) -> str:
    return f"face-up:{tile}"


def aside(number: int) -> str:
    return f"aside:{number}"


def pile(number: int) -> str:
    return f"pile:{number}"
