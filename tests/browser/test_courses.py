"""Every course from its first lesson to its quiz, with the moves made on the board."""

import pytest

from explorer.lessons import Attempt, lessons
from explorer.lessons.quizzes import quizzes
from tests.browser.player import Player
from tests.examples import GAMES
from tests.lessons.by_clicks import clicks

COURSES = [(game, name) for game in GAMES for name in quizzes(game)]


class Learner(Player):
    def verdict(self):
        return self.page.locator(".rx-verdict-box").get_attribute("data-verdict")

    def take(self, name, lesson):
        for number, step in enumerate(lesson.steps):
            assert step.text in self.visitor.text("step")
            self.look(f"{name}-{number}")
            if step.bot:
                self.play_out(name, "[data-verdict=solved]")
            elif step.question:
                assert self.visitor.lit() == []
                self.press(step.question.answer)
            elif step.goal:
                for spot in clicks(Attempt(lesson, number), (390, 500) if self.narrow else None):
                    self.touch(self.visitor.reach(spot))
            self.look(f"{name}-{number}-done")
            assert self.verdict() == "solved", (name, number)
            self.touch(self.page.locator(".rx-actions button.main"))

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
