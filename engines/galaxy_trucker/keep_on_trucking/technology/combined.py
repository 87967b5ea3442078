"""KOT-COMBINED-1: components that work as two of the base game's."""

from engines.core.language import N_
from engines.galaxy_trucker.ship.tiles import Kind

COMBINED = {
    "cannon-engine": Kind(N_("cannon-engine"), "KOT-COMBINED-1", ("cannon", "engine")),
    "battery-hold": Kind(N_("battery-hold"), "KOT-COMBINED-1", ("battery", "hold"), 1),
    "battery-shield": Kind(N_("battery-shield"), "KOT-COMBINED-1", ("battery", "shield"), 1, covers=(0, 1)),
    "cabin-hold": Kind(N_("cabin-hold"), "KOT-COMBINED-1", ("cabin", "hold"), 1),
}
