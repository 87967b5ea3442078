import pytest

import engines
from tests.engines.cryo.tables import drawn, player, stock


def set_up(players):
    return drawn(engines.load("cryo").new(players=players))


def test_later_seats_start_with_more():
    state = set_up(4)
    assert [tuple(stock(state, seat).values()) for seat in range(4)] == [
        (1, 1, 1, 1),
        (2, 1, 1, 1),
        (2, 1, 2, 1),
        (2, 2, 2, 1),
    ]
    assert not any(player(state, seat)["nanites"] for seat in range(4))


def test_drones_start_on_the_three_leftmost_docks_and_pods_in_every_chamber():
    first = player(set_up(2))
    assert set(first["home"]) == {"custom1", "stasis", "recharge"}
    assert sorted(first["stasis"].values()) == [1] * 9 + [2] * 3


@pytest.mark.parametrize(("players", "damaged", "caverns"), [(2, 10, 10), (3, 7, 12), (4, 4, 14)])
def test_the_board_is_set_for_the_number_of_players(players, damaged, caverns):
    state = set_up(players)
    data = state.position()
    assert all(stack["top"] and stack["below"] == players - 1 for stack in data["spaces"].values())
    assert (len(data["damaged"]), len(state.table.caverns)) == (damaged, caverns)
    assert set(data["caverns"]) == {"c1", "c2"}
    assert all(data["incidents"]) and data["track"] == 7 * players


def test_each_player_keeps_three_of_five_cards():
    state = set_up(2)
    assert [len(player(state, seat)["hand"]) for seat in (0, 1)] == [5, 5]
    for seat in (0, 0, 1, 1):
        assert state.actor == seat
        state = state.play(state.moves()[0])
    assert [len(player(state, seat)["hand"]) for seat in (0, 1)] == [3, 3]
    assert len(state.position()["discard"]) == 4
    assert (state.actor, state.prompt.rule) == (0, "CRYO-TURN-2")
