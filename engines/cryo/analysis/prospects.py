"""What the caves hold out to a seat, as numbers for the learned evaluation. Nothing here is a rule of the game."""

from collections import defaultdict
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from engines.core.table import put
from engines.cryo.caves.launch import fare
from engines.cryo.caves.survey import survey_of
from engines.cryo.components.box import CryoBox
from engines.cryo.components.goods import ENERGY, NANITE, Stock, amounts, shortfall, topped_up
from engines.cryo.scoring import majority_of
from engines.cryo.table import Cavern, Table

USUAL_LOAD, TARGETS = 3, 4
MARGINS = {-2: "far behind", -1: "one behind", 0: "level", 1: "one ahead", 2: "two ahead", 3: "far ahead"}
FADING = 0.6
"""What is left of a prospect for each icon that it lacks."""
NO_VEHICLE = 2
"""A missing vehicle counts as so many icons."""


class Target(NamedTuple):
    swing: float
    cost: str
    energy: int


@lru_cache(maxsize=4096)
def holdings(caverns: tuple[Cavern, ...], seat: int) -> dict[str, float]:
    """How many caverns a seat is in, and their first values by its margin of pods there."""
    features = defaultdict[str, float](float)
    for cavern in caverns:
        if own := cavern.pods[seat]:
            margin = own - max(put(cavern.pods, seat, 0))
            features["caverns"] += 1
            features[MARGINS[min(max(margin, -2), 3)]] += cavern.points[0]
    return features


@lru_cache(maxsize=4096)
def _targets(box: CryoBox, caverns: tuple[Cavern, ...], seat: int, load: int) -> list[Target]:
    """The face-up caverns in which so many more pods would add most to the seat's lead."""
    caves, targets = survey_of(box, caverns), []
    for cavern in caverns:
        if cavern.face_up and (tunnel := caves.cheapest_tunnel(cavern.name)):
            pods = put(cavern.pods, seat, cavern.pods[seat] + load)
            after, before = (majority_of(box, each, cavern.points) for each in (pods, cavern.pods))
            change = list(map(int.__sub__, after, before))
            swing = load + change.pop(seat) - fmean(change)
            targets.append(Target(swing, cavern.cost, caves.routes[tunnel].energy))
    return sorted(targets, reverse=True)[:TARGETS]


@lru_cache(maxsize=16384)
def _lacking(cost: str, stock: Stock) -> int:
    return sum(amounts(shortfall(cost, stock)))


@lru_cache(maxsize=16384)
def _scrap_stocks(
    box: CryoBox, hand: tuple[str, ...], slots: tuple[str, ...], stock: Stock
) -> frozenset[Stock]:
    faces = [*(box.cards[name].scrap for name in hand), *filter(None, slots)]
    return frozenset(
        [stock, *(topped_up(stock, side, box.limits)[0] for face in faces for side in face.split("/"))]
    )


def stocks_by_scrapping(table: Table, seat: int) -> frozenset[Stock]:
    """What a seat has, and what it would have after each scrap."""
    player = table.players[seat]
    return _scrap_stocks(table.box, player.hand, player.slots, player.stock)


def launching(table: Table, seat: int, vehicle: str, load: int) -> dict[str, float]:
    """The swing of the best launch that is paid for, of the best that nearly is, of the best at any price, and of
    the best that is paid for after a scrap."""
    player, now, soon, scrapping = table.players[seat], 0.0, 0.0, 0.0
    targets = _targets(table.box, table.caverns, seat, load or USUAL_LOAD)
    for swing, cost, route in targets:
        if swing <= now or (not vehicle and swing * FADING**NO_VEHICLE <= soon):
            break
        energy = fare(table, seat, vehicle, route)[0]
        lack = _lacking(cost, player.stock) + max(energy - player.stock[ENERGY], 0)
        lack += NO_VEHICLE * (not vehicle) + max((load or USUAL_LOAD) - player.pods, 0)
        now, soon = max(now, swing * (not lack)), max(soon, swing * FADING**lack)
        if load and not scrapping:
            paid = (
                each[ENERGY] >= energy and not _lacking(cost, each)
                for each in stocks_by_scrapping(table, seat)
            )
            scrapping = swing * any(paid)
    return {
        "launch now": now,
        "launch soon": soon,
        "launch at any price": targets[0].swing if targets else 0,
        "launch after a scrap": scrapping,
    }


@lru_cache(maxsize=1024)
def _prize(box: CryoBox, caverns: tuple[Cavern, ...]) -> float:
    """The mean first value of the best size of cavern that can be scouted."""
    sizes = {box.caverns[name].size for name in survey_of(box, caverns).frontier}
    values = ([tile.first for tile in box.cavern_tiles.values() if tile.size == size] for size in sizes)
    return max(map(fmean, filter(None, values)), default=0)


def scouting(table: Table, seat: int) -> dict[str, float]:
    """The prize if scouting is paid for, if it nearly is, if it is paid for twice, and if it is after a scrap."""
    player, prize = table.players[seat], _prize(table.box, table.caverns)
    needs = (player.pods, player.stock[NANITE], player.stock[ENERGY])
    scrapping = player.pods > 0 and any(
        each[NANITE] and each[ENERGY] for each in stocks_by_scrapping(table, seat)
    )
    return {
        "scout now": prize * all(needs),
        "scout soon": prize * FADING ** needs.count(0),
        "scout twice": prize * (min(needs) > 1),
        "scout after a scrap": prize * scrapping,
    }
