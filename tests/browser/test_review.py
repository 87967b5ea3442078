"""Losing a game, reviewing it, and trying a mistake again."""

from playwright.sync_api import expect

import engines
from explorer.study import Study
from explorer.study.seats import Seats
from tests.browser.hosts import desktop_if_thorough
from tests.browser.test_page import fits, serious_faults
from tests.examples import KEPLER

LAST_ROUND = KEPLER | {"ended_by": 1}
"""One turn is left. Delivering all three tiles would win it, 10 to 3."""


@desktop_if_thorough
def test_a_lost_game_is_reviewed_and_its_mistake_tried_again(visitors, width):
    visitor, study = visitors(width), Study(engines.load("junk-orbit").position(LAST_ROUND))
    study.seats = Seats({1: "expert"}, 0)
    visitor.open(study)
    assert "Yellow" in visitor.text("chances")
    for move in ("launch 4 tharsis", "stop nyc", "move copernicus"):
        visitor.type_move(move)
    assert "The win goes to" in visitor.text("prompt") and "Yellow" not in visitor.text("prompt")
    visitor.press("Where did I go wrong?")
    assert "Tharsis” was better than" in visitor.text("mistakes") and "Deliveries" in visitor.text("tab")
    assert serious_faults(visitor) == [] and fits(visitor)
    visitor.page.locator(".rx-plot canvas").first.wait_for()
    visitor.page.locator(".rx-plot").click(position={"x": 52, "y": 60})
    visitor.page.locator(".rx-prompt", has_text="choose a tile").wait_for()
    visitor.press("Show")
    assert "where" in visitor.text("prompt") and "Tharsis" in visitor.text("notice")
    visitor.press("Try it again")
    visitor.click("city:nyc")
    assert "See the lesson" in visitor.text("actions")
    visitor.press("Try again")
    visitor.click("city:tharsis")
    visitor.press("Back to Review")
    assert "was better than" in visitor.text("mistakes")
    expect(visitor.page.locator("[data-tried]")).to_be_in_viewport()
    visitor.press("Try it again")
    visitor.reload()
    visitor.press("◂ Review")
    expect(visitor.page.locator(".rx-mistakes")).to_contain_text("was better than")
