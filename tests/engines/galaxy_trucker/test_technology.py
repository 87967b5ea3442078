"""The tiles of Keep on Trucking, and its cyan aliens."""

from fractions import Fraction

import pytest

import engines
from engines.galaxy_trucker.keep_on_trucking.titles import TITLES
from engines.galaxy_trucker.ship.tiles import BASE_KINDS, KINDS
from tests.engines.galaxy_trucker.tables import (
    GAME,
    arrival,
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
    rolls,
    seat,
    ship,
    trucker,
)

EXAMPLE = {
    "7,6": "cannon-booster 3313",
    "6,6": "cannon 0030",
    "7,5": "cannon 0300 left",
    "8,6": "battery 1000 3",
    "7,7": "double-cannon 3303 rear",
    "6,7": "cannon 0030",
    "7,8": "cannon 0003",
}
"""Laid out as the rulebook's example describes: three forward cannons, one to the left, and a double that
does not point forward, through which alone the booster reaches two of the forward ones."""
SLING = "7,6 catapult; 7,5 hold 2"
CYAN = "7,6 cabin; 7,5 cyan-life-support"


def example(batteries):
    return flight("pirates-3", {"ship": EXAMPLE, "batteries": {"8,6": batteries}})


def cyan(ability, tiles="", **fields):
    return trucker(f"{CYAN}; {tiles}", **{"aliens": {"7,6": "cyan"}, "ability": ability, **fields})


@pytest.mark.parametrize(("players", "removed"), [(2, 102), (3, 68), (4, 51)])
def test_102_68_or_51_tiles_are_removed(players, removed):
    assert GAME.new(players=players, expansion=True).table.yard.face_down == 152 + 52 - removed


def test_every_new_kind_and_plating_is_among_the_52_tiles():
    assert {tile.kind for tile in GAME.box.new_tiles} >= KINDS.keys() - BASE_KINDS.keys()
    assert len({tile.kind for tile in GAME.box.new_tiles if "P" in tile.sides}) > 3


def test_the_expansion_is_not_for_the_learning_flight():
    with pytest.raises(engines.BadInput, match="learning"):
        GAME.new(learning=True, expansion=True)


def test_on_a_trek_the_same_tiles_stay_out():
    state = play(
        GAME.new(trek=True, parts=["tiles"], ships="free"), "draw master-engineer", "draw corridorist"
    )
    first = state.play("fleet 1")
    second = play(first, "finish 1", "finish 2", "give-up", "give-up", "fleet 7")
    assert second.table.level == 2 and second.table.yard.face_up == first.table.yard.face_up
    assert len(second.table.yard.face_up) == 102


@pytest.mark.parametrize("force", ["small", "large", "light", "heavy"])
def test_everything_bounces_off_plating_but_only_on_that_side(force):
    start = hit_by(f"{force} front, {force} left", trucker("6,7 hold P031"))
    assert (gone(start, rolls(start, 7)), gone(start, rolls(start, 7, 6))) == (set(), {"6,7"})


def test_plating_is_no_help_against_sabotage():
    start = flight("sabotage-3", trucker("6,7 hold PP3P"))
    assert gone(start, rolls(start, 7, 6)) == {"6,7"}


def test_plating_is_no_view_for_the_cruise_captain():
    state = flight("", trucker("6,7 cabin PP3P; 8,7 cabin 3P0P"))
    assert TITLES["cruise-captain"].score(seat(state)) == 1


@pytest.mark.parametrize(("side", "rules"), [("0", []), ("P", []), ("1", ["GT-BUILD-4"])])
def test_plating_may_touch_what_a_smooth_side_may(side, rules):
    built = ship(f"6,7 hold 0P30; 7,8 structure; 6,8 hold 003{side}")
    assert [problem.rule for problem in built.problems()] == rules


