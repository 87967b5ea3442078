"""Galaxy Trucker, with its expansion Keep on Trucking. A `Ship` is also useful alone."""

from engines.galaxy_trucker.building.builder import build_ship
from engines.galaxy_trucker.game import GalaxyTrucker
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.tiles import Tile

__all__ = ["GalaxyTrucker", "Ship", "Tile", "build_ship"]
