"""Every course from its first lesson to its quiz, with the moves made on the board.

With RULES_EXPLORER_SHOTS set to a folder, each screen is photographed there, to be looked at.
"""

import os
from itertools import count
from math import dist
from pathlib import Path
from random import Random

import pytest

from explorer.lessons import Attempt, lessons
from explorer.lessons.quizzes import quizzes
from tests.examples import GAMES
from tests.lessons.by_clicks import clicks

COURSES = [(game, name) for game in GAMES for name in quizzes(game)]
MOST_CLICKS = 1500
BUILDING_CLICKS = 70
SHUNNED = ("button:give-up", "button:lift")
PREFERRED = ("button:finish", "button:complete", "button:next", "button:fly", "button:roll", "button:routine")


class Learner:
    def __init__(self, visitor, title):
        self.visitor, self.page, self.title, self.shots = visitor, visitor.page, title, count()
        self.narrow = self.page.viewport_size["width"] < 600
        self.finger = (0, 0)

    def look(self, name):
        if folder := os.environ.get("RULES_EXPLORER_SHOTS"):
            path = Path(folder) / self.title / f"{next(self.shots):03}-{name}.png"
            self.page.screenshot(path=path, animations="disabled")

    def touch(self, control):
        """Two quick taps on one place are a double-tap, whose second counts only on the tile in hand."""
        if self.narrow:
            control.scroll_into_view_if_needed()
            box = control.bounding_box()
            before, self.finger = self.finger, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if dist(before, self.finger) < 30 and control.get_attribute("data-spot") != "hand":
                self.page.wait_for_timeout(500)
        control.tap() if self.narrow else control.click()
        self.visitor.settle()

    def press(self, label):
        self.touch(self.page.get_by_role("button", name=label, exact=True).first)

    def verdict(self):
        return self.page.locator(".rx-step").get_attribute("data-verdict")

    def take(self, name, lesson):
        for number, step in enumerate(lesson.steps):
            assert step.text in self.visitor.text("step")
            self.look(f"{name}-{number}")
            if step.bot:
                self.play_out(name)
            elif step.question:
                assert self.visitor.lit() == []
                self.press(step.question.answer)
            elif step.goal:
                for spot in clicks(Attempt(lesson, number), (390, 500) if self.narrow else None):
                    self.touch(self.visitor.reach(spot))
            self.look(f"{name}-{number}-done")
            assert self.verdict() == "solved", (name, number)
            self.touch(self.page.locator(".rx-step button.main"))

    def play_out(self, name):
        """A guided game, by clicks on whatever the board offers."""
        luck = Random(0)
        self.visitor.choose("pace", "quick")
        for click in range(MOST_CLICKS):
            self.page.get_by_text("A bot is making its move.").wait_for(state="detached")
            self.visitor.settle()
            if self.verdict() == "solved":
                return
            if click % 25 == 12:
                self.look(f"{name}-playing")
            names = self.page.eval_on_selector_all(
                ".rx-spot", "spots => spots.map(spot => spot.dataset.spot)"
            )
            buttons = [each for each in names if each.startswith("button:") and each not in SHUNNED]
            preferred = [each for start in PREFERRED for each in buttons if each.startswith(start)]
            if "button:complete" in buttons and not click:
                preferred = ["button:complete"]
            elif "hand" in names:
                preferred = [each for each in self.visitor.lit() if "square" in each] or ["button:return"]
            elif click < BUILDING_CLICKS and "heap" in self.visitor.lit():
                preferred = ["heap"]
            self.touch(
                self.visitor.spot(preferred[0] if preferred else luck.choice(self.visitor.lit() or buttons))
            )

    def sit(self, quiz):
        """All right but the first."""
        first = quiz.questions[0]
        self.look("quiz")
        self.press(next(choice for choice in first.choices if choice != first.answer))
        for question in quiz.questions[1:]:
            self.look("quiz")
            self.press(question.answer)
        self.press("Copy a link for a teacher")
        self.look("quiz-result")
        self.visitor.visit(self.page.get_by_label("Link", exact=True).input_value())
        assert f"{len(quiz.questions) - 1} of {len(quiz.questions)} right" in self.visitor.text("quiz")
        assert first.rule in self.visitor.text("quiz")


@pytest.mark.thorough
@pytest.mark.parametrize("width", [390, 1366])
@pytest.mark.parametrize(("game", "course"), COURSES)
def test_a_course_is_taken_on_the_board_to_the_end_of_its_quiz(visitors, game, course, width):
    learner, quiz = Learner(visitors(width), f"{game}-{course}-{width}"), quizzes(game)[course]
    taken = {name: lesson for name, lesson in lessons(game).items() if lesson.course == quiz.course}
    learner.visitor.open(game, "#learn")
    learner.touch(learner.page.locator(f"[data-do=lesson][data-arg={next(iter(taken))}]").last)
    for name, lesson in taken.items():
        learner.take(name, lesson)
    learner.sit(quiz)
    learner.press("◂ Lessons")
    learner.look("course")
    assert learner.page.locator(".rx-lessons .done").count() == len(taken)
