"""Only pixels show that a board is painted whole."""

import io
from random import Random

from PIL import Image, ImageChops

import engines
from explorer.lessons import lessons
from explorer.lessons.examples import has_example
from tests.browser.hosts import others_if_thorough

BARE = ".rx-spots, .rx-over, .rx-tip, .rx-card, .rx-notice, .rx-drawer { visibility: hidden }"


def board(visitor):
    visitor.page.mouse.move(0, 0)
    visitor.page.wait_for_timeout(250)
    visitor.settle()
    return Image.open(io.BytesIO(visitor.page.locator(".rx-frame").last.screenshot(style=BARE))).convert(
        "RGB"
    )


def assert_same(walked, fresh):
    assert walked.size == fresh.size and len(fresh.getcolors(1 << 24)) > 500
    assert ImageChops.difference(walked, fresh).getbbox() is None


def follow(visitor, fragment):
    visitor.page.evaluate("fragment => location.hash = fragment", fragment)
    visitor.page.wait_for_timeout(50)
    visitor.settle()


def resize(visitor, *widths):
    for width in widths:
        visitor.page.set_viewport_size({"width": width, "height": 768})
        visitor.page.wait_for_timeout(100)
        visitor.settle()


@others_if_thorough("cryo", "galaxy-trucker")
def test_after_a_walk_through_the_page_a_board_equals_a_fresh_paint(visitors, name):
    walker, luck = visitors(), Random(0)
    course = [key for key, lesson in lessons(name).items() if not lesson.steps[0].bot]
    rules = [rule for rule in engines.load(name).rules if has_example(name, rule)]
    walker.open(name, "#learn")
    walker.press("Start the first lesson")
    first = board(walker)
    for _round in range(2):
        follow(walker, f"learn={luck.choice(course[1:])}")
        resize(walker, luck.choice([390, 900]), 1366)
        follow(walker, f"rules={luck.choice(rules)}")
        walker.page.locator(".rx-card").get_by_text("Show me on the board").click()
        walker.settle()
        walker.press(
            "Dismiss",
            "My box",
            "Compare two positions or rules",
            "Pin this position",
            "Edit the position",
            "What can I do?",
        )
    walker.page.locator(".rx-choices button").first.click()
    walked, fresh = board(walker), visitors()
    fresh.visit(walker.copy_link())
    assert_same(walked, board(fresh))
    follow(walker, f"learn={course[0]}")
    fresh.open(name, f"#learn={course[0]}")
    for painted in (first, board(walker)):
        assert_same(painted, board(fresh))
