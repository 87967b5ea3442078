"""The 21 Rough Roads cards, and the rulebook's note on each."""

import pytest
from msgspec.structs import replace

import engines
from engines.galaxy_trucker.keep_on_trucking.titles import TITLES
from tests.engines.galaxy_trucker.tables import (
    GAME,
    crews,
    days,
    flight,
    flying,
    gone,
    hit_by,
    launch,
    moves,
    play,
    refusal,
    resolved,
    rolls,
    seat,
    told,
    trucker,
)

WINGS = "7,6 hold; 7,8 hold"
TAIL = "7,8 hold; 7,9 hold; 7,10 hold"


def under(name, **table):
    return {"rough_roads": [name], **table}


def dead(column, **table):
    return under("dead-zone", rolls={"dead-zone": column}, **table)


@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_the_difficulty_is_the_number_of_cards_drawn(difficulty):
    state = GAME.new(rough_roads=difficulty)
    assert len(state.moves()) == 21 - 2
    state = play(state, *["draw bad-luck", "draw space-junk", "draw union-ship"][:difficulty])
    assert len(state.table.roads) == difficulty and "take" in moves(state)


def test_the_two_stand_in_cards_are_drawn_only_on_request_and_are_marked():
    drawn = moves(GAME.new(rough_roads=1, unknown_roads=True)) - moves(GAME.new(rough_roads=1))
    assert drawn == {"draw murphys-law", "draw tough-trip"}
    assert GAME.guide.stand_ins(GAME.new(rough_roads=["Murphy's Law"])) == ["the effect of Murphy's Law"]


def test_no_card_is_drawn_twice_on_a_trek():
    state = play(
        GAME.new(trek=True, rough_roads=1), "draw master-engineer", "draw corridorist", "draw bad-luck"
    )
    state = play(state, "finish 1", "finish 2", "give-up", "give-up")
    assert state.table.roads == () and len(state.moves()) == 18 and "draw bad-luck" not in moves(state)


def test_a_handicap_binds_only_its_players():
    start = hit_by(
        "small front", trucker("6,7 hold 0030", handicap=["meteoric-inversion"]), trucker("6,7 hold 0030")
    )
    assert [gone(start, rolls(start, 7), n) for n in (0, 1)] == [{"6,7"}, set()]
    state = GAME.new(players=3, handicap=1, handicapped=[2]).play("draw bad-luck")
    assert [len(player.modifiers) for player in state.table.players] == [0, 0, 1]


def test_remorseless_fate_and_tough_trip_are_no_handicaps():
    drawn = moves(GAME.new(handicap=1, handicapped=[0], unknown_roads=True))
    assert len(drawn) == 19 and not drawn & {"draw remorseless-fate", "draw tough-trip"}


def test_bad_luck_rolls_a_miss_again_three_rolls_at_most():
    state = rolls(hit_by("large front", trucker(), **under("bad-luck")), 2)
    assert "KOT-ROUGH-1" in state.cited()
    assert not resolved(rolls(state, 2)) and resolved(rolls(state, 2, 2))


def test_bad_luck_counts_a_bounce_as_a_hit():
    assert resolved(rolls(hit_by("small front", trucker("7,6 hold 0300"), **under("bad-luck")), 6))


def test_bad_luck_counts_a_catapult_s_goods_as_a_battery():
    armed = trucker("7,6 catapult; 7,5 hold", goods={"7,5": ["blue"]})
    assert resolved(play(hit_by("large front", armed, **under("bad-luck")), "roll 6", "sling 7,6 blue 7,5"))


def test_bad_luck_a_destroyed_meteor_is_no_hit_but_might_be_a_battery():
    state = hit_by("large front", trucker("7,6 cannon; 7,8 double-cannon; 8,7 battery"), **under("bad-luck"))
    assert not resolved(rolls(state, 6))
    assert resolved(play(state, "roll 8", "shoot 7,8"))


def test_cosmic_psychosis_rolls_once_for_all_and_destroys_a_cabin_with_a_human():
    alien = trucker("7,6 cabin; 6,6 brown-life-support", aliens={"7,6": "brown"})
    start = flight(
        "abandoned-station-2b",
        trucker("7,6 cabin"),
        trucker("7,6 cabin"),
        alien,
        trucker(WINGS),
        **under("cosmic-psychosis"),
    )
    state = rolls(start, 6, 7)
    assert [gone(start, state, n) for n in range(4)] == [{"7,6"}, {"7,6"}, set(), set()]
    assert resolved(rolls(start, 2, 2))


