import random

import pytest

from tests.browser.hosts import both_hosts, site_if_thorough
from tests.examples import kepler


@pytest.fixture
def example(visitor):
    visitor.open(kepler())
    return visitor


def lit_cities(visitor):
    return {name.removeprefix("city:") for name in visitor.lit() if name.startswith("city:")}


@both_hosts
def test_the_launch_example_by_clicks(example):
    example.click("cargo:0:0")
    assert lit_cities(example) == {"tharsis", "copernicus", "hamilton", "nyc"}
    example.click("city:tycho")
    assert "exactly 4" in example.text("notice") and "JO-LAUNCH-2" in example.text("notice")
    assert "Launch" not in example.text("tree")
    example.click("city:copernicus")
    assert example.text("prompt").startswith("Purple")
    example.click("delivered:1:0")
    assert (
        example.spot("city:copernicus")
        .get_attribute("aria-label")
        .startswith("Copernicus: 4 Tharsis and 3 NYC")
    )


@site_if_thorough
def test_the_move_example_by_clicks_with_both_lines_kept(example):
    example.click("cargo:0:0", "city:tharsis")
    assert lit_cities(example) == {"nyc", "hamilton"}
    example.click("city:nyc")
    assert "picks up 3 Olympus at NYC" in example.text("log") and "from the Earth stack" in example.text(
        "log"
    )
    example.press("Undo")
    example.click("city:hamilton", "cargo:0:0", "cargo:0:0")
    assert "from the Moon stack" in example.text("log")
    assert "Move to NYC" in example.text("tree") and "Move to Hamilton" in example.text("tree")
    example.press("Score")
    assert example.text("sheet").split()[-2:] == ["10", "3"]
    example.press("Yellow delivers 5 Hamilton for 5.")
    assert "Direct delivery" in example.text("card")


@pytest.mark.thorough
def test_a_whole_game_by_clicks(visitor):
    visitor.open("junk-orbit")
    visitor.press("New game", "Start the game")
    luck = random.Random(1)
    for _click in range(1500):
        if "The game is over" in visitor.text("prompt"):
            break
        lit = visitor.lit()
        visitor.spot(luck.choice([name for name in lit if name.startswith("city:")] or lit)).dispatch_event(
            "click"
        )
        visitor.settle()
        assert not visitor.text("notice")
    assert "The win goes to" in visitor.text("prompt") and "Yellow scores" in visitor.text("log")


@site_if_thorough
def test_edit_branch_compare_and_reopen_from_the_link(example, visitors):
    example.press("Compare", "Pin this position", "Edit")
    example.click("ship:1", "city:lima", "button:+3", "city:cairo", "player:0")
    example.press("Done")
    example.click("cargo:0:0", "city:tharsis")
    example.press("Undo")
    example.click("city:hamilton")
    example.press("Compare")
    assert "Purple, ship: Copernicus → Lima" in example.text("tab") and "gains 3 Cairo" in example.text("tab")
    assert "mark" in example.spot("city:lima").get_attribute("class").split()
    friend = visitors()
    friend.visit(example.copy_link())
    assert friend.text("tree") == example.text("tree")
    assert all(
        words in friend.text("tree") for words in ("edit", "Stop it at Tharsis", "Stop it at Hamilton")
    )
