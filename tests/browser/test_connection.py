"""A connection that loses messages as it drops."""

import re

import pytest

from tests.browser.proxy import Proxy
from tests.browser.test_pixels import assert_same, board
from tests.examples import kepler


@pytest.mark.parametrize("lost", ["replies", "requests"])
def test_the_page_catches_up_keeps_saving_and_plays_each_click_once(visitors, server, lost):
    with Proxy(server.url) as proxy:
        visitor = visitors(url=proxy.url)
        visitor.open(kepler())
        visitor.click("cargo:0:0")
        proxy.losing = lost
        visitor.spot("city:tharsis").click()
        visitor.page.wait_for_timeout(500)
        assert proxy.lost and "delivers" not in visitor.story()
        proxy.drop()
        visitor.settle()
        assert visitor.story().count("delivers it for 4") == 1 and not visitor.text("notice")
        visitor.click("city:nyc")
        caught_up, log = board(visitor), visitor.story()
        visitor.errors.clear()
        visitor.page.reload()
        visitor.settle()
        assert visitor.story() == log and "NYC" in log
        assert_same(caught_up, board(visitor))
        visitor.page.goto("about:blank")


def test_a_script_that_does_not_arrive_offers_to_resume(visitors, server):
    visitor = visitors()
    visitor.page.route(re.compile(r"static/\d+\.voila\.js"), lambda route: route.abort())
    visitor.page.goto(server.url + "junk-orbit")
    resume = visitor.page.locator("#rx-failed button")
    resume.wait_for()
    visitor.page.unroute_all()
    resume.click()
    visitor.settle()
    assert visitor.page.locator(".rx-spot.lit").count() and not resume.count()
    visitor.errors.clear()
