"""The end of a flight, and the titles of the Transgalactic Trek."""

import pytest

import engines
from engines.galaxy_trucker.keep_on_trucking.titles import TITLES
from tests.engines.galaxy_trucker.tables import GAME, arrival, flight, moves, play, seat, trucker

LADEN = {"goods": {"7,6": ["red"], "7,8": ["yellow", "green", "blue"]}}
HOLDS = "7,6 special-hold 0300; 7,8 hold 0003 3"
BIG, SMALL = "7,6 cabin; 7,8 cabin", "7,6 cabin"


def score(title, player):
    return TITLES[title].score(seat(flight("", player)))


def prizes(state):
    return [player.prizes for player in state.table.players]


def holders(state):
    return {title.name: title.holder for title in state.table.titles}


def titled(level, *players, holder=None, gold=False, **options):
    title = {"name": "master-engineer", "holder": holder, "gold": gold}
    return arrival(*players, level=level, titles=[title], options=options)


def test_arrival_looks_goods_and_losses():
    state = arrival(trucker(at=1, credits=3), trucker(HOLDS, at=9, lost=5, **LADEN))
    assert state.actor is None
    assert state.scores() == (3 + 6, 8 + 4 + (4 + 3 + 2 + 1) - 5)


def test_all_who_tie_for_the_fewest_exposed_connectors_take_the_looks_reward():
    assert arrival(trucker(), trucker(), trucker("7,6 hold")).scores() == (8 + 4, 6 + 4, 4)


def test_who_gave_up_sells_at_half_rounded_up_and_still_pays_for_losses():
    quitter = trucker(HOLDS, flying=False, lost=1, goods={"7,6": ["red"], "7,8": ["yellow"]})
    assert arrival(quitter, trucker()).scores() == (4 - 1, 8 + 4)


def test_credits_do_not_go_below_0_and_it_takes_one_to_win():
    state = arrival(trucker(lost=20), trucker(lost=30))
    assert (state.scores(), state.winners()) == ((0, 0), ())
    assert state.prompt.text == "The game is over. Nobody wins."
    assert arrival(trucker(flying=False, credits=1), trucker(flying=False, credits=1)).winners() == (0, 1)


def test_freight_hauler_counts_holds_with_a_block():
    assert score("freight-hauler", trucker(f"{HOLDS}; 6,7 hold", **LADEN)) == 2


def test_power_trucker_counts_components_that_use_batteries():
    users = "6,7 double-cannon; 8,7 double-engine; 7,6 shield; 7,5 shield-booster; 7,8 battery; 7,9 cannon"
    assert score("power-trucker", trucker(users)) == 4


def test_xenoquartermaster_adds_each_alien_s_walk_to_the_nearest_other_cabin():
    """The purple alien walks by 8,6 and 7,6, since 7,5 is a dead end; the brown one walks by 7,8."""
    winding = "7,6 purple-life-support 0330; 8,6 structure 3003; 8,5 cabin 3300; 7,5 purple-life-support 0030"
    aliens = {"8,5": "purple", "7,9": "brown"}
    crewed = trucker(f"{winding}; 7,8 brown-life-support; 7,9 cabin", aliens=aliens)
    assert score("xenoquartermaster", crewed) == 3 + 2


def test_cruise_captain_counts_occupied_cabins_with_a_smooth_side_to_space():
    cabins = "7,6 cabin 0300; 7,8 cabin 0003; 6,7 cabin 3333; 8,7 cabin 3303"
    assert score("cruise-captain", trucker(cabins, humans={"7,6": 1, "6,7": 2, "7,7": 2, "8,7": 2})) == 2
    walled_in = "7,6 cabin 0333; 6,7 structure; 6,6 hold 0300"
    assert score("cruise-captain", trucker(walled_in)) == 0


def test_master_engineer_counts_components():
    assert score("master-engineer", trucker(BIG)) == 3


def test_corridorist_counts_the_longest_chain_of_tiles_with_one_or_two_connectors():
    left, right = (
        "7,6 hold 0101; 7,5 hold 0110; 8,5 hold 1000",
        "7,8 hold 0101; 7,9 hold 1101; 7,10 hold 0001",
    )
    assert score("corridorist", trucker(f"{left}; {right}")) == 3


