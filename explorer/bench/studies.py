"""Studies of a given size, for the benchmark."""

from random import Random

import engines
from explorer.analysis import choose
from explorer.boards.board import board_for
from explorer.study import Study

LINE = 120


def study_of(name: str, nodes: int) -> Study:
    """Random lines from the page's opening position, which is in mid-game. It stands at that position."""
    study, rng = Study(board_for(name).opening(engines.load(name))), Random(0)
    while len(study.nodes) <= nodes:
        if study.state.actor is None or study.node.depth >= LINE:
            study.go(study.nodes[rng.randrange(len(study.nodes))])
        else:
            study.play(choose(study.state, "random", rng))
    study.go(study.root)
    return study
