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
    assert "Launch" not in example.story()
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
    assert "picks up 3 Olympus at NYC" in example.story() and "from the Earth stack" in example.story()
    example.press("Undo")
    example.click("city:hamilton", "cargo:0:0", "cargo:0:0")
    assert "from the Moon stack" in example.story()
    assert "Move to NYC" in example.story() and "Move to Hamilton" in example.story()
    example.press("Who wins?")
    assert example.text("sheet").split()[-2:] == ["10", "3"]
    example.story()
    example.press("Yellow delivers 5 Hamilton for 5.")
    assert "Direct delivery" in example.text("card")


@site_if_thorough
def test_edit_branch_compare_and_reopen_from_the_link(example, visitors):
    example.press("Compare two positions or rules", "Pin this position", "Edit the position")
    example.click("ship:1", "city:lima", "button:+3", "city:cairo", "player:0")
    example.press("Done")
    example.click("cargo:0:0", "city:tharsis")
    example.press("Undo")
    example.click("city:hamilton")
    example.press("Compare two positions or rules")
    assert "Purple, ship: Copernicus → Lima" in example.text("tab") and "gains 3 Cairo" in example.text("tab")
    assert "mark" in example.spot("city:lima").get_attribute("class").split()
    friend = visitors()
    friend.visit(example.copy_link())
    assert friend.story() == example.story()
    assert all(words in friend.story() for words in ("edit", "Stop it at Tharsis", "Stop it at Hamilton"))
