"""From the gallery through a whole game to its review, and screens that fit."""

import pytest

from tests.browser.hosts import others_if_thorough
from tests.browser.player import SCROLLS, UNCOVERED, Player
from tests.browser.test_page import serious_faults

SIZES = [(390, 844), (844, 390), (1024, 768), (1366, 768), (1920, 1080)]
PLACES = {
    "junk-orbit": ["play", "learn=recoil", "example=JO-HIT-1"],
    "cryo": ["play", "learn=launch", "example=CRYO-LAUNCH-3"],
    "galaxy-trucker": ["play", "learn=connectors", "example=GT-HIT-2"],
}
SHARE = """() => {
  const { width, height } = document.querySelector(".rx-frame").getBoundingClientRect();
  return (width * height) / (innerWidth * innerHeight);
}"""


@others_if_thorough("junk-orbit")
def test_a_whole_game_by_touch_without_scrolling_and_then_its_review(phone, name):
    player = Player(phone, f"play-{name}")
    phone.page.goto(phone.url)
    phone.page.locator(f'nav a[href="{name}#play"]').tap()
    phone.settle()
    assert "You" in phone.text("seats") and "Computer" in phone.text("seats") and serious_faults(phone) == []
    player.play_out(name, ".rx-verdict")
    player.look("result")
    result = phone.text("side")
    phone.reload()
    assert phone.text("side") == result and "Total" in result
    for label in ("Play again", "Explore this game", "Where did I go wrong?"):
        assert phone.page.get_by_role("button", name=label).evaluate(UNCOVERED)
    phone.page.get_by_role("button", name="Where did I go wrong?").tap()
    phone.page.get_by_text("Mistakes", exact=True).wait_for(timeout=120_000)
    player.look("review")
    assert not phone.page.evaluate(SCROLLS)


@others_if_thorough("cryo")
def test_a_game_a_lesson_and_an_example_fit_every_screen(visitor, name):
    page = visitor.page
    visitor.open(name)
    for address in PLACES[name]:
        page.evaluate("address => (location.hash = address)", address)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(f"() => ({SHARE})() > 0.3")
            visitor.settle()
            assert not page.evaluate(SCROLLS), (address, width)
            for part in page.locator(".rx-prompt, .rx-actions button:visible, .rx-notice button").all():
                assert part.evaluate(UNCOVERED), (address, width, part.inner_text())


@pytest.mark.parametrize("presses", [["New game"], ["Rules"], ["What can I do?"], ["Players"]])
def test_a_phone_s_fields_are_large_enough_not_to_zoom(phone, presses):
    phone.open("junk-orbit")
    phone.press(*presses)
    sizes = phone.page.eval_on_selector_all(
        "input:not([type=checkbox]), select",
        "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))",
    )
    assert sizes and min(sizes) >= 16
