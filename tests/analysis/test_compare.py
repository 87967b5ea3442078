import engines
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
    assert replay_under(study, {"delivery-hits": False}).node is None


def test_a_drawn_rough_roads_card_can_be_taken_away():
    """Bad Luck has nothing to do before the first hit."""
    study = Study(engines.load("galaxy-trucker"), level=2, ships="ready", rough_roads=1)
    study.play("draw bad-luck", "fleet 1", "done")
    parting = replay_under(study, variant="Without Bad Luck")
    assert parting.node is None and differences(parting.original, parting.changed) == [
        "rough roads: loses bad-luck"
    ]


def test_a_line_parts_where_a_ruling_changes_what_happens():
    """The 4 is delivered at Tharsis, where a ship now stands: by default it hits that ship too."""
    study = Study(
        kepler().game.position({"players": [KEPLER["players"][0], {"at": "tharsis", "cargo": ["2", "1"]}]})
    )
    study.play("launch 4 tharsis", "stop tharsis", "drop 2")
    parting = replay_under(study, {"delivery-hits": False})
    assert parting.node.text == "stop tharsis" and "JO-RULING-3" in parting.reason
    assert (parting.original.actor, parting.changed.actor) == (1, 0)
