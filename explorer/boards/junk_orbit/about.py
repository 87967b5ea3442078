"""What each thing on the board is and does, and the legend."""

from engines.core.game import Game
from engines.junk_orbit.components import Tile
from engines.junk_orbit.table import Table
from explorer.boards.board import About, Look, Sign
from explorer.boards.drawing import DIM, INK, LIT, Drawing, polar
from explorer.boards.junk_orbit import art
from explorer.boards.scene import Spot


def _tile(game: Game[Table], tile: Tile, more: str) -> About:
    flies = game.rules["JO-MOVE-1"].as_changed(f"It flies exactly {tile.value}, and the ship recoils as far.")
    if not tile.destination:
        return About(f"A starter. {flies} It never scores. {more}".strip(), "JO-REMOTE-2")
    city = game.name("city", tile.destination)
    return About(
        f"Junk for {city}. {flies} Delivered there, it scores {tile.value}. {more}".strip(), "JO-TILE-1"
    )


def about(look: Look[Table], spot: Spot) -> About | None:
    table, game, label = look.state.table, look.state.game, spot.label
    match spot.name.split(":"):
        case "cargo", seat, number:
            return _tile(game, table.players[int(seat)].cargo[int(number)], "")
        case "junk", city, number:
            more = game.rules["JO-PICKUP-1"].as_changed("A ship that stops here picks it up.")
            return _tile(game, table.junk[city][int(number)], more)
        case "delivered", _, _:
            text = f"Delivered: {label}. It scores its value, unless it is dropped after a hit."
            return About(game.rules["JO-HIT-1"].as_changed(text), "JO-SCORE-1")
        case ("deliveries", _) | ("face-down", _, _):
            return About(f"{label}. They lie face down, and score their values at the end.", "JO-SCORE-1")
        case "city", city if city in table.orbits.transfer_points:
            return About(f"{label} Junk and ships may switch orbits here.", "JO-ORBIT-1")
        case "city", _:
            return About(f"{label} A ship that stops here picks up all the junk.", "JO-PICKUP-1")
        case "ship", _:
            return About(
                f"{label}. It moves only by recoil, and a rival's junk that stops here hits it.", "JO-MOVE-1"
            )
        case "player", _:
            return About(f"{label} One of these is launched each turn.", "JO-LAUNCH-1")
        case "stack", _:
            return About(f"{label} It refills cities. When it cannot, the last round begins.", "JO-END-1")
    return None


def _row_of_cities(start: int, junk: int, ship: int) -> Drawing:
    """Five cities in a row, with a flight above them and a recoil below."""
    row = Drawing().line([(-80, 0), (80, 0)], DIM, 1.5)
    for city in range(-2, 3):
        row.circle(40 * city, 0, 5, DIM)
    for end, y, colour in ((junk, -17, LIT), (ship, 21, INK)):
        way = 1 if end > start else -1
        for count, city in enumerate(range(start, end, way), 1):
            row.arrow([(40 * city + 14 * way, y), (40 * city + 38 * way, y)], colour, 1.5)
            row.text(40 * city + 22 * way, y + (9 if y > 0 else -9), str(count), 11, colour)
    return row.put(art.rocket(0, ""), 40 * start, 0)


def _slingshot() -> Drawing:
    eight = Drawing()
    for x, board, turns in ((-30, "moon", range(200, 351, 15)), (30, "mars", range(170, 19, -15))):
        eight.circle(x, 0, 30, "", DIM, 1).put(art.planet(board, False), x, 0, 0.16)
        eight.arrow([polar(x, 0, 30, turn) for turn in turns], LIT, 2)
    return eight.circle(0, 0, 5, "", INK, 2)


def legend(game: Game[Table]) -> list[Sign]:
    box = game.new().table.box

    def tile(value: int, city: str) -> Drawing:
        return Drawing().put(art.cargo_tile(box, Tile(value, city)), -art.TILE_W / 2, -art.TILE_H / 2)

    return [
        Sign("Junk: its value and its destination", tile(4, "tharsis"), 72, 46, ("JO-TILE-1", "JO-REMOTE-1")),
        Sign("Junk lying in a city", art.chip(box, Tile(4, "tharsis")), 50, 28, ("JO-PICKUP-1", "JO-REST-1")),
        Sign("A starter", tile(1, ""), 72, 46, ("JO-REMOTE-2",)),
        Sign("A ship", art.rocket(1, "P"), 36, 36, ("JO-HIT-1", "JO-MOVE-2")),
        Sign("A city", art.name_plate(box, "kepler", False), 96, 32, ("JO-DIRECT-1",)),
        Sign("A transfer point", art.name_plate(box, "olympus", True), 100, 36, ("JO-ORBIT-1",)),
        Sign(
            "A 2 flies right, and the ship goes left",
            _row_of_cities(0, 2, -2),
            190,
            80,
            ("JO-MOVE-1", "JO-LAUNCH-2"),
        ),
        Sign("Switching orbits", _slingshot(), 140, 76, ("JO-ORBIT-2",)),
    ]
