"""Everything in the expansion, and what its chosen parts add to the set-up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from engines.core.input.forms import one_of
from engines.core.phrases import Event
from engines.galaxy_trucker.box import BoardRow, Box
from engines.galaxy_trucker.expansion import Expansion
from engines.galaxy_trucker.keep_on_trucking.adventures import ADVENTURE_VERBS, NEW_ADVENTURES
from engines.galaxy_trucker.keep_on_trucking.aliens import ABILITIES, CyanAliens
from engines.galaxy_trucker.keep_on_trucking.compass import RollCompass
from engines.galaxy_trucker.keep_on_trucking.habits import HABITS
from engines.galaxy_trucker.keep_on_trucking.options import OptionsWithRoads
from engines.galaxy_trucker.keep_on_trucking.rough_roads.dealing import (
    ROAD_NAMES,
    ROADS,
    check_roads,
    deal_roads,
    road_named,
)
from engines.galaxy_trucker.keep_on_trucking.ships import new_hull
from engines.galaxy_trucker.keep_on_trucking.technology.boosters import Boosters
from engines.galaxy_trucker.keep_on_trucking.technology.catapults import Catapults
from engines.galaxy_trucker.keep_on_trucking.technology.furnaces import Furnaces
from engines.galaxy_trucker.keep_on_trucking.technology.stasis import Stasis
from engines.galaxy_trucker.keep_on_trucking.technology.wiring import Wiring
from engines.galaxy_trucker.keep_on_trucking.titles import TITLES, Symmetry, titles_to_draw
from engines.galaxy_trucker.modifier import Modifier, Technology
from engines.galaxy_trucker.options import Options
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Steps, Table, Yard

TECHNOLOGIES: tuple[Technology, ...] = (Boosters(), Furnaces(), Catapults(), Stasis())
MODIFIERS = (*TECHNOLOGIES, Wiring(), CyanAliens(), *ABILITIES.values(), Symmetry(), *ROADS.values())


@lru_cache(maxsize=16)
def _mixed(box: Box, tiles: bool, aliens: bool) -> tuple[Tile, ...]:
    new = (tile for tile in box.new_tiles if tiles or (aliens and tile.kind == "cyan-life-support"))
    return tuple(sorted((*box.tiles, *new)))


@lru_cache(maxsize=16)
def _among_base_tiles(box: Box) -> tuple[Technology, ...]:
    """An owner's edition can list new kinds among the tiles of the base game."""
    return tuple(each for each in TECHNOLOGIES if any(tile.kind in each.kinds for tile in box.tiles))


class KeepOnTrucking(Expansion):
    options = OptionsWithRoads
    technologies = TECHNOLOGIES
    roads = ROADS
    abilities = ABILITIES
    adventures = NEW_ADVENTURES
    titles = TITLES
    verbs: ClassVar = ADVENTURE_VERBS | {
        verb: text for each in MODIFIERS for verb, text in each.verbs.items()
    }
    habits = HABITS

    def hull(self, plain: Hull, row: BoardRow) -> Hull:
        return new_hull(plain, row)

    def check(self, options: Options) -> None:
        check_roads(options)

    def road_named(self, name: str, where: str) -> Modifier:
        return road_named(one_of(name, ROAD_NAMES, "value", where))

    def tiles_in_play(self, box: Box, options: Options) -> tuple[Tile, ...]:
        return _mixed(box, options.has("tiles"), options.has("aliens"))

    def first_yard(self, box: Box, options: Options) -> tuple[Yard, tuple[Event, ...]]:
        """KOT-TILES-1. Nobody knows which tiles were removed, so that is settled as tiles are turned over."""
        if not options.has("tiles"):
            return Yard(), ()
        tiles = self.tiles_in_play(box, options)
        removed = len(tiles) // options.players
        event = Event("KOT-TILES-1", "Of the {0} tiles, {1} are removed unseen.", (len(tiles), removed))
        return Yard(unseen=tiles, removed=removed), (event,)

    def standing_modifiers(self, table: Table, seat: int) -> tuple[Modifier, ...]:
        options, rulings = table.options, table.box.rulings
        held = {title.name: title.gold for title in table.titles if title.holder == seat}
        modifiers: list[Modifier] = [
            *(TECHNOLOGIES if options.has("tiles") else _among_base_tiles(table.box))
        ]
        if options.has("aliens") and table.phase in ("building", "launch"):
            modifiers.append(CyanAliens())
        if options.has("tiles") if rulings["unjoined-fall-off"] == "everyone" else held.get("contraptionist"):
            modifiers.append(Wiring())
        if held.get("aesthete") if rulings["aesthete-crew"] == "gold" else "aesthete" in held:
            modifiers.append(Symmetry())
        return tuple(modifiers)

    def set_up_flight(self, table: Table) -> Steps:
        return (RollCompass(), *deal_roads(table))

    def titles_to_draw(self, options: Options, drawn: Sequence[str]) -> list[str]:
        return titles_to_draw(options, drawn)
