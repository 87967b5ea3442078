"""The twelve kinds of adventure of the base game."""

import pytest

from tests.engines.galaxy_trucker.tables import (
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
)

ENGINES = "8,7 engine; 7,8 battery 3; 8,8 double-engine"
HOLDS = "7,6 hold 2; 7,8 special-hold 1"
CABINS = "7,6 cabin; 7,8 cabin"
FOUR_GUNS = "6,7 cannon; 6,6 cannon; 6,8 cannon; 6,5 cannon"
SIX_GUNS = f"{FOUR_GUNS}; 6,9 cannon; 7,8 structure; 7,9 structure; 7,10 cannon"


def test_open_space_moves_each_ship_at_once_over_occupied_spaces():
    state = flight("open-space-2a", trucker("8,7 engine", at=6), trucker(ENGINES, at=4))
    assert (days(state), state.actor) == ([7, 4], 1)
    state = state.play("power 8,8")
    assert days(state) == [7, 8] and seat(state, 1).charge == 2
    assert state.table.order() == (1, 0)


def test_a_double_engine_counts_only_if_it_is_paid_for():
    state = flight("open-space-2a", trucker(ENGINES), trucker("8,7 engine")).play("declare")
    assert days(state) == [7, 4] and seat(state).charge == 3


def test_a_single_always_counts_and_a_double_needs_a_battery_left():
    two = trucker(f"{ENGINES}; 8,9 double-engine", batteries={"7,8": 1})
    state = flight("open-space-2a", two)
    assert refusal(state, "power 8,7") == "GT-POWER-3"
    assert days(state.play("power 8,8"))[0] == 6 + 1 + 2


def test_the_owner_chooses_the_battery():
    state = flight("open-space-2a", trucker(f"{ENGINES}; 7,6 battery 2")).play("power 8,8")
    assert moves(state) == {"pay 7,6", "pay 7,8"}
    assert seat(state.play("pay 7,6")).batteries == {"7,6": 1, "7,8": 3}


@pytest.mark.parametrize(("engine", "day", "flies"), [("8,7 engine", 6 + 1 + 2, True), ("", 6, False)])
def test_a_brown_alien_adds_2_only_to_a_strength_above_0(engine, day, flies):
    crewed = trucker(f"7,6 cabin; 7,5 brown-life-support; {engine}", aliens={"7,6": "brown"})
    state = flight("open-space-2a", crewed, trucker("8,7 engine"))
    assert (days(state)[0], flying(state)[0]) == (day, flies)


@pytest.mark.parametrize(("behind", "flies"), [(23, True), (25, False)])
def test_a_ship_more_than_a_lap_behind_gives_up_after_the_card(behind, flies):
    assert flying(flight("epidemic-2", trucker(at=30), trucker(at=30 - behind))) == [True, flies]


def test_planets_are_taken_once_and_the_rearmost_loses_its_days_first():
    state = flight("planets-1b", trucker(HOLDS, at=6), trucker(at=5), trucker(at=3)).play("land 2")
    assert refusal(state, "land 2") == "GT-PLANET-1"
    state = play(state, "land 1", "pass")
    assert refusal(state, "load red 7,6") == "GT-GOODS-1"
    state = play(state, "load red 7,8", "load blue 7,6", "load blue 7,6", "done")
    assert seat(state).goods == {"7,6": ("blue", "blue"), "7,8": ("red",)}
    assert days(state) == [4, 2, 3]


def test_goods_can_be_rearranged_and_dumped_while_loading():
    laden = trucker(HOLDS, goods={"7,8": ["green"], "7,6": ["blue", "blue"]})
    state = play(flight("planets-1b", laden), "land 1", "pass")
    assert refusal(state, "load red 7,8") == "GT-GOODS-1"
    state = play(state, "unload green 7,8", "unload blue 7,6", "load green 7,6", "load red 7,8", "done")
    assert sorted(seat(state).blocks) == ["blue", "green", "red"]


