"""Positions and studies that many tests share."""

from random import Random

import engines
from explorer.analysis import choose
from explorer.study import Study
from explorer.study.reviews import StoredReview, Verdict

GAMES = ["junk-orbit", "cryo", "galaxy-trucker"]
MARKUP = '<img src=x onerror="window.ran=1"></script><script>window.ran=1</script> & "{0}" $data'
KEPLER = {
    "players": [
        {"at": "kepler", "cargo": ["4 tharsis", "1 hamilton", "5 hamilton"]},
        {"at": "copernicus", "cargo": ["2", "1"], "delivered": ["3 nyc"]},
    ],
    "cities": {"nyc": ["3 olympus"], "hamilton": ["2 lima"]},
}
"""The Junk Orbit rulebook's examples: a 4 launched from Kepler stops at Tharsis, Copernicus, Hamilton or NYC."""


def kepler():
    return engines.load("junk-orbit").position(KEPLER)


def branched():
    """The 4 goes to Tharsis on the main line, and to Copernicus in a variation."""
    study = Study(kepler())
    study.title, study.root.comment = "From Kepler", "Deliver the 4."
    launched = study.play("launch 4 tharsis")
    study.play("stop tharsis").comment = "A remote delivery."
    study.go(launched)
    study.play("stop copernicus")
    return study


def played_out(study, bot, seed):
    """The study, after a bot has played every seat to the end."""
    rng = Random(seed)
    while (state := study.state).actor is not None:
        study.play(choose(state, bot, rng))
    return study


def thrown_away():
    """The 4 is thrown to NYC when it could have been delivered, and then bots play the game out."""
    study = Study(kepler())
    study.play("launch 4 tharsis", "stop nyc")
    return played_out(study, "search", 3)


CARD_DOCKS = ["deploy r1", "deploy r4", "deploy r5", "deploy r6"]
"""In `upgrade_in_reach` each lies beside a card tile, so they lead to the same upgrade."""


def upgrade_in_reach(dock):
    """Early in Cryo the first seat deploys, and then passes over a card tile that would install its Rhino."""
    mine = {"crystals": 2, "organics": 3, "tech": 3, "energy": 1, "hand": ["rhino", "rhino"]}
    mine["slots"] = {"custom1-gain": "organic+tech"}
    spaces = {f"space{number}": {"top": "card", "below": 0} for number in (9, 10, 11)}
    spaces["space12"] = {"top": "tech+tech", "below": 0}
    damaged = ["d3", "d4", "e1", "e2", "e3", "e5", "e6", "l1", "l2", "l3", "l6", "r2", "r3"]
    data = {"players": [mine, {}], "spaces": spaces, "damaged": damaged, "track": 12}
    study = Study(engines.load("cryo").position(data))
    study.play(f"deploy {dock}", "lift custom1", "skip", "end")
    return study


def launch_put_off():
    """In Cryo's last two rounds the first seat could launch to c1, and twice takes resources instead."""
    mine = {"vehicles": ["rhino"], "pods": 3, "energy": 1, "tech": 2}
    rival = {"pods": 5, "deployed": ["r1", "l1"]}
    data = {"players": [mine, rival], "incidents": ["sunset", "", "", ""], "track": 0}
    study, rng, passed = Study(engines.load("cryo").position(data)), Random(0), []
    for dock in ("e1", "d1", "e2", None):
        seat, node = study.state.actor, study.play(f"deploy {dock}" if dock else "recall")
        passed += [node] * (seat == 0)
        while study.state.actor not in (None, 1 - seat):
            study.play(choose(study.state, "greedy", rng))
    return study, passed


def launch_blamed_twice():
    """`launch_put_off`, with a stored review that calls both turns mistakes."""
    study, passed = launch_put_off()
    verdicts = {
        node.depth: Verdict("deploy launch", loss, 0.5) for node, loss in zip(passed, (3, 7), strict=True)
    }
    study.review = StoredReview(study.node.id, study.node.depth, verdicts=verdicts)
    return study, passed
