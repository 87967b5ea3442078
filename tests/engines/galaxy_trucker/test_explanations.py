"""What refusals, errors and events say: the numbers and the places in them."""

import pytest

import engines
from tests.engines.galaxy_trucker.tables import flight, hit_by, rolls, told, trucker


def test_a_second_double_with_one_battery_is_told_that_it_takes_two():
    """The catapult keeps the declaration open."""
    tiles = "7,6 double-cannon; 7,8 double-cannon; 8,7 catapult rear; 8,6 hold; 6,7 battery 2"
    state = flight("pirates-1", trucker(tiles, batteries={"6,7": 1}, goods={"8,6": ["blue"]}))
    refusal = state.play("power 7,6").why_not("power 7,8")
    assert refusal.reason == "That takes 2 batteries, and there is power for 1."


def test_a_hit_that_a_ship_board_redirects_says_so_and_a_plain_one_does_not():
    start = hit_by("heavy front", trucker("7,6 hold; 7,8 hold"), board="IIA")
    assert "KOT-SHIP-2" in rolls(start, 6).cited()
    assert "On ship IIA" not in told(rolls(start, 7))


def test_the_aesthete_is_told_which_side_must_lose_crew():
    ship = trucker("7,6 cabin; 7,5 cabin; 7,8 cabin")
    state = flight("", ship, titles=[{"name": "aesthete", "holder": 0, "gold": True}], phase="launch")
    assert state.why_not("lose 7,8").reason == "The side with more crew has them at 7,5 and 7,6."
    assert state.why_not("declare").reason.startswith("Not now.")


@pytest.mark.parametrize(("field", "expected"), [("starts", "4 numbers"), ("pile", "1 to 4 numbers")])
def test_an_owner_is_told_how_many_numbers_a_field_takes(field, expected):
    with pytest.raises(engines.BadInput, match=f"{field}: expected {expected} "):
        engines.load("galaxy-trucker", edition={"values": {"flights": {"I": {field: "1 1 1 1 1"}}}})


def test_no_rough_roads_may_be_asked_for_as_0():
    game = engines.load("galaxy-trucker")
    assert game.new(rough_roads=0, handicap=0) == game.new()


@pytest.mark.parametrize(("deck", "shuffled"), [([2, 1], True), ([2, 2], False)])
def test_only_a_deck_of_mixed_levels_is_shuffled_for_its_first_card(deck, shuffled):
    state = flight("", trucker(), deck=deck, phase="flight", pending=[{"step": "turn-card"}])
    assert ("is shuffled until" in told(state)) == shuffled
