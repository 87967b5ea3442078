"""What the expert and the review must see in Cryo: scraps that pay for a launch, and the last round."""

from random import Random

import pytest

import engines
from explorer.analysis import choose, hint, review
from explorer.analysis.coach.findings import all_findings
from explorer.study import Study
from tests.examples import CARD_DOCKS, launch_blamed_twice, launch_put_off, played_out, upgrade_in_reach

CRYO = engines.load("cryo")
DUSK = {"incidents": ["sunset", "", "", ""], "track": 0}
ALL_OUT = {"pods": 5, "deployed": ["r1", "l1", "d1"]}
"""Five points, and no drone left: the next turn is a recall, which takes the sunset."""


def a_tech_short():
    """Cavern c1 costs two techs and is worth 5. The second tech is on a tile, and the game ends after this turn."""
    mine = {"vehicles": ["rhino"], "pods": 3, "energy": 1, "tech": 1, "slots": {"custom1-gain": "tech"}}
    return CRYO.position({"players": [mine, ALL_OUT], **DUSK})


def test_the_expert_scraps_a_tile_to_pay_for_a_launch():
    study = played_out(Study(a_tech_short()), "expert", 0)
    assert {"scrap custom1-gain", "settle c1 3"} <= {node.text for node in study.mainline()}
    assert study.state.scores() == (3 * 2 + 5, 5)


def test_the_mistake_is_the_last_moment_at_which_the_scrap_would_have_paid():
    study = Study(a_tech_short())
    study.play("deploy launch", "lift stasis")
    passed = study.play("skip")
    (mistake,) = review(study, seat=0).mistakes
    assert (mistake.node, str(mistake.better)) == (passed, "scrap custom1-gain")
    assert mistake.loss == (3 * 2 + 5) - (3 + 1) and mistake.chance == 1


def test_preparing_for_a_turn_that_will_not_come_costs_what_the_score_sheet_says():
    """A launch turns 3 pods awake and a vehicle into 3 settled pods and the majority."""
    mine = {"vehicles": ["rhino"], "pods": 3, "energy": 1, "tech": 2}
    study = Study(CRYO.position({"players": [mine, ALL_OUT], **DUSK}))
    wasted = study.play("deploy e1")
    (mistake,) = review(study, seat=0).mistakes
    assert (mistake.node, str(mistake.better)) == (wasted, "deploy launch")
    assert mistake.loss == (3 * 2 + 5) - (3 + 1)


def test_a_better_dock_is_told_with_what_is_done_there():
    """The two techs pay for c1. Lifting, the tunnel and paying go without saying."""
    mine = {"vehicles": ["rhino"], "pods": 3, "energy": 1, "tech": 2}
    study = Study(CRYO.position({"players": [mine, ALL_OUT], **DUSK}))
    study.play("deploy e1")
    found = review(study, seat=0)
    assert found.told(found.mistakes[0]).text.endswith("goes on: Launch the Rhino · Settle 3 pods in c1.")


def test_advice_names_the_launch_and_not_a_scrap_that_can_wait():
    """The Moth scraps for the energy that the launch lacks."""
    mine = {"vehicles": ["rhino"], "pods": 3, "tech": 2, "hand": ["moth"]}
    study = Study(CRYO.position({"players": [mine, ALL_OUT], **DUSK}))
    assert str(hint(study.state)[0].move) == "deploy launch"
    study.play("deploy e2")
    assert [str(each.better) for each in review(study, seat=0).mistakes] == ["deploy launch"]


def test_a_recall_that_wins_is_found_among_docks_that_look_better():
    """The sunset wins 4 to 3. Given a turn, the rival launches for 2 * 2 + 5."""
    mine = {"pods": 4, "organics": 2, "crystals": 3, "tech": 3, "deployed": ["e1"]}
    rival = {"vehicles": ["rhino"], "pods": 2, "energy": 1, "tech": 2}
    study = Study(CRYO.position({"players": [mine, rival], **DUSK}))
    assert str(choose(study.state, "expert", Random(0))) == "recall"
    study.play("deploy e2")
    assert [str(each.better) for each in review(study, seat=0).mistakes] == ["recall"]


def test_a_hint_does_not_tell_a_rivals_imagined_missions_as_facts():
    mine = {"pods": 6, "deployed": ["e1", "e2", "l1"]}
    rival = {"pods": 2, "missions": ["moth", "crab"], "energy": 3}
    study = Study(CRYO.position({"players": [mine, rival], **DUSK}))
    for seed in range(3):
        told = [event.text for event in hint(study.state, seed)[0].events]
        assert "The game ends: Player 1 has resolved the sunset." in told
        assert not [text for text in told if "mission" in text or "win" in text]


