"""The lessons, puzzles, examples and search questions that ship with each game."""

from pathlib import Path

import pytest

import engines
from explorer.lessons import lessons, prove, puzzle, search_rules
from explorer.lessons.courses import puzzles
from explorer.lessons.examples import example, has_example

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


def test_puzzles_are_seeded_varied_and_solvable(name):
    assert puzzles(name)
    for kind, entry in puzzles(name).items():
        assert entry.lesson in lessons(name)
        made = [puzzle(name, kind, seed) for seed in range(5)]
        assert made[0] == puzzle(name, kind, 0)
        assert len({str(each.steps[0].position) for each in made}) == 5
        assert all(prove(each) for each in made)


def test_27_of_30_questions_find_their_rule_in_the_top_three(name):
    game = engines.load(name)
    lines = (
        Path(__file__).with_name("questions").joinpath(f"{name}.txt").read_text(encoding="utf-8").splitlines()
    )
    asked = {
        line.split("|")[0]: set(line.split("|")[1].split()) for line in lines if not line.startswith("#")
    }
    assert len(asked) == 30 and set().union(*asked.values()) <= game.rules.keys()
    missed = [
        words for words, ids in asked.items() if not ids & {rule.id for rule in search_rules(game, words)[:3]}
    ]
    print(f"{name}: {30 - len(missed)} of 30; missed {missed}")
    assert len(missed) <= 3
