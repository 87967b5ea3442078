"""What a newcomer is told while playing."""

from engines.core.language import N_
from explorer.lessons.playing import Guide

GUIDE = Guide(
    N_("Deliver junk to the cities named on it. The highest sum of deliveries wins."),
    frozenset({"JO-LAUNCH-2", "JO-REFILL-1", "JO-TURN-2"}),
)
