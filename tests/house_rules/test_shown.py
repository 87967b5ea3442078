"""What the page shows under a house rule is what is played."""

import re

import pytest

import engines
from explorer.boards.board import Look, board_for
from explorer.lessons.faq import faq
from tests.panels.user import User

SHIP = {"ship": {"7,7": "start-cabin 3333", "7,8": "hold 1103 2"}, "humans": "full"}


def swarm(more=None, **house_rules):
    game = engines.load("galaxy-trucker", house_rules=house_rules)
    position = {"level": 2, "card": "meteor-swarm-2b", "players": [SHIP, {"humans": "full"}]}
    return game.position(position | (more or {})).play("roll 2").play("roll 2")


def scene(state, **look):
    return board_for("galaxy-trucker").draw(Look(state, **look))


def test_a_meteor_is_named_before_the_roll_as_what_will_hit():
    assert "a small meteor" in swarm().prompt.text
    for state, rule in (
        (swarm(harsh_meteors=True), "HOUSE-HARSH-METEORS"),
        (swarm({"rough_roads": ["meteoric-inversion"]}), "KOT-ROUGH-20"),
    ):
        assert "a large meteor" in state.prompt.text and rule in state.prompt.also
        assert "small" not in state.play("roll 2").events[0].text
        icon = scene(state).spots["term:2"]
        assert "large" in icon.label and icon.action.rule == "GT-HIT-3"


@pytest.mark.parametrize("height", [400, 505])
def test_a_long_swarm_leaves_the_ship_readable_on_a_phone(height):
    drawn = scene(swarm(extra_meteors=3), room=(380, height))
    assert drawn.spots["square:0:7,7"].box[2] >= 24


def test_new_game_gives_the_text_of_each_number():
    user = User("junk-orbit")
    user.press("New game")
    texts = " ".join(each.get_text() for _pane, each in user.find("details label small"))
    assert "drops N tiles" in texts and "more than N tiles" in texts
    assert (
        "changes by N," in engines.load("galaxy-trucker").house_rules["enemy-strength"].text_for_any_value()
    )


def test_the_pad_takes_no_more_cargo_than_the_limit():
    game = engines.load("junk-orbit", house_rules={"cargo-limit": 4, "cargo-penalty": 1})
    user = User(game, fragment="table=add-up")
    user.enter("cargo-0", "9")
    assert "from 0 to 4" in user.text("reading")


@pytest.mark.parametrize(
    ("game", "name", "value", "outdated"),
    [
        ("junk-orbit", "cargo-limit", 3, "no limit|six tiles|goes to your cargo"),
        ("junk-orbit", "hit-drops", 2, "drops a tile|chooses one tile"),
        ("junk-orbit", "thrusters", True, "must move your ship exactly|moves the printed value"),
        ("junk-orbit", "delivery-bonus", 2, "what it scores|sum of the values"),
        ("junk-orbit", "cargo-penalty", 2, "never score|worth nothing"),
        ("cryo", "drones", 4, "(three|3) drones|all three (there|out)"),
        ("cryo", "vehicle-room", 1, r"holds \d pods"),
        ("cryo", "short-day", 1, "7 stacks"),
        ("galaxy-trucker", "harsh-meteors", True, "small meteor (still )?bounces|meteors are small"),
        ("galaxy-trucker", "full-price", True, "half the price|goods for half"),
    ],
)
def test_a_text_that_a_house_rule_outdates_mentions_it(game, name, value, outdated):
    rules, found = engines.load(game, house_rules={name: value}).rules, 0
    for rule in rules.values():
        assert not re.search(outdated, rule.title, re.IGNORECASE)
        texts = [rule.english_text, *(entry.answer for entry in faq(game).get(rule.id, ()))]
        if re.search(outdated, " ".join(texts), re.IGNORECASE):
            found += 1
            assert "House rule: " in rule.text, rule.id
    assert found