@pytest.mark.parametrize("title", list(TITLES))
def test_a_tie_for_a_title_goes_to_the_ship_ahead_and_is_enough_to_defend_it(title):
    same = "7,6 cabin 0303; 7,5 purple-life-support 0300; 7,8 cabin 0303; 7,9 hold 0003; 6,7 shield"
    twins = [trucker(same, aliens={"7,6": "purple"}, goods={"7,9": ["blue"]}, at=day) for day in (1, 2)]
    earned = arrival(*twins, level=1, titles=[{"name": title}])
    assert (prizes(earned), holders(earned)) == ([0, 2], {title: 1})
    assert prizes(arrival(*twins, level=2, titles=[{"name": title, "holder": 0}])) == [4, 0]


def test_nobody_earns_a_title_with_0_but_everyone_ends_up_with_one():
    state = arrival(
        trucker(), trucker(BIG), level=1, titles=[{"name": "freight-hauler"}, {"name": "master-engineer"}]
    )
    assert (prizes(state), holders(state)) == ([0, 2], {"freight-hauler": 0, "master-engineer": 1})


def test_who_earned_several_titles_keeps_one_and_hands_on_the_other():
    titles = [{"name": "freight-hauler"}, {"name": "master-engineer"}]
    state = arrival(trucker(HOLDS, **LADEN), trucker(), level=1, titles=titles)
    assert moves(state) == {"give freight-hauler 2", "give master-engineer 2"}
    state = state.play("give master-engineer 2")
    assert (prizes(state), holders(state)) == ([4, 0], {"freight-hauler": 0, "master-engineer": 1})


@pytest.mark.parametrize(
    ("dock", "pay"), [("none", (2, 4, 6, 12)), ("3-6-9", (3, 6, 9, 18)), ("4-8-12", (4, 8, 12, 24))]
)
def test_what_a_title_pays_when_earned_and_defended(dock, pay):
    cases = (
        {"level": 1},
        {"level": 2, "holder": 0},
        {"level": 3, "holder": 0},
        {"level": 3, "holder": 0, "gold": True},
    )
    ends = [titled(case.pop("level"), trucker(BIG), trucker(), dock=dock, **case) for case in cases]
    assert tuple(prizes(state)[0] for state in ends) == pay
    assert [state.table.titles[0].gold for state in ends[:2]] == [False, True]


def test_a_title_that_is_not_defended_pays_nobody_and_stays_silver():
    state = titled(2, trucker(SMALL), trucker(BIG), holder=0)
    assert (prizes(state), holders(state), state.table.titles[0].gold) == (
        [0, 0],
        {"master-engineer": 0},
        False,
    )


def test_without_the_title_dock_who_gave_up_does_not_compete():
    assert prizes(titled(1, trucker(BIG, flying=False), trucker())) == [0, 2]


def test_the_trek_is_three_flights_and_credits_carry_over():
    state = play(GAME.new(trek=True), "draw master-engineer", "draw freight-hauler")
    seen = []
    while state.actor is not None:
        seen.append((state.table.level, seat(state).ship.hull.name, seat(state).credits))
        state = play(state, "finish 1", "finish 2", "give-up", "fly")
        state = state.play(
            next(move for move in state.moves() if move.args[0].startswith("abandoned-station"))
        )
        state = state.play("give-up")
    assert seen == [(1, "I", 0), (2, "II", 0), (3, "III", 0)]
    carried = arrival(
        trucker(BIG, credits=7),
        trucker(),
        level=1,
        options={"trek": True},
        titles=[{"name": "master-engineer"}],
    )
    assert (carried.table.level, [each.credits for each in carried.table.players]) == (2, [7 + 4 + 2, 3 + 2])


def test_gold_at_24():
    assert prizes(titled(3, trucker(BIG), trucker(), holder=0, gold=True, dock="4-8-12")) == [24, 0]


@pytest.mark.parametrize(("rival", "pay"), [("", [3, 0]), (SMALL, [0, 3])])
def test_half_of_3_is_one_and_a_half(rival, pay):
    """It beats 1, so it is not rounded down. It loses to 2, so it is not rounded up to a tie."""
    players = trucker(BIG, flying=False), trucker(rival)
    assert prizes(titled(1, *players, dock="3-6-9")) == pay
    assert prizes(titled(2, *players, holder=0, dock="3-6-9")) == [2 * pay[0], 0]


def test_legends_do_not_give_up_so_gold_pays_as_silver():
    assert prizes(titled(3, trucker(BIG, flying=False), trucker(), holder=0, gold=True, dock="4-8-12")) == [
        12,
        0,
    ]


