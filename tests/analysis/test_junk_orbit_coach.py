"""The coach near the end of Junk Orbit."""

import engines
from explorer.analysis import review
from explorer.study import Study
from tests.analysis.reasons import reason_between

ORBIT = engines.load("junk-orbit")
YELLOW = {
    "at": "hellas",
    "cargo": ["3 auckland", "4 hamilton", "4 honolulu", "2 seoul", "3 cairo", "1 kepler", "5 honolulu"],
    "delivered": ["3 tycho", "3 argyre", "4 plato"],
}
PURPLE = {
    "at": "hellas",
    "cargo": ["2 lima", "6 auckland", "2", "1", "1", "4 mumbai", "3 mumbai", "6 kepler"],
    "delivered": ["3 copernicus", "3 arcadia", "5 nyc", "6 argyre"],
}
CITIES = {"kepler": ["3 kilimanjaro"], "tycho": ["3 seoul"], "arcadia": ["4 copernicus", "1"]}
LATE = {"players": [YELLOW, PURPLE], "cities": CITIES, "stacks": {"mars": []}}


def test_a_small_delivery_is_not_called_better_than_ending_the_game_when_the_round_after_it_loses_more():
    """Mars's stack is empty, so moving to Arcadia leaves Purple one turn. Delivering the 1 leaves it two."""
    study = Study(ORBIT.position(LATE))
    study.play("launch 2 seoul", "stop syrtis", "move arcadia")
    assert study.state.table.ended_by == 0
    assert "launch 5 honolulu" not in [str(each.better) for each in review(study, seat=0).mistakes]


def reason(better, worse):
    """Between two tables that differ only in who has started the last round."""
    tables = (ORBIT.position(LATE | {"ended_by": seat, "turn": turn}) for seat, turn in (better, worse))
    return reason_between(*([each] for each in tables))


def test_a_reason_says_that_a_move_keeps_the_game_going():
    assert reason((None, 1), (0, 1)).text == "It does not start the last round, so Yellow plays again."