def test_dead_zone_components_hold_no_crew_batteries_or_goods():
    state = launch("7,6 cabin; 6,6 battery; 8,6 hold; 8,7 catapult", "", **dead(6))
    assert (seat(state).humans, seat(state).charge, seat(state).goods) == ({"7,7": 2}, 0, {})
    assert "Amber's battery, cabin and cargo hold will not work" in told(state)
    assert resolved(play(flight("planets-1b", trucker("7,6 hold"), **dead(6)), "land 3", "pass"))


def test_dead_zone_life_support_supports_nobody():
    assert launch("7,6 cabin; 7,5 brown-life-support", "", **dead(5)).table.phase == "flight"


def test_dead_zone_engines_and_cannons_do_not_count_and_no_chain_runs_through():
    tiles = "6,7 cannon-booster; 6,8 cannon; 6,9 cannon; 6,6 cannon; 8,7 engine; 8,8 engine"
    ship = seat(flight("", trucker(tiles), **dead(8))).ship
    assert (ship.engine_strength(), ship.cannon_strength(0), ship.cannon_strength(1)) == (1, 2, 3)


def test_dead_zone_building_rules_and_plating_still_apply():
    start = hit_by("heavy front", trucker("7,6 hold P300"), **dead(6))
    assert gone(start, rolls(start, 6)) == set()
    state = GAME.position({"players": [{"bench": {"held": "engine 1000"}}, {}], **dead(8)})
    assert refusal(state, "place 7,8 270") == "GT-BUILD-6"


def test_dead_zone_ignores_the_effects_of_iia_and_iiia():
    assert seat(GAME.new(ship="IIA", rough_roads=["dead-zone"]).play("roll 4")).ship.hull.dead_column == 4
    assert moves(GAME.new(ship="IIIA", rough_roads=["dead-zone"])) == {f"roll {n}" for n in range(5, 10)}
    ship = seat(flight("", trucker("7,6 cannon; 7,8 cannon"), board="IIA", **dead(6))).ship
    assert ship.cannon_strength() == 1


def test_dead_zone_components_count_for_the_aesthete_but_not_for_the_contraptionist():
    tiles = "7,6 battery; 7,5 reactor-furnace; 7,8 battery; 7,9 reactor-furnace"
    for column in (5, 6):
        player = seat(flight("", trucker(tiles), **dead(column)))
        assert (TITLES["aesthete"].score(player), TITLES["contraptionist"].score(player)) == (2, 1)


def test_defective_connectors_cost_1_each_and_their_tiles_may_be_shed():
    tiles = "8,7 engine; 8,6 engine; 8,8 engine; 6,7 hold 0020"
    state = flight("open-space-2a", trucker(tiles), **under("defective-connectors"))
    assert days(state.play("done"))[0] == 6 + 3 - 1
    assert (days(state.play("shed 6,7"))[0], seat(state.play("shed 6,7")).lost) == (6 + 3, 1)


@pytest.mark.parametrize("card", ["open-space-2a", "wide-open-space-2"])
def test_defective_connectors_negative_strength_does_not_move_and_gives_up(card):
    state = flight(
        card,
        trucker("8,7 engine 1000; 6,7 hold 0020"),
        trucker("8,7 engine"),
        **under("defective-connectors"),
    ).play("done")
    assert (days(state)[0], flying(state)) == (6, [False, True])


def test_defective_connectors_negative_strength_is_weaker_than_0_in_a_combat_zone():
    state = flight(
        "combat-zone-1",
        trucker("7,6 cabin", at=20),
        trucker("6,7 hold 0020"),
        **under("defective-connectors"),
    )
    assert "Sky is the weakest, with −1" in told(play(state, "done"))


BOMBS = "7,8 structure; 7,9 battery; 7,10 hold; 8,10 structure; 9,10 structure; 6,7 structure; 6,8 structure"


