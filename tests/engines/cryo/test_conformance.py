from collections import Counter

import pytest

import engines
from tests.conformance import check_game

OTHER_RULINGS = {
    "crab-capacity": "2",
    "tied-second": "nobody",
    "pair-as-cost": "either",
    "visualization": "own",
    "memorial": "destroyed",
    "route": "face-up",
}


def census(state):
    table = state.table
    cards = Counter(table.deck + table.discard)
    for seat, player in enumerate(table.players):
        pods = sum(player.stasis) + player.pods + player.destroyed
        assert pods + table.salvage.count(seat) + sum(cavern.pods[seat] for cavern in table.caverns) == 15
        assert len(player.home) + len(player.deployed) == 3
        assert min(player.stock) >= 0 and max(player.stock[:4]) <= 5
        assert min(player.pods, *player.stasis) >= 0 and table.room(seat) >= 0
        cards.update(player.hand + player.upgrades + player.missions + player.vehicles)
    assert set(cards.values()) == {5} and len(cards) == 8
    return cards


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_games_conform_and_keep_15_pods_each(players, seed):
    game = engines.load("cryo", rulings=OTHER_RULINGS if seed == 3 else {})
    end = check_game(game.new(players=players), seed, census, thorough=0.1)
    assert not game.editor.problems(end.table)
