"""A second, slow implementation of a ship that shares no code with the engine, and random ships to try it on.

A ship here is {(row, column): (kind, sides, facing)}; facing 0 to 3 is where a barrel points, or the way
opposite to an exhaust.
"""

from fractions import Fraction
from itertools import combinations, product

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
WORDS = ["front", "right", "rear", "left"]
CANNONS, ENGINES = ("cannon", "double-cannon", "cannon-engine"), ("engine", "double-engine", "cannon-engine")
BOARD_II = {
    (5 + down, 4 + right)
    for down, row in enumerate(["..#.#..", ".#####.", "#######", "#######", "###.###"])
    for right, sign in enumerate(row)
    if sign == "#"
}


def random_ship(rng, kinds, signs="00123333P", size=None):
    ship = {(7, 7): ("start-cabin", "3333", 0)}
    size = size or rng.randint(2, 22)
    while len(ship) < size:
        square = beside(rng.choice(sorted(ship)), rng.randrange(4))
        if square not in ship and 4 <= square[0] <= 9 and 4 <= square[1] <= 10:
            kind = rng.choice(kinds)
            facing = rng.choice([0, 0, 0, 1, 2, 3]) if kind in CANNONS + ENGINES else 0
            ship[square] = (kind, "".join(rng.choices(signs, k=4)), facing)
    return ship


def key(square):
    return "{},{}".format(*square)


def texts(ship):
    def facing(kind, way):
        return "" if not way else WORDS[way] if kind in CANNONS else WORDS[(way + 2) % 4]

    return {key(square): f"{kind} {sides} {facing(kind, way)}" for square, (kind, sides, way) in ship.items()}


def beside(square, side):
    return square[0] + STEPS[side][0], square[1] + STEPS[side][1]


def meetings(ship):
    """Each pair of tiles that touch, from both ends, with the two sides that meet."""
    for square, side in product(ship, range(4)):
        if (other := beside(square, side)) in ship:
            yield square, other, ship[square][1][side] + ship[other][1][(side + 2) % 4]


def joins(ship):
    return {(a, b) for a, b, pair in meetings(ship) if pair in ("11", "22", "33", "13", "31", "23", "32")}


def reach(start, among, links):
    found = {start}
    while more := {b for a, b in links if a in found and b in among} - found:
        found |= more
    return frozenset(found)


def pieces(ship):
    links = joins(ship)
    return {reach(square, ship, links) for square in ship}


def exposed(ship):
    return sum(
        ship[square][1][side] in "123" and beside(square, side) not in ship
        for square, side in product(ship, range(4))
    )


def broken_rules(ship):
    links, rules = joins(ship), set()
    if not ship.keys() <= BOARD_II:
        rules.add("GT-BUILD-3")
    if any((a, b) not in links and set(pair) - {"0", "P"} for a, b, pair in meetings(ship)):
        rules.add("GT-BUILD-4")
    if len(pieces(ship)) > 1:
        rules.add("GT-BUILD-5")
    for square, (kind, _sides, facing) in ship.items():
        if kind in ENGINES and (facing or beside(square, 2) in ship):
            rules.add("GT-BUILD-6")
        if kind in CANNONS and beside(square, facing) in ship:
            rules.add("GT-BUILD-7")
    return rules


def risk(ship, force, side):
    axis, bad = 1 - side % 2, 0
    for first, second in product(range(1, 7), repeat=2):
        line = sorted(square for square in ship if square[axis] == first + second)
        if not line:
            continue
        edge = ship[line[0] if side in (0, 3) else line[-1]][1][side]
        shot = any(
            kind in ("cannon", "cannon-engine")
            and facing == side
            and abs(square[axis] - first - second) <= (side != 0)
            for square, (kind, _sides, facing) in ship.items()
        )
        bad += not (edge == "P" or (force == "small" and edge == "0") or (force == "large" and shot))
    return Fraction(bad, 36)


def strengths(ship, drive, most):
    """The best strength for at most 0 to `most` batteries, by trying everything."""
    links = joins(ship)
    kin = CANNONS if drive == "cannon" else ENGINES
    unit = {
        square: Fraction(1, 2 if facing else 1)
        for square, (kind, _sides, facing) in ship.items()
        if kind in kin and (drive == "cannon" or not facing)
    }
    doubles = [square for square in unit if ship[square][0].startswith("double")]
    boosters = [square for square in ship if ship[square][0] == f"{drive}-booster"]
    sets = {
        booster: [
            set(some)
            for count in range(4)
            for some in combinations(unit, count)
            if len(reach(booster, some, links)) == count + 1
        ]
        for booster in boosters
    }
    best = [Fraction(0)]
    for cost in range(most + 1):
        best.append(best[-1])
        for paid in combinations(doubles + boosters, cost):
            active = {square for square in unit if square in paid or square not in doubles}
            plain = sum(unit[square] * (1 + (square in doubles)) for square in active)
            choices = [
                [some for some in sets[booster] if some <= active] for booster in boosters if booster in paid
            ]
            for chosen in product(*choices):
                boosted = [square for some in chosen for square in some]
                if len(boosted) == len(set(boosted)):
                    best[-1] = max(best[-1], plain + sum(unit[square] for square in boosted))
    return best[1:]