def test_explosive_stuff_sets_off_a_chain():
    """7,10 destroys 7,9 and 8,10; then 7,9 destroys 6,8 and 7,8; 9,10 is cut off."""
    start = hit_by(
        "heavy right",
        trucker(BOMBS, goods={"7,10": ["blue"]}),
        trucker("7,8 hold"),
        **under("explosive-stuff"),
    )
    state = rolls(start, 7)
    assert gone(start, state) == {"7,10", "7,9", "8,10", "6,8", "7,8"}
    assert moves(state) == {"keep 6,7", "keep 9,10"}


def test_explosive_stuff_needs_a_block_or_a_battery_token():
    start = hit_by("heavy front", trucker("7,8 battery", batteries={}), **under("explosive-stuff"))
    assert gone(start, rolls(start, 8)) == {"7,8"}


def test_explosive_stuff_is_set_off_by_sabotage():
    start = flight("sabotage-3", trucker("7,8 structure; 7,9 battery"), **under("explosive-stuff"))
    assert gone(start, rolls(start, 9, 7)) == {"7,8", "7,9"}


def test_explosive_stuff_spares_what_falls_off_or_is_given_up():
    hanging = trucker("7,8 cannon; 8,8 battery")
    state = flight("antitrust-check-2", hanging, **under("explosive-stuff")).play("keep 7,7")
    assert set(seat(state).ship.squares) == {"7,7"}
    cabins = trucker("7,8 cabin-hold; 6,7 structure", goods={"7,8": ["blue"]})
    state = flight(
        "epidemic-2",
        {**cabins, "humans": {"7,8": 2}},
        rough_roads=["explosive-stuff", "personalized-cabins"],
        deck=["abandoned-ship-1a", 1],
    )
    state = play(state, "fly", "fly", "draw abandoned-ship-1a", "accept")
    assert set(seat(state).ship.squares) == {"6,7", "7,7"}


def test_explosive_stuff_ends_on_a_ship_that_is_all_batteries():
    squares = sorted(GAME.box.hulls["III"].squares - {"7,7"})
    start = hit_by(
        "heavy front",
        trucker(";".join(f"{square} battery" for square in squares)),
        board="III",
        **under("explosive-stuff"),
    )
    assert seat(rolls(start, 7)).lost == 36


def test_gravitational_anomaly_turns_the_ship_after_open_space():
    tiles = "8,7 engine; 6,7 engine front; 6,6 engine front; 7,8 cannon rear"
    state = flight("open-space-2a", trucker(tiles), trucker("8,7 engine"), **under("gravitational-anomaly"))
    ship = seat(state).ship
    assert (days(state)[0], ship.engine_strength(), ship.cannon_strength()) == (6 + 1, 2, 1)


def test_gravitational_anomaly_a_turned_ship_takes_front_hits_on_the_rear_of_its_board():
    start = hit_by(
        "heavy front", trucker("6,7 hold; 8,7 hold", reversed=True), **under("gravitational-anomaly")
    )
    assert gone(start, rolls(start, 7)) == {"8,7"}


def test_gravitational_anomaly_twice_in_wide_open_space_changes_nothing():
    state = flight("wide-open-space-2", trucker("8,7 engine"), **under("gravitational-anomaly"))
    assert not seat(state).ship.hull.reversed


@pytest.mark.parametrize(("setting", "turned"), [("no", False), ("yes", True)])
def test_gravitational_anomaly_at_planets_is_a_ruling(setting, turned):
    game = engines.load("galaxy-trucker", rulings={"anomaly-at-planets": setting})
    state = play(flight("planets-1b", trucker(), game=game, **under("gravitational-anomaly")), "pass", "pass")
    assert seat(state).ship.hull.reversed == turned


def test_infected_goods_2_humans():
    crewed = trucker("7,6 cabin; 7,5 brown-life-support; 7,8 cabin; 6,7 hold", aliens={"7,6": "brown"})
    state = play(
        flight("planets-1b", crewed, **under("infected-goods")), "land 2", "pass", "load blue 6,7", "done"
    )
    assert refusal(state, "lose 7,6") == "GT-LOSE-1"
    state = play(state, "lose 7,8", "lose 7,8")
    assert (seat(state).humans, seat(state).crew, resolved(state)) == ({"7,7": 2}, 3, True)


def test_infected_goods_take_the_difference_from_stasis():
    state = play(
        flight("planets-1b", trucker("7,6 stasis-chamber"), **under("infected-goods")), "land 2", "pass"
    )
    assert (seat(state).humans, seat(state).sleepers) == ({}, {"7,6": 3})


