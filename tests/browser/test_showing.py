"""Motion, arrows, asking, double-clicks and what stays in view on a phone."""

from playwright.sync_api import expect

import engines
from explorer.play import Match
from explorer.study import from_link
from tests.examples import kepler

FLIGHT = """() => document.querySelector(".rx-piece").getAnimations()[0].effect.getKeyframes().length"""


def middle(visitor, spot):
    box = visitor.spot(spot).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touch(visitor, *spots, hold=0):
    """A finger that lands on the first spot, and is lifted from the last."""
    visitor.spot(spots[0]).evaluate("spot => spot.scrollIntoView({ block: 'center' })")
    screen = visitor.page.context.new_cdp_session(visitor.page)
    for number, spot in enumerate(spots):
        kind = "touchMove" if number else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [middle(visitor, spot)]})
    visitor.page.wait_for_timeout(hold)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    visitor.page.wait_for_timeout(50)
    visitor.settle()


def test_junk_flies_without_holding_up_a_click_and_lies_still_when_motion_is_reduced(visitor):
    page = visitor.page
    visitor.open(kepler())
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    visitor.click("cargo:0:0", "city:tharsis")
    assert page.evaluate(FLIGHT) == 1 + 4 and page.locator(".rx-trail text").all_text_contents() == list(
        "1234"
    )
    visitor.click("city:nyc")
    assert "Purple" in visitor.text("prompt")
    page.emulate_media(reduced_motion="reduce")
    visitor.press("Show this turn again")
    assert page.locator(".rx-piece").count() == 0 and page.locator(".rx-trail").count() >= 2
    page.locator(".rx-log").get_by_text("It flies 4 cities").hover()
    pointed = page.eval_on_selector_all("[data-pointed]", "spots => spots.map(spot => spot.dataset.spot)")
    assert sorted(pointed) == ["city:kepler", "city:tharsis"]


def test_the_right_button_draws_an_arrow_and_a_key_asks(visitor):
    mouse = visitor.page.mouse
    visitor.open(kepler())
    mouse.move(**middle(visitor, "city:kepler"))
    mouse.down(button="right")
    mouse.move(**middle(visitor, "city:lima"), steps=3)
    mouse.up(button="right")
    visitor.settle()
    visitor.spot("cargo:0:0").press("?")
    visitor.settle()
    assert "Tharsis" in visitor.text("card")
    visitor.page.keyboard.press("Escape")
    expect(visitor.spot("cargo:0:0")).to_be_focused()
    visitor.spot("city:nyc").click(delay=1200)
    expect(visitor.page.locator(".rx-card")).to_contain_text("NYC")
    assert from_link(visitor.copy_link()).root.arrows == (("city:kepler", "city:lima"),)


def test_a_finger_points_asks_and_sees_a_refusal_beside_the_action(phone):
    phone.open(kepler())
    touch(phone, "city:nyc", hold=800)
    assert "NYC" in phone.text("card") and not phone.text("notice")
    phone.press("Close", "Point", "Dismiss")
    touch(phone, "city:nyc", "city:lima")
    touch(phone, "city:lima")
    phone.press("Point")
    phone.click("cargo:0:0", "city:tycho")
    for part in ("prompt", "notice"):
        expect(phone.page.locator(f".rx-{part}")).to_be_in_viewport(ratio=1)
    assert from_link(phone.copy_link()).root.arrows == (("city:nyc", "city:lima"), ("city:lima",))


def test_the_second_click_of_a_double_click_does_nothing_but_where_a_control_repeats(visitor):
    def slowly_twice(control):
        """The page answers between the two clicks, so that the second lands on what has appeared."""
        control.hover()
        for count in (1, 2):
            visitor.page.mouse.down(click_count=count)
            visitor.page.mouse.up(click_count=count)
            visitor.settle()

    visitor.open(kepler())
    visitor.press("What can I do?")
    slowly_twice(visitor.page.get_by_role("button", name="Launch 4 Tharsis", exact=True))
    assert "Stop it at NYC" in visitor.text("tab")
    visitor.press("Stop it at Tharsis")
    slowly_twice(visitor.page.get_by_role("button", name="Undo"))
    assert "Launch 4 Tharsis" in visitor.text("tab")


def test_an_error_shows_in_its_dialog(phone):
    phone.open("junk-orbit")
    phone.press("Open")
    phone.page.get_by_label("Or paste a link").fill("nonsense")
    phone.page.keyboard.press("Enter")
    phone.page.locator(".rx-notice").get_by_text("holds no study").click(trial=True)


def test_back_returns_to_the_part_of_the_page_before(visitor):
    visitor.open("junk-orbit")
    visitor.press("Learn", "Start the first lesson")
    visitor.page.go_back()
    visitor.page.get_by_text("Puzzles that never run out").wait_for()
    visitor.page.go_back()
    visitor.page.get_by_role("button", name="What if?").wait_for()


def test_the_timer_goes_on_after_a_reload(visitor):
    visitor.page.clock.install()
    visitor.open(Match(engines.load("galaxy-trucker"), seed=0).study)
    visitor.page.clock.fast_forward(50_000)
    expect(visitor.page.locator(".rx-clock")).to_contain_text("0:")
    visitor.reload()
    assert visitor.text("clock") <= "0:40"


def test_a_reload_in_a_rules_example_leads_back_to_the_study_and_keeps_what_was_played(visitor):
    visitor.open(kepler())
    visitor.click("cargo:0:0", "city:tharsis")
    mine = visitor.story()
    visitor.page.evaluate("location.hash = 'rules=JO-REMOTE-1'")
    visitor.page.locator(".rx-card").get_by_text("Show me on the board").click()
    visitor.settle()
    visitor.reload()
    assert "The next move shows this rule" in visitor.text("notice") and len(visitor.studies()) == 1
    visitor.page.locator(".rx-notice [data-do=accept]").click()
    visitor.settle()
    visitor.press("◂ Rules", "Explore")
    assert visitor.story() == mine and len(visitor.studies()) == 2


def test_on_a_phone_no_card_covers_a_refusal_and_a_replay_comes_into_view(phone):
    match = Match(engines.load("cryo"), seed=0)
    while match.study.state.why_not("deploy e1"):
        match.play(match.study.state.moves()[0])
    phone.open(match.study)
    touch(phone, "dock:e1", hold=700)
    phone.page.locator(".rx-card").wait_for()
    phone.click("dock:e3")
    phone.page.locator(".rx-notice span").first.click(trial=True, timeout=3000)
    phone.click("dock:e1")
    phone.type_move("lift custom1")
    phone.press("Show this turn again")
    expect(phone.spot("dock:e1")).to_be_in_viewport()
