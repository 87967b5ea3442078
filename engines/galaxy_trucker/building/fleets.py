"""GT-FREE-1: ready-made ships, and free building. One drawn lot decides all that is random in either."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Move, Outcome, Pick
from engines.galaxy_trucker.building.builder import build_ship
from engines.galaxy_trucker.building.heap import without_tiles
from engines.galaxy_trucker.building.launch import EndBuilding
from engines.galaxy_trucker.building.turns import NextBuildingTurn
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Bench, Result, Table, Yard

FLEETS = 12
LOTS = tuple(range(1, FLEETS + 1))
SHARE = 70
"""The most tiles that one ship is built from."""


def _seeded_pick(lot: int) -> Pick:
    """A fixed series of picks for each lot, by Knuth's linear congruence."""
    value = lot

    def pick(choices: int) -> int:
        nonlocal value
        value = (value * 6364136223846793005 + 1442695040888963407) % 2**64
        return (value >> 33) % choices

    return pick


def _shuffled(tiles: Sequence[Tile], pick: Pick) -> list[Tile]:
    return sorted(tiles, key=lambda _tile: pick(2**30))


def _turn_over(yard: Yard, pick: Pick) -> Yard:
    """Settle which tiles were removed, and lay the others face up."""
    unseen = _shuffled(yard.unseen, pick)
    tiles = sorted((*yard.heap, *unseen[yard.removed :]))
    return Yard(face_up=tuple(tiles), unseen=tuple(sorted(unseen[: yard.removed])), removed=yard.removed)


@lru_cache(maxsize=512)
def _fleet(hulls: tuple[Hull, ...], yard: Yard, lot: int) -> tuple[tuple[Ship, ...], Yard]:
    pick = _seeded_pick(lot)
    yard = _turn_over(yard, pick)
    tiles = yard.face_up
    ships = []
    for number, hull in enumerate(hulls):
        share = min(len(tiles) * 5 // 4 // (len(hulls) - number), SHARE)
        ships.append(build_ship(hull, _shuffled(tiles, pick)[:share], pick, tries=2))
        tiles = without_tiles(tiles, ships[-1].squares.values())
    return tuple(ships), yard


class DrawFleet(Chance[Table], frozen=True, tag="draw-fleet"):
    """A fleet's ships are built one after another from one heap, and some are better than others.

    So each further twelve lots pass the same fleets on by one seat, and every seat is as likely to get any ship.
    """

    verb = "fleet"
    passed_round: bool = False
    """False in positions that were stored when a fleet always began at the first seat."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt("GT-FREE-1", "Draw a lot for the tiles that the ships are built from.")

    def lots(self, table: Table) -> Sequence[int]:
        shifts = len(table.players) if self.passed_round and table.options.ships == "ready" else 1
        return tuple(range(1, FLEETS * shifts + 1))

    def play(self, table: Table, move: Move) -> Result:
        (lot,) = move.args
        if table.options.ships == "free":
            event = Event("GT-FREE-1", "All the tiles lie face up, and there is no timer.")
            return Outcome(
                replace(table, yard=_turn_over(table.yard, _seeded_pick(lot))),
                (event,),
                (NextBuildingTurn(0),),
            )
        (shift, fleet), count = divmod(lot - 1, FLEETS), len(table.players)
        seats = [(shift + number) % count for number in range(count)]
        ships, yard = _fleet(tuple([table.players[seat].ship.hull for seat in seats]), table.yard, fleet + 1)
        for number, seat in enumerate(seats):
            bench = Bench(place=(number + fleet) % count + 1)
            table = table.with_player(seat, ship=ships[number], bench=bench)
        event = Event("GT-FREE-1", "The builder makes a ship for everyone.")
        return Outcome(replace(table, yard=yard), (event,), (EndBuilding(),))
