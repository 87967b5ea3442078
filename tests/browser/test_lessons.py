"""Lessons on a phone, across reloads, and as a teacher makes them."""

from explorer.lessons import lessons
from explorer.study.links import pack
from tests.browser.player import UNCOVERED
from tests.examples import branched


def test_on_a_phone_a_lesson_opens_with_its_task_spot_and_buttons_in_view(phone):
    phone.open("cryo", "#learn")
    for lesson, spot in (
        ("platform", "action:space1"),
        ("eight-cards", "dock:e2"),
        ("launch", "dock:launch"),
    ):
        phone.page.locator(f"[data-do=lesson][data-arg={lesson}]").tap()
        phone.settle()
        for part in (
            phone.spot(spot),
            *map(phone.page.locator, (".rx-text", ".rx-prompt", "[data-do=show]")),
        ):
            phone.page.wait_for_function(UNCOVERED, arg=part.element_handle(), timeout=5000)
        phone.press("◂ Lessons")


def test_lessons_keep_their_place(visitor):
    visitor.open("junk-orbit", "#" + pack(lessons("junk-orbit")["hit"].data()))
    visitor.press("Show me", "Next")
    visitor.reload()
    assert "Step 2 of 3" in visitor.text("step")
    visitor.press("◂ Lessons", "8 " + lessons("junk-orbit")["first-game"].title, "Next")
    visitor.click("cargo:0:0")
    visitor.page.locator('.rx-spot.lit[data-spot^="city:"]').first.click()
    visitor.settle()
    log = visitor.story().partition("1. Yellow")[2]
    visitor.press("◂ Lessons", "Continue the course")
    visitor.page.go_back()
    visitor.settle()
    visitor.press(f"8 {lessons('junk-orbit')['first-game'].title} In progress")
    assert "launches" in log and visitor.story().endswith(log)


def test_teach_keeps_what_is_typed_through_a_reload(visitor):
    visitor.open(branched())
    visitor.press("Teach")
    visitor.choose("goal0", "question")
    visitor.page.locator("[name=answer0]").fill("Four")
    visitor.page.locator("[name=wrong0]").press_sequentially("Two\nSix")
    visitor.settle()
    visitor.reload()
    visitor.press("Try it", "Six")
    assert "The answer: Four" in visitor.text("actions")
