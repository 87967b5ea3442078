"""Moves the cities of a small map apart until their names and their junk no longer overlap."""

from cmath import rect, tau
from collections.abc import Mapping, Sequence
from itertools import combinations

from explorer.boards.drawing import Point

CELL = 96, 58
"""What a city needs, with its ships and a row of junk."""
ROUNDS = 200


def _gap(a: complex, b: complex) -> float:
    """In cells, by a measure under which a city is a box with round corners."""
    return float(((a.real - b.real) ** 6 + (a.imag - b.imag) ** 6) ** (1 / 6)) or 1e-6


def _nearest_ellipse(ring: list[complex]) -> list[complex]:
    """As many points, evenly spread round the ellipse that fits these best."""
    turns = [rect(1, tau * n / len(ring)) for n in range(len(ring))]
    middle, one_way, other_way = (
        sum(point * turn**power for point, turn in zip(ring, turns, strict=True)) / len(ring)
        for power in (0, -1, 1)
    )
    return [middle + one_way * turn + other_way / turn for turn in turns]


def spread(
    places: Mapping[str, Point], rings: Mapping[str, Sequence[str]], corners: tuple[Point, Point]
) -> dict[str, Point]:
    """`places` has the cities and, by the names of `rings`, the planets. All keep between the `corners`.

    They grow slowly to their full size, so that none slips past another.
    """
    at = {name: complex(x / CELL[0], y / CELL[1]) for name, (x, y) in places.items()}
    (left, top), (right, bottom) = ((x / CELL[0], y / CELL[1]) for x, y in corners)
    sizes = {name: 0.5 if name not in rings else 0.45 if len(rings[name]) > 4 else 0.15 for name in at}
    pairs = [(a, b, sizes[a] + sizes[b]) for a, b in combinations(at, 2)]
    if all(_gap(at[a], at[b]) >= 0.9 * apart for a, b, apart in pairs):
        return dict(places)
    fill = min(max(((right - left + 1) * (bottom - top + 1) / len(at) / 1.25) ** 0.5, 1.04), 1.2)
    for done in range(ROUNDS):
        grown, easing = (
            fill * min(0.6 + done / ROUNDS, 1) if done < 0.85 * ROUNDS else 1,
            0.5 * max(1 - 1.25 * done / ROUNDS, 0),
        )
        if done % 10 == 0:
            near = [(a, b, apart) for a, b, apart in pairs if abs(at[a] - at[b]) < 2.5]
        for planet, ring in rings.items():
            ellipse = _nearest_ellipse([at[city] for city in ring])
            at[planet] += 0.4 * (sum(ellipse) / len(ring) - at[planet])
            for city, ideal in zip(ring, ellipse, strict=True):
                at[city] += easing * (ideal - at[city])
        for a, b, apart in near:
            if (gap := _gap(at[a], at[b])) < apart * grown:
                push = (at[a] - at[b]) * (apart * grown - gap) / gap / 2
                at[a], at[b] = at[a] + push, at[b] - push
        at = {
            name: complex(min(max(z.real, left), right), min(max(z.imag, top), bottom))
            for name, z in at.items()
        }
    return {name: (z.real * CELL[0], z.imag * CELL[1]) for name, z in at.items()}
