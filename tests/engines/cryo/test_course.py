from random import Random

import pytest

from explorer.lessons import Attempt, lessons, puzzle

COURSE = {**lessons("cryo"), "puzzle": puzzle("cryo", "launch", 0)}


@pytest.mark.parametrize("name", COURSE)
def test_a_wrong_try_is_over_before_the_learner_would_play_the_rival(name):
    lesson, luck = COURSE[name], Random(0)
    for number, step in enumerate(lesson.steps):
        for _try in range(10 if step.goal and not step.question else 0):
            attempt = Attempt(lesson, number)
            while attempt.verdict == "open":
                assert attempt.study.state.actor == 0
                attempt.play(luck.choice(attempt.study.state.moves()))
