import random

from explorer.analysis.bots import choose
from tests.engines.cryo.tables import deploy, position

OWN = {"tech": 2, "organics": 2, "hand": ["ram", "moth"], "missions": ["crab"]}


def facing(hand, mission):
    return position({"hand": hand, "missions": [mission], "energy": 5}, **OWN)


def test_a_view_hides_other_hands_and_missions():
    state = facing(["mole"], "moth")
    own, other = state.view(0)["players"]
    assert (own["hand"], own["missions"], other["hand"], other["missions"]) == (
        ["moth", "ram"],
        ["crab"],
        ["?"],
        ["?"],
    )
    assert state.view(0) == facing(["shark"], "spider").view(0)
    assert [line.rule for line in state.game.sheet(state.table) if line.secret] == ["CRYO-SCORE-4"]


def test_others_are_not_told_which_card_was_drawn_or_which_mission_played():
    drew = deploy(position(**OWN), "r4", "use cards", "research 1 1", "draw", "draw mole")
    for state, word in ((drew, "Mole"), (drew.play("mission mole"), "Industry")):
        assert [word in state.events_for(seat)[0].text for seat in (0, 1)] == [True, False]


def test_a_bot_s_choice_does_not_depend_on_what_it_cannot_see():
    for seed in range(3):
        twins = facing(["mole"], "moth"), facing(["shark"], "spider")
        assert len({choose(state, "search", random.Random(seed)) for state in twins}) == 1
