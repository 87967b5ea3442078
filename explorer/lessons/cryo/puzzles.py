"""Find the best launch."""

from random import Random
from typing import Any

import engines
from engines.core.language import N_
from engines.cryo.analysis.questions import priced_launches
from engines.cryo.components.box import LAUNCH, MACHINES
from explorer.lessons.courses import Puzzle
from explorer.lessons.goals import Goal
from explorer.lessons.lesson import Step

FEWEST_LAUNCHES = 8
LONGEST_LAUNCH = 4
"""The vehicle, the tunnel, the division of the pods, and the way to pay."""


def _table(luck: Random) -> dict[str, Any]:
    """Nothing can be scrapped here, so `priced_launches` lists every launch there is."""
    box = engines.load("cryo").position({"players": [{}, {}]}).table.box
    tiles, caverns = luck.sample(list(box.cavern_tiles), len(box.cavern_tiles)), {}
    names = ("c1", "c2", "c6", *luck.sample(["c3", "c4", "c5", "c7"], 2))
    own, rivals = luck.sample([0, 0, 0, 1, 1, 2], len(names)), luck.sample([1, 1, 2, 2, 3, 3], len(names))
    for name, *pods in zip(names, own, rivals, strict=True):
        tile = next(tile for tile in tiles if box.cavern_tiles[tile].size == box.caverns[name].size)
        tiles.remove(tile)
        caverns[name] = {"tile": tile, "pods": pods}
    mover = {
        **{track: luck.randint(0, 2) for track in ("crystals", "organics", "tech", "nanites")},
        "energy": luck.randint(2, 4),
        "pods": luck.randint(3, 5),
        "vehicles": luck.sample(["rhino", "moth", "ram"], 2),
    }
    return {"players": [mover, {}], "caverns": caverns}


def _best_launch(luck: Random) -> Step:
    game, approach = engines.load("cryo"), [f"deploy {LAUNCH}", f"lift {MACHINES[0]}"]
    while True:
        data = _table(luck)
        state = game.position(data)
        found = sorted(priced_launches(state), key=lambda launch: -launch.gain)
        if len(found) >= FEWEST_LAUNCHES and found[0].gain > found[2].gain:
            return Step(
                N_("Your drone is on the launch dock. Find the launch that scores you the most points."),
                position=data,
                before=approach,
                goal=Goal(score=state.scores()[0] + found[0].gain, until=["CRYO-TURN-1"]),
                solution=list(map(str, found[0].line)),
                within=LONGEST_LAUNCH,
                hint=N_(
                    "Count how many pods would take the lead in each cavern. One tunnel can serve two caverns."
                ),
                done=N_("No other launch scores you more."),
            )


PUZZLES = {"launch": Puzzle(N_("Find the best launch"), "scoring", _best_launch)}
