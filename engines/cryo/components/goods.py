"""Costs and benefits, written as they look: "tech+tech" is both icons, "crystal/tech" is either."""

from functools import lru_cache
from itertools import product

from engines.core.errors import BadInput, quoted
from engines.core.input.forms import one_of

ICONS = ("crystal", "organic", "tech", "nanite", "energy", "card")
TRACKS = ("crystals", "organics", "tech", "nanites", "energy")
NANITE, ENERGY, CARD = 3, 4, 5
NOTHING = "nothing"
MAX_ICONS = 16
_SPELLINGS = dict(zip(TRACKS, ICONS, strict=False)) | {icon: icon for icon in ICONS}

Stock = tuple[int, ...]
"""How much is on each of the TRACKS."""


@lru_cache(maxsize=4096)
def amounts(bundle: str) -> tuple[int, ...]:
    """How many of each of the ICONS stand side by side."""
    icons = [] if bundle == NOTHING else bundle.split("+")
    if len(icons) > MAX_ICONS or not set(icons) <= set(ICONS):
        raise BadInput(f"{quoted(bundle)} is not a set of icons.")
    return tuple(icons.count(icon) for icon in ICONS)


def bundle_of(counts: tuple[int, ...]) -> str:
    return "+".join(icon for icon, count in zip(ICONS, counts, strict=False) for _ in range(count)) or NOTHING


def read_face(text: str, where: str, *, icons: int = 2, plain: bool = False) -> str:
    """A typed face in its one spelling. A `plain` one offers no choice and shows no card."""
    sides = [side.split("+") for side in text.split("/")]
    if sum(map(len, sides)) > icons:
        raise BadInput(f"{where}: {quoted(text)} has more than {icons} icons.")
    spelt = ("+".join(_SPELLINGS[one_of(word, _SPELLINGS, "icon", where)] for word in side) for side in sides)
    face = "/".join(bundle_of(counts) for counts in sorted(set(map(amounts, spelt)), reverse=True))
    if plain and ("/" in face or "card" in face):
        raise BadInput(f"{where}: {quoted(text)} must be materials or energy joined by +.")
    return face


def times(icon: str, count: int) -> str:
    return "+".join([icon] * count) or NOTHING


@lru_cache(maxsize=4096)
def together(*faces: str) -> str:
    """The cost of paying all of these."""
    picks = product(*(face.split("/") for face in faces))
    sums = (tuple(map(sum, zip(*map(amounts, pick), strict=True))) for pick in picks)
    return "/".join(dict.fromkeys(map(bundle_of, sums)))


@lru_cache(maxsize=4096)
def _spendings(cost: str) -> dict[str, tuple[int, ...]]:
    """All that would settle a cost, those with fewest nanites first (CRYO-RES-2)."""
    found = set()
    for side in cost.split("/"):
        *basics, nanites, energy, cards = amounts(side)
        for paid in product(*(range(count + 1) for count in basics)):
            found.add((*paid, nanites + sum(basics) - sum(paid), energy, cards))
    return {
        bundle_of(counts): counts for counts in sorted(found, key=lambda counts: (counts[NANITE], counts))
    }


@lru_cache(maxsize=65536)
def ways_to_pay(cost: str, stock: Stock, cards: int = 0) -> tuple[str, ...]:
    crystals, organics, tech, nanites, energy = stock
    return tuple(
        bundle
        for bundle, (c, o, t, n, e, k) in _spendings(cost).items()
        if c <= crystals and o <= organics and t <= tech and n <= nanites and e <= energy and k <= cards
    )


@lru_cache(maxsize=16384)
def shortfall(cost: str, stock: Stock, cards: int = 0) -> str:
    """The least that must be gained before a cost can be paid."""
    lacks = (
        tuple(max(need - have, 0) for need, have in zip(counts, (*stock, cards), strict=True))
        for counts in _spendings(cost).values()
    )
    return bundle_of(min(lacks, key=lambda lack: (sum(lack), lack[NANITE])))


@lru_cache(maxsize=16384)
def without(stock: Stock, bundle: str) -> Stock:
    return tuple(have - spent for have, spent in zip(stock, amounts(bundle), strict=False))


@lru_cache(maxsize=16384)
def topped_up(stock: Stock, bundle: str, limits: Stock) -> tuple[Stock, str]:
    """The stock after a gain, and what was lost over the limits (CRYO-RES-4)."""
    wanted = [have + gained for have, gained in zip(stock, amounts(bundle), strict=False)]
    kept = tuple(map(min, wanted, limits))
    return kept, NOTHING if list(kept) == wanted else bundle_of(tuple(map(int.__sub__, wanted, kept)))


@lru_cache(maxsize=4096)
def track_places(seat: int, bundle: str) -> tuple[str, ...]:
    """The places of the tracks on which a seat gains or pays a bundle."""
    return tuple(
        f"stock:{seat}:{track}" for track, count in zip(TRACKS, amounts(bundle), strict=False) if count
    )
