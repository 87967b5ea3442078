from explorer.analysis import differences, replay_under
from explorer.study import Study
from tests.examples import KEPLER, kepler


def test_differences_are_listed_in_words():
    moved = KEPLER | {"players": [KEPLER["players"][0] | {"at": "tycho"}, KEPLER["players"][1]]}
    assert differences(kepler(), kepler().game.position(moved)) == ["Yellow, at: kepler → tycho"]
    assert differences(kepler(), kepler()) == []


def test_a_line_that_no_ruling_touches_goes_the_same_way():
    study = Study(kepler())
    study.play("launch 1 hamilton")
    assert replay_under(study, dict(study.game.rulings)).node is None
