import random
from random import Random
from xml.etree import ElementTree

import pytest

import engines
from engines.galaxy_trucker.flight.hits import RollHit
from explorer.analysis.bots import choose
from explorer.boards.board import Look, board_for
from explorer.boards.galaxy_trucker.canvas import shown_seat
from explorer.boards.scene import Edit, Explain, Play, Select
from explorer.play.editing import Drafts
from explorer.study import Study
from tests.engines.galaxy_trucker.tables import GAME, flight, hit_by, play, seat, ship, tiles, trucker

BOARD = board_for("galaxy-trucker")
EVERYTHING = {"expansion": True, "rough_roads": 3, "ships": "ready", "unknown_roads": True}
PAGING = ("button:view:", "button:turn", "button:later", "button:dock:", "button:unload", "square:")


def spots(state, **look):
    return BOARD.draw(Look(state, **look)).spots


def lit(state, **look):
    return {name for name, spot in spots(state, **look).items() if spot.lit}


def selected(picked, select):
    return {key: value for key, value in (picked | select.picked).items() if value is not None}


def click(state, *names, editing=False):
    picked = {}
    for name in names:
        match spots(state, picked=picked, editing=editing)[name].action:
            case Select() as select:
                picked = selected(picked, select)
                continue
            case Play() as line:
                state = play(state, *line.moves)
            case Edit() as change:
                Drafts(study := Study(state)).change(change.change)
                state = study.state
        picked = {key: value for key, value in picked.items() if key.startswith("keep_")}
    return state


def edit(state, *names):
    return click(state, *names, editing=True)


def clickable(state, narrow):
    """The first move of every spot, after any clicks that only choose."""
    found, seen, waiting = set(), [], [{}]
    wanted = {str(move) for move in state.moves()}
    while waiting and not wanted <= found:
        picked = waiting.pop(0)
        scene = BOARD.draw(Look(state, room=(390, 580) if narrow else None, picked=picked))
        for name, spot in scene.spots.items():
            x, y, w, h = spot.box
            assert x >= 0 and y >= 0 and x + w <= scene.width and y + h <= scene.height, name
            if isinstance(spot.action, Play):
                found.add(spot.action.moves[0])
                assert not spot.lit or play(state, *spot.action.moves), name
                if name.startswith("square:") and not spot.lit and spot.action.moves != ("lift",):
                    assert spot.action.moves[0] not in wanted, name
            elif (
                isinstance(spot.action, Select)
                and name.startswith(PAGING)
                and "shown" not in spot.action.picked
            ):
                after = selected(picked, spot.action)
                if after not in seen and abs(after.get("keep_page", 0)) < 12:
                    seen.append(after)
                    waiting.append(after)
    return found


@pytest.mark.parametrize(
    ("options", "narrow"),
    [
        ({"level": 1, "mistakes": True}, False),
        ({"level": 1, "ships": "free"}, True),
        ({"players": 4, "trek": True, "ship": ["IA", "IIA", "IIIA"], **EVERYTHING}, False),
        ({"players": 3, "trek": True, "dock": "3-6-9", **EVERYTHING}, True),
    ],
)
def test_every_decision_can_be_made_by_clicks_and_every_lit_spot_is_legal(options, narrow):
    rng, state, kinds = random.Random(1), GAME.new(**options), set()
    while state.actor is not None:
        kind = frozenset(move.verb for move in state.moves())
        if state.actor != engines.CHANCE and (kind not in kinds or rng.random() < 0.05):
            assert {str(move) for move in state.moves()} <= clickable(state, narrow)
        kinds.add(kind)
        move = choose(state, "greedy" if rng.random() < 0.6 else "random", rng)
        state = state if move.verb == "give-up" and rng.random() < 0.99 else state.play(move)
    assert any(name.startswith("score:") for name in spots(state, room=(390, 580) if narrow else None))


def test_the_wide_board_fits_a_screen():
    for state in (BOARD.opening(GAME), GAME.new(players=4, level=3)):
        scene = BOARD.draw(Look(state))
        assert scene.width == 980 and scene.height <= 670


def test_squares_light_up_for_the_tile_as_it_is_turned():
    state = play(GAME.new(), "take", "draw cannon 0010")
    assert lit(state) == {"square:0:6,7"}
    assert str(seat(click(state, "button:turn", "square:0:7,8")).ship.squares["7,8"]) == "cannon 0001 right"


