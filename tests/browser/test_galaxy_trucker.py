import pytest
from playwright.sync_api import expect

from tests.browser.hosts import both_hosts, site_if_thorough
from tests.engines.galaxy_trucker.tables import GAME, flight, trucker


def label(visitor, spot):
    return visitor.reach(spot).get_attribute("aria-label")


def totals(visitor):
    visitor.press("Who wins?")
    return visitor.text("sheet").split()[-2:]


@both_hosts
def test_build_be_refused_fly_lose_part_of_the_ship_and_reach_the_score(phone):
    yard = {"heap": ["hold 0103 2"], "face_up": ["cannon 0010"]}
    table = {"players": [{}, {"bench": {"place": 2}}], "yard": yard, "deck": ["meteor-swarm-1a"]}
    phone.open(GAME.position(table))
    phone.click("heap", "square:0:7,8", "face-up:cannon 0010", "square:0:7,9")
    assert "GT-BUILD-4" in phone.text("notice") and phone.lit() == ["square:0:6,7"]
    phone.click("button:turn", "square:0:7,9")
    assert label(phone, "figure:0:cannons") == "Amber, cannons: ½ for 0 batteries"
    phone.click("button:finish 1", "button:next")
    assert "Destroys 7,8; 7,9 would fall off" in label(phone, "roll:8")
    phone.click("roll:8", "square:0:7,7", "roll:2", "roll:2")
    assert "cannon at 7,9 falls off" in phone.story() and "The game is over" in phone.text("prompt")
    assert totals(phone) == [str(4 + 2 - 2), str(3 + 2)]


def test_a_booster_under_two_rough_roads(visitor):
    """Three cannons boosted make 6, which ties Pirates of 5 + 1. Sky is shot in a battery, which explodes."""
    boosted = trucker("7,6 cannon-booster; 6,6 cannon; 6,5 cannon; 6,7 cannon; 7,8 battery 2")
    rival = trucker("7,8 structure; 7,9 battery 2")
    roads = ["big-baddies", "explosive-stuff"]
    visitor.open(flight("pirates-1", boosted, rival, deck=[], rough_roads=roads, options={"expansion": True}))
    assert "Explosive Stuff" in label(visitor, "button:rule:explosive-stuff")
    visitor.click("roll:1", "square:0:7,6", "square:0:6,5")
    assert "KOT-BOOST-1" in visitor.text("notice")
    visitor.click("square:0:6,6", "square:0:6,5", "square:0:6,7", "roll:9", "roll:2", "roll:2")
    log = visitor.story()
    assert all(
        words in log for words in ("The enemy gains 1", "boosts 6,5 by 1", "ties at 6", "7,9 explodes")
    )
    assert totals(visitor) == ["8", str(6 + 4 - 2)]


@site_if_thorough
def test_a_bot_takes_tiles_while_the_timer_runs_out(visitor):
    visitor.page.clock.install()
    visitor.open(GAME.new())
    visitor.choose("1", "greedy")
    visitor.page.clock.fast_forward(7_000)
    expect(visitor.spot("heap")).not_to_have_attribute("aria-label", "152 tiles face down")
    expect(visitor.page.locator(".rx-prompt")).to_contain_text("Amber takes a tile")
    visitor.page.clock.fast_forward(90_000)
    expect(visitor.spot("timer")).to_have_attribute("aria-label", "Timer: run 1 of 2 has ended")


@both_hosts
@pytest.mark.thorough
def test_edit_ask_branch_compare_and_reopen_from_the_link(visitor, visitors):
    visitor.open(flight("meteor-swarm-1c", trucker("7,6 hold"), trucker("6,7 cannon")))
    visitor.press("Edit the position")
    visitor.click("kind:cannon", "tile:cannon 0010", "square:0:6,7")
    visitor.press("Done", "What if?", "Which tiles will this card take?")
    visitor.page.get_by_text("If every hit comes").wait_for()
    assert "Exact" in visitor.text("answer")
    assert visitor.spot("square:0:7,6").inner_text() == f"{1 - (31 / 36) ** 3:.0%}"
    visitor.click("roll:7")
    visitor.press("Compare two positions or rules", "Pin this position", "Undo")
    visitor.click("roll:6")
    assert "mark" in visitor.spot("square:0:7,6").get_attribute("class").split()
    assert "marked" not in visitor.spot("square:0:6,7").get_attribute("class")
    friend = visitors()
    friend.visit(visitor.copy_link())
    assert friend.story() == visitor.story()
    assert all(words in friend.story() for words in ("edit", "Roll 7", "Roll 6"))
