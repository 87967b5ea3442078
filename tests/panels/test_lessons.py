"""Lessons keep their place, Teach keeps what it is told, and a course ends in a quiz."""

import json
from pathlib import Path

import pytest

import engines
from explorer.boards.scene import Play
from explorer.lessons import Attempt, lesson_of, lessons
from explorer.lessons.lesson import lesson_from
from explorer.lessons.quizzes import quizzes
from explorer.study import Study, from_link, to_link
from explorer.study.files import open_study
from explorer.study.links import pack
from explorer.study.tree import Task
from tests.examples import GAMES, branched
from tests.panels.test_teaching import verdict
from tests.panels.user import User


def test_a_guided_game_outlasts_the_course_list_another_lesson_and_a_reload():
    user = User("junk-orbit", fragment="learn", done=list(lessons("junk-orbit"))[:7])
    user.press("Continue the course", "Next")
    user.play(str(user.state.moves()[0]))
    reached = user.state.position()
    user.press("◂ Lessons", "Continue the course")
    assert user.state.position() == reached
    user.press("◂ Lessons")
    user.send("lesson", "recoil")
    user = user.reloaded()
    user.press("◂ Lessons", "Continue the course")
    assert user.state.position() == reached and user.lesson.step.bot


def test_the_released_place_is_still_read():
    lesson = lessons("junk-orbit")["first-game"]
    study = Attempt(lesson, 1).study
    study.play(study.state.moves()[0])
    place = {"title": lesson.title, "step": 1, "link": to_link(study)}
    user = User("junk-orbit", fragment="learn=first-game", place=place)
    assert user.state.position() == study.state.position()


def test_a_shared_lesson_and_a_puzzle_outlast_a_reload():
    user = User("junk-orbit", fragment=pack(lessons("junk-orbit")["launch"].data()))
    user.press("Show me", "Next")
    user = user.reloaded()
    assert "Step 2 of 3" in user.text("lesson")
    user.press("◂ Lessons")
    user.send("puzzle", "delivery")
    again = user.reloaded()
    assert again.state.position() == user.state.position()
    again.press("Show me", "Another puzzle")


def test_a_wrong_last_answer_can_be_tried_again_for_the_tick():
    user = User("junk-orbit", fragment="learn=hit")
    user.press("Show me", "Next", "Show me", "Next")
    question = user.lesson.step.question
    user.press(next(choice for choice in question.choices if choice != question.answer))
    assert "done" not in user.kept("lesson:hit")
    user.press("Try again", question.answer)
    assert user.kept("lesson:hit")["done"]


@pytest.mark.parametrize("seed", range(8))
def test_a_missed_puzzle_gets_its_verdict_before_the_rival_launches(seed):
    user = User("junk-orbit", fragment="learn")
    user.page.match.luck.seed(seed)
    user.send("puzzle", "delivery")
    while verdict(user) == "open":
        assert user.state.table.turn == 0
        user.play(str(user.match.luck.choice(user.state.moves())))


@pytest.mark.parametrize("name", GAMES)
def test_what_a_step_wants_refused_can_be_tried_on_its_board(name):
    user = User(name)
    for key, lesson in lessons(name).items():
        for number, step in enumerate(lesson.steps):
            if step.goal and step.goal.refused and len(step.solution) == 1 and not step.question:
                user.shell.act(lambda attempt=Attempt(lesson, number): user.learn(attempt))  # noqa: B008
                plays = [spot.action for spot in user.spots.values() if isinstance(spot.action, Play)]
                refusals = filter(None, (user.state.why_not(play.moves[0]) for play in plays))
                assert any(step.goal.refused in (each.rule, *each.also) for each in refusals), (key, number)


def test_teach_keeps_its_fields_with_the_study_and_drops_an_old_link():
    teacher = User(branched())
    teacher.press("Teach")
    teacher.enter("goal0", "score")
    teacher.enter("hint0", "Four <b>away</b>.")
    teacher.press("Copy a link")
    assert teacher.html("side").select("[aria-label=Link]")
    teacher.enter("hint0", "Four away.")
    assert not teacher.html("side").select("[aria-label=Link]")
    teacher.press("Try it", "◂ Teach")
    assert teacher.html("side").select_one("[name=hint0]")["value"] == "Four away."
    assert from_link(to_link(teacher.page.study)).root.task == Task("score", "Four away.")


