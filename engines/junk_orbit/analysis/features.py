"""What the learned evaluation sees of Junk Orbit."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from engines.core.judge import FeatureGroup, Features, Judge
from engines.core.language import N_, _
from engines.core.phrases import Phrase
from engines.core.state import State
from engines.junk_orbit.components import Tile
from engines.junk_orbit.modifier import Modifiers
from engines.junk_orbit.orbits import HEADINGS, Orbits
from engines.junk_orbit.table import Table, Tiles
from engines.junk_orbit.turn.launch import Launch, Stop, landings
from engines.junk_orbit.turn.move import Deliver, MoveShip, recoils
from engines.junk_orbit.turn.pick_up import PickUp

TALL_STACK = 16


class Reach(NamedTuple):
    """What a ship can do in one turn."""

    takes: dict[str, int]
    """The points that it delivers on its way to each city."""
    targets: frozenset[str] = frozenset()


def _due(cargo: Tiles) -> dict[str, int]:
    due: dict[str, int] = {}
    for tile in cargo:
        due[tile.destination] = due.get(tile.destination, 0) + tile.value
    return due


@lru_cache(maxsize=4096)
def _reach(orbits: Orbits, at: str, cargo: Tiles, modifiers: Modifiers, launched: Tile | None) -> Reach:
    due, takes, targets = _due(cargo), dict[str, int](), set[str]()
    for tile in (launched,) if launched else cargo:
        stops = landings(orbits, at, tile.value, modifiers)
        targets.update(stops)
        home = stops.get(tile.destination)
        remote = recoils(orbits, at, tile.value, home.headings, modifiers) if home else ()
        for city in recoils(orbits, at, tile.value, HEADINGS, modifiers):
            take = due.get(city, 0) + tile.value * ((city in remote) - (city == tile.destination))
            if take >= takes.get(city, 0):
                takes[city] = take
    return Reach(takes, frozenset(targets))


def _reach_now(table: Table, seat: int, step: object) -> Reach:
    """What is left of it in a turn that is under way."""
    ship = table.players[seat]
    if isinstance(step, Launch | Stop):
        launched = step.tile if isinstance(step, Stop) else None
        return _reach(table.orbits, ship.at, ship.cargo, table.modifiers(seat), launched)
    due = _due(ship.cargo)
    cities = step.recoils(table) if isinstance(step, MoveShip) else (ship.at,)
    return Reach({city: due.get(city, 0) for city in cities})


def _reach_features(table: Table, seat: int, reach: Reach) -> dict[str, float]:
    best = second = haul = 0
    both, junk = 0.0, table.junk
    for city, take in reach.takes.items():
        lying = sum([tile.value for tile in junk[city]])
        if take > second:
            best, second = max(best, take), min(best, take)
        haul, both = max(haul, lying), max(both, take + lying / 2)
    return {
        "best delivery": best,
        "second delivery": second,
        "best pick-up": haul,
        "best delivery with pick-up": both,
        "root of cities in reach": sqrt(len(reach.takes)),
        "can hit": any(ship.at in reach.targets for other, ship in enumerate(table.players) if other != seat),
    }


@lru_cache(maxsize=4096)
def _cargo_features(cargo: Tiles) -> dict[str, float]:
    due = _due(cargo)
    due.pop("", None)
    return {
        "cargo value": sum(due.values()),
        "root of cargo value": sqrt(sum(due.values())),
        "most for one city": max(due.values(), default=0),
        "tiles": len(cargo),
        "tiles up to 2": min(len(cargo), 2),
        "tiles up to 4": min(len(cargo), 4),
        "starting tiles": sum([not tile.destination for tile in cargo]),
        "different values": len({tile.value for tile in cargo}),
        "cheapest tile": min([tile.value if tile.destination else 0 for tile in cargo], default=4),
    }


class JunkJudge(Judge[Table]):
    groups = (
        FeatureGroup("JO-PICKUP-1", N_("It leaves {0:seat} with cargo worth {1:#point}, not {2}."),
                     ("cargo value", "root of cargo value", "most for one city")),
        FeatureGroup("JO-LAUNCH-1", N_("It leaves {0:seat} with {1:#tile} to choose from, not {2}."),
                     ("tiles", "tiles up to 2", "tiles up to 4", "starting tiles", "different values", "cheapest tile")),
        FeatureGroup("JO-DIRECT-1", N_("It leaves {0:seat} able to deliver {1:#point} next turn, not {2}."),
                     ("best delivery", "second delivery", "best delivery with pick-up")),
    )  # fmt: skip
    set_ups = tuple({"players": players} for players in (2, 2, 3, 2, 4, 2, 5))

    def features(self, state: State[Table]) -> Features:
        table, pending, count = state.table, state.pending, state.players
        step = next((each for each in pending if isinstance(each, Launch | Stop | MoveShip | Deliver)), None)
        under_way = any(isinstance(each, PickUp) for each in pending)
        first = table.turn if under_way or len(pending) > 3 else (table.turn + 1) % count
        playing = count if table.ended_by is None else (table.ended_by - first) % count
        seats: list[dict[str, float]] = [{"points": score} for score in state.scores()]
        for seat, (ship, own) in enumerate(zip(table.players, seats, strict=True)):
            if not pending or (seat - first) % count >= playing:
                continue
            if seat == first and under_way:
                reach = _reach_now(table, seat, step)
            else:
                reach = _reach(table.orbits, ship.at, ship.cargo, table.modifiers(seat), None)
            in_reach = _reach_features(table, seat, reach)
            own |= {"plays again": 1, **_cargo_features(ship.cargo), **in_reach}
            if seat == first:
                own |= {"moves next": 1, **{f"{name} now": value for name, value in in_reach.items()}}
        left = max(min(map(len, table.stacks)) - table.box.values.unused_tiles, 0)
        lowest = left + 1 if table.ended_by is None else 0
        return Features("play", sqrt(min(lowest / TALL_STACK, 1)), seats)

    def contrast(self, better: State[Table], worse: State[Table], seat: int) -> Phrase | None:
        kept, lost = better.table.players[seat].delivered, worse.table.players[seat].delivered
        missed = [tile for tile in dict.fromkeys(kept) if kept.count(tile) > lost.count(tile)]
        gap = better.scores()[seat] - worse.scores()[seat]
        if missed and gap > 0:
            says = N_("It delivers {0:tile+}, and so scores {1:#point} more.")
            there = all(tile.destination == better.table.players[seat].at for tile in missed)
            return Phrase("JO-DIRECT-1" if there else "JO-REMOTE-1", says, (missed, gap))
        if worse.table.ended_by == seat and better.table.ended_by is None:
            return Phrase(
                "JO-END-1", N_("It does not start the last round, so {0:seat} plays again."), (seat,)
            )
        return None

    def unmeasured(self, table: Table) -> Sequence[str]:
        kinds = {
            _("the ship powers"): any(ship.modifier.name for ship in table.players),
            _("the Night sides"): table.night,
        }
        return [kind for kind, in_play in kinds.items() if in_play]
