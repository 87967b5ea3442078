"""Building by the rules, the check, and getting ready for launch."""

import random
from collections import Counter

import pytest

from engines.galaxy_trucker import build_ship
from tests.engines.galaxy_trucker.tables import (
    GAME,
    days,
    flight,
    launch,
    moves,
    play,
    refusal,
    seat,
    tiles,
    trucker,
)


def holding(tile, ship="", **table):
    return GAME.position(
        {
            "level": 2,
            "phase": "building",
            "players": [{"ship": tiles(ship), "bench": {"held": tile}}, {}],
            **table,
        }
    )


def test_the_box_has_152_tiles_and_20_cards_of_each_level():
    assert len(GAME.box.tiles) == 152
    assert Counter(card.level for card in GAME.box.base_cards.values()) == {1: 20, 2: 20, 3: 20}


@pytest.mark.parametrize(("level", "cards", "squares"), [(1, 8, 18), (2, 12, 27), (3, 16, 36)])
def test_each_level_has_its_deck_and_its_board(level, cards, squares):
    state = GAME.new(level=level)
    assert (len(state.table.deck), len(seat(state).ship.hull.squares)) == (cards, squares)


def test_a_face_down_tile_is_drawn_by_its_share_of_the_heap():
    odds = {str(move): chance * 152 for move, chance in GAME.new().play("take").odds().items()}
    assert (odds["draw cannon 0010"], odds["draw shield 0131"]) == (2, 1)


def test_a_returned_tile_lies_face_up_for_the_next_player():
    state = play(GAME.new(), "take", "draw shield 0131")
    assert refusal(state, "take") == "GT-BUILD-1"
    state = play(state, "return", "pick shield 0131")
    assert (str(seat(state, 1).bench.held), state.table.yard.face_down) == ("shield 0131", 151)


@pytest.mark.parametrize(
    ("tile", "ship", "move", "rule"),
    [
        ("cabin 3333", "", "place 7,7 0", "GT-BUILD-3"),
        ("cabin 3333", "", "place 7,9 0", "GT-BUILD-3"),
        ("cabin 3333", "6,7 hold", "place 5,7 0", "GT-BUILD-3"),
        ("cabin 0002", "7,8 hold 0103", "place 7,9 0", "GT-BUILD-4"),
        ("cabin 0002", "", "place 7,8 90", "GT-BUILD-4"),
        ("cabin 0200", "7,8 hold 0003", "place 7,9 0", "GT-BUILD-5"),
        ("engine 1000", "", "place 7,8 270", "GT-BUILD-6"),
        ("engine 0100", "7,8 hold 0003; 6,7 hold", "place 6,8 0", "GT-BUILD-6"),
        ("cabin 0100", "7,6 engine 0300; 8,7 hold", "place 8,6 0", "GT-BUILD-6"),
        ("cabin 0100", "7,6 cannon 0300; 6,7 hold", "place 6,6 0", "GT-BUILD-7"),
    ],
)
def test_an_illegal_placement_is_refused_with_its_rule(tile, ship, move, rule):
    assert refusal(holding(tile, ship), move) == rule


def test_a_tile_goes_wherever_a_turn_of_it_joins():
    places = {move for move in moves(holding("cannon 0010")) if move.startswith("place")}
    assert places == {"place 6,7 0", "place 7,8 90", "place 8,7 180", "place 7,6 270"}


def test_a_tile_can_be_moved_until_the_next_is_taken():
    state = play(holding("cannon 0010"), "place 6,7 0", "wait")
    assert str(seat(play(state, "lift", "place 7,8 90")).ship.squares["7,8"]) == "cannon 0001 right"
    assert refusal(play(state, "take", "draw shield 0131", "return", "wait"), "lift") == "GT-BUILD-2"


def test_two_tiles_may_be_set_aside_never_returned_and_count_as_lost():
    state = play(holding("cannon 0010"), "aside", "wait", "take", "draw shield 0131", "aside", "wait")
    assert refusal(play(state, "take", "draw cabin 0031"), "aside") == "GT-BUILD-8"
    assert refusal(state.play("fetch shield 0131"), "return") == "GT-BUILD-8"
    assert seat(play(state, "finish 1", "finish 2")).lost == 2


def test_three_piles_may_be_read_after_a_first_tile_and_only_the_reader_learns_them():
    assert refusal(GAME.new(), "look 1") == "GT-BUILD-9"
    state = play(holding("cannon 0010", level=1), "place 6,7 0", "wait")
    assert refusal(state, "look 4") == "GT-BUILD-9"
    state = play(state, "look 1", "draw pirates-1", "draw stardust-1")
    assert "pirates-1" in str(state.view(0)) and "pirates-1" not in str(state.view(1))
    assert "Pirates" not in state.events_for(1)[0].text