def test_a_cannon_engine_has_the_abilities_and_the_restrictions_of_both():
    both = ship("7,8 cannon-engine")
    assert (both.cannon_strength(), both.engine_strength(), both.problems()) == (1, 1, [])
    boxed_in = ship("7,8 cannon-engine; 6,7 hold; 6,8 hold 0003; 8,7 hold; 8,8 hold 0003")
    assert {problem.rule for problem in boxed_in.problems()} == {"GT-BUILD-6", "GT-BUILD-7"}
    assert [problem.rule for problem in ship("7,8 cannon-engine 0003 rear").problems()] == ["GT-BUILD-6"]


def test_a_component_joined_to_none_of_its_type_falls_off_before_launch():
    player = seat(launch("7,6 engine-booster; 7,8 reactor-furnace; 7,9 battery", ""))
    assert (set(player.ship.squares), player.lost) == ({"7,7", "7,8", "7,9"}, 1)


def test_a_component_falls_off_in_flight_with_the_last_of_its_type():
    start = hit_by("heavy right", trucker("7,8 reactor-furnace; 7,9 battery"), trucker("7,8 hold"))
    assert gone(start, rolls(start, 7)) == {"7,8", "7,9"}


def test_3_and_a_half_5_and_7():
    built = seat(example(2)).ship
    assert [built.cannon_strength(batteries) for batteries in range(4)] == [Fraction(7, 2), 5, 7, 7]


def test_5_for_one_battery_has_no_way_through_the_inactive_double():
    state = play(example(1), "power 7,6", "boost 7,6 6,6")
    assert refusal(state, "boost 7,6 7,7") == refusal(state, "boost 7,6 6,7") == "KOT-BOOST-1"
    player = seat(state.play("boost 7,6 7,5"))
    assert (player.declared / 2, player.charge) == (5, 0)


def test_7_for_two_batteries_cannot_boost_all_three_forward_cannons():
    state = play(example(3), "power 7,6", "power 7,7", "boost 7,6 6,6")
    assert refusal(state, "boost 7,6 7,8") == "KOT-BOOST-1"
    player = seat(play(state, "boost 7,6 7,7", "boost 7,6 6,7"))
    assert (player.declared / 2, player.charge) == (7, 1)


def test_a_player_may_declare_less_than_the_best():
    assert seat(play(example(3), "power 7,6", "boost 7,6 7,5", "declare")).declared / 2 == 4


def test_an_engine_booster_adds_1_to_each_of_up_to_three_engines():
    built = ship("7,6 engine-booster; 8,6 engine; 8,5 engine; 8,4 engine; 8,7 engine")
    assert [built.engine_strength(batteries) for batteries in (0, 1, 2)] == [4, 7, 7]


def test_nothing_is_boosted_by_two_boosters():
    tiles = "7,6 engine-booster; 8,6 engine; 8,7 engine-booster; 7,8 battery 3; 8,8 double-engine"
    state = play(flight("open-space-2a", trucker(tiles)), "power 7,6", "power 8,7", "boost 7,6 8,6")
    assert refusal(state, "boost 8,7 8,6") == "KOT-BOOST-1"
    assert days(play(state, "power 8,8", "boost 8,7 8,8"))[0] == 6 + (1 + 1) + (2 + 1)


@pytest.mark.parametrize("force", ["large", "heavy"])
def test_a_boosted_shield_stops_a_big_hit_for_2_batteries(force):
    start = hit_by(f"{force} front", trucker("6,7 battery 3; 7,6 shield-booster; 7,5 shield front"))
    state = rolls(start, 7).play("boost-shield")
    assert (gone(start, state), seat(state).charge) == (set(), 1)


@pytest.mark.parametrize(("batteries", "lost"), [(3, set()), (2, {"6,7"})])
def test_chaining_through_a_wrong_facing_shield_costs_its_battery_too(batteries, lost):
    chain = "6,7 battery 3; 7,6 shield-booster; 7,5 shield rear; 7,4 shield front"
    start = hit_by("heavy front", trucker(chain, batteries={"6,7": batteries}))
    state = rolls(start, 7)
    state = state if lost else state.play("boost-shield")
    assert (gone(start, state), seat(state).charge) == (lost, 0)


