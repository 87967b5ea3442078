"""Tours, tips, the map of rules, practice, and the answer to a wrong try."""

import json
from pathlib import Path

import pytest

import engines
from explorer.lessons import Attempt, open_lesson, prove
from explorer.lessons.courses import tours
from explorer.lessons.knowledge import one_line, practice
from explorer.lessons.lesson import lesson_from
from explorer.lessons.quizzes import quizzes
from explorer.study import Study
from tests.examples import GAMES, kepler
from tests.panels.test_play import move, playing
from tests.panels.user import User

TOURS = [(game, name) for game in GAMES for name in tours(game)]
WORDS_A_MINUTE = 100


@pytest.mark.parametrize(("game", "name"), TOURS)
def test_a_tour_plays_each_point_by_itself_and_ends_with_a_way_on(game, name):
    tour, user = tours(game)[name], User(game, fragment="learn")
    words = sum(len(f"{step.text} {step.done}".split()) for step in tour.steps)
    assert 12 <= len(tour.steps) <= 16 and words < 7 * WORDS_A_MINUTE and prove(tour)
    user.start(tour.title)
    for number, step in enumerate(tour.steps):
        assert step.text in user.text("lead") and not (step.solution and user.study.node.parent)
        user.wait()
        assert step.done in user.text("lead") and bool(user.notice) == bool(step.goal)
        assert {node.text for node in user.study.node.line()} >= set(step.legal_solution[-1:]) or step.goal
        if number + 1 < len(tour.steps):
            user.start("Next")
    user.press("Set up the table")
    assert user.places.current.address == "table=set-up" and user.kept(f"lesson:{name}")["done"]


def test_a_tour_leads_to_a_game():
    user = User("junk-orbit", fragment="learn=tour")
    user.press(*["Next"] * (len(tours("junk-orbit")["tour"].steps) - 1))
    user.send("play")
    assert user.places.current.name == "play" and user.match.bots


def test_the_expansion_s_tour_holds_only_the_chosen_parts():
    user = User("galaxy-trucker", fragment="learn=tour-expansion")
    for box in user.html("lead").select("input"):
        if box.parent.get_text() != "Rough Roads":
            user.enter(box["name"], "")
    user = user.reloaded()
    user.press("Next")
    assert "2 / 3" in user.text("lead") and "Rough Roads card" in user.text("lead")


def tip(user):
    return user.html("lead").select_one(".rx-tip-line .rx-line")


@pytest.mark.parametrize("name", GAMES)
def test_a_rule_is_explained_once_and_one_at_a_time(name):
    user, tips = playing(name), []
    for number in range(24):
        user.wait()
        assert len(user.html("lead").select(".rx-tip-line")) <= 1
        tips += [each["data-arg"] for each in filter(None, [tip(user)])]
        if number == 12:
            user = user.reloaded()
        move(user)
    assert len(tips) == len(set(tips)) >= 3 and set(tips) <= user.kept("rules").keys()


def test_tips_can_be_switched_off_and_on_again():
    user = playing("junk-orbit")
    move(user)
    user.press("No more tips")
    user = user.reloaded()
    move(user)
    assert not tip(user)
    user.press("Learn")
    user.enter("tips", "yes")
    user.press("Play")
    assert tip(user)


def test_a_tip_is_whole_sentences():
    rule = engines.load("junk-orbit").rules["JO-HIT-1"]
    assert one_line(rule) == rule.text.partition(". ")[0] + "."


def test_a_refused_rule_is_weak_until_it_has_been_practised():
    user = playing("junk-orbit")
    user.wait()
    user.shell.act(lambda: user.stage.play("launch 2", "stop kepler"))
    user.press("Learn")
    user.send("open_topic", "Launching")
    assert f"! {user.game.rules['JO-LAUNCH-2'].title}" in user.text("reading")
    user.press("Practise the weak ones (1)", "Show me")
    assert user.kept("rules")["JO-LAUNCH-2"] == "weak"
    user.press("◂ Lessons", "Practise the weak ones (1)")
    solution = user.lesson.step.solution
    user.shell.act(lambda: user.stage.play(*solution))
    user.press("◂ Lessons")
    assert user.kept("rules")["JO-LAUNCH-2"] == "met" and "Practise" not in user.text("reading")


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_of_a_quiz_can_be_practised(name):
    rules = [question.rule for quiz in quizzes(name).values() for question in quiz.questions]
    for rule in rules:
        assert rule in prove(lesson_from(practice(name, [rule]).data()))


def test_a_missed_question_marks_its_rule():
    user = User("junk-orbit", fragment="quiz=base")
    question = user.places.current.sitting.waiting
    user.press(next(choice for choice in question.choices if choice != question.answer))
    assert user.kept("rules") == {question.rule: "weak"}


def taught():
    study = Study(kepler())
    study.root.comment = "Deliver the 4."
    study.play("launch 4 tharsis", "stop tharsis").comment = "Well done."
    study.go(study.root)
    study.play("launch 4 tharsis", "stop nyc").comment = "That is Earth, and the tile wants Mars."
    return study


def test_a_commented_variation_answers_that_wrong_try():
    teacher = User(taught())
    teacher.press("Teach")
    assert teacher.text("side").count("done before the learner moves") == 1
    teacher.press("Try it")
    teacher.play("launch 4 tharsis", "stop nyc")
    assert "the tile wants Mars" in teacher.text("actions")
    teacher.press("Try again")
    teacher.play("launch 4 tharsis", "stop hamilton")
    assert "does not reach the goal" in teacher.text("actions")
    teacher.press("◂ Teach")


def test_a_teacher_makes_a_tour():
    teacher = User(taught())
    teacher.press("Teach")
    teacher.enter("tour", "yes")
    teacher.press("Save the file")
    learner = User("junk-orbit")
    learner.upload(teacher.download)
    learner.wait()
    assert learner.places.current.name == "tour" and learner.state.scores()[0] == 4


def test_the_stored_sample_keeps_its_replies_and_a_reply_may_not_answer_the_solution():
    path = Path(__file__).parents[1] / "samples" / "3" / "replies.lesson.json"
    attempt = Attempt(open_lesson(path))
    for each in ("launch 4 tharsis", "stop nyc"):
        attempt.play(each)
    assert (attempt.verdict, attempt.reply) == ("missed", "That is Earth, and the tile wants Mars.")
    data = json.loads(path.read_text())
    data["steps"][0]["replies"][0]["moves"] = ["launch"]
    with pytest.raises(engines.BadInput, match="the solution itself"):
        prove(lesson_from(data))


@pytest.mark.parametrize(
    ("address", "press", "pane"), [("play", "Ask", "side"), ("table", "Ask the rules", "reading")]
)
def test_the_rules_can_be_asked_in_play_and_at_the_table(address, press, pane):
    user = User("junk-orbit", fragment=address)
    user.press(press)
    user.enter("words", "is there a cargo limit")
    assert "JO-PICKUP-1" in user.text(pane)