def test_two_players_end_up_with_two_of_four_titles_each():
    names = ["freight-hauler", "master-engineer", "corridorist", "power-trucker"]
    state = arrival(
        trucker(HOLDS, **LADEN),
        trucker(),
        level=1,
        titles=[{"name": name} for name in names],
        options={"double_titles": True},
    )
    state = state.play("give corridorist 2")
    assert (prizes(state), list(holders(state).values())) == ([6, 0], [0, 0, 1, 1])


def test_two_gold_titles_are_judged_apart_and_both_can_pay():
    titles = [{"name": name, "holder": 0, "gold": True} for name in ("freight-hauler", "master-engineer")]
    options = {"double_titles": True, "dock": "4-8-12"}
    for rival, pay in (("", 48), (f"{BIG}; 6,7 cabin", 24)):
        assert (
            prizes(arrival(trucker(HOLDS, **LADEN), trucker(rival), level=3, titles=titles, options=options))[
                0
            ]
            == pay
        )


def test_as_many_titles_as_players_are_drawn_and_the_new_ones_can_be_docked_first():
    state = GAME.new(players=3, trek=True, expansion=True, new_titles="first")
    assert moves(state) == {"draw contraptionist", "draw aesthete"}
    state = play(state, "draw aesthete", "draw contraptionist", "draw corridorist")
    assert "take" in moves(state)


def test_the_contraptionist_is_not_used_without_the_new_tiles():
    drawn = moves(GAME.new(trek=True, new_titles="shuffled"))
    assert len(drawn) == 7 and "draw contraptionist" not in drawn


def test_contraptionist_counts_wired_gadgets_and_one_life_support_of_each_colour():
    gadgets = "7,8 battery; 7,9 reactor-furnace; 8,8 hold; 8,9 catapult; 6,8 shield; 6,9 shield-booster"
    supports = "7,6 cabin; 7,5 cyan-life-support; 6,6 cyan-life-support; 8,6 stasis-chamber"
    only_the_starting_cabin, unwired = "6,7 brown-life-support", "7,10 cannon-booster"
    assert (
        score("contraptionist", trucker(f"{gadgets}; {supports}; {only_the_starting_cabin}; {unwired}"))
        == 3 + 1 + 1
    )


@pytest.mark.parametrize(
    ("left", "right", "points"),
    [
        ("structure P3P3", "structure", 1),
        ("cannon", "cannon right", 1),
        ("cannon", "double-cannon", 0),
        ("engine", "double-engine", 0),
        ("battery 2", "battery 3", 1),
        ("special-hold 1", "hold 3", 1),
        ("brown-life-support", "cyan-life-support", 1),
        ("cannon-engine", "cannon", 1),
        ("cannon-engine", "engine", 1),
        ("cannon-engine", "cannon-engine", 1),
        ("cabin", "hold", 0),
    ],
)
def test_what_is_the_same_to_the_aesthete(left, right, points):
    assert score("aesthete", trucker(f"7,6 {left}; 7,8 {right}")) == points


def test_the_aesthete_does_not_count_the_middle_column():
    assert score("aesthete", trucker("6,7 hold; 8,7 hold")) == 0


def gold_aesthete(player, **table):
    return flight("", player, titles=[{"name": "aesthete", "holder": 0, "gold": True}], **table)


def test_the_aesthete_evens_out_the_crew_before_launch():
    state = gold_aesthete(trucker("7,6 cabin; 7,5 cabin; 7,8 cabin; 6,7 cabin"), phase="launch")
    assert moves(state) == {"lose 7,5", "lose 7,6"}
    assert seat(play(state, "lose 7,5", "lose 7,6")).humans == {
        "7,5": 1,
        "7,6": 1,
        "7,8": 2,
        "7,7": 2,
        "6,7": 2,
    }


def test_the_aesthete_may_wake_sleepers_before_the_sides_are_compared():
    uneven = trucker(f"{BIG}; 7,9 stasis-chamber", humans={"7,6": 2, "7,8": 1})
    state = play(
        gold_aesthete(uneven, deck=["abandoned-station-1a", "stardust-1"]),
        "fly",
        "fly",
        "draw abandoned-station-1a",
    )
    assert seat(state.play("wake 7,9 7,8")).humans == {"7,6": 2, "7,8": 2}
    assert seat(state.play("done")).crew == 2


@pytest.mark.parametrize(("setting", "crew"), [("gold", 4), ("holder", 2)])
def test_whether_a_silver_aesthete_needs_equal_crew_is_a_ruling(setting, crew):
    game = engines.load("galaxy-trucker", rulings={"aesthete-crew": setting})
    state = flight("", trucker(SMALL), phase="launch", game=game, titles=[{"name": "aesthete", "holder": 0}])
    assert seat(state).crew == crew
