"""The adventures of Keep on Trucking."""

from collections import Counter

import pytest

import engines
from tests.engines.galaxy_trucker.tables import (
    GAME,
    crews,
    days,
    flight,
    flying,
    gone,
    moves,
    play,
    refusal,
    resolved,
    rolls,
    seat,
    trucker,
    with_card,
)


def junkyard(rows, *players, **table):
    return flight("junkyard-1", *players, game=with_card("junkyard-1", "new_cards", lines=rows), **table)


def test_three_new_cards_of_each_level_are_shuffled_in():
    for level in (1, 2, 3):
        state = play(GAME.new(level=level, parts=["cards"]), "finish 1", "finish 2", "fly", "fly")
        assert len(state.moves()) == 23


def test_between_them_the_junkyards_have_every_cost_and_reward():
    rows = [line for card in GAME.box.cards.values() if card.type == "junkyard" for line in card.lines]
    assert {row.cost.kind for row in rows} == {"crew", "batteries", "goods", "hits", "days"}
    assert {term.kind for row in rows for term in row.rewards} == {
        "credits",
        "blocks",
        "batteries",
        "crew",
        "days",
    }
    assert Counter(force for row in rows for force, _side in row.cost.hits).keys() == {
        "small",
        "large",
        "light",
        "heavy",
    }


def test_a_junkyard_row_is_used_once_and_settled_before_the_next_player_chooses():
    state = junkyard("1 crew: 3 credits; 2 days: 5 credits", trucker(), trucker()).play("stop 1")
    assert (state.actor, seat(state).credits, crews(state)) == (1, 3, [1, 2])
    assert refusal(state, "stop 1") == "KOT-JUNKYARD-1"
    assert days(state.play("stop 2")) == [6, 1]


def test_a_junkyard_row_that_cannot_be_paid_in_full_cannot_be_chosen():
    poor = trucker("7,6 hold; 7,8 battery 2; 6,7 stasis-chamber", goods={"7,6": ["blue"]})
    state = junkyard(
        "3 crew: 1 credits; 3 batteries: 1 credits; 2 goods: 1 credits; 2 batteries: 1 credits", poor
    )
    assert [refusal(state, f"stop {row}") for row in (1, 2, 3)] == ["KOT-JUNKYARD-2"] * 3
    assert seat(state.play("stop 4")).charge == 0


def test_a_junkyard_may_be_paid_with_the_cheapest_goods():
    state = junkyard("1 goods: 3 days", trucker("7,6 hold", goods={"7,6": ["blue", "yellow"]}))
    state = play(state, "stop 1", "drop blue 7,6")
    assert (seat(state).blocks, days(state)) == (["yellow"], [9, 3])


def test_a_junkyard_s_hits_are_rolled_at_once_and_only_for_who_stopped():
    start = junkyard("large front, light left: 9 credits", trucker("7,6 hold; 7,8 hold"), trucker("7,8 hold"))
    state = rolls(start.play("stop 1"), 8, 7)
    assert (gone(start, state), gone(start, state, 1), seat(state).credits) == ({"7,6", "7,8"}, set(), 9)


def test_a_slash_means_one_of_the_two_rewards():
    state = junkyard("1 days: 4 credits / green green", trucker("7,6 hold")).play("stop 1")
    assert (seat(state.play("reward 1")).credits, seat(state.play("reward 1")).blocks) == (4, [])
    loaded = seat(play(state, "reward 2", "load green 7,6", "load green 7,6", "done"))
    assert (loaded.credits, loaded.blocks) == (0, ["green", "green"])


def test_a_junkyard_s_batteries_are_gained_as_far_as_there_is_room():
    state = junkyard("1 days: 3 batteries", trucker("7,6 battery 3", batteries={"7,6": 1})).play("stop 1")
    assert seat(state).charge == 3


def test_a_junkyard_s_astronauts_refill_cabins_and_stasis_chambers_but_never_join_an_alien():
    ship = "7,6 cabin; 7,5 brown-life-support; 7,8 stasis-chamber"
    crewed = trucker(ship, humans={"7,7": 1}, aliens={"7,6": "brown"}, sleepers={"7,8": 3})
    state = junkyard("1 days: 4 crew", crewed).play("stop 1")
    assert moves(state) == {"hire 7,7", "hire 7,8"}
    player = seat(state.play("hire 7,8"))
    assert (player.humans, player.sleepers) == ({"7,7": 2}, {"7,8": 4})


