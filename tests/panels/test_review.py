"""The Review tab and the bar of chances."""

import json

import pytest

import engines
from explorer.analysis import chances, review
from explorer.lessons import Attempt, lessons
from explorer.lessons.courses import lesson_on, step_on
from explorer.play import Match
from explorer.study import Study
from tests.analysis.test_stored_review import judged_moves
from tests.examples import CARD_DOCKS, kepler, launch_blamed_twice, played_out, thrown_away, upgrade_in_reach
from tests.panels.user import User


def test_the_bar_follows_the_moves_can_be_switched_off_and_is_off_in_lessons():
    user = User(kepler())
    before = user.text("lead")
    user.play("launch 4 tharsis", "stop nyc")
    assert before != user.text("lead") and f"Purple {chances(user.match)[1]:.0%}" in user.text("lead")
    user.press("Learn", "Start the first lesson")
    assert not user.html("lead").select(".rx-chances")
    user.press("Explore", "Where did I go wrong?")
    user.enter("chances", "")
    assert user.text("lead") == "" and user.kept("chances") == "off"
    assert User(kepler(), chances="off").text("lead") == ""


def test_results_show_as_they_come_and_the_graph_goes_to_a_turn():
    user = User(thrown_away())
    user.start("Where did I go wrong?")
    for _slice in range(5):
        next(user.scheduler.waiting[-1])
    user.shell.act(lambda: None)
    assert "Tharsis” was better" in user.text("side") and "Not every move" in user.text("side")
    user.wait()
    assert "Luck and skill" in user.text("side") and "Not every move" not in user.text("side")
    turn = user.match.study.mainline()[7]
    user.send("go_to_turn", depth=str(turn.depth))
    assert user.match.study.node is turn
    user.send("go_to_turn", depth="99999")
    assert "no longer in the study" in user.text("status")


def test_a_review_made_with_all_cards_open_is_not_shown_in_a_seats_view():
    study = Study(kepler())
    study.play("launch 4 tharsis", "stop nyc")
    user = User(Match(study))
    user.press("Where did I go wrong?")
    assert "was better" in user.text("side")
    user.match.seat = 1
    assert "was better" not in user.text("side")


def test_each_turn_that_missed_an_opportunity_can_be_shown():
    study, passed = launch_blamed_twice()
    user = User(study)
    user.press("Where did I go wrong?")
    (other,) = [node for node in passed if f"Also missed:Turn {node.turn}" in user.text("side")]
    user.press(f"Turn {other.turn}")
    assert study.node is other.parent and "deploy launch" in [each.text for each in study.node.children]
    assert f"Turn {other.turn}: “Deploy to the launch dock” was better" in user.text("status")


@pytest.mark.parametrize("dock", CARD_DOCKS)
def test_a_second_try_takes_every_dock_that_leads_to_the_same_upgrade(dock):
    user = User(upgrade_in_reach("e4"))
    user.press("Where did I go wrong?", "Try it again")
    user.play(dock)
    attempt = user.lesson
    assert attempt.verdict == "solved"
    assert ("Yours is about as good" in user.text("lesson")) == ([dock] != attempt.step.solution)


def test_the_lesson_opens_at_the_step_about_the_reason():
    user = User(upgrade_in_reach("e4"))
    user.press("Where did I go wrong?")
    assert "stops before the end of the game" in user.text("side")
    user.press("Lesson: The eight cards")
    assert "CRYO-RHINO-U" in user.lesson.step.rules


def test_exploring_from_a_second_try_keeps_the_way_back_to_the_review():
    user = User(study := thrown_away())
    user.press("Where did I go wrong?", "Try it again", "Show me", "Explore from here")
    assert user.study is not study
    user.press("◂ Lesson", "◂ Review")
    assert user.study is study and "was better" in user.text("side")


def test_an_opponent_is_easy_fair_or_hard():
    user = User("junk-orbit")
    user.press("New game")
    choices = {each.get_text(): each["value"] for each in user.html("above").select("[name=bots] option")}
    assert [choices[f"{level} computer"] for level in ("Easy", "Fair", "Hard")] == [
        "greedy",
        "search",
        "expert",
    ]
    user.press("Start the game", bots="expert")
    assert user.match.bots == {1: "expert"}


