import json

import pytest

from explorer.lessons import lessons, prove
from explorer.lessons.courses import puzzles
from explorer.lessons.lesson import lesson_from
from tests.examples import GAMES, branched
from tests.panels.user import User


def verdict(user):
    return user.html("actions").div["data-verdict"]


@pytest.mark.parametrize("name", GAMES)
def test_every_step_of_every_lesson_can_be_finished_on_the_page(name):
    user = User(name)
    user.press("Learn")
    for key, lesson in lessons(name).items():
        user.send("lesson", key)
        for number, step in enumerate(lesson.steps):
            if step.bot:
                user.wait()
                assert "Take back" in user.text("lesson")
                break
            if step.question:
                user.send("answer", step.question.answer.replace('"', '\\"'))
            elif step.goal:
                user.press("Show me")
            assert verdict(user) == "solved", (key, number)
            if number + 1 < len(lesson.steps):
                user.press("Next")
        user.press("◂ Lessons")
    unguided = {key for key, lesson in lessons(name).items() if not any(step.bot for step in lesson.steps)}
    assert {
        name for name in lessons(user.game.id) if (user.kept(f"lesson:{name}") or {}).get("done")
    } == unguided


def test_a_guided_game_is_played_to_its_score():
    user = User("junk-orbit")
    user.press("Learn")
    user.send("lesson", "first-game")
    user.press("Next", "Hint")
    assert "Play it" in user.text("status")
    while user.state.actor is not None:
        user.play(str(user.match.luck.choice(user.state.moves())))
        user.wait()
    assert verdict(user) == "solved" and "Total" in user.text("lesson")


def test_a_missed_puzzle_links_to_its_lesson():
    user = User("junk-orbit")
    user.press("Learn")
    ((kind, entry),) = puzzles("junk-orbit").items()
    user.send("puzzle", kind)
    while verdict(user) == "open":
        moves = [str(move) for move in user.state.moves()]
        user.play(
            next((m for m in moves if m not in user.lesson.step.solution), moves[0]),
        )
    user.press("See the lesson")
    assert user.lesson.lesson is lessons("junk-orbit")[entry.lesson]


def test_a_teacher_turns_a_study_into_a_lesson_that_takes_any_move_scoring_as_much():
    teacher = User(branched())
    teacher.press("Teach")
    teacher.press("Save the file", goal0="score", hint0="Four cities away.")
    lesson = lesson_from(json.loads(teacher.download))
    assert lesson.steps[0].goal.score == 4 and prove(lesson)
    learner = User("junk-orbit")
    learner.upload(teacher.download)
    learner.play("launch 4 tharsis", "stop nyc")
    assert verdict(learner) == "missed"
    learner.press("Try again", "Hint")
    assert "Four cities away." in learner.text("lesson")
    learner.play("launch 4 tharsis", "stop tharsis")
    assert verdict(learner) == "solved"


def test_a_lesson_with_nothing_to_do_is_refused():
    study = branched()
    study.root.comment = ""
    teacher = User(study)
    teacher.press("Teach", "Try it")
    assert "nothing to do" in teacher.text("status")


def test_a_rules_example_opens_just_before_the_rule_applies():
    user = User("junk-orbit")
    mine = user.page.study
    user.press("Rules")
    user.enter("words", "remote delivry")
    rule = user.html("reading").article["data-key"]
    user.press("Show me on the board")
    user.press(user.html("status").select_one("[data-do=accept]").get_text())
    assert "delivery" in user.game.rules[rule].title.lower() and rule in user.story()
    user.press("◂ Rules")
    assert user.page.study is mine
