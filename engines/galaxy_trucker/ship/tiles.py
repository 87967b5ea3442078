"""Component tiles: their kinds, their sides and their text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache, partial
from typing import Any

from msgspec import Struct

from engines.core.errors import BadInput, quoted
from engines.core.input.forms import one_of, tidy
from engines.core.language import N_
from engines.galaxy_trucker.ship.power import Drive
from engines.galaxy_trucker.ship.squares import REAR, SIDES

SMOOTH, SINGLE, DOUBLE, UNIVERSAL, PLATED = "0123P"
CONNECTORS = SINGLE + DOUBLE + UNIVERSAL
JOINING = frozenset(a + b for a in CONNECTORS for b in CONNECTORS if a == b or UNIVERSAL in (a, b))
"""GT-BUILD-4: the pairs of sides that join."""
CANNONS = frozenset({"cannon", "double-cannon"})
ENGINES = frozenset({"engine", "double-engine"})
CABINS = frozenset({"cabin"})
MAX_CAPACITY = 4


class Kind(Struct, frozen=True):
    """A kind of tile."""

    title: str
    rule: str
    parts: tuple[str, ...]
    """What it works as. A combined component has two parts (KOT-COMBINED-1)."""
    capacity: int = 0
    """What it holds unless its text says otherwise."""
    wired_to: frozenset[str] = frozenset()
    """The parts of which it needs one joined to it."""
    covers: tuple[int, ...] = ()
    """The sides that it protects or fires to, when it is not turned."""
    beds: int = 0
    """The sleepers that it holds."""
    uses_batteries: bool = False
    drive: Drive | None = None
    """The strength that it boosts."""
    other_name: str = ""


BASE_KINDS = {
    "start-cabin": Kind(N_("starting cabin"), "GT-CREW-1", ("cabin",)),
    "cabin": Kind(N_("cabin"), "GT-CREW-1", ("cabin",)),
    "cannon": Kind(N_("cannon"), "GT-POWER-2", ("cannon",), other_name="single-cannon"),
    "double-cannon": Kind(N_("double cannon"), "GT-POWER-2", ("double-cannon",), uses_batteries=True),
    "engine": Kind(N_("engine"), "GT-POWER-1", ("engine",), other_name="single-engine"),
    "double-engine": Kind(N_("double engine"), "GT-POWER-1", ("double-engine",), uses_batteries=True),
    "battery": Kind(N_("battery"), "GT-POWER-3", ("battery",), 2),
    "hold": Kind(N_("cargo hold"), "GT-GOODS-1", ("hold",), 2),
    "special-hold": Kind(N_("special hold"), "GT-GOODS-1", ("hold",), 1, other_name="special-cargo-hold"),
    "shield": Kind(N_("shield"), "GT-HIT-2", ("shield",), covers=(0, 1), uses_batteries=True),
    "structure": Kind(N_("structural module"), "GT-BUILD-4", ("structure",)),
    "brown-life-support": Kind(
        N_("brown life support"), "GT-CREW-2", ("brown-life-support",), wired_to=CABINS
    ),
    "purple-life-support": Kind(
        N_("purple life support"), "GT-CREW-2", ("purple-life-support",), wired_to=CABINS
    ),
}


def _wired(name: str, title: str, rule: str, to: Iterable[str], **more: Any) -> dict[str, Kind]:
    return {name: Kind(title, rule, (name,), wired_to=frozenset(to), **more)}


_booster = partial(_wired, uses_batteries=True)
KINDS: Mapping[str, Kind] = {
    **BASE_KINDS,
    "cannon-engine": Kind(N_("cannon-engine"), "KOT-COMBINED-1", ("cannon", "engine")),
    "battery-hold": Kind(N_("battery-hold"), "KOT-COMBINED-1", ("battery", "hold"), 1),
    "battery-shield": Kind(N_("battery-shield"), "KOT-COMBINED-1", ("battery", "shield"), 1, covers=(0, 1)),
    "cabin-hold": Kind(N_("cabin-hold"), "KOT-COMBINED-1", ("cabin", "hold"), 1),
    **_booster("cannon-booster", N_("cannon booster"), "KOT-BOOST-2", CANNONS, drive="cannon"),
    **_booster("engine-booster", N_("engine booster"), "KOT-BOOST-3", ENGINES, drive="engine"),
    **_booster("shield-booster", N_("shield booster"), "KOT-BOOST-4", {"shield"}),
    **_wired("reactor-furnace", N_("reactor furnace"), "KOT-FURNACE-1", {"battery"}, other_name="furnace"),
    **_wired("catapult", N_("catapult"), "KOT-CATAPULT-2", {"hold"}, covers=(0, 1, 3)),
    **_wired("stasis-chamber", N_("stasis chamber"), "KOT-STASIS-1", CABINS, beds=4, other_name="stasis"),
    **_wired("cyan-life-support", N_("cyan life support"), "KOT-CYAN-1", CABINS),
}
"""The expansion's kinds are here too, since a tile can be read without a game."""
_OTHER_FACINGS = {"forward": "front", "back": "rear", "backward": "rear"}


