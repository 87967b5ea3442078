"""The conformance suite, at every level and with every part of the expansion."""

from collections import Counter
from itertools import combinations

import pytest

import engines
from engines.galaxy_trucker.keep_on_trucking.rough_roads.dealing import ROADS
from tests.conformance import check_game

GAME = engines.load("galaxy-trucker")
READY = {"ships": "ready", "may_give_up": False}
EVERYTHING = {"expansion": True, "rough_roads": 3, "unknown_roads": True}
TREK = {"trek": True, "ship": ["IA", "IIA", "IIIA"], "dock": "4-8-12", "new_titles": "first"}


def nothing_is_amiss(state):
    """Tiles and tokens come and go, so what never changes is that each is in a place that can hold it."""
    table = state.table
    assert all(
        count == 1 for card, count in Counter([*table.discard, *(s.card for s in table.deck)]).items() if card
    )
    for player in table.players:
        ship = player.ship
        for contents, part in ((player.humans, "cabin"), (player.aliens, "cabin"), (player.goods, "hold")):
            assert contents.keys() <= set(ship.working(part))
        assert all(0 < count <= 2 and at not in player.aliens for at, count in player.humans.items())
        assert all(0 < count <= ship.squares[at].capacity for at, count in player.batteries.items())
        assert all(0 < len(blocks) <= ship.squares[at].capacity for at, blocks in player.goods.items())
        assert player.credits >= 0
    if table.phase == "flight":
        spaces = [table.players[seat].at % table.route.spaces for seat in table.order()]
        assert len(spaces) == len(set(spaces))
    if table.phase != "building":
        return True
    in_hand = sum(len(p.ship.squares) - 1 + len(p.bench.aside) + bool(p.bench.held) for p in table.players)
    boxed = 204 if table.options.has("tiles") else 158 if table.options.has("aliens") else 152
    return in_hand + table.yard.face_down + len(table.yard.face_up) + table.yard.removed == boxed


@pytest.mark.parametrize(
    "options",
    [
        {"learning": True, "mistakes": True},
        {"level": 1},
        {"level": 2, "players": 3, "mistakes": True},
        {"level": 3, "players": 4},
        {"level": 2, "ships": "free"},
        {"trek": True, "players": 3},
        {"level": 1, "players": 4, **READY},
        {"level": 2, "players": 3, **READY},
        {"level": 3, "players": 4, **READY},
        {"trek": True, "players": 4, **READY},
        {"level": 2, "parts": ["cards"], **READY},
        {"level": 2, "parts": ["tiles"], **READY},
        {"level": 2, "parts": ["aliens"], **READY},
        {"level": 2, "players": 3, "handicap": 3, "handicapped": [0, 2], **READY},
        *({"ship": ship, "players": 3, **EVERYTHING, **READY} for ship in ("IA", "IIA", "IIIA")),
        {"players": 4, **TREK, **EVERYTHING, **READY},
        {"double_titles": True, **TREK, **EVERYTHING},
    ],
    ids=lambda options: " ".join(f"{key}={value}" for key, value in options.items()),
)
def test_random_games_conform(options):
    for seed in range(2):
        peeks = "ships" not in options and not options.get("learning")
        check_game(GAME.new(**options), seed, nothing_is_amiss, thorough=0.05, secrets=peeks)


@pytest.mark.parametrize("first", list(ROADS)[:-1])
def test_each_of_the_210_pairs_of_rough_roads_conforms_from_full_ships(first):
    for seed, pair in enumerate(combinations(ROADS, 2)):
        if pair[0] == first:
            state = GAME.new(players=3, level=2, expansion=True, rough_roads=list(pair), **READY)
            check_game(state, seed, nothing_is_amiss, thorough=0.015, secrets=False)


def test_there_are_21_rough_roads():
    assert len(ROADS) == 21