def test_an_abandoned_ship_goes_to_the_first_taker_for_crew_of_their_choice():
    state = flight("abandoned-ship-1b", trucker(), trucker(CABINS), trucker(CABINS))
    assert state.actor == 1
    state = play(state, "accept", "lose 7,6", "lose 7,8", "lose 7,6")
    assert seat(state, 1).humans == {"7,7": 2, "7,8": 1} and seat(state, 1).credits == 4
    assert days(state) == [6, 2, 1] and resolved(state)


def test_selling_the_last_human_means_giving_up():
    state = flight("abandoned-ship-1a", trucker()).play("accept")
    assert (seat(state).credits, flying(state)) == (3, [False, True])


def test_an_abandoned_station_needs_its_crew_and_takes_none():
    four, five = trucker("7,6 cabin"), trucker(f"{CABINS}; 6,7 hold 2", humans={"7,6": 2, "7,7": 2, "7,8": 1})
    state = flight("abandoned-station-1a", four, five)
    assert state.actor == 1
    state = play(state, "accept", "load yellow 6,7", "load green 6,7", "done")
    assert (crews(state), days(state), sorted(seat(state, 1).blocks)) == ([4, 5], [6, 2], ["green", "yellow"])


def test_one_roll_of_a_meteor_swarm_strikes_everyone():
    start = flight(
        "meteor-swarm-1c", trucker("7,6 hold"), trucker("7,6 hold; 6,6 cannon"), trucker("7,6 hold")
    )
    state = rolls(start, 6, 2, 12)
    assert [gone(start, state, n) for n in range(3)] == [{"7,6"}, set(), {"7,6"}] and resolved(state)


def test_smugglers_rob_the_weaker_spare_the_equal_and_end_with_the_stronger():
    weak = trucker(f"{HOLDS}; 6,7 battery 2", goods={"7,6": ["blue", "green"], "7,8": ["red"]})
    equal = trucker(f"{FOUR_GUNS}; 7,8 hold", goods={"7,8": ["yellow"]})
    strong = trucker(f"{FOUR_GUNS}; 7,8 hold 3; 7,9 cannon right")
    last = trucker(HOLDS, goods={"7,8": ["red"]})
    state = flight("smugglers-1", weak, equal, strong, last)
    assert (state.actor, seat(state, 2).declared / 2) == (2, 4.5)
    state = play(state, "accept", "load yellow 7,8", "done")
    assert [each.blocks for each in state.table.players] == [["blue"], ["yellow"], ["yellow"], ["red"]]
    assert days(state) == [6, 3, -1, 0] and seat(state).charge == 2


def test_a_shortfall_of_goods_is_paid_in_batteries_as_far_as_they_go():
    one_block = trucker("7,6 hold; 7,8 battery 3", goods={"7,6": ["blue"]})
    state = flight("smugglers-2", one_block, trucker("7,8 battery 2"))
    assert [(each.blocks, each.charge) for each in state.table.players] == [([], 1), ([], 0)]


def test_the_owner_chooses_among_equal_blocks_only():
    laden = trucker("7,6 hold 2; 7,8 hold 2", goods={"7,6": ["yellow", "blue"], "7,8": ["yellow"]})
    state = flight("smugglers-1", laden)
    assert moves(state) == {"drop yellow 7,6", "drop yellow 7,8"}
    assert refusal(state, "drop blue 7,6") == "GT-GOODS-2"


def test_slavers_take_crew_and_a_winner_may_decline_reward_and_days():
    state = flight("slavers-1", trucker(CABINS), trucker(f"{SIX_GUNS}; 7,6 cannon left"))
    state = play(state, "lose 7,6", "lose 7,6", "lose 7,7")
    assert (seat(state.play("accept"), 1).credits, days(state.play("accept"))) == (5, [6, 2])
    state = state.play("pass")
    assert (crews(state), seat(state, 1).credits, days(state)) == ([3, 2], 0, [6, 3])


