import re
from random import Random

import pytest

import engines
from engines.core.language import speaking
from explorer.analysis import choose, differences, replay_under
from explorer.study import Study
from tests.examples import KEPLER, kepler
from tests.panels.user import User


def test_differences_are_listed_in_words():
    moved = KEPLER | {"players": [KEPLER["players"][0] | {"at": "tycho"}, KEPLER["players"][1]]}
    assert differences(kepler(), kepler().game.position(moved)) == ["Yellow, ship: Kepler → Tycho"]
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
        "Rough Roads: loses Bad Luck"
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


def test_the_replay_goes_past_the_current_move_names_the_ruling_and_gives_the_final_score():
    """Both end with one 4 delivered. Only the ruling on a full tie tells them apart."""
    players = [{"at": "kepler", "cargo": ["4 tharsis"]}, {"delivered": ["4 lima"]}]
    study = Study(kepler().game.position({"players": players, "ended_by": 1}))
    while study.state.actor is not None:
        study.play("stop tharsis" if not study.state.why_not("stop tharsis") else study.state.moves()[0])
    end = study.node
    study.go(study.root)
    parting = replay_under(study, {"full-tie": "later-seat"})
    assert parting.node is end and "[JO-RULING-10]" in parting.reason
    assert parting.reason.endswith(
        "Final score: Yellow 4, Purple 4. The game is over. The win goes to Purple."
    )


def test_the_replay_says_where_it_cannot_go_on():
    players = [KEPLER["players"][0], {"at": "tharsis", "cargo": ["2", "1"]}]
    study = Study(kepler().game.position({"players": players}))
    study.play("launch 4 tharsis", "stop tharsis", "drop 2")
    study.go(study.root)
    assert "stops at “drop 2”" in replay_under(study, {"delivery-hits": False}).reason


def test_pods_are_told_by_player_and_cavern():
    game = engines.load("cryo")
    first, second = (
        game.position({"players": [{}] * 3, "caverns": {"c1": {"pods": [pods, 2, 1]}}}) for pods in (3, 1)
    )
    assert "Player 1, pods in cavern c1: 3 → 1" in differences(first, second)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("junk-orbit", {"players": 3}),
        ("cryo", {"players": 3}),
        ("galaxy-trucker", {"trek": True, "expansion": True, "rough_roads": 2}),
        ("galaxy-trucker", {"level": 2, "ships": "ready", "expansion": True, "may_give_up": False}),
    ],
)
def test_every_change_of_the_table_is_told_and_in_words(name, options):
    state, luck, told = engines.load(name).new(**options), Random(0), []
    with speaking("ko" if name == "cryo" else "en"):
        for number in range(150):
            if state.actor is None:
                break
            assert not re.search("^Draw [a-z]+-", state.game.describe(state, state.moves()[-1]))
            before, state = state, state.play(choose(state, "random", luck))
            facts = [each.game.editor.facts(each, None) for each in (before, state)]
            assert (facts[0] != facts[1]) == (before.table != state.table)
            told += differences(before, state, 0 if number % 2 else None)
    assert len(told) > 100
    assert not re.findall("[A-Za-z]{2,}" if name == "cryo" else r"[][{}_]|None|True", " ".join(told))


def test_the_page_does_not_call_lines_that_part_the_same():
    """From a transfer point the ruling takes choices away, and moves no piece."""
    user = User(kepler().game.position({"players": [{"at": "kilimanjaro", "cargo": ["1", "6"]}, {}]}))
    user.play("launch 6")
    user.press("Compare two positions or rules")
    user.press("See where they part", under="either-orbit=no")
    told = user.text("side")
    assert "They part at" in told and "Nothing on the table differs" in told and "the same" not in told
    user.press("Pin this one instead")
    assert "They are the same" in user.text("side")
