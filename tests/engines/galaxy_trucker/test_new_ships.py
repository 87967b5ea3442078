"""Ships IA, IIA and IIIA. The five lines of ship IA are numbered 5 to 9."""

import pytest

from tests.engines.galaxy_trucker.tables import (
    GAME,
    flight,
    gone,
    hit_by,
    moves,
    play,
    rolls,
    seat,
    ship,
    trucker,
    with_card,
)

ROW = "7,6 hold; 7,5 hold; 7,8 hold; 7,9 hold"
WIDE = f"{ROW}; 7,4 hold; 7,10 hold"
TAIL = "8,7 hold; 9,7 hold; 10,7 hold; 10,6 hold; 11,6 hold"


def test_on_ia_10_11_and_12_hit_the_far_right_column():
    start = hit_by("heavy front", trucker(ROW), board="IA")
    assert [gone(start, rolls(start, roll)) for roll in (10, 11, 12)] == [{"7,9"}] * 3


def test_on_ia_every_roll_names_one_of_five_lines():
    lines = [GAME.box.hulls["IA"].line(roll) for roll in range(2, 13)]
    assert lines == [5, 5, 5, 6, 6, 7, 8, 8, 9, 9, 9]
    assert ship(ROW, "IA").risk("heavy front") == 1


def test_on_ia_the_merged_lines_apply_to_sabotage_too():
    start = flight("sabotage-3", trucker(ROW), board="IA")
    assert gone(start, rolls(start, 12, 7)) == {"7,9"}


def test_on_ia_row_8_9_is_adjacent_to_row_10_11_12():
    start = hit_by("large left", trucker("8,7 cannon left; 8,8 hold; 9,8 hold; 6,7 hold"), board="IA")
    assert (gone(start, rolls(start, 12)), gone(start, rolls(start, 5))) == (set(), {"6,7"})


def test_on_ia_one_die_turns_everyone_s_board_before_building():
    state = GAME.new(ship="IA")
    outlines = [
        [player.ship.hull.squares for player in rolls(state, die).table.players] for die in range(1, 7)
    ]
    assert all(first == second for first, second in outlines)
    assert len({first for first, _second in outlines}) == 4


@pytest.mark.parametrize("roll", [4, 10])
def test_on_iia_4_and_10_each_hit_both_columns(roll):
    start = hit_by("heavy front", trucker(WIDE), board="IIA")
    assert gone(start, rolls(start, roll)) == {"7,4", "7,10"}


def test_on_iia_one_shield_blocks_both_hits():
    start = hit_by("light front", trucker(f"{WIDE}; 8,7 shield front; 6,7 battery 2"), board="IIA")
    state = rolls(start, 4).play("shield")
    assert (gone(start, state), seat(state).charge) == (set(), 1)


def test_on_iia_two_large_meteors_from_the_front_take_two_cannons():
    start = hit_by("large front", trucker("7,6 cannon; 7,8 hold"), board="IIA")
    assert gone(start, rolls(start, 8)) == {"7,8"}


def test_on_iia_one_cannon_in_column_7_shoots_the_rear_6_and_8():
    start = hit_by("large rear", trucker("7,6 hold; 7,8 hold; 8,7 cannon rear"), board="IIA")
    assert gone(start, rolls(start, 6)) == set()


def test_on_iia_a_double_cannon_pays_for_each_of_the_rear_6_and_8():
    start = hit_by(
        "large rear", trucker("7,6 hold; 7,8 hold; 8,7 double-cannon rear; 6,7 battery 3"), board="IIA"
    )
    once = rolls(start, 6).play("shoot 7,6")
    assert (gone(start, once.play("shoot 7,8")), seat(once.play("shoot 7,8")).charge) == (set(), 1)
    assert (gone(start, once.play("brace")), seat(once.play("brace")).charge) == ({"7,8"}, 2)


def test_on_iia_a_catapult_pays_for_each_of_the_rear_6_and_8():
    armed = trucker("7,6 cabin; 7,8 cabin; 8,7 catapult rear; 8,6 hold", goods={"8,6": ["blue", "blue"]})
    start = hit_by("large rear", armed, board="IIA")
    state = play(rolls(start, 8), "sling 7,8 blue 8,6", "sling 8,6 blue 8,6")
    assert (gone(start, state), seat(state).blocks) == (set(), [])


def test_on_iia_7_is_one_hit_and_2_3_11_and_12_miss():
    start = hit_by("heavy front", trucker(f"{WIDE}; 6,7 hold"), board="IIA")
    assert [gone(start, rolls(start, roll)) for roll in (7, 2, 3, 11, 12)] == [{"6,7"}, *[set()] * 4]
    assert [event.text for event in rolls(start, 2).events].count("It misses Amber.") == 1


def test_on_iia_side_hits_and_coordinates_are_not_mirrored():
    start = hit_by("heavy left", trucker("6,7 hold; 8,7 hold"), board="IIA")
    assert gone(start, rolls(start, 6)) == {"6,7"}
    start = flight("sabotage-3", trucker(WIDE), board="IIA")
    assert gone(start, rolls(start, 4, 7)) == {"7,4"}


def test_on_iiia_the_rear_4_comes_from_the_left():
    start = hit_by("large rear", trucker(f"{TAIL}; 10,8 hold; 11,8 cannon rear"), board="IIIA")
    assert gone(start, rolls(start, 4)) == {"11,6"}


@pytest.mark.parametrize(("gun", "lost"), [("11,5", set()), ("10,5", set()), ("9,6", {"11,6"})])
def test_on_iiia_the_rear_4_is_shot_by_a_left_cannon_in_row_10_or_11(gun, lost):
    start = hit_by("large rear", trucker(f"{TAIL}; {gun} cannon left"), board="IIIA")
    assert gone(start, rolls(start, 4)) == lost


def test_on_iiia_a_redirected_hit_needs_a_shield_on_its_new_side():
    for facing, stops in (("left", True), ("right", False)):
        start = hit_by("light rear", trucker(f"{TAIL}; 7,6 shield {facing}; 7,8 battery"), board="IIIA")
        assert ("shield" in moves(rolls(start, 4))) == stops


def test_on_iiia_only_the_outer_rolls_from_the_front_or_rear_are_redirected():
    hull = GAME.box.hulls["IIIA"]
    for side in range(4):
        turned = [roll for roll in range(2, 13) if hull.aim(side, roll)[0] != side]
        assert turned == ([] if side % 2 else [2, 3, 4, 10, 11, 12])


def test_on_iiia_column_4_is_a_miss_for_sabotage():
    start = flight("sabotage-3", trucker(TAIL), board="IIIA")
    assert gone(start, rolls(start, 4, 11, 4, 10, 4, 7)) == set()


def test_on_iiia_a_vortex_goes_by_the_side_on_the_card():
    game = with_card("meteor-vortex-1", "new_cards", penalty="large rear")
    start = flight("meteor-vortex-1", trucker(TAIL), trucker(TAIL), game=game, board="IIIA")
    state = play(start, "ignore rear", "ignore left", "roll 4")
    assert (gone(start, state, 0), gone(start, state, 1)) == (set(), {"11,6"})


def test_each_flight_of_a_trek_may_use_either_design():
    state = play(GAME.new(trek=True, ship="IIA"), "draw master-engineer", "draw corridorist")
    boards = []
    while state.actor is not None:
        boards.append(seat(state).ship.hull.name)
        state = play(state, "finish 1", "finish 2", "give-up", "give-up")
    assert boards == ["I", "IIA", "III"]