def test_a_furnace_burns_one_block_even_a_red_one_that_could_not_be_loaded_and_fills_one_battery():
    cold = trucker("7,6 reactor-furnace; 7,5 battery 3; 6,6 battery 2; 7,8 hold", batteries={})
    state = play(flight("planets-1b", cold), "land 2", "pass")
    assert {"burn red 7,6 7,5", "burn red 7,6 6,6"} <= moves(state)
    state = state.play("burn red 7,6 7,5")
    assert (seat(state).batteries, refusal(state, "burn blue 7,6 6,6")) == ({"7,5": 3}, "KOT-FURNACE-1")


def test_a_furnace_burns_a_block_from_the_ship():
    cold = trucker("7,6 reactor-furnace; 7,5 battery 3; 7,8 hold", batteries={}, goods={"7,8": ["blue"]})
    state = play(
        flight("planets-1b", cold),
        "land 3",
        "pass",
        "unload blue 7,8",
        "burn blue 7,6 7,5",
        "load yellow 7,8",
    )
    assert (seat(state).charge, seat(state).blocks) == (3, ["yellow"])


def test_each_cargo_tile_joined_to_catapults_gets_one_blue_block():
    state = launch("7,6 catapult; 7,5 special-hold 2; 7,4 catapult; 6,6 hold 3; 7,8 hold", "")
    assert seat(state).goods == {"7,5": ("blue",), "6,6": ("blue",)}


@pytest.mark.parametrize(("side", "strength"), [("front", 1), ("left", 0.5), ("right", 0.5)])
def test_a_catapult_launches_one_block_for_1_forward_or_a_half_otherwise(side, strength):
    loaded = trucker(f"{SLING}; 7,8 hold", goods={"7,5": ["green", "green"], "7,8": ["blue"]})
    state = flight("pirates-1", loaded)
    assert moves(state) == {"declare", *(f"launch 7,6 green 7,5 {way}" for way in ("front", "left", "right"))}
    player = seat(state.play(f"launch 7,6 green 7,5 {side}"))
    assert (player.declared / 2, sorted(player.blocks)) == (strength, ["blue", "green"])


def test_catapults_are_not_cannons_so_need_no_room_and_cannot_be_boosted():
    built = ship(f"{SLING}; 6,6 cannon-booster; 6,7 cannon")
    assert (built.problems(), built.cannon_strength(1)) == ([], 2)


@pytest.mark.parametrize(
    ("hit", "roll", "stops"), [("front", 6, True), ("front", 5, False), ("left", 8, True), ("rear", 6, False)]
)
def test_a_catapult_stops_a_large_meteor_where_a_cannon_could(hit, roll, stops):
    state = rolls(hit_by(f"large {hit}", trucker(f"{SLING}; 8,6 cabin", goods={"7,5": ["blue"]})), roll)
    slings = [move for move in state.moves() if move.verb == "sling"]
    assert bool(slings) == stops
    if stops:
        assert (seat(state.play(slings[0])).lost, seat(state.play(slings[0])).blocks) == (0, [])


def test_four_sleepers_are_no_crew_and_cannot_be_sold():
    assert (seat(launch("7,6 stasis-chamber", "")).sleepers, crews(launch("7,6 stasis-chamber", ""))) == (
        {"7,6": 4},
        [2, 2],
    )
    assert "accept" not in moves(flight("abandoned-ship-1b", trucker("7,6 stasis-chamber")))


def test_a_penalty_takes_sleepers_last_and_the_rest_may_wake_to_fly_the_ship():
    state = flight("slavers-1", trucker("7,6 stasis-chamber"))
    assert (seat(state).crew, seat(state).sleepers) == (0, {"7,6": 3})
    assert state.play("done").prompt.text.startswith("Last chance")
    assert not flying(play(state, "done", "done"))[0]
    state = play(state, "wake 7,6 7,7", "wake 7,6 7,7")
    assert (seat(state).humans, seat(state).sleepers, flying(state)[0]) == ({"7,7": 2}, {"7,6": 1}, True)


