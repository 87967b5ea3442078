"""What a newcomer is told while playing."""

from engines.core.language import N_
from explorer.lessons.playing import Guide

GUIDE = Guide(
    N_("Wake your crew and settle their pods in the caverns before sunset. The most points wins."),
    frozenset(
        {
            "CRYO-TURN-1",
            "CRYO-DEPLOY-2",
            "CRYO-RESEARCH-2",
            "CRYO-RETURN-1",
            "CRYO-TILE-2",
            "CRYO-LAUNCH-3",
            "CRYO-LAUNCH-8",
        }
    ),
)
