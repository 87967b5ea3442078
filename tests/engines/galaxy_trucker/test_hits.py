"""Meteors, cannon fire, and ships that come apart."""

import pytest

from tests.engines.galaxy_trucker.tables import (
    flying,
    gone,
    hit_by,
    moves,
    play,
    refusal,
    rolls,
    seat,
    trucker,
)

SHIELDED = "6,7 hold; 7,8 shield front; 7,6 battery 2"


def test_a_hit_threatens_the_first_tile_in_its_line():
    cross = trucker("6,7 hold; 8,7 hold; 7,6 hold; 7,8 hold")
    for side, square in {"front": "6,7", "right": "7,8", "rear": "8,7", "left": "7,6"}.items():
        start = hit_by(f"heavy {side}", cross)
        assert gone(start, rolls(start, 7)) == {square}
        assert gone(start, rolls(start, 4)) == set()


@pytest.mark.parametrize(("sides", "lost"), [("0030", set()), ("1030", {"6,7"})])
def test_a_small_meteor_bounces_off_a_smooth_side_only(sides, lost):
    start = hit_by("small front", trucker(f"6,7 hold {sides}"))
    assert gone(start, rolls(start, 7)) == lost


@pytest.mark.parametrize("force", ["small", "light"])
def test_a_shield_is_a_choice_that_costs_a_battery(force):
    start = hit_by(f"{force} front", trucker(SHIELDED))
    state = rolls(start, 7)
    assert moves(state) == {"shield", "brace"}
    assert (gone(start, state.play("shield")), seat(state.play("shield")).charge) == (set(), 1)
    assert (gone(start, state.play("brace")), seat(state.play("brace")).charge) == ({"6,7"}, 2)


@pytest.mark.parametrize(
    ("hit", "batteries", "lost"),
    [
        ("light left", 2, "7,6"),
        ("light front", 0, "6,7"),
        ("heavy front", 2, "6,7"),
        ("large front", 2, "6,7"),
    ],
)
def test_a_shield_fails_on_other_sides_without_power_and_against_big_hits(hit, batteries, lost):
    start = hit_by(hit, trucker(SHIELDED, batteries={"7,6": batteries}))
    assert gone(start, rolls(start, 7)) == {lost}


def test_from_the_front_only_a_cannon_in_the_same_column_shoots_a_large_meteor():
    start = hit_by("large front", trucker("6,7 cannon; 7,6 hold"))
    assert (gone(start, rolls(start, 7)), gone(start, rolls(start, 6))) == (set(), {"7,6"})


@pytest.mark.parametrize(
    ("side", "tiles", "near", "far", "lost"),
    [
        ("left", "6,7 cannon left; 8,7 hold", 7, 8, "8,7"),
        ("rear", "7,6 cannon rear; 7,8 hold", 7, 8, "7,8"),
    ],
)
def test_from_a_side_or_the_rear_the_next_line_will_do(side, tiles, near, far, lost):
    start = hit_by(f"large {side}", trucker(tiles))
    assert (gone(start, rolls(start, near)), gone(start, rolls(start, far))) == (set(), {lost})


def test_a_double_cannon_shoots_for_a_battery_and_never_at_heavy_fire():
    armed = trucker("6,7 double-cannon; 7,6 battery 2; 7,8 shield")
    start = hit_by("large front, heavy front", armed)
    assert refusal(rolls(start, 7), "shield") == "GT-HIT-3"
    state = rolls(start, 7).play("shoot 6,7")
    assert (gone(start, state), seat(state).charge) == (set(), 1)
    assert gone(start, rolls(state, 7)) == {"6,7"}


def test_the_owner_chooses_the_piece_and_the_rest_is_lost_with_its_load():
    split = trucker("7,6 cabin; 7,5 battery 2; 7,8 hold 2", goods={"7,8": ["green"]})
    state = rolls(hit_by("heavy front", split, trucker("6,7 hold")), 7)
    assert moves(state) == {"keep 7,5", "keep 7,8"}
    left, right = seat(state.play("keep 7,5")), seat(state.play("keep 7,8"))
    assert (left.lost, left.crew, left.charge, left.blocks, left.flying) == (2, 2, 2, [], True)
    assert (right.lost, right.crew, right.charge, right.blocks, right.flying) == (3, 0, 0, ["green"], False)


def test_an_alien_leaves_with_its_last_life_support():
    twice = "7,6 cabin; 7,5 brown-life-support; 6,6 brown-life-support"
    state = rolls(hit_by("heavy front, heavy front", trucker(twice, aliens={"7,6": "brown"})), 5)
    assert seat(state).aliens == {"7,6": "brown"}
    assert seat(rolls(state, 6)).aliens == {}


def test_a_ship_without_humans_flies_until_the_card_is_resolved():
    state = play(hit_by("heavy front, heavy front", trucker("8,7 hold"), trucker("6,7 hold")), "roll 7")
    assert (seat(state).crew, flying(state)) == (0, [True, True])
    assert flying(rolls(state, 2)) == [False, True]
