import random

import pytest

import engines
from engines.junk_orbit.formats.positions import all_tiles
from tests.conformance import check_game


def census(state):
    return all_tiles(state.table)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("powers", ["off", "A", "B"])
def test_random_games_conform(players, powers):
    start = engines.load("junk-orbit").new(players=players, powers=powers, night=powers == "B")
    check_game(start, players, census)


@pytest.mark.parametrize("seed", range(8))
def test_random_games_conform_under_any_rulings(seed):
    rng = random.Random(seed)
    rules = engines.load("junk-orbit").rules.values()
    rulings = {rule.switch: rng.choice(list(rule.choices)) for rule in rules if rule.switch}
    start = engines.load("junk-orbit", rulings=rulings).new(players=5, powers="AB"[seed % 2])
    check_game(start, seed, census, thorough=0.05)
