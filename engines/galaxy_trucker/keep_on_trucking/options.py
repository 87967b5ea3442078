"""The options of a game, with the Rough Roads cards that can be chosen by name."""

from typing import Annotated

from msgspec import Meta

from engines.core.language import N_
from engines.galaxy_trucker.keep_on_trucking.rough_roads.dealing import ROADS, RoadName
from engines.galaxy_trucker.options import Options, RoadCount

Roads = RoadCount | Annotated[list[RoadName], Meta(max_length=len(ROADS))]


class OptionsWithRoads(Options, frozen=True):
    rough_roads: Annotated[
        Roads,
        Meta(
            title=N_("Rough Roads"),
            description=N_("How many cards, or which."),
            examples=[0, 1, 2, 3],
            extra={"names": "road"},
        ),
    ] = 0
    handicap: Annotated[
        Roads,
        Meta(
            title=N_("Handicap"),
            description=N_("Rough Roads for the handicapped seats."),
            examples=[0, 1, 2, 3],
            extra={"names": "road"},
        ),
    ] = 0