def test_sleepers_may_wake_after_crew_is_given_up_by_choice():
    state = flight("abandoned-ship-1a", trucker("7,6 stasis-chamber")).play("accept")
    assert moves(state) == {"wake 7,6 7,7", "done"}


def test_sleepers_whose_cabin_holds_an_alien_cannot_wake_and_the_ship_gives_up():
    tiles = "7,6 cabin; 7,5 stasis-chamber; 6,6 brown-life-support"
    state = play(
        flight("abandoned-ship-1a", trucker(tiles, aliens={"7,6": "brown"})), "accept", "lose 7,7", "lose 7,7"
    )
    assert (seat(state).sleepers, flying(state)[0]) == ({"7,5": 4}, False)


def test_cyan_abilities_are_unique_and_chosen_in_flight_order():
    state = launch(f"{CYAN}; 6,7 cyan-life-support", CYAN)
    assert (state.actor, len(state.moves()), refusal(state, "cyan techie 7,7")) == (0, 6 + 1, "GT-CREW-2")
    state = state.play("cyan techie 7,6")
    assert (state.actor, refusal(state, "cyan techie 7,6")) == (1, "KOT-CYAN-2")
    assert crews(state.play("done")) == [3, 4]


def test_the_ability_is_lost_with_the_alien():
    state = rolls(hit_by("heavy front", cyan("lawyer", lost=6), deck=[]), 5)
    assert seat(state).aliens == {} and state.scores()[0] == 8 - 7


def test_the_lawyer_s_7_to_3():
    assert arrival(cyan("lawyer", lost=7)).scores()[0] == 8 - 3


@pytest.mark.parametrize(
    ("holds", "gave_up", "best", "ties"),
    [(3, False, 4, True), (7, True, 4, True), (5, True, 4, False), (0, False, 1, False)],
    ids=["3 ties with 4", "3.5 ties with 4", "2.5 does not", "0 does not tie with 1"],
)
def test_the_lawyer_and_titles(holds, gave_up, best, ties):
    def hauling(count):
        squares = ["8,7", "8,6", "8,5", "8,4", "8,8", "8,9", "8,10"][:count]
        return "; ".join(f"{square} hold" for square in squares), {square: ["blue"] for square in squares}

    (mine, my_goods), (theirs, their_goods) = hauling(holds), hauling(best)
    state = arrival(
        cyan("lawyer", mine, goods=my_goods, flying=not gave_up),
        trucker(theirs, goods=their_goods),
        titles=[{"name": "freight-hauler", "holder": 0}],
        options={"dock": "3-6-9"},
    )
    assert seat(state).prizes == 6 * ties


@pytest.mark.parametrize(("flies", "credits"), [(True, 8 + 3), (False, 0)])
def test_the_manager_gives_no_credits_if_you_give_up(flies, credits):
    manager = cyan(
        "manager", "7,8 cabin; 7,9 brown-life-support", aliens={"7,6": "cyan", "7,8": "brown"}, flying=flies
    )
    assert arrival(manager).scores()[0] == credits


def test_the_manager_adds_1_to_another_alien_s_2():
    manager = cyan(
        "manager", "7,8 cabin; 7,9 brown-life-support; 8,7 engine", aliens={"7,6": "cyan", "7,8": "brown"}
    )
    assert days(flight("open-space-2a", manager))[0] == 6 + 1 + 2 + 1


def test_the_merchant_s_7_plus_5():
    goods = {"7,8": ["red"], "6,7": ["yellow", "yellow"], "8,7": ["blue"] * 3}
    merchant = cyan("merchant", "7,8 special-hold; 6,7 hold 2; 8,7 hold 3", goods=goods, flying=False)
    assert arrival(merchant).scores()[0] == 7 + 5