def _kind_named(word: str) -> str:
    """By its name, its title, its other name, or its two parts in either order."""
    for name, kind in KINDS.items():
        parts = "-".join(reversed(kind.parts)) if len(kind.parts) > 1 else name
        if re.sub("[ _+]", "-", word) in (kind.title.replace(" ", "-"), kind.other_name, parts):
            return name
    return one_of(word, KINDS, "kind of tile")


def _has_facing(kind: str) -> bool:
    return bool(KINDS[kind].covers or (CANNONS | ENGINES).intersection(KINDS[kind].parts))


class Tile(Struct, frozen=True, order=True, cache_hash=True, dict=True):
    """A tile as it lies. Unturned, a barrel points to the front, an exhaust to the rear, a catapult's middle
    arrow to the front, and a shield covers front and right."""

    kind: str
    sides: str
    turn: int = 0
    capacity: int = 0

    @staticmethod
    def parse(text: object) -> Tile:
        """From its kind, its sides as placed, then its facing or capacity: "double-cannon 0100 left"."""
        if not isinstance(text, str) or len(text) > 100:
            raise BadInput(f"expected a tile such as 'cannon 0010', got {quoted(text)}.")
        return _parse(tidy(text))

    def __str__(self) -> str:
        words = [self.kind, self.sides]
        if self.turn:
            words.append(SIDES[(self.turn + _rest_facing(self.kind)) % 4])
        if self.capacity:
            words.append(str(self.capacity))
        return " ".join(words)

    def __repr__(self) -> str:
        return f"<{self}>"

    @cached_property
    def parts(self) -> frozenset[str]:
        return frozenset(KINDS[self.kind].parts)

    @cached_property
    def barrel(self) -> int | None:
        return self.turn if self.parts & CANNONS else None

    @cached_property
    def exhaust(self) -> int | None:
        return (self.turn + REAR) % 4 if self.parts & ENGINES else None

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """The sides that a shield protects, or that a catapult fires to."""
        return tuple((self.turn + each) % 4 for each in KINDS[self.kind].covers)

    @cached_property
    def connectors(self) -> tuple[int, ...]:
        return tuple(side for side in range(4) if self.sides[side] in CONNECTORS)

    @cached_property
    def rotations(self) -> tuple[Tile, ...]:
        """The tile after 0, 1, 2 and 3 quarter turns clockwise."""
        return tuple(
            _tile(
                self.kind,
                self.sides[4 - turns :] + self.sides[: 4 - turns],
                (self.turn + turns) % 4 if _has_facing(self.kind) else 0,
                self.capacity,
            )
            for turns in range(4)
        )

    @cached_property
    def pattern(self) -> Tile:
        """The same for every rotation of one tile."""
        return min(self.rotations)


_tile = lru_cache(maxsize=4096)(Tile)


def _rest_facing(kind: str) -> int:
    """An engine's facing is that of its exhaust."""
    return REAR if kind in ENGINES else 0


@lru_cache(maxsize=4096)
def _parse(text: str) -> Tile:
    found = re.fullmatch(r"(.+?) ([0-3p]{4})(?: (.+))?", text)
    if not found:
        raise BadInput(
            f"{quoted(text)} is not a tile. Write its kind, then four sides from 0, 1, 2, 3 and P."
        )
    kind = _kind_named(found[1])
    words = re.findall(r"[^ ,+/-]+", found[3] or "")
    words = [_OTHER_FACINGS.get(word, word) for word in words]
    numbers = [word for word in words if word.isdigit()]
    capacity = KINDS[kind].capacity
    if numbers:
        if not capacity or len(numbers) > 1 or re.search(r"-\d", text):
            raise BadInput(f"{quoted(text)}: only a battery or a hold has a capacity, and only one.")
        capacity = one_of(numbers[0], range(1, MAX_CAPACITY + 1), "capacity")
    facings = {SIDES.index(one_of(word, SIDES, "facing")) for word in words if not word.isdigit()}
    return _tile(kind, found[2].upper(), _turn(kind, facings, text), capacity)


def _turn(kind: str, facings: set[int], text: str) -> int:
    if not facings:
        return 0
    if not _has_facing(kind):
        raise BadInput(f"{quoted(text)}: this kind of tile has no facing.")
    for side in facings:
        if facings == {side} or ("shield" in KINDS[kind].parts and facings == {side, (side + 1) % 4}):
            return (side - _rest_facing(kind)) % 4
    raise BadInput(f"{quoted(text)}: give one facing, or for a shield two neighbouring sides.")


START_CABIN = Tile.parse("start-cabin 3333")