def test_metal_fatigue_rolls_once_for_all_who_moved_at_least_the_die():
    fast, slow = trucker(f"{WINGS}; 8,7 engine; 8,6 engine"), trucker(f"{WINGS}; 8,7 engine")
    start = flight("open-space-2a", fast, fast, slow, **under("metal-fatigue"))
    state = rolls(start, 2, 8, 7)
    assert [gone(start, state, n) for n in range(3)] == [{"7,8"}, {"7,8"}, set()] and resolved(state)
    assert resolved(rolls(start, 3)) and resolved(flight("epidemic-2", fast, **under("metal-fatigue")))


@pytest.mark.parametrize(
    ("board", "unlucky", "roll", "twice"),
    [("IA", 5, 6, True), ("IA", 7, 6, False), ("IIA", 8, 6, True), ("II", 8, 6, False), ("II", 6, 6, True)],
)
def test_murphy_s_law_one_result_is_not_one_roll(board, unlucky, roll, twice):
    column = trucker("7,6 hold; 6,6 hold")
    start = hit_by("heavy front", column, board=board, **under("murphys-law", rolls={"murphys-law": unlucky}))
    assert len(gone(start, rolls(start, roll))) == 1 + twice


def test_murphy_s_law_on_iia_column_4_is_column_10():
    column = trucker("7,8 hold; 7,9 hold; 7,10 hold; 6,10 hold")
    start = hit_by("heavy front", column, board="IIA", **under("murphys-law", rolls={"murphys-law": 4}))
    assert gone(start, rolls(start, 10)) == {"6,10", "7,10"}


def test_paranoid_locals_everyone_decides_then_roll_then_load():
    start = flight("planets-1b", trucker(WINGS), trucker(WINGS), trucker(WINGS), **under("paranoid-locals"))
    state = play(start, "land 3", "land 2", "pass")
    assert "light fire from the front" in state.prompt.text
    state = rolls(state, 6)
    assert [gone(start, state, n) for n in range(3)] == [{"7,6"}, {"7,6"}, set()]
    assert moves(state) == {"load yellow 7,8", "done"}


def test_paranoid_locals_fire_heavily_at_a_lone_visitor():
    assert (
        "heavy fire"
        in play(flight("planets-1b", trucker(), **under("paranoid-locals")), "land 1", "pass").prompt.text
    )


def test_personalized_cabins_go_with_crew_given_up_by_choice_and_cost_nothing():
    start = flight("abandoned-ship-1a", trucker("7,6 cabin; 7,8 cabin"), **under("personalized-cabins"))
    state = play(start, "accept", "lose 7,6", "lose 7,8")
    assert (gone(start, state), seat(state).crew, seat(state).lost) == ({"7,6", "7,8"}, 2, 0)


def test_personalized_cabins_go_with_a_penalty_and_make_stasis_chambers_useless():
    tiles = "7,6 cabin; 6,6 stasis-chamber; 6,7 structure; 7,8 cabin"
    state = play(
        flight("slavers-1", trucker(tiles), **under("personalized-cabins")),
        "lose 7,6",
        "lose 7,6",
        "lose 7,8",
    )
    assert (set(seat(state).ship.squares), seat(state).crew, resolved(state)) == ({"6,7", "7,7"}, 2, True)


@pytest.mark.parametrize(
    ("force", "second", "lost"),
    [("small", "3300", 2), ("small", "0300", 1), ("large", "0300", 2), ("heavy", "P300", 1)],
    ids=["it destroys the second too", "small off smooth", "large through smooth", "anything off plating"],
)
def test_piercing_projectiles(force, second, lost):
    first = "3330" if second[0] == "3" else "3300"
    tiles = f"6,7 structure; 8,7 structure; 6,6 hold {first}; 7,6 hold {second}; 8,6 hold 0300"
    start = hit_by(f"{force} front", trucker(tiles), **under("piercing-projectiles"))
    assert gone(start, rolls(start, 6)) == set(["6,6", "7,6"][:lost])


