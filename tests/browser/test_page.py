"""What every game's page shares."""

import re

from axe_playwright_python.sync_playwright import Axe

import engines
from explorer.study import Study, save_study
from tests.browser.hosts import both_hosts, desktop_if_thorough, others_if_thorough, site_if_thorough
from tests.examples import KEPLER, MARKUP, branched, kepler

INKED = """(root) => {
  const canvases = (node) => [...node.querySelectorAll("*")].flatMap((each) => each.shadowRoot ? canvases(each.shadowRoot) : each.tagName === "CANVAS" ? [each] : []);
  return canvases(root).map((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.reduce((sum, n) => sum + n, 0)).reduce((a, b) => a + b, 0);
}"""
"""The sum of all that Bokeh has painted."""


def serious_faults(visitor):
    found = Axe().run(visitor.page).response["violations"]
    return [
        (fault["id"], [node["html"][:200] for node in fault["nodes"][:3]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


def fits(visitor):
    return visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_gallery_shows_each_game_and_leads_in(phone):
    phone.page.goto(phone.url)
    assert phone.page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * 3
    assert serious_faults(phone) == [] and fits(phone)
    phone.page.get_by_label("Junk Orbit", exact=True).get_by_text("Rules").click()
    phone.settle()
    phone.page.get_by_label("Search the rules").fill("can junk turn bakc")
    phone.page.get_by_text("Best matches").wait_for()
    assert "JO-ORBIT-2" in phone.text("rules")


@others_if_thorough("galaxy-trucker")
def test_each_view_is_accessible_and_fits_a_phone_and_the_aid_prints_on_one_page(visitor, name):
    visitor.open(name)
    for presses in (
        [],
        ["My box", "New game"],
        ["Play"],
        ["Learn"],
        ["Start the first lesson"],
        ["Rules"],
        ["Player aid"],
    ):
        visitor.press(*presses)
        assert serious_faults(visitor) == [], presses
        visitor.page.set_viewport_size(
            {"width": 390 if visitor.page.viewport_size["width"] > 390 else 1366, "height": 800}
        )
        visitor.page.wait_for_timeout(100)
        visitor.settle()
        assert fits(visitor), presses
    for paper in ("A4", "Letter"):
        margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
        assert len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format=paper, margin=margins))) == 1


@desktop_if_thorough
@both_hosts
def test_a_lesson_with_a_wrong_try_and_a_hint_is_remembered(visitors, width):
    learner = visitors(width)
    learner.open("junk-orbit", "#learn")
    learner.press("Start the first lesson")
    learner.click("cargo:0:0", "city:syrtis")
    learner.press("Next")
    assert learner.page.locator(".rx-text").bounding_box()["y"] >= 0
    learner.click("cargo:0:0", "city:bradbury")
    assert "does not reach the goal" in learner.text("actions")
    learner.press("Try again", "Hint")
    assert "Count the cities" in learner.text("hint")
    learner.click("cargo:0:2", "city:elysium")
    learner.press("Next")
    learner.click("cargo:0:0", "city:bradbury")
    assert "JO-LAUNCH-2" in learner.text("notice")
    learner.open("junk-orbit", "#learn")
    assert learner.page.locator(".rx-lessons .done").all_inner_texts() == ["✓\nLaunch some junk"]


@site_if_thorough
def test_a_guided_game_survives_a_reload(visitor):
    visitor.open("junk-orbit", "#learn=first-game")
    visitor.press("Next")
    visitor.click(visitor.lit()[0])
    visitor.click(next(name for name in visitor.lit() if name.startswith("city:")))
    played, prompt = visitor.story().split("launches")[1], visitor.text("prompt")
    visitor.open("junk-orbit", "#learn=first-game")
    assert (visitor.story().split("launches")[1], visitor.text("prompt")) == (played, prompt)


def test_a_half_typed_comment_survives_a_look_at_another_move(visitor):
    visitor.open("junk-orbit")
    visitor.press("What can I do?", "Launch 1 starter", "Comment")
    visitor.page.locator("textarea[name=comment]").fill("Too far?")
    visitor.press("Undo", "Keep")
    assert visitor.text("comment") == ""
    visitor.press("Redo")
    assert visitor.text("comment") == "Too far?"


