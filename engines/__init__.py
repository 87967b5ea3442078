"""Rules engines for Junk Orbit, Cryo and Galaxy Trucker. Start with `load`."""

from engines.core.catalogue import games, load, register
from engines.core.errors import BadInput, IllegalMove
from engines.core.steps import CHANCE

__all__ = ["CHANCE", "BadInput", "IllegalMove", "games", "load", "register"]