def test_a_bad_join_is_previewed_with_its_rule():
    preview = spots(play(GAME.new(), "take", "draw cannon 0010"))["square:0:7,8"].preview
    assert "GT-BUILD-4" in [shape[6] for shape in preview.shapes if shape[0] == "text"]


def test_the_figures_follow_the_ship_while_it_is_built():
    state = GAME.position(
        {"phase": "building", "players": [{"ship": tiles("6,7 double-cannon; 7,8 battery 3")}, {}]}
    )
    labels = {name: spot.label for name, spot in spots(state).items()}
    assert labels["figure:0:cannons"] == "Amber, cannons: 0 for 0 batteries; 2 for 1 battery"
    assert (labels["figure:0:crew"], labels["figure:0:exposed"]) == ("Amber, crew: 2", "Amber, exposed: 7")


def test_the_timer_is_a_clock_and_only_bots_hurry_a_person():
    def clocks(state, *bots):
        return [(str(timer.move), timer.seconds) for timer in GAME.pacing.timers(state, bots)]

    assert clocks(GAME.new()) == [("timeout", 90)]
    assert clocks(GAME.new(), 1) == [("timeout", 90), ("wait", 6)]
    assert clocks(GAME.new(players=3), 2) == [("timeout", 90), ("cut-in 2", 6)]
    assert clocks(GAME.new(learning=True), 1) == []


def test_each_roll_tells_its_odds_its_tile_its_defence_and_what_would_fall_off():
    state = hit_by("light front", trucker("7,8 hold; 7,9 hold; 7,6 shield front; 8,7 battery"))
    assert GAME.pacing.pauses_before_draw(state)
    assert (
        spots(state)["roll:8"].label
        == "Roll 8: 5/36. Destroys 7,8; 7,9 would fall off; it can be stopped by a shield."
    )
    assert spots(state)["roll:2"].label == "Roll 2: 1/36. Miss."
    assert seat(click(state, "roll:8", "square:0:7,6")).charge == 1


def test_a_cannon_that_cannot_shoot_explains_why_instead_of_firing_another():
    state = hit_by("large front", trucker("6,7 cannon; 7,8 double-cannon; 8,7 battery")).play("roll 8")
    assert spots(state)["square:0:6,7"].action == Explain("GT-HIT-3")


def test_a_learner_keeps_their_ship_in_view_and_can_be_left_unaided():
    state = hit_by("large front", trucker(), trucker("7,8 hold"))
    assert spots(state, focus=1)["roll:8"].label == "Roll 8: 5/36. Destroys 7,8."
    assert spots(state, focus=1, unaided=True)["roll:8"].label == "Roll 8: 5/36"
    armed = flight("pirates-1", trucker("6,7 double-cannon; 7,8 battery"))
    assert "button:plan:1" in spots(armed).keys() - spots(armed, unaided=True).keys()


def test_everyone_flies_on_at_one_click_but_no_bot_is_played_for():
    state = flight("", *[trucker()] * 3, deck=[2, 2])
    assert spots(state)["button:next"].action.moves == ("fly",) * 3
    assert spots(state, bots=frozenset({0}))["card"].action.moves == ("fly",) * 2
    assert click(state, "button:next", "draw:pirates-2").table.card.id == "pirates-2"


def test_goods_are_loaded_at_one_click():
    state = play(flight("planets-1a", trucker("7,6 hold 2")), "land 2", "pass")
    assert sorted(seat(click(state, "button:routine")).blocks) == ["blue", "yellow"]


def test_the_best_booster_chain_is_drawn_and_declared():
    state = flight("pirates-3", trucker("7,6 cannon-booster; 6,6 cannon; 6,5 cannon; 7,8 battery 3"))
    plan = spots(state)["button:plan:1"]
    assert plan.label == "Declare 4, the best for 1 battery"
    assert sum(shape[0] == "polygon" for shape in plan.preview.shapes) == 2, "an arrowhead for each link"
    declared = seat(click(state, "button:plan:1"))
    assert (declared.declared / 2, declared.charge) == (4, 2)


def test_a_plan_that_leaves_no_choice_does_not_declare_for_the_next_player():
    fast = trucker("8,7 double-engine; 7,8 battery")
    assert click(flight("open-space-2a", fast, fast), "button:plan:1").prompt.text.startswith(
        "Sky counts engines"
    )