def test_a_mistake_names_its_turn_and_show_points_at_the_better_move():
    study = Study(kepler())
    study.play("launch 4 tharsis", "stop nyc")
    user = User(Match(study))
    user.press("Where did I go wrong?", "Show")
    assert "Turn 1, Yellow" in user.text("side")
    assert {arrow[-1] for arrow in user.stage.pointers()} == {"city:tharsis", "deliveries:0", "city:hamilton"}


def test_a_second_try_outlasts_a_reload_and_any_good_move_still_solves_it():
    user = User(thrown_away())
    user.press("Where did I go wrong?", "Try it again")
    lesson = user.lesson.lesson
    lesson.steps[0].goal.moves.append("another good move")
    user.shell.act(lambda: user.learn(Attempt(lesson)))
    again = user.reloaded()
    assert again.notice is None and again.lesson.lesson.teaching == "deliver"
    assert again.lesson.step.goal.moves[-1] == "another good move"
    again.play(*lesson.steps[0].solution)
    again.press("Back to Review")
    assert again.places.current.tool == "review"


def test_the_clocks_wait_while_a_hint_is_worked_out_and_read():
    user = User(Match(engines.load("galaxy-trucker"), {1: "greedy"}, 0, seed=0))
    clocks = user.match.clocks
    user.press("What if?")
    assert clocks.running and len(clocks.timers) == 2
    for going_on in ("◂ Ask something else", "Take a face-down tile"):
        user.start("Hint: what is best?")
        assert not clocks.running
        user.wait()
        assert not clocks.running and "Time stands still" in user.text("side")
        user.press(going_on)
        assert clocks.running


def test_a_second_try_is_in_the_seats_view_and_keeps_the_rule_that_names_its_answer_for_the_hint():
    user = User(upgrade_in_reach("e4"))
    user.press("Where did I go wrong?")
    reason = "install Visualization, from the Rhino card: You may look at face-down cavern tiles"
    assert reason in user.text("side")
    user.press("Try it again")
    assert user.match.sight.seat == 0 and "Visualization" not in user.text("lesson")
    user.press("Hint")
    assert "Visualization (Rhino upgrade)" in user.text("lesson")


def test_the_rest_of_the_mistakes_can_be_listed():
    study = played_out(Study(kepler()), "random", 0)
    user, count = User(study), len(review(study).mistakes)
    user.press("Where did I go wrong?")
    assert len(user.html("side").select(".rx-mistakes > li")) == 6
    user.press(f"List {count - 6} more")
    assert len(user.html("side").select(".rx-mistakes > li")) == count


@pytest.mark.parametrize(
    ("game", "rule", "about"),
    [
        ("cryo", "CRYO-SCORE-5", "for most pods"),
        ("cryo", "CRYO-SABOTAGE-2", "Sabotage"),
        ("galaxy-trucker", "GT-HIT-3", "A large meteor"),
        ("junk-orbit", "JO-DIRECT-1", "carry a tile"),
    ],
)
def test_a_reason_leads_to_the_step_that_teaches_it(game, rule, about):
    lesson = lessons(game)[lesson_on(game, rule)]
    assert about in lesson.steps[step_on(lesson, rule)].text


def test_a_costly_placement_is_ringed_on_the_board():
    study = played_out(Study(engines.load("galaxy-trucker"), level=2), "greedy", 1)
    user = User(study)
    user.press("Where did I go wrong?")
    line = next(each for each in user.html("side").select("button") if "losing that tile" in each.get_text())
    user.press(line.get_text())
    ((spot,),) = user.stage.pointers()
    assert spot in user.spots and spot.endswith(study.node.move.args[0])


def test_the_graph_marks_the_turn_that_is_shown_and_none_in_a_variation():
    user = User(study := thrown_away())
    user.press("Where did I go wrong?")

    def marked():
        glyphs = json.loads(user.html("side").select_one("[data-chart]")["data-chart"])["glyphs"]
        return next(each["data"]["x0"] for each in glyphs if each["name"] == "here")

    assert marked() == [study.node.turn]
    user.send("go_to_turn", depth="1")
    assert marked() == [1]
    user.play("stop tharsis")
    user.press("Where did I go wrong?")
    assert marked() == []


