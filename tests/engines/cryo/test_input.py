"""Typed positions and an owner's corrections."""

import pytest

import engines
from tests.engines.cryo.survey import survey
from tests.engines.cryo.tables import choices, deploy, position, stock


@pytest.mark.parametrize(
    ("first", "table", "words"),
    [
        ({"crystal": 1}, {}, "crystals"),
        ({"hand": ["rino"]}, {}, r"players\[0\].hand.*rhino"),
        ({"tech": 6}, {}, r"players\[0\].tech"),
        ({"pods": 3}, {"caverns": {"c1": {"pods": [13]}}}, "16 pods"),
        ({}, {"caverns": {"c15": {}}}, "caverns"),
        ({}, {"caverns": {"c1": {"pods": [1, 1, 1]}}}, "caverns.c1.pods"),
        ({"slots": {"stasis-cost": "tek"}}, {}, "stasis-cost.*tech"),
    ],
)
def test_a_bad_position_names_its_field(first, table, words):
    with pytest.raises(engines.BadInput, match=words):
        position(table=table, **first)


@pytest.mark.parametrize(
    ("first", "table", "rule"),
    [
        ({"pods": 4}, {}, "CRYO-POD-3"),
        ({"deployed": ["e1", "e1"]}, {}, "CRYO-DEPLOY-3"),
        ({"hand": ["ram"] * 6}, {}, "CRYO-SETUP-12"),
        ({}, {"sabotaged": ["1-2"]}, "CRYO-SABOTAGE-1"),
        ({}, {"salvage": {"s3": 0}}, "CRYO-SALVAGE-2"),
    ],
)
def test_a_position_that_the_rules_cannot_reach_has_a_problem(first, table, rule):
    state = position(table=table, **first)
    assert [problem.rule for problem in state.game.editor.problems(state.table)] == [rule]


def test_an_owner_corrects_caves_docks_tiles_and_cards():
    values = {
        "tunnels": {"tunnel1": {"energy": 2}},
        "cavern-tiles": {"t1": {"cost": "Organic", "first": 8}},
        "docks": {"e1": {"row": 4, "column": 1}},
        "tiles": {"e-h": {"face": "nanite+nanite"}},
        "cards": {"crab": {"pods": 5}},
    }
    game = engines.load("cryo", edition={"values": values})
    state = game.position({"players": [{"energy": 2, "organics": 1, "pods": 5, "vehicles": ["crab"]}, {}]})
    after = deploy(state, "launch", "launch crab", "tunnel surface-c1", "settle c1 5")
    assert (stock(after), after.scores()[0]) == ({}, 2 * 5 + 8)
    assert choices(deploy(state, "e1"), "use") == {"space3"}
    assert "nanite+nanite" in choices(game.new(), "reveal")
    assert game.edition.label("tunnels", "tunnel1", "energy") == "owner"


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"docks": {"e1": {"column": 1}}}, "already on that square"),
        ({"tunnels": {"tunnel25": {"start": "c1", "end": "c2"}}}, "tunnels.tunnel25"),
        ({"tiles": {"e-a": {"face": "gold"}}}, "tiles.e-a.face"),
    ],
)
def test_a_bad_correction_names_its_row(values, words):
    with pytest.raises(engines.BadInput, match=words):
        engines.load("cryo", edition={"values": values})


def test_greedy_bots_reach_deep_caverns_and_both_endings_on_the_stand_in_edition():
    figures = survey(players=3, games=6)
    assert figures["sunset"] and figures["last pod"] and figures["deep"]