def test_the_rough_roads_in_force_are_shown_with_whom_they_bind():
    labels = spots(flight("", trucker(), trucker(handicap=["bad-luck"]), rough_roads=["space-junk"]))
    assert labels["button:rule:bad-luck"].label.startswith("⚠ Bad Luck: Sky.")
    assert labels["button:rule:space-junk"].label.startswith("⚠ Space Junk.")


def test_a_seat_s_view_hides_a_pile_that_only_a_rival_has_read():
    state = play(
        GAME.new(),
        "take",
        "draw cannon 0010",
        "place 6,7 0",
        "wait",
        "look 1",
        "draw pirates-1",
        "draw stardust-1",
    )
    assert ["Pirates" in spots(state, seat=viewer)["pile:1"].label for viewer in (0, 1)] == [True, False]


def test_the_editor_copies_a_real_tile_in_three_clicks_and_does_not_turn_it():
    state = edit(flight("", trucker()), "kind:cannon", "tile:cannon 0010", "square:0:7,8")
    assert seat(state).ship.texts()["7,8"] == "cannon 0010"


def test_the_editor_moves_loads_and_removes():
    state = flight("", trucker("7,8 hold 2"))
    state = edit(
        state,
        "button:tab:loads",
        "button:tool:green",
        "square:0:7,8",
        "button:tab:tiles",
        "button:tool:move",
        "square:0:7,8",
        "square:0:6,7",
    )
    assert seat(state).goods == {"6,7": ("green",)}
    assert seat(edit(state, "button:tool:erase", "square:0:6,7")).goods == {}


def test_the_editor_changes_the_table_the_deck_and_the_roads():
    state = flight("", trucker(), deck=[2, 2])
    state = edit(
        state, "button:tab:players", "player:1", "button:credits+", "button:players:3", "button:board:IIA"
    )
    state = edit(
        state, "button:tab:deck", "button:card:pirates-2", "button:tab:roads", "button:road:bad-luck"
    )
    data = state.position()
    assert ([each.get("credits", 0) for each in data["players"]], data["board"]) == ([0, 1, 0], "IIA")
    assert (data["deck"], data["rough_roads"]) == ([2, "pirates-2"], ["bad-luck"])


@pytest.mark.parametrize("tab", ["tiles", "loads", "players", "deck", "roads"])
def test_every_edit_gives_a_position_or_a_plain_error(tab):
    for state in (BOARD.opening(GAME), play(GAME.new(trek=True), "draw corridorist", "draw master-engineer")):
        edits = [spot.action for spot in spots(state, editing=True, picked={"keep_tab": tab}).values()]
        for change in (each for each in edits if isinstance(each, Edit)):
            try:
                Drafts(study := Study(state)).change(change.change)
            except engines.BadInput as error:
                assert str(error) in ("There cannot be fewer than 0.", "That changes nothing.")
            else:
                assert spots(study.state)


def test_ships_and_states_draw_themselves_in_a_notebook():
    for thing in (ship("6,7 cannon"), ship("2,2 hold", "IIIA"), GAME.new()):
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("ships", ["build", "ready"])
def test_the_board_has_every_place_that_a_move_or_a_flying_piece_names(ships):
    state, rng = GAME.new(level=3, ships=ships, expansion=True, may_give_up=False), Random(1)
    pieces = set()
    for _move in range(160):
        if state.actor is None:
            break
        scenes = [BOARD.draw(Look(state, focus=shown)) for shown in range(2)]
        named = [place for move in state.moves() for place in state.places(move)]
        for motion in (motion for event in state.events for motion in event.motions):
            pieces.add(motion.piece)
            if motion.path[-1].startswith(("square", "space", "player")) and "hand" not in motion.path:
                named += motion.path
        assert set(named) <= {place for scene in scenes for place in (*scene.spots, *scene.points)}
        state = state.play(rng.choice(GAME.strategy.shortlist(state)))
    assert pieces >= ({"tile"} if ships == "build" else {"tile", "meteor", "rocket", "battery"})


def test_a_roll_that_threatens_only_the_computer_shows_its_ship():
    game = engines.load("galaxy-trucker")
    state, rng = game.new(players=2, ships="ready"), random.Random(1)
    while not (isinstance(step := state.pending[0], RollHit) and len(step.seats) == 1):
        moves = [move for move in state.moves() if str(move) != "give-up"]
        state = state.play(state.draw(rng.randrange) if state.actor == engines.CHANCE else rng.choice(moves))
    assert shown_seat(Look(state, seat=1 - step.seats[0], bots=step.seats)) == step.seats[0]
