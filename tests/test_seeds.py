"""Whatever takes a seed refuses what is none."""

import numpy as np
import pytest

import engines
from engines import BadInput, kit
from explorer.agents import env
from explorer.analysis import ask, hint, review, simulate, sweep
from explorer.analysis.bots import play_on
from explorer.lessons.courses import puzzle, puzzles
from explorer.play import Match
from explorer.study import Study
from tests.examples import kepler

TAKERS = {
    "Match": lambda seed: Match("cryo", seed=seed),
    "simulate": lambda seed: simulate("cryo", 1, seed=seed),
    "sweep": lambda seed: sweep({"a": "cryo"}, 1, seed=seed),
    "hint": lambda seed: hint(kepler(), seed=seed),
    "ask": lambda seed: ask(kepler(), next(iter(engines.load("junk-orbit").questions)).name, seed=seed),
    "review": lambda seed: review(Study(kepler()), seed=seed),
    "play_on": lambda seed: play_on(kepler(), bool, seed),
    "puzzle": lambda seed: puzzle("junk-orbit", next(iter(puzzles("junk-orbit"))), seed),
    "check_game": lambda seed: kit.check_game("junk-orbit", seed=seed),
    "reset": lambda seed: env("junk-orbit").reset(seed=seed),
}


@pytest.mark.parametrize("taker", TAKERS)
def test_what_is_no_whole_number_is_refused(taker):
    for seed in (np.random.default_rng(1), [1, 2], 0.5):
        with pytest.raises(BadInput, match="seed: expected a whole number"):
            TAKERS[taker](seed)