def test_a_task_on_a_move_is_saved():
    study = branched()
    study.mainline()[0].task = Task("question", answer="Yes", wrong="No")
    assert from_link(to_link(study)).mainline()[0].task == study.mainline()[0].task


def test_teach_writes_a_prediction():
    teacher = User(branched())
    teacher.press("Teach")
    teacher.enter("goal0", "question")
    teacher.press("Try it")
    assert "needs its right answer" in teacher.text("status")
    teacher.press("Save the file", answer0=" 4 ", wrong0="7\n\n0\n4")
    question = lesson_from(json.loads(teacher.download)).steps[0].question
    assert (question.choices, question.answer) == (["0", "4", "7"], "4")


def flown_twice():
    players = [{"humans": "full"}, {"humans": "full"}]
    study = Study(engines.load("galaxy-trucker").position({"players": players}))
    study.root.comment = "Fly on, both."
    study.play("fly", "fly")
    return study


def test_a_move_that_is_wanted_twice_must_be_played_twice():
    attempt = Attempt(lesson_of(flown_twice()))
    attempt.play("fly")
    assert attempt.verdict == "open"
    attempt.play("fly")
    assert attempt.verdict == "solved"


def test_as_many_points_is_refused_where_none_are_gained():
    study = flown_twice()
    study.root.task = Task(goal="score")
    with pytest.raises(engines.BadInput, match="Step 1: its moves gain no points"):
        lesson_of(study)


def test_a_quiz_names_the_weak_rule_and_reaches_a_teacher():
    user = User("junk-orbit", fragment="learn=extras")
    user.press("Show me", "Next", "Show me", "Take the quiz", "It moves 3 clockwise")
    user = user.reloaded()
    user.press(*(each.answer for each in quizzes("junk-orbit")["base"].questions[1:]))
    user.press("Copy a link for a teacher")
    teacher = User("junk-orbit", fragment=user.commands[-1]["text"].partition("#")[2])
    assert "7 of 8 right" in teacher.text("reading")
    assert [each.h3.get_text() for each in teacher.html("reading").select("article")] == [
        "The ship recoilsJO-MOVE-1"
    ]
    teacher.send("lesson", "recoil")
    assert teacher.lesson.lesson is lessons("junk-orbit")["recoil"]


@pytest.mark.parametrize("address", ["base-9", "base-000000000", "base-x", "base-٢", "other"])
def test_a_damaged_quiz_link_is_refused(address):
    user = User("junk-orbit", fragment=f"quiz={address}")
    assert user.places.current.name == "explore" and "quiz" in user.text("status")


def test_a_search_shows_its_answer_and_the_legend_its_icons():
    user = User("cryo", fragment="rules")
    user.enter("words", "can I scrap twice")
    assert "No, once a turn" in user.text("reading")
    user.press("Legend")
    assert user.html("reading").select_one("svg[aria-label=Nanite] polygon")


def test_a_tap_on_a_card_in_hand_says_what_it_does():
    user = User(engines.load("cryo").position({"players": [{"hand": ["ram"]}, {}]}))
    user.spot("hand:0:ram:upgrade")
    assert "You may deploy to damaged docks" in user.text("status")


def test_the_board_does_not_answer_the_question_about_recoil():
    user = User("junk-orbit", fragment="learn=recoil")
    assert not any(spot.lit or spot.preview for name, spot in user.spots.items() if name.startswith("city:"))


def test_the_figures_under_a_ship_wait_for_the_answer():
    user = User("galaxy-trucker", fragment="learn=enemies")
    assert "4½" not in user.spots["figure:0:cannons"].label
    user.press("4½")
    assert "?" not in user.spots["figure:0:cannons"].label


def test_the_stored_sample_keeps_its_tasks():
    study = open_study(Path(__file__).parents[1] / "samples/2/tasks.study.json")
    assert study.root.task == Task("question", answer="4", wrong="0\n7")
    assert study.mainline()[1].task == Task("score", "Recoil.")