def test_a_card_that_was_read_has_one_chance_in_eight_of_being_on_top():
    state = play(holding("cannon 0010", level=1), "place 6,7 0", "wait", "look 1", "draw pirates-1")
    state = play(state, "draw stardust-1", "finish 2", "finish 1", "fly", "fly")
    odds = {str(move): chance for move, chance in state.odds().items()}
    assert (odds["draw pirates-1"] * 8, odds["draw slavers-1"] * 8 * 18) == (1, 6)


def test_only_a_player_who_has_finished_starts_the_timer_s_last_run():
    state = GAME.new(level=2)
    assert refusal(state, "flip") == "GT-BUILD-10"
    state = play(state, "timeout", "flip", "timeout")
    assert refusal(state, "flip") == "GT-BUILD-10"
    state = play(state, "finish 1", "wait", "flip", "take", "draw shield 0131", "timeout")
    assert (state.actor, moves(state), seat(state, 1).bench.held) == (1, {"finish 2"}, None)


def test_any_free_starting_place_may_be_taken():
    state = GAME.new(players=3, level=3).play("finish 3")
    assert refusal(state, "finish 3") == "GT-BUILD-11"
    assert days(play(state, "finish 1", "finish 2")) == [2, 9, 5]


def test_the_first_card_has_the_flight_s_level():
    state = play(GAME.new(level=3), "finish 1", "finish 2", "fly", "fly")
    assert {GAME.box.cards[move.args[0]].level for move in state.moves()} == {3}


@pytest.mark.parametrize(("options", "lost"), [({}, 1), ({"learning": True}, 0)])
def test_a_mistake_is_removed_before_launch_and_costs_nothing_only_when_learning(options, lost):
    state = holding("engine 1000", level=1, options={"mistakes": True, **options})
    state = play(state, "place 7,8 270", "finish 1", "finish 2")
    assert state.prompt.rule == "GT-CHECK-1"
    assert seat(state.play("remove 7,8")).lost == lost


def test_a_problem_found_in_flight_costs_a_credit_too():
    state = GAME.position({"players": [trucker("7,8 engine 0003 right", credits=5), trucker()]})
    player = seat(state.play("remove 7,8"))
    assert (player.credits, player.lost) == (4, 1)


def test_the_learning_flight_has_its_eight_cards_and_no_timer_piles_or_setting_aside():
    state = GAME.new(learning=True)
    assert len({slot.card for slot in state.table.deck}) == 8 and "timeout" not in moves(state)
    state = play(state, "take", "draw cabin 0031")
    assert refusal(state, "aside") == "GT-LEARN-1"
    assert refusal(play(state, "place 6,7 0", "wait"), "look 1") == "GT-LEARN-1"


def test_launch_fills_cabins_and_batteries_and_offers_one_alien_of_each_colour():
    state = launch(
        "7,6 cabin; 7,8 cabin; 6,7 purple-life-support; 6,6 purple-life-support; 6,8 purple-life-support; 8,7 battery 3",
        "",
    )
    assert moves(state) == {"alien purple 7,6", "alien purple 7,8", "done"}
    assert refusal(state, "alien purple 7,7") == refusal(state, "alien brown 7,6") == "GT-CREW-2"
    state = state.play("alien purple 7,8")
    assert (seat(state).crew, seat(state).charge, state.table.phase) == (5, 3, "flight")


def test_a_player_may_give_up_before_a_card():
    state = flight("", trucker(), trucker()).play("give-up")
    assert state.table.order() == (0,)


@pytest.mark.parametrize("board", ["I", "II", "III", "IA", "IIA", "IIIA"])
def test_the_builder_makes_a_full_legal_ship_from_the_tiles_that_it_is_given(board):
    hull = GAME.box.hulls[board]
    built = build_ship(hull, GAME.box.tiles, random.Random(0).randrange)
    assert built.problems() == [] and len(built.squares) >= len(hull.squares) - 1
    used = Counter(tile.pattern for square, tile in built.squares.items() if square != "7,7")
    assert used <= Counter(tile.pattern for tile in GAME.box.tiles)
    assert all(built.working(part) for part in ("battery", "hold", "shield"))
    assert min(built.cannon_strength(2), built.engine_strength(2)) >= 3


def test_ready_made_ships_share_one_box():
    state = GAME.new(players=4, level=3, ships="ready", expansion=True).play("fleet 5")
    assert GAME.editor.problems(state.table) == []


def test_free_building_has_every_tile_face_up_and_the_builder_at_hand():
    state = GAME.new(ships="free").play("fleet 1")
    assert (len(state.table.yard.face_up), refusal(state, "flip")) == (152, "GT-FREE-1")
    built = seat(play(state, "pick cannon 0010", "place 6,7 0", "complete")).ship
    assert str(built.squares["6,7"]) == "cannon 0010" and len(built.squares) > 12 and not built.problems()


@pytest.mark.parametrize(("aside", "score"), [(0, 5), (1, 4), (2, 3)])
def test_each_tile_set_aside_already_costs_a_credit_in_the_running_score(aside, score):
    builder = {"credits": 5, "bench": {"aside": ["cannon 0010"] * aside}}
    assert GAME.position({"players": [builder, {"credits": 5}]}).scores() == (score, 5)
