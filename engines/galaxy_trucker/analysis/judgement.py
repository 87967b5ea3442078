"""A rule of thumb for how well a player stands, in credits."""

from engines.galaxy_trucker.building.builder import ship_worth
from engines.galaxy_trucker.flight.rewards import flight_earnings, totals
from engines.galaxy_trucker.table import Player, Table

HORIZON = 8
"""With this many cards to go, what a ship carries has its full use."""
HELD_TILE = 0.5
SAFE_CREW = 4
"""With fewer humans, one lost fight can end the flight."""


def _prospects(table: Table, player: Player) -> float:
    """What the ship, its crew and its place on the track may still bring."""
    if table.phase == "building":
        return ship_worth(player.ship) + HELD_TILE * bool(player.bench.held) - player.bench.place
    if table.phase == "over" or not player.flying:
        return 0
    if table.phase == "flight" and not player.humans and not player.sleepers:
        return -table.route.finish[0]
    supplies = 0.5 * player.charge + 0.5 * min(player.crew, 8) + 0.2 * player.crew + 1.5 * len(player.aliens)
    supplies -= 2 * max(SAFE_CREW - sum(player.humans.values()), 0)
    to_go = min(len(table.deck) / HORIZON, 1)
    return to_go * (0.5 * ship_worth(player.ship) + supplies) + 0.45 * min(len(table.deck), 3) / 3 * player.at


def worth(table: Table, seat: int) -> float:
    standings = [
        player.credits + player.prizes + total + _prospects(table, player)
        for total, player in zip(totals(flight_earnings(table)), table.players, strict=True)
    ]
    return standings.pop(seat) - max(standings)