def test_a_lesson_that_a_review_led_to_leads_back_to_it():
    user = User(upgrade_in_reach("e4"))
    user.press("Where did I go wrong?", "Lesson: The eight cards", "◂ Review")
    assert "was better" in user.text("side") and user.html("side").select("[data-tried]")
    user.press("Learn")
    user.send("lesson", lesson_on("cryo", "CRYO-RHINO-U"))
    assert "◂ Lessons" in user.text("top")


def test_a_new_game_stops_the_review_of_the_old_one():
    user = User(thrown_away())
    user.start("Where did I go wrong?")
    job = user.shell.jobs.running
    user.start("New game")
    assert job.running
    user.start("Start the game")
    assert not job.running


def test_the_tab_says_whom_it_judges_and_follows_a_change_of_language():
    user = User(Match(upgrade_in_reach("e4"), {1: "greedy"}, 0))
    user.press("Where did I go wrong?")
    assert "Only the decisions of Player 1 are judged." in user.text("side")
    user.enter("language", "ko")
    (mistake, *_more) = user.html("side").select(".rx-mistakes > li")
    assert "better" not in mistake.get_text() and "install" not in mistake.get_text()


def half_reviewed():
    user = User(thrown_away())
    user.start("Where did I go wrong?")
    for _slice in range(20):
        next(user.scheduler.waiting[-1])
    return user


def test_a_review_outlasts_a_reload(monkeypatch):
    user = User(thrown_away())
    user.press("Where did I go wrong?")
    judged, again = judged_moves(monkeypatch), user.reloaded()
    again.wait()
    assert "Luck and skill" in again.text("side") and again.text("side") == user.text("side") and judged == []


def test_a_review_that_a_reload_cut_short_goes_on(monkeypatch):
    judged, user = judged_moves(monkeypatch), half_reviewed()
    user.shell.act(user.shell.jobs.stop)
    again = user.reloaded()
    assert "Tharsis” was better" in again.text("side") and "Not every move" in again.text("side")
    again.wait()
    assert "Luck and skill" in again.text("side")
    assert judged == [node.text for node in again.study.mainline() if node.actor >= 0]


def test_a_review_goes_on_after_a_question(monkeypatch):
    judged, user = judged_moves(monkeypatch), half_reviewed()
    user.match.go(user.study.root)
    user.start("What if?")
    user.press("Hint: what is best?")
    assert "Best:" in user.text("side") and 0 < len(judged) < 20
    user.press("Who wins?", "Where did I go wrong?")
    assert "Luck and skill" in user.text("side")
    assert judged == [node.text for node in user.study.mainline() if node.actor >= 0]


def test_a_review_that_was_stopped_has_a_button_to_go_on():
    user = half_reviewed()
    user.shell.act(user.shell.jobs.stop)
    user.press("Go on reviewing")
    assert "Luck and skill" in user.text("side")


def test_asking_again_after_more_moves_reviews_those_too():
    study = Study(kepler())
    study.play("launch 4 tharsis")
    user = User(study)
    user.press("Where did I go wrong?")
    assert "was better" not in user.text("side")
    user.play("stop nyc")
    user.press("Who wins?", "Where did I go wrong?")
    assert "Tharsis” was better" in user.text("side")


@pytest.mark.parametrize("judged", [0, None])
def test_a_stored_review_does_not_name_a_card_to_the_other_seat(judged):
    study = upgrade_in_reach("e4")
    assert "Rhino" in review(study, judged).mistakes[0].reason.text
    user = User(Match(study, seat=1))
    user.start("Where did I go wrong?")
    assert "Rhino" not in user.text("side")
    user.wait()
    assert "Only the decisions of Player 2" in user.text("side") and "Rhino" not in user.text("side")


def test_show_finds_its_move_after_an_edit():
    study = Study(kepler())
    study.play("launch 4 tharsis")
    study.edit(kepler().position())
    study.play("launch 4 tharsis")
    mistaken = study.play("stop nyc")
    User(study).press("Where did I go wrong?", "Show")
    assert study.node is mistaken.parent