@pytest.mark.parametrize("last", ["run", "skip"])
def test_a_move_is_not_blamed_for_a_follow_up_that_the_search_missed(last):
    """To run pays the Rhino for waking one pod. Landing on another machine first does no harm either way."""
    slots = {"stasis-cost": "card", "custom1-gain": "organic+organic"}
    mine = {"crystals": 2, "tech": 1, "hand": ["rhino"], "slots": slots, "deployed": ["l4", "r1", "r6"]}
    study = Study(CRYO.position({"players": [mine, {}], "incidents": ["sabotage"] * 4}))
    study.play("recall", "incident 2")
    while study.state.actor != 0:
        study.play(choose(study.state, rng=Random(0)))
    study.play("land custom1", "run", "land stasis")
    study.play(last)
    assert [each.node.text for each in review(study, seat=0).mistakes] == ["run"] * (last == "run")


def test_a_launch_that_is_put_off_is_a_mistake_only_when_no_turn_is_left_for_it():
    study, (_first, last) = launch_put_off()
    assert [each.node for each in review(study, seat=0).mistakes if str(each.better) == "deploy launch"] == [
        last
    ]


def test_an_opportunity_that_is_passed_over_twice_is_one_mistake_that_names_both_turns():
    study, (first, last) = launch_blamed_twice()
    found = review(study)
    (mistake,) = found.mistakes
    assert [each.node for each in mistake.occasions()] == [last, first] and found.lost(0) == 7
    assert found.records()[0]["again"] == [first.turn]
    assert f"Also missed: Turn {first.turn}." in all_findings(found, 1)["Mistakes"][0].text


def test_a_hint_values_alike_the_docks_that_lead_to_the_same_upgrade():
    study = upgrade_in_reach("e4")
    best = hint(study.state_at(study.root))
    assert set(CARD_DOCKS) <= {str(move) for move in (best[0].move, *best.close)}


@pytest.mark.parametrize("dock", CARD_DOCKS)
def test_a_dock_is_not_blamed_for_what_the_player_then_did_there(dock):
    blamed = [
        each for mistake in review(upgrade_in_reach(dock[-2:]), 0).mistakes for each in mistake.occasions()
    ]
    assert dock not in [str(each.played) for each in blamed]


def test_a_launch_is_followed_up_through_its_tunnel_and_its_scrap():
    """A turn has one scrap, and c9 costs both crystals of one tile. Its majority is worth 8, and takes 5 from the rival."""
    caverns = {
        "c1": {"cost": "tech+tech", "points": [5, 2], "pods": [0, 4]},
        "c2": {"cost": "organic", "points": [4, 1], "pods": [4, 0]},
        "c5": {"cost": "organic+organic", "points": [7, 3], "pods": [1, 0]},
        "c9": {"cost": "crystal+crystal", "points": [8, 3], "pods": [0, 1]},
        "c10": {"cost": "organic+nanite", "points": [9, 4], "pods": [0, 1]},
    }
    slots = {
        "stasis-cost": "organic+organic",
        "custom1-gain": "crystal+crystal",
        "assemble-cost": "crystal/organic",
    }
    mine = {"vehicles": ["rhino"], "pods": 4, "organics": 5, "nanites": 1, "energy": 6, "slots": slots}
    study = Study(CRYO.position({"players": [mine, ALL_OUT], "caverns": caverns, **DUSK}))
    study.play("deploy launch", "lift custom1")
    wasted = study.play("scrap assemble-cost")
    study.play("gain crystal")
    (mistake,) = review(study, seat=0).mistakes
    assert mistake.node is wasted and "settle c9 2 c10 2" in map(str, mistake.line)
    assert mistake.loss == pytest.approx(8 + (8 - 3))


def test_keeping_a_card_that_can_as_well_be_scrapped_next_turn_is_no_mistake():
    study = Study(CRYO.position({"players": [{"hand": ["mole"]}, {}], "track": 12}))
    study.play("deploy e1", "lift stasis", "skip")
    assert "scrap mole" in map(str, study.state.moves())
    kept = study.play("end")
    assert kept not in [each.node for mistake in review(study, 0).mistakes for each in mistake.occasions()]
