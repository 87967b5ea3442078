import pytest


def begin(visitor, title):
    visitor.page.get_by_role("button", name=title).click()
    visitor.settle()


def squares(*names):
    return [f"square:0:{name}" for name in names]


def match_the_connectors(visitor):
    begin(visitor, "Match the connectors")
    visitor.click(*squares("7,9"))
    assert "a single connector cannot meet a double" in visitor.text("notice")
    visitor.press("Next")
    visitor.click(*squares("8,7"))
    assert "does not reach the goal" in visitor.text("actions") and "cabin at 8,7" in visitor.story()
    visitor.press("Try again", "Hint")
    assert "Three turns" in visitor.text("hint")
    visitor.click("hand", "hand", "hand", *squares("7,9"))
    visitor.press("Next")
    visitor.click(*squares("6,8"))
    visitor.press("Next")
    visitor.click(*squares("8,8"))
    assert visitor.spot("figure:0:exposed").get_attribute("aria-label") == "Amber, exposed: 2"
    visitor.press("◂ Lessons")


def boosters(visitor):
    begin(visitor, "2 Boosters")
    visitor.click(*squares("7,6", "8,6", "7,5"))
    visitor.press("Next")
    visitor.click(*squares("7,6", "7,5", "6,6", "6,7"))
    assert "does not reach the goal" in visitor.text("actions") and "Amber ties at 6" in visitor.story()
    visitor.press("Try again", "Hint")
    assert "front row" in visitor.text("hint")
    visitor.click(*squares("7,6", "6,6", "6,7", "6,8"))
    visitor.press("Next")
    visitor.click(*squares("7,5"))
    visitor.press("◂ Lessons")


@pytest.mark.parametrize(
    ("width", "lessons"),
    [
        pytest.param(1366, [match_the_connectors], marks=pytest.mark.thorough),
        (390, [match_the_connectors, boosters]),
    ],
    ids=["desktop", "phone"],
)
def test_a_lesson_of_each_course_with_a_wrong_try_and_a_hint(visitors, width, lessons):
    visitor = visitors(width)
    visitor.open("galaxy-trucker", "#learn")
    for finish in lessons:
        finish(visitor)
    done = visitor.page.locator(".rx-lessons .done").all_inner_texts()
    assert [title.lstrip("✓\n").lower().replace(" ", "_") for title in done] == [
        finish.__name__ for finish in lessons
    ]