def test_a_purple_alien_adds_2_to_half_a_cannon():
    crewed = trucker("7,6 cabin; 7,5 purple-life-support; 7,8 cannon right", aliens={"7,6": "purple"})
    assert seat(flight("pirates-1", crewed)).declared / 2 == 2.5


def test_pirates_shoot_after_the_fighting_with_one_roll_for_all_they_beat():
    start = flight(
        "pirates-1", trucker("7,6 hold"), trucker("7,6 hold"), trucker(SIX_GUNS), trucker("7,6 hold")
    )
    state = rolls(start.play("accept"), 2, 6, 2)
    assert [gone(start, state, n) for n in range(4)] == [{"7,6"}, {"7,6"}, set(), set()]
    assert seat(state, 2).credits == 4 and resolved(state)


def test_a_combat_zone_s_ties_go_against_the_ship_ahead_in_the_order_of_each_line():
    """Amber loses 3 days for crew and falls behind, so that the other two lines strike Sky."""
    start = flight("combat-zone-1", trucker(CABINS, at=6), trucker(CABINS, at=5))
    assert (days(start), start.actor) == ([2, 5], 1)
    state = rolls(play(start, "lose 7,6", "lose 7,6"), 6, 8)
    assert (gone(start, state, 0), gone(start, state, 1), crews(state)) == (set(), {"7,6", "7,8"}, [6, 2])


def test_in_a_combat_zone_those_behind_declare_knowing_the_leader_s_strength():
    armed = trucker("6,7 double-cannon; 7,8 battery 3; 7,6 cannon left")
    state = flight("combat-zone-2", trucker("6,7 cannon"), armed).play("power 6,7")
    assert days(state) == [1, 3]
    assert days(flight("combat-zone-2", trucker("6,7 cannon"), armed).play("declare")) == [6, -1]


@pytest.mark.parametrize("card", ["combat-zone-1", "sabotage-3"])
def test_the_last_ship_flying_skips_combat_zone_and_sabotage(card):
    state = flight(card, trucker(), trucker(flying=False))
    assert resolved(state) and "GT-QUIT-4" in state.cited() and (days(state)[0], crews(state)[0]) == (6, 2)


def test_stardust_costs_a_day_for_each_exposed_connector_the_rearmost_first():
    tidy = trucker("7,6 hold 0300; 7,8 hold 0003", at=6)
    assert days(flight("stardust-2", tidy, trucker(at=5))) == [4, 1]


def test_an_epidemic_takes_one_from_each_occupied_cabin_joined_to_another():
    chain = "7,6 cabin; 7,5 cabin; 7,4 purple-life-support; 7,8 cabin; 7,9 cabin"
    humans = {"7,6": 1, "7,7": 2, "7,9": 2}
    touching = trucker("6,7 structure; 7,6 cabin 0300; 6,6 cabin 0300", humans={"7,6": 2, "6,6": 2})
    state = flight("epidemic-2", trucker(chain, humans=humans, aliens={"7,5": "purple"}), touching)
    assert (seat(state).humans, seat(state).aliens) == ({"7,7": 1, "7,9": 2}, {})
    assert seat(state, 1).crew == 4


def test_sabotage_strikes_the_smallest_crew_with_up_to_three_pairs_of_rolls():
    start = flight("sabotage-3", trucker("7,6 cabin"), trucker("7,6 hold"))
    state = rolls(start, 7, 6, 2, 2, 6, 7)
    assert (gone(start, state, 0), gone(start, state, 1), resolved(state)) == (set(), {"7,6"}, True)
    missed = rolls(start, 7, 6, 2, 2, 12, 12)
    assert resolved(missed) and not gone(start, missed, 1)


def test_of_equal_crews_sabotage_strikes_the_one_ahead_and_only_once():
    start = flight("sabotage-3", trucker("7,6 hold", at=1), trucker("7,6 hold", at=2))
    state = rolls(start, 6, 7)
    assert (gone(start, state, 0), gone(start, state, 1), resolved(state)) == (set(), {"7,6"}, True)