@pytest.mark.parametrize(("setting", "extra"), [("no", 0), ("yes", 1)])
def test_the_merchant_and_green_is_a_ruling(setting, extra):
    game = engines.load("galaxy-trucker", rulings={"merchant-green": setting})
    assert (
        arrival(cyan("merchant", "7,8 hold", goods={"7,8": ["green"]}), game=game).scores()[0]
        == 8 + 2 + extra
    )


def test_the_micronavigator_retakes_the_lead_when_passed():
    """Amber goes from 6 to 7; Sky passes, from 5 to 8; Amber gains 1 more, over Sky, to 9."""
    state = flight(
        "open-space-2a", cyan("micronavigator", "8,7 engine", at=6), trucker("8,7 engine; 8,6 engine", at=5)
    )
    assert days(state) == [9, 8]


@pytest.mark.parametrize(("engines_powered", "cost"), [(1, 1), (2, 1), (4, 3)])
def test_the_techie_s_3_batteries_for_4_double_engines(engines_powered, cost):
    doubles = ["8,7", "8,6", "8,8", "8,9"][:engines_powered]
    techie = cyan(
        "techie",
        "7,8 battery 3;" + ";".join(f"{square} double-engine" for square in doubles),
        batteries={"7,8": cost},
    )
    state = play(flight("open-space-2a", techie), *(f"power {square}" for square in doubles))
    assert (days(state)[0], seat(state).charge) == (6 + 2 * engines_powered, 0)


def test_the_techie_s_shield_is_free_after_a_double_cannon_in_the_same_swarm():
    techie = cyan("techie", "6,7 double-cannon; 7,8 shield front; 8,7 battery 2")
    state = play(
        hit_by("large front, small front, small front", techie), "roll 7", "shoot 6,7", "roll 8", "shield"
    )
    assert seat(state).charge == 1
    assert seat(play(state, "roll 8", "shield")).charge == 0


def test_the_diplomat_s_stand_in_lets_an_enemy_pass_and_is_marked():
    state = flight("slavers-1", cyan("diplomat"), game=engines.load(GAME.id, {"base": 1}))
    assert crews(state) == [3, 0] and "the effect of Diplomat" in state.game.guide.stand_ins(state)


def test_the_diplomat_sits_out_one_enemy_and_leaves():
    start = flight("slavers-1", cyan("diplomat"))
    out = start.play("sit-out")
    assert (crews(out), seat(out).aliens, seat(out).modifiers == seat(start).modifiers) == ([2, 0], {}, False)
    assert start.play("stay-in").prompt.rule == "GT-LOSE-1"
    assert "the effect of Diplomat" not in GAME.guide.stand_ins(start)


def test_the_diplomat_sits_out_one_line_of_a_combat_zone():
    """Its first line costs the fewest crew 3 days. The ships have 3, 4 and 6, and are on days 6, 3 and 1."""
    ships = cyan("diplomat"), trucker("7,8 cabin"), trucker("7,8 cabin; 7,6 cabin")
    start = flight("combat-zone-1", *ships)
    assert days(start.play("stay-in")) == [2, 3, 1]
    assert days(start.play("sit-out")) == [6, -1, 1]
    alone = flight("combat-zone-1", *ships[:2]).play("sit-out")
    assert days(alone) == [6, 3] and "Line 2" in " ".join(event.text for event in alone.events)


@pytest.mark.parametrize(("gold", "falls"), [(False, False), (True, True)])
def test_by_the_other_ruling_components_fall_off_only_a_gold_contraptionist_s_ship(gold, falls):
    game = engines.load("galaxy-trucker", rulings={"unjoined-fall-off": "contraptionist"})
    titles = [{"name": "contraptionist", "holder": 0, "gold": gold}]
    state = launch("7,6 engine-booster", "7,6 engine-booster", game=game, titles=titles)
    assert ([seat(state, n).lost for n in (0, 1)], "KOT-RULING-3" in state.cited()) == ([falls, 0], falls)
