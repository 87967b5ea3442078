"""What the chosen parts of the expansion add to the set-up."""

from functools import lru_cache

from engines.core.phrases import Event
from engines.galaxy_trucker.box import Box
from engines.galaxy_trucker.keep_on_trucking.aliens import CyanAliens
from engines.galaxy_trucker.keep_on_trucking.technology.catapults import Catapults
from engines.galaxy_trucker.keep_on_trucking.technology.stasis import Stasis
from engines.galaxy_trucker.keep_on_trucking.technology.wiring import Wiring
from engines.galaxy_trucker.keep_on_trucking.titles import Symmetry
from engines.galaxy_trucker.modifiers import Twist
from engines.galaxy_trucker.options import Options
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Table, Yard


def tiles_in_play(box: Box, options: Options) -> tuple[Tile, ...]:
    return _mixed(box, options.has("tiles"), options.has("aliens"))


@lru_cache(maxsize=16)
def _mixed(box: Box, tiles: bool, aliens: bool) -> tuple[Tile, ...]:
    new = (tile for tile in box.new_tiles if tiles or (aliens and tile.kind == "cyan-life-support"))
    return tuple(sorted((*box.tiles, *new)))


def thinned(box: Box, options: Options) -> tuple[Yard, tuple[Event, ...]]:
    """KOT-TILES-1. Nobody knows which tiles were removed, so that is settled only as tiles are turned over."""
    if not options.has("tiles"):
        return Yard(), ()
    tiles = tiles_in_play(box, options)
    removed = len(tiles) // options.players
    event = Event("KOT-TILES-1", "Of the {0} tiles, {1} are removed unseen.", (len(tiles), removed))
    return Yard(unseen=tiles, removed=removed), (event,)


def standing_twists(table: Table, seat: int) -> tuple[Twist, ...]:
    """The twists that come of the options and of the titles that a seat holds."""
    options, rulings = table.options, table.box.rulings
    held = {title.name: title.gold for title in table.titles if title.holder == seat}
    wired = options.has("tiles") if rulings["unjoined-fall-off"] == "everyone" else held.get("contraptionist")
    even = held.get("aesthete") if rulings["aesthete-crew"] == "gold" else "aesthete" in held
    wanted = {
        Catapults(): options.has("tiles"),
        Stasis(): options.has("tiles"),
        CyanAliens(): options.has("aliens"),
        Wiring(): wired,
        Symmetry(): even,
    }
    launched = table.phase in ("flight", "over")
    return tuple(
        twist for twist, applies in wanted.items() if applies and not (launched and twist.until_launch)
    )
