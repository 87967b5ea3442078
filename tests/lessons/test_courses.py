"""The lessons, puzzles and examples that ship with each game."""

import re

import pytest

import engines
from explorer.boards.board import Look, board_for
from explorer.lessons import Attempt, lessons, prove, puzzle
from explorer.lessons.courses import puzzles
from explorer.lessons.examples import distractions, example, has_example
from explorer.lessons.quizzes import quizzes
from tests.lessons.by_clicks import clicks

pytestmark = pytest.mark.parametrize("name", ["junk-orbit", "cryo", "galaxy-trucker"])


def test_every_lesson_can_be_solved_and_every_rule_of_play_is_met(name):
    met = set().union(*(prove(lesson) for lesson in lessons(name).values()))
    rules = engines.load(name).rules.values()
    assert [rule.id for rule in rules if not (rule.ruling or rule.no_example or rule.id in met)] == []


def test_every_course_has_a_guided_game_and_every_goal_a_hint(name):
    steps = [(lesson.course, step) for lesson in lessons(name).values() for step in lesson.steps]
    assert {course for course, step in steps if step.bot} == {course for course, _ in steps} != set()
    assert [step.text for _, step in steps if step.goal and not (step.hint or step.question)] == []


def test_every_rule_has_an_example_that_cites_it_or_a_reason(name):
    rules = engines.load(name).rules.values()
    assert [rule.id for rule in rules if not (rule.no_example or has_example(name, rule.id))] == []
    assert [
        rule.id
        for rule in rules
        if has_example(name, rule.id) and rule.id not in example(name, rule.id).cites()
    ] == []


def test_an_example_of_a_basic_rule_has_no_optional_part_in_play(name):
    game = engines.load(name)
    basic = [rule.id for rule in game.rules.values() if not rule.part and has_example(name, rule.id)]
    assert [rule for rule in basic if distractions(example(name, rule).state(), rule, ())] == []


def test_each_likely_mistake_can_be_made_and_gets_its_own_reply(name):
    replied = 0
    for lesson in lessons(name).values():
        for number, step in enumerate(lesson.steps):
            for reply in step.replies:
                attempt, replied = Attempt(lesson, number), replied + 1
                for move in reply.moves:
                    attempt.play(move)
                assert (attempt.verdict, attempt.reply) == ("missed", reply.text)
    assert replied


def test_puzzles_are_seeded_varied_and_solvable(name):
    assert puzzles(name)
    for kind, entry in puzzles(name).items():
        assert entry.lesson in lessons(name)
        made = [puzzle(name, kind, seed) for seed in range(5)]
        assert made[0] == puzzle(name, kind, 0)
        assert len({str(each.steps[0].position) for each in made}) == 5
        assert all(prove(each) for each in made)


def test_every_spot_that_a_step_points_at_is_on_its_board_at_both_widths(name):
    pointing = 0
    for key, lesson in lessons(name).items():
        for number, step in enumerate(lesson.steps):
            assert not re.search("hover|click", f"{step.text} {step.hint} {step.done}".lower())
            named = {*step.focus, *(spot for arrow in step.arrows for spot in arrow)}
            if named:
                attempt, pointing = Attempt(lesson, number), pointing + 1
                for room in (None, (390, 500)):
                    look = Look(attempt.study.state, room=room, focus=attempt.seat, resting=attempt.asking)
                    assert all(map(board_for(name).draw(look).way_to, named)), (key, number)
    assert pointing


def test_every_goal_can_be_reached_by_clicks_on_a_phones_board(name):
    for key, lesson in lessons(name).items():
        for number, step in enumerate(lesson.steps):
            if step.goal and not step.question:
                attempt = Attempt(lesson, number)
                assert clicks(attempt, room=(390, 500)) and attempt.verdict == "solved", (key, number)


def test_each_course_has_a_quiz_whose_lessons_teach_its_rules(name):
    assert {quiz.course for quiz in quizzes(name).values()} == {
        each.course for each in lessons(name).values()
    }
    for question in (each for quiz in quizzes(name).values() for each in quiz.questions):
        assert question.answer in question.choices
        assert question.rule in prove(lessons(name)[question.lesson]), question.text
