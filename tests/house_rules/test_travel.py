"""House rules in files and links, and on the page."""

import json
from pathlib import Path

import pytest

import engines
from engines import BadInput
from explorer.boards.browser.export import export_html
from explorer.lessons import open_lesson, prove
from explorer.study import Study, from_link, open_study, to_link
from explorer.study.boxes import corrected, replayed
from explorer.study.files import study_data, study_from
from tests.panels.test_at_the_table import pad
from tests.panels.user import User

SAMPLES = Path(__file__).parents[1] / "samples" / "3"
CHOSEN = {
    "junk-orbit": {"cargo-limit": 7, "thrusters": True},
    "cryo": {"drones": 4, "pod-points": 3},
    "galaxy-trucker": {"harsh-meteors": True, "timer-seconds": 45},
}


def variant(name):
    return engines.load(name, house_rules=CHOSEN[name])


@pytest.mark.parametrize("name", CHOSEN)
def test_they_travel_in_studies_links_and_positions(name):
    game = variant(name)
    position = json.loads(json.dumps(game.new().position()))
    found = (
        from_link(to_link(Study(game))).game,
        study_from(study_data(Study(game.new()))).game,
        study_from(position).game,
        study_from({"game": name, "start": position}).game,
        engines.load(name).position(position).game,
    )
    assert [each.chosen_house_rules for each in found] == [CHOSEN[name]] * 5
    assert "house_rules" not in study_data(Study(engines.load(name)))


def test_the_game_s_own_value_outranks_a_position_s():
    position = variant("junk-orbit").new().position()
    game = engines.load("junk-orbit", house_rules={"cargo-limit": 9}).position(position).game
    assert game.chosen_house_rules == {"cargo-limit": 9, "thrusters": True}


def test_they_outlast_a_correction_of_the_box():
    study = Study(variant("junk-orbit"))
    mine = corrected(study.game, {"cities": {"dakar": {"name": "Nairobi"}}})
    assert replayed(study, mine).game.chosen_house_rules == CHOSEN["junk-orbit"]


def test_a_file_with_a_value_out_of_range_is_refused():
    with pytest.raises(BadInput, match="from 2 to 5"):
        study_from({"game": "cryo", "House-Rules": {"drones": 9}, "moves": []})


def test_the_samples():
    study = open_study(SAMPLES / "house-rules.study.json")
    assert study.game.chosen_house_rules == {"cargo-limit": 3, "delivery-bonus": 2}
    assert study.state.scores() == (4 + 2, 0) and len(study.state.table.players[0].cargo) == 3
    assert "HOUSE-CARGO-LIMIT" in prove(open_lesson(SAMPLES / "house-rules.lesson.json"))


@pytest.mark.parametrize("name", CHOSEN)
def test_new_game_sets_them_and_the_browser_keeps_them(name):
    user = User(name)
    assert not user.html("status").select(".rx-differs")
    user.press(
        "New game", "Start the game", **{f"house:{id}": str(value) for id, value in CHOSEN[name].items()}
    )
    user = user.reloaded()
    assert user.game.chosen_house_rules == CHOSEN[name] and "Not the printed game (2)" in user.text("status")
    user.press("New game", "Start the game")
    assert user.game.chosen_house_rules == CHOSEN[name]
    user.press("New game", "Start the game", **{f"house:{id}": "" for id in CHOSEN[name]})
    assert user.game is engines.load(name)


def test_new_game_refuses_a_typed_value_with_its_range():
    user = User("galaxy-trucker")
    user.press("New game", "Start the game", **{"house:timer-seconds": "3"})
    assert "Seconds on the timer: expected a whole number from 10 to 600" in user.notice.text


def test_a_friend_is_told_what_differs_in_explore_and_in_play():
    game = engines.load("junk-orbit", rulings={"self-hit": "yes"}, house_rules={"cargo-limit": 7})
    user = User("junk-orbit", fragment=to_link(Study(game)).partition("#")[2])
    for place in ("Explore", "Play"):
        user.press(place)
        assert "Cargo limit: 7; Hitting yourself" in user.text("status")
    user.send("open_rule", user.html("status").select_one(".rx-differs")["data-arg"])
    card = user.text("above")
    assert "never holds more than 7" in card and game.rules["JO-RULING-4"].choices["yes"] in card
    assert "not the publisher's" in card
    assert "never holds more than 7" in export_html(Study(game)).partition('"differences":')[2][:200]


def test_a_question_about_a_changed_rule_gets_the_house_rule():
    user = User(variant("junk-orbit"))
    user.press("Rules")
    user.enter("words", "Is there a limit to my cargo?")
    assert "never holds more than 7" in user.html("reading").select_one("article").get_text()


def test_the_rules_and_the_aid_give_them_and_our_lessons_do_not():
    user = User(variant("cryo"))
    user.press("Rules")
    assert "House rule: not the publisher's" in user.text("reading")
    user.press("Player aid")
    assert "Each player has 4 drones." in user.text("reading")
    user.shell.act(lambda: user.places.turn_to("learn=deploy"))
    assert user.lesson and not user.game.chosen_house_rules and "Not the printed" not in user.text("status")


@pytest.mark.parametrize(
    ("name", "house_rules", "typed", "totals"),
    [
        (
            "junk-orbit",
            {"delivery-bonus": 1, "cargo-penalty": 2},
            "tiles-0=6 4; tiles-1=3; cargo-0=3",
            [6, 4],
        ),
        ("cryo", {"pod-points": 3, "awake-points": 0}, "high0=5; low0=2; pods0-0=2; awake-1=3", [11, 0]),
        ("galaxy-trucker", {"lost-tile-cost": 2}, "place-0=1; place-1=2; lost-0=2", [4 + 2 - 4, 3 + 2]),
    ],
)
def test_the_score_pad_adds_up_by_them(name, house_rules, typed, totals):
    assert pad(engines.load(name, house_rules=house_rules), typed)[0]["Total"] == totals