def test_remorseless_fate_sabotage_strikes_all_but_the_most_crew_and_a_hit_ship_ignores_later_rolls():
    start = flight(
        "sabotage-3",
        trucker(WINGS),
        trucker("7,8 hold"),
        trucker("7,6 cabin; 7,8 hold"),
        **under("remorseless-fate"),
    )
    state = rolls(start, 6, 7, 2, 2, 8, 7)
    assert [gone(start, state, n) for n in range(3)] == [{"7,6"}, {"7,8"}, set()]


def test_remorseless_fate_spares_the_farthest_behind_when_all_tie():
    start = flight("sabotage-3", *[trucker(WINGS)] * 3, **under("remorseless-fate"))
    assert [gone(start, rolls(start, 6, 7), n) for n in range(3)] == [{"7,6"}, {"7,6"}, set()]


def test_remorseless_fate_in_a_combat_zone():
    state = flight(
        "combat-zone-2",
        trucker(at=20),
        trucker("6,7 cannon", at=10),
        trucker(at=0),
        **under("remorseless-fate"),
    )
    assert days(state) == [20 - 4 - 1, 10, 0 - 4 - 1], "each passes over the other on the loop"


def test_remorseless_fate_applies_to_all_three_rows_of_bad_day():
    """The epidemic takes two cabins, sabotage a hold, and stardust the stump that the cabins left."""
    tiles = "7,6 structure 0303; 7,5 cabin 0303; 7,4 cabin 0300; 7,8 hold 0003; 6,7 hold 0030; 8,7 hold 3000"
    sealed = "7,6 hold 0300; 7,8 hold 0003; 6,7 hold 0030; 8,7 hold 3000"
    state = flight("bad-day-1", trucker(tiles), trucker(sealed), level=3, **under("remorseless-fate"))
    assert seat(state).lost == 2
    state = rolls(state, 2, 2, 2, 2, 2, 2)
    assert (set(seat(state).ship.squares), seat(state, 1).lost, days(state)) == (
        {"7,7", "7,8", "6,7", "8,7"},
        0,
        [9, 5],
    )


def test_space_junk_is_a_large_meteor_for_all_behind_for_each_tile_that_fell_off():
    """Of Sky's three lost tiles, one was destroyed and two fell off."""
    start = hit_by(
        "heavy front",
        trucker("7,6 hold"),
        trucker(TAIL),
        trucker("7,6 hold; 7,5 hold"),
        **under("space-junk"),
    )
    state = play(start, "roll 8", "keep 7,7", "roll 5")
    assert not resolved(state)
    state = rolls(state, 6)
    assert (gone(start, state, 0), gone(start, state, 2), resolved(state)) == (set(), {"7,5", "7,6"}, True)


def test_space_junk_makes_more_junk_for_the_ships_behind():
    start = hit_by(
        "heavy front",
        trucker("7,8 hold; 7,9 hold"),
        trucker("7,6 hold; 7,5 hold"),
        trucker("6,7 hold"),
        **under("space-junk"),
    )
    state = play(start, "roll 8", "keep 7,7", "roll 6", "keep 7,7", "roll 7")
    assert (gone(start, state, 1), gone(start, state, 2), resolved(state)) == ({"7,5", "7,6"}, {"6,7"}, True)


def test_space_junk_does_not_come_of_what_is_given_up_to_antitrust():
    assert resolved(flight("antitrust-check-2", trucker("6,7 cannon"), **under("space-junk")))


def test_space_junk_strikes_a_ship_before_it_is_forced_to_give_up():
    start = hit_by("heavy front", trucker(TAIL), trucker("7,6 hold", humans={}), **under("space-junk"))
    state = play(start, "roll 9", "keep 7,7")
    assert flying(state) == [True, True]
    assert (gone(start, rolls(state, 6), 1), flying(rolls(state, 6))) == ({"7,6"}, [True, False])


def test_tough_trip_s_stand_in_adds_two_cards():
    assert len(play(GAME.new(rough_roads=["tough-trip"]), "finish 1", "finish 2").table.deck) == 8 + 2


def test_union_ship_is_paid_before_the_last_card_and_not_in_batteries():
    solvent = trucker("7,6 hold; 7,8 battery", goods={"7,6": ["blue"]}, credits=1)
    broke = trucker("7,8 battery 3", credits=1)
    state = play(flight("", solvent, broke, **under("union-ship", deck=[1])), "fly", "fly")
    assert refusal(state, "pay 7,8") == "KOT-ROUGH-16"
    state = play(state, "wage", "drop blue 7,6")
    assert (flying(state), seat(state).credits, seat(state).blocks, seat(state, 1).charge) == (
        [True, False],
        0,
        [],
        3,
    )


