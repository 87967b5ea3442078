"""Junk Orbit's house rules. None is the publisher's."""

from engines.junk_orbit.components import PRINTED
from engines.junk_orbit.modifier import JunkOrbitRule
from engines.junk_orbit.table import Table


class CargoLimit(JunkOrbitRule, frozen=True):
    name, title = "cargo-limit", "Cargo limit"
    text = (
        "A ship never holds more than {value} tiles. If not all the junk fits, choose what to pick up: the rest "
        "stays in the city, which still gets its new tile. A full ship takes no tile from the deal or by a power."
    )
    printed, values, sets = PRINTED.cargo_limit, range(3, 21), "cargo_limit"
    changes = ("JO-PICKUP-1", "JO-REFILL-1", "JO-SETUP-5", "JO-SHIP-B2", "JO-SHIP-B4", "JO-SHIP-A5")


class StartingTiles(JunkOrbitRule, frozen=True):
    name, title = "starting-tiles", "Starting tiles from each stack"
    text = "Besides the three starters, you start with {value:#random tile} from each stack."
    printed, values, sets = PRINTED.starting_tiles, range(4), "starting_tiles"
    changes = ("JO-SETUP-5",)


class HitDrops(JunkOrbitRule, frozen=True):
    name, title = "hit-drops", "Tiles lost to a hit"
    text = "A ship that is hit drops {value:#tile}, or all that it can if it has fewer."
    printed, values, sets = PRINTED.hit_drops, range(4), "hit_drops"
    changes = ("JO-HIT-1", "JO-SHIP-B3")


class SafeDeliveries(JunkOrbitRule, frozen=True):
    name, title = "safe-deliveries", "Safe deliveries"
    text = "A ship that is hit drops only cargo. What is delivered stays delivered."
    sets = "safe_deliveries"
    changes = ("JO-HIT-1",)


class Thrusters(JunkOrbitRule, frozen=True):
    name, title = "thrusters", "Thrusters"
    text = "Your ship may recoil one city more or one fewer than the tile's value, but always at least one."
    changes = ("JO-MOVE-1", "JO-SHIP-A3")
    move_changes = (0, -1, 1)


class DeliveryBonus(JunkOrbitRule, frozen=True):
    name, title = "delivery-bonus", "Bonus for each delivery"
    text = "Each tile in your deliveries scores {value:#point} besides its value."
    printed, values = 0, range(6)
    changes = ("JO-SCORE-1", "JO-TILE-1")
    public_points = True

    def points(self, table: Table, seat: int) -> int:
        return int(self.value) * len(table.players[seat].delivered)


class CargoPenalty(JunkOrbitRule, frozen=True):
    name, title = "cargo-penalty", "Penalty for cargo"
    text = "At the end, each tile in your cargo costs you {value:#point}, starters too."
    printed, values = 0, range(4)
    changes = ("JO-SCORE-1", "JO-REMOTE-2")
    public_points = True

    def points(self, table: Table, seat: int) -> int:
        return -int(self.value) * len(table.players[seat].cargo)


class ShortGame(JunkOrbitRule, frozen=True):
    name, title = "short-game", "Tiles left unused in a stack"
    text = "For refilling a city, a stack counts as empty once it is down to {value:#tile}."
    printed, values, sets = PRINTED.unused_tiles, range(11), "unused_tiles"
    changes = ("JO-END-1", "JO-RULING-9")


HOUSE_RULES = (
    CargoLimit,
    StartingTiles,
    HitDrops,
    SafeDeliveries,
    Thrusters,
    DeliveryBonus,
    CargoPenalty,
    ShortGame,
)
