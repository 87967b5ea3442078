import pytest

from tests.engines.cryo.tables import deploy, position


def cavern(counts, rulings=None):
    """The game ends with these pods in a cavern worth 5 and 2."""
    table = {"caverns": {"c1": {"points": [5, 2], "pods": counts}}}
    state = position(*[{}] * (len(counts) - 1), incidents=["sunset"], table=table, rulings=rulings)
    return deploy(state, "e1", "skip")


def test_each_line_of_the_sheet():
    state = position(
        {"pods": 1},
        pods=4,
        vehicles=["rhino", "ram"],
        upgrades=["mole"],
        missions=["crab"],
        hand=["moth"],
        destroyed=2,
        table={"caverns": {"c1": {"points": [5, 2], "pods": [3, 1]}}, "salvage": {"s1": 0}},
    )
    assert {line.rule: line.points for line in state.game.sheet(state.table)} == {
        "CRYO-SCORE-1": (6, 2),
        "CRYO-SCORE-2": (3, 0),
        "CRYO-SCORE-3": (4, 1),
        "CRYO-SCORE-4": (3, 0),
        "CRYO-SCORE-5": (5, 2),
    }
    assert state.scores() == (21, 5)


@pytest.mark.parametrize(
    ("counts", "ruling", "shares", "rule"),
    [
        ([1, 3, 2], "lower", [0, 5, 2], "CRYO-SCORE-5"),
        ([2, 0], "lower", [5, 0], "CRYO-AMB-27"),
        ([2, 2, 1], "lower", [2, 2, 0], "CRYO-SCORE-6"),
        ([2, 2, 1], "nobody", [2, 2, 0], "CRYO-SCORE-6"),
        ([3, 1, 1], "lower", [5, 2, 2], "CRYO-AMB-2"),
        ([3, 1, 1], "nobody", [5, 0, 0], "CRYO-AMB-2"),
    ],
)
def test_cavern_majorities(counts, ruling, shares, rule):
    end = cavern(counts, {"tied-second": ruling})
    assert list(end.scores()) == [2 * count + share for count, share in zip(counts, shares, strict=True)]
    assert rule in end.cited()


def test_a_tie_goes_to_most_pods_in_caverns_and_is_shared_after_that():
    state = position({"pods": 3}, table={"caverns": {"c1": {"points": [1, 0], "pods": [1, 0]}}})
    assert (state.scores(), state.winners()) == ((3, 3), (0,))
    assert cavern([2, 2]).winners() == (0, 1)


@pytest.mark.parametrize(
    ("salvage", "destroyed", "over"), [({}, 5, True), ({"s1": 1}, 4, False), ({}, 4, False)]
)
def test_the_game_ends_when_all_of_one_player_s_pods_are_settled_or_destroyed(salvage, destroyed, over):
    state = position(
        {"destroyed": destroyed}, table={"caverns": {"c1": {"pods": [0, 10]}}, "salvage": salvage}
    )
    end = deploy(state, "e1", "skip")
    assert (end.actor is None, "CRYO-END-2" in end.cited()) == (over, over)
