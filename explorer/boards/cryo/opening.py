"""The position that the page opens on."""

from engines.core.game import Game
from engines.core.state import State
from engines.cryo.components.box import SABOTAGE
from engines.cryo.table import Table


def opening(game: Game[Table]) -> State[Table]:
    """A loaded Rhino can take a majority or two, while sabotage threatens the pods still asleep.

    Docks and slots are taken from the edition, since an owner may have changed them.
    """
    fresh = game.new().table
    box = fresh.box
    damaged = [name for name, dock in box.docks.items() if dock.marker][: box.counts["damage-2-players"]]
    free = [name for name in box.docks if name not in damaged][4::3]
    first = {
        "crystals": 1,
        "organics": 2,
        "tech": 2,
        "nanites": 1,
        "energy": min(3, box.limits[-1]),
        "pods": 4,
        "vehicles": ["rhino"],
        "missions": ["turtle"],
        "hand": ["moth", "crab", "spider"],
        "incidents": ["organic"],
        "slots": dict(zip(box.slots, ("crystal+tech", "organic"), strict=False)),
        "deployed": free[:1],
        "stasis": dict.fromkeys(("1-3", "2-1", "2-2"), 1),
    }
    second = {
        "crystals": 2,
        "tech": 1,
        "energy": 2,
        "pods": 1,
        "vehicles": ["moth"],
        "upgrades": ["turtle"],
        "missions": ["rhino"],
        "hand": ["mole", "shark"],
        "incidents": ["energy", "tech"],
        "slots": dict(zip(box.slots[::2], ("organic/tech", "crystal"), strict=False)),
        "deployed": free[1:3],
        "stasis": dict.fromkeys(("1-2", "2-1", "2-3"), 1),
    }
    pods = {"c1": [0, 2], "c2": [1, 1], "c6": [0, 1]}
    return game.position(
        {
            "players": [first, second],
            "caverns": {
                name: {"pods": each} for name, each in pods.items() if box.caverns[name].players == 2
            },
            "salvage": {"s2": 1},
            "incidents": ["nanite", SABOTAGE, "card", "crystal"],
            "track": min(10, fresh.track) if box.values.stacks_left_out else 10,
            "sabotaged": ["1-1"],
            "damaged": damaged,
            "discard": ["ram", "ram", "shark", "mole"],
        }
    )