def test_welcome_to_the_lead_takes_a_cannon_not_a_catapult():
    tiles = "8,7 engine; 7,6 cannon; 7,8 double-cannon right; 6,7 battery; 8,8 catapult; 8,9 hold"
    passed = trucker(tiles, goods={"8,9": ["blue"]}, at=1)
    start = flight(
        "open-space-2a",
        passed,
        trucker(f"{WINGS}; 8,7 engine; 8,8 engine", at=0),
        **under("welcome-to-the-lead"),
    )
    assert (moves(start), refusal(start, "fire 8,8")) == ({"fire 7,6", "fire 7,8", "pass"}, "KOT-ROUGH-17")
    assert "from the rear" in start.play("fire 7,6").events[0].text
    assert gone(start, start.play("fire 7,6"), 1) == gone(start, start.play("fire 7,8"), 1) == {"7,6"}
    assert (seat(start.play("fire 7,6")).charge, seat(start.play("fire 7,8")).charge) == (2, 1)


def test_abandoned_debris_comes_from_the_side_with_most_votes_or_each_tied_side_in_order():
    start = flight("abandoned-station-2b", *[trucker(WINGS)] * 3, **under("abandoned-debris"))
    state = play(start, "vote left", "vote right", "vote right", "roll 7")
    assert gone(start, state, 0) == {"7,8"} and resolved(state)
    state = play(start, "vote right", "vote front", "vote left", "roll 2", "roll 6")
    assert gone(start, state, 2) == {"7,6"} and not resolved(state)


def test_big_baddies_add_the_lower_of_two_dice():
    five = trucker("6,7 cannon; 6,6 cannon; 6,5 cannon; 6,8 cannon; 6,9 cannon; 7,8 battery")
    state = flight("smugglers-1", five, **under("big-baddies"))
    assert [chance * 36 for chance in state.odds().values()] == [11, 9, 7, 5, 3, 1]
    assert [seat(rolls(state, die)).charge for die in (1, 2)] == [2, 0] and resolved(rolls(state, 1))


def test_meteoric_inversion_swaps_large_and_small_but_not_fire():
    for force, lost in (("large", set()), ("small", {"7,6"}), ("light", {"7,6"})):
        start = hit_by(f"{force} front", trucker("7,6 hold 0300"), **under("meteoric-inversion"))
        assert gone(start, rolls(start, 6)) == lost


def test_nasty_surprise_is_replaced_after_building_by_a_card_that_does_not_affect_it():
    state = play(GAME.new(rough_roads=["nasty-surprise"]), "finish 1", "finish 2")
    assert len(state.moves()) == 19 - 1 - 3
    assert not moves(state) & {"draw dead-zone", "draw defective-connectors", "draw gravitational-anomaly"}
    state = state.play("draw space-junk")
    assert (state.table.roads, crews(state)) == (("space-junk",), [2, 2])


def test_a_line_can_be_replayed_with_one_card_more_or_less():
    start = hit_by("heavy front", trucker("6,7 hold"), **under("space-junk"))
    variants = GAME.guide.variants(start)
    assert variants["Without Space Junk"].modifiers == ()
    pierced = replace(start, table=variants["With Piercing Projectiles"])
    assert (gone(start, rolls(start, 7)), gone(start, rolls(pierced, 7))) == ({"6,7"}, {"6,7", "7,7"})


def test_dead_zone_stays_empty_in_a_position_typed_as_full():
    player = seat(flight("", trucker("7,8 cabin; 6,8 battery; 8,8 stasis-chamber; 7,6 battery"), **dead(8)))
    assert (player.humans, player.batteries, player.sleepers) == ({"7,7": 2}, {"7,6": 2}, {})


@pytest.mark.parametrize(("column", "flagged"), [(8, True), (9, False)])
def test_dead_zone_contents_are_pointed_out_to_the_editor(column, flagged):
    state = flight("", trucker("7,8 hold", goods={"7,8": ["blue"]}), **dead(column))
    assert ("KOT-ROUGH-3" in {problem.rule for problem in GAME.editor.problems(state.table)}) == flagged