def test_in_wide_open_space_a_battery_gains_4_extra_spaces():
    state = flight("wide-open-space-2", trucker("8,7 engine; 7,8 battery; 8,8 double-engine"))
    assert (days(state.play("declare"))[0], days(state.play("power 8,8"))[0]) == (
        6 + 2,
        6 + 2 + 4,
    )


def test_no_engine_strength_in_wide_open_space_means_giving_up():
    assert flying(flight("wide-open-space-2", trucker("8,7 engine"), trucker())) == [True, False]


def test_lapping_is_checked_only_when_everyone_has_moved():
    """The leader goes 26 ahead, over the other's rocket; the other then closes to 22."""
    fast = "8,7 engine; 8,6 engine"
    state = flight("wide-open-space-2", trucker(fast, at=21), trucker(fast, at=0))
    assert (days(state), flying(state)) == ([26, 5], [True, True])


def test_in_a_meteor_vortex_each_player_ignores_one_side():
    game = with_card("meteor-vortex-1", "new_cards", penalty="large front, large left")
    wings = trucker("7,6 hold; 7,8 hold")
    start = flight("meteor-vortex-1", wings, wings, game=game)
    state = rolls(play(start, "ignore front", "ignore left"), 8, 7)
    assert (gone(start, state, 0), gone(start, state, 1)) == ({"7,6"}, {"7,8"})


def test_a_side_that_everyone_ignores_is_not_rolled():
    game = with_card("meteor-vortex-1", "new_cards", penalty="large front, large left")
    assert resolved(
        play(flight("meteor-vortex-1", trucker(), game=game), "ignore front", "ignore front", "roll 2")
    )


def test_antitrust_takes_one_of_each_type_from_who_alone_has_the_most():
    first = trucker("6,7 cannon; 6,6 cannon; 8,7 engine; 7,8 double-cannon")
    second = trucker("6,7 cannon; 8,7 engine; 7,8 double-engine")
    start = flight("antitrust-check-2", first, second)
    state = play(flight("antitrust-check-2", first, second), "remove 6,6")
    assert (gone(start, state), seat(state).lost) == ({"6,6", "7,8"}, 2)
    assert (gone(start, state, 1), resolved(state)) == ({"7,8"}, True)


def test_what_falls_off_on_an_earlier_line_of_antitrust_does_not_count_on_a_later_one():
    state = flight("antitrust-check-2", trucker("7,8 cannon; 7,9 engine; 7,6 engine"), trucker("8,7 engine"))
    state = state.play("keep 7,6")
    assert [set(each.ship.squares) for each in state.table.players] == [{"7,6", "7,7"}, {"7,7", "8,7"}]


@pytest.mark.parametrize(("level", "lost", "day"), [(1, set(), 10), (2, {"7,8"}, 10), (3, {"7,8"}, 10 - 3)])
def test_bad_day_has_one_row_for_each_level(level, lost, day):
    """The epidemic comes first and leaves Amber the smaller crew; stardust comes last and finds a new stump."""
    amber = trucker("7,6 cabin 0300; 7,8 hold 0003", at=10)
    start = flight(
        "bad-day-1", amber, trucker("7,6 hold; 7,5 cabin", at=0, humans={"7,7": 2, "7,5": 1}), level=level
    )
    state = rolls(start, 8, 7) if level > 1 else start
    assert (crews(state), gone(start, state), days(state)[0], resolved(state)) == ([2, 3], lost, day, True)


@pytest.mark.parametrize(("setting", "lost"), [("no", 0), ("yes", 1)])
def test_antitrust_with_one_ship_left_is_a_ruling(setting, lost):
    game = engines.load("galaxy-trucker", rulings={"lone-antitrust": setting})
    assert (
        seat(flight("antitrust-check-2", trucker("6,7 cannon"), trucker(flying=False), game=game)).lost
        == lost
    )
