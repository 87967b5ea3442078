"""Galaxy Trucker, with its expansion Keep on Trucking. A `Ship` is also useful alone."""

from engines.galaxy_trucker.builder import build_ship
from engines.galaxy_trucker.ship import Ship
from engines.galaxy_trucker.tiles import Tile

__all__ = ["Ship", "Tile", "build_ship"]
