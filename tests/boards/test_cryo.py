import random
from itertools import combinations

import pytest

import engines
from explorer.analysis.bots import choose
from explorer.boards.board import Look, board_for
from explorer.boards.cryo.table.caves import Section
from explorer.boards.scene import Edit, Play, Select
from explorer.boards.svg import scene_svg
from explorer.play.editing import Drafts
from explorer.study import Study
from tests.boards.views import every_spot
from tests.engines.cryo.tables import deploy, player, pods, position, stock

BOARD = board_for("cryo")
KATE = {"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}


def spots(state, **look):
    return BOARD.draw(Look(state, **look)).spots


def click(state, *names, editing=False):
    picked = {}
    for name in names:
        match spots(state, picked=picked, editing=editing)[name].action:
            case Select() as select:
                picked = {key: value for key, value in (picked | select.picked).items() if value is not None}
                continue
            case Play() as play:
                state = state.play(*play.moves)
            case Edit() as edit:
                Drafts(study := Study(state)).change(edit.change)
                state = study.state
        picked = {key: value for key, value in picked.items() if key.startswith("keep_")}
    return state


def edit(state, *names):
    return click(state, *names, editing=True)


def test_the_launch_example_by_clicks():
    state = click(position(**KATE), "dock:launch", "machine:0:stasis", "card:0:vehicle:0", "tunnel:c1-c2")
    assert "1 + 2 = 3 energy" in scene_svg(BOARD.draw(Look(state)))
    state = click(state, "button:settle c1 3 c2 1")
    assert (pods(state, "c1"), pods(state, "c2"), stock(state)) == ([3, 0], [1, 0], {})


@pytest.mark.parametrize(
    ("players", "narrow", "bot"), [(2, False, "random"), (3, False, "greedy"), (4, True, "random")]
)
def test_the_lit_spots_are_exactly_the_legal_moves_all_game(players, narrow, bot):
    state, rng = engines.load("cryo").new(players=players), random.Random(players)
    while state.actor is not None:
        if state.actor != engines.CHANCE:
            found = every_spot(Look(state, seat=state.actor, room=(390, 580) if narrow else None))
            lit = {spot.action.moves[0] for spot in found if spot.lit}
            assert lit == set(map(str, state.moves()))
            unlit = [spot for spot in found if isinstance(spot.action, Play) and not spot.lit]
            assert state.why_not(*rng.choice(unlit).action.moves).rule
        state = state.play(choose(state, bot, rng))
    assert not any(spot.lit for spot in spots(state).values())


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("editing", [False, True])
def test_spots_lie_on_the_board_and_none_covers_the_middle_of_another(narrow, editing):
    state = position({}, {}, {}, hand=["ram", "moth"], **KATE)
    scene = BOARD.draw(Look(state, room=(390, 580) if narrow else None, editing=editing))
    clickable = [spot for spot in scene.spots.values() if not spot.name.startswith("bay:")]
    for x, y, w, h in (spot.box for spot in clickable):
        assert 0 <= x <= scene.width - w and 0 <= y <= scene.height - h and min(w, h) >= 28
    for under, over in combinations(clickable, 2):
        (x, y, w, h), (left, top, across, down) = under.box, over.box
        assert not (left < x + w / 2 < left + across and top < y + h / 2 < top + down), (
            under.name,
            over.name,
        )


@pytest.mark.parametrize(
    ("spot", "rule"),
    [
        ("dock:e2", "CRYO-DEPLOY-3"),
        ("action:energy", "CRYO-DEPLOY-4"),
        ("incident:1", "CRYO-RECALL-3"),
        ("tunnel:c1-c2", "CRYO-LAUNCH-1"),
        ("hand:0:ram:upgrade", "CRYO-CARD-2"),
        ("button:recall", "CRYO-RECALL-1"),
    ],
)
def test_an_unlit_spot_is_refused_with_its_rule(spot, rule):
    with pytest.raises(engines.IllegalMove) as refusal:
        click(position(hand=["ram"], table={"damaged": ["e2"]}), spot)
    assert refusal.value.rule == rule


def test_hovering_a_dock_lights_its_actions():
    found = spots(position())
    lit = {tuple(shape[4:8]) for shape in found["dock:e1"].preview.shapes if shape[0] == "rect"}
    targets = (found[f"action:{name}"].box for name in ("space1", "stasis1", "energy"))
    assert {(round(x + w / 2), round(y + h / 2)) for x, y, w, h in lit} == {
        (round(x + w / 2), round(y + h / 2)) for x, y, w, h in targets
    }


def test_a_cavern_says_who_would_score_it():
    label = spots(position(table={"caverns": {"c1": {"pods": [1, 3]}}}))["cavern:c1"].label
    assert "Player 1 has 1 pod here, and would score 2" in label
    assert "Player 2 has 3 pods here, and would score 5" in label


@pytest.mark.parametrize("editing", [False, True])
def test_a_seat_s_view_is_the_same_whatever_it_cannot_see(editing):
    state = position(
        {"hand": ["mole", "ram"], "missions": ["moth"], "upgrades": ["rhino"]}, table={"turn": 1}
    )
    twin = state.imagine(0, random.Random(1).randrange)

    def seen(state, seat):
        scene = BOARD.draw(Look(state, seat=seat, editing=editing))
        return scene_svg(scene), [(spot.name, spot.label, spot.lit) for spot in scene.spots.values()]

    assert seen(state, 0) == seen(twin, 0)
    assert seen(state, 1) != seen(twin, 1)


def test_the_editor_sets_up_the_launch_example():
    clicks = ["stock:0:tech"] * 2 + ["stock:0:nanites"] + ["stock:0:energy"] * 3 + ["awake:0"] * 4
    assert edit(position(), *clicks, "pile:0:vehicle") == position(**KATE)


def test_the_editor_moves_pods_drones_tiles_and_cards():
    state = position(pods=1, hand=["ram"], table={"spaces": {"space1": {"top": "nanite"}}})
    moves = ["awake:0", "cavern:c2", "machine:0:stasis", "dock:l1", "action:space1", "slot:1:stasis-cost"]
    state = edit(state, "button:move", *moves, "card:0:hand:0", "pile:1:upgrade")
    assert (pods(state, "c2"), player(state)["pods"]) == ([1, 0], 0)
    assert (player(state)["deployed"], player(state)["home"]) == (["l1"], ["custom1", "recharge"])
    assert (player(state, 1)["slots"], player(state, 1)["upgrades"]) == ({"stasis-cost": "nanite"}, ["ram"])
    assert not player(state)["hand"] and not state.position()["spaces"]["space1"]["top"]


def test_removing_undoes_adding():
    places = ["cavern:c1", "salvage:s1", "destroyed:1", "loot:1", "track", "discard", "slot:0:stasis-cost"]
    added = edit(position(), "button:seat 1", *places)
    assert (pods(added, "c1"), added.position()["salvage"]) == ([0, 1], {"s1": 1})
    assert edit(added, "button:seat 1", "button:remove", *places) == position()


def test_the_editor_flips_docks_chambers_caverns_and_the_turn():
    state = edit(
        deploy(position(), "e1"), "button:flip", "dock:e2", "chamber:4-1", "cavern:c5", "cavern:c5", "seat:1"
    )
    data = state.position()
    assert (data["damaged"], data["sabotaged"], data["caverns"]["c5"]["tile"]) == (["e2"], ["4-1"], "t6")
    assert (state.actor, player(state)["destroyed"]) == (1, 2)


def test_any_run_of_edits_gives_a_position_or_a_named_refusal():
    state, rng, changed = BOARD.opening(engines.load("cryo")), random.Random(0), 0
    for _ in range(300):
        names = [name for name in spots(state, editing=True) if not name.startswith("button:")]
        tool = rng.choice(["add", "remove", "move", "flip"])
        try:
            after = edit(state, f"button:{tool}", *rng.sample(names, 2 if tool == "move" else 1))
        except engines.BadInput:
            continue
        state, changed = after, changed + (after != state)
    assert changed > 60


def test_the_opening_has_no_problem_and_draws_on_an_owner_s_edition():
    edition = {"values": {"docks": {"e1": {"row": 5, "column": 5}}, "platform": {"stasis": {"costs": 2}}}}
    for game in (engines.load("cryo"), engines.load("cryo", edition=edition)):
        state = BOARD.opening(game)
        assert not game.editor.problems(state.table)
        assert spots(state, room=(390, 580))["dock:launch"].lit


@pytest.mark.parametrize("width", [360, 374, 386, 390, 539, 540, 700])
def test_no_cavern_of_the_box_is_pushed_out_of_its_row(width):
    box = engines.load("cryo").box
    section = Section(box, tuple(box.caverns), width, whole=False)
    assert section.at == {name: section.place(each.depth, each.across) for name, each in box.caverns.items()}
