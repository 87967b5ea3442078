from explorer.analysis.asking import ask
from tests.engines.cryo.tables import play, position

KATE = {"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}
RIVAL_IN_C1 = {"caverns": {"c1": {"pods": [0, 2]}}}


def test_every_launch_is_listed_with_its_swing_and_can_be_played_out():
    state = position(table=RIVAL_IN_C1, **KATE)
    answer = ask(state, "launches")
    assert len(answer.rows) == 4 + 4 + (1 + 2 + 3)  # Either cavern with 1 to 4 pods; both with 2 to 4.
    best = answer.rows[0]
    # 4 pods go from 1 point to 2, the Rhino's point is lost, c1 and c2 give 5 and 4; the rival drops from 5 to 2.
    assert best.cells[2:] == (
        "Settle 3 pods in c1 and 1 in c2",
        "2 tech, 1 nanite and 3 energy",
        "+12",
        "-3",
        "+15",
    )
    for row in answer.rows:
        after = play(state, *row.line)
        assert [new - old for new, old in zip(after.scores(), state.scores(), strict=True)] == [
            int(cell) for cell in row.cells[4:6]
        ]


def test_a_launch_that_cannot_be_paid_for_says_what_is_missing():
    state = position(**KATE | {"energy": 1, "tech": 1, "nanites": 0})
    assert not ask(state, "launches").rows
    assert {row.cells[1]: row.cells[4] for row in ask(state, "missing").rows} == {
        "c1": "1 tech",
        "c2": "1 nanite",
        "c1 + c2": "1 tech, 1 nanite and 2 energy",
    }
    assert ask(position(nanites=1, energy=1), "missing").rows[0].cells[4] == "a vehicle, 1 pod"


def test_sabotage_threatens_the_next_chamber_where_its_token_shows():
    table = {"incidents": ["tech", "tech", "nanite", "sabotage"], "sabotaged": ["4-1"]}
    answer = ask(position({"upgrades": ["spider"]}, table=table), "sabotage")
    assert list(answer.marks) == ["chamber:4-2"]
    assert answer.rows[3].cells[2:] == ("2", "1")
    assert "1/4" in answer.summary  # 3 of the 4 early sabotages are among the 12 unseen tokens.


def test_sabotage_in_a_wrecked_section_threatens_all_the_others():
    state = position(table={"incidents": ["sabotage"], "sabotaged": ["1-1", "1-2", "1-3"]})
    assert list(ask(state, "sabotage").marks) == ["chamber:2-1", "chamber:3-1", "chamber:4-1"]