def test_hovering_paints_a_preview_without_the_kernel(visitor):
    sent = []
    visitor.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    visitor.open(kepler())
    visitor.click("cargo:0:0")
    board = visitor.page.locator(".rx-canvas")
    visitor.page.mouse.move(0, 0)
    visitor.page.wait_for_timeout(200)
    before, count = board.evaluate(INKED), len(sent)
    visitor.spot("city:tharsis").hover()
    visitor.page.wait_for_timeout(200)
    assert board.evaluate(INKED) != before > 0 and len(sent) == count > 0


def test_both_boards_of_a_comparison_are_painted(visitor):
    visitor.open(kepler())
    visitor.press("Compare two positions or rules", "Pin this position")
    visitor.page.wait_for_function(f"""() => {{
      const sums = [...document.querySelectorAll('.rx-canvas')].map({INKED});
      return sums.length === 2 && Math.min(...sums) > 0.9 * Math.max(...sums);
    }}""")


def test_the_keyboard_alone_plays_and_takes_back(visitor):
    visitor.open(kepler())
    visitor.press("What can I do?")
    visitor.page.get_by_role("button", name="Launch 4 Tharsis").focus()
    visitor.page.keyboard.press("Enter")
    visitor.settle()
    assert "Stop it at NYC" in visitor.text("tab")
    visitor.page.locator("h1").click()
    visitor.page.keyboard.press("ArrowLeft")
    visitor.settle()
    assert "Launch 4 Tharsis" in visitor.text("tab")


def test_users_text_stays_text_on_the_page_and_in_the_export_which_steps_with_no_server(visitor, tmp_path):
    game = engines.load("junk-orbit", {"values": {"cities": {"tharsis": {"name": "<img src=x>"}}}})
    study = Study(game.position(KEPLER))
    study.title = MARKUP
    study.play("launch 4 tharsis", "stop tharsis").comment = MARKUP
    save_study(study, tmp_path / "study.json")
    visitor.open("junk-orbit")
    visitor.upload(tmp_path / "study.json")
    visitor.spot("city:tharsis").hover()
    assert visitor.text("tip").startswith("<img src=x>") and "<img src=x>" in visitor.story()
    assert visitor.text("comment") == MARKUP and not visitor.page.locator(".rx-page img").count()
    visitor.press("Save & share")
    with visitor.page.expect_download() as download:
        visitor.press("Export one HTML page")
    download.value.save_as(tmp_path / "study.html")

    page = visitor.page
    page.goto((tmp_path / "study.html").as_uri())
    visitor.requests.clear()
    page.locator("#count").get_by_text("2 / 2").wait_for()
    page.get_by_role("navigation").get_by_role("button", name="start").click()
    page.get_by_text("choose a tile").wait_for()
    page.wait_for_timeout(200)
    start = page.locator("#canvas").evaluate(INKED)
    page.get_by_role("button", name="Next").click(click_count=2)
    assert page.inner_text("#count") == "2 / 2"
    page.wait_for_timeout(200)
    assert page.inner_text("#comment") == page.inner_text("h1") == MARKUP
    assert page.locator("#canvas").evaluate(INKED) != start
    assert page.evaluate("window.ran") is None and visitor.requests == [] and serious_faults(visitor) == []


@site_if_thorough
def test_a_reload_keeps_the_bot_in_its_seat_and_its_cards_hidden(visitor):
    visitor.open("cryo")
    visitor.press("New game")
    visitor.choose("bots", "greedy")
    visitor.press("Start the game")
    visitor.open("cryo")
    visitor.press("Players")
    assert [visitor.page.input_value(f'select[name="{name}"]') for name in ("view", "0", "1")] == [
        "0",
        "",
        "greedy",
    ]


def test_one_file_backs_up_a_browser_and_restores_it_beside_other_work(visitors):
    old, new = visitors(), visitors()
    old.open(branched())
    old.press("Save & share")
    with old.page.expect_download() as download:
        old.press("Back up everything in this browser")
    new.open(kepler())
    new.upload(download.value.path())
    assert "restored" in new.text("notice") and new.page.locator("[data-do=unshelve]").count() == 2
    new.page.locator("[data-do=unshelve]", has_text="From Kepler").click()
    new.page.get_by_role("button", name="Stop it at Tharsis").wait_for()
