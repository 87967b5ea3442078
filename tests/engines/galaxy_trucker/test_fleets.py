"""Ready-made ships are dealt fairly."""

from collections import Counter

import pytest

import engines


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_seat_is_as_likely_to_get_each_ship_with_each_starting_place(players):
    start = engines.load("galaxy-trucker").new(players=players, ships="ready")
    dealt = [Counter() for _seat in range(players)]
    for move, chance in start.odds().items():
        for odds, player in zip(dealt, start.pending[0].play(start.table, move).table.players, strict=True):
            odds[player.ship, player.bench.place] += chance
    assert len(dealt[0]) == 12 * players and all(odds == dealt[0] for odds in dealt)
