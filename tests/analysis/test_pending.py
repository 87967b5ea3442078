"""A question that is asked in the middle of something counts what is pending, or says that it does not."""

from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import engines
from explorer.analysis import ask, subjects
from explorer.study import open_study
from tests.engines.galaxy_trucker.tables import GAME as TRUCKER
from tests.engines.galaxy_trucker.tables import flight, gone, hit_by, play, seat, tiles, trucker
from tests.engines.galaxy_trucker.test_questions import GUARDED, every_line

CRYO, ORBIT = engines.load("cryo"), engines.load("junk-orbit")
COMING = "Amber: the rolls to come"


def chances(answer):
    return {row.entries[0].value: row.entries[1].value for row in answer.rows}


def mean(answer):
    return sum(lost * chance for lost, chance in chances(answer).items())


def test_the_meteor_that_is_about_to_hit_takes_the_last_battery():
    state = open_study(Path(__file__).with_name("pending-hit.position.json")).state
    answer = ask(state, "losses")
    assert answer.accuracy == "Exact" and "loses 0.28 tiles and spends 1.00 batteries" in answer.summary
    assert [row.cells[1] for row in ask(state, "battery").rows][1] == "0.28"
    assert "instead of 0.28" in ask(state, "change").summary


def test_a_rolled_hit_by_hand():
    """The 6 threatens the hold. With one battery the next 6 takes it, and with none it is lost now."""
    state = hit_by("small front, small front", trucker(GUARDED, batteries={"8,7": 1})).play("roll 6")
    assert chances(ask(state, "losses", COMING)) == {0: 31 / 36, 1: 5 / 36}
    assert [row.entries[1].value for row in ask(state, "battery", COMING).rows] == [1, 5 / 36]


def test_the_last_hit_of_a_card_can_be_asked_about_for_a_ship_that_waits_its_turn():
    state = hit_by("small front", trucker(GUARDED), trucker("7,6 hold")).play("roll 6")
    assert chances(ask(state, "losses", "Sky: the rolls to come")) == {1: 1}


def test_a_battery_that_is_owed_cannot_be_used_again():
    ship = trucker(GUARDED + "; 7,8 battery P003 2", batteries={"8,7": 1, "7,8": 1})
    state = play(hit_by("light front, light front, light front", ship), "roll 6", "shield")
    assert state.moves()[0].verb == "pay"
    assert ask(state, "losses", COMING).rows == ask(state.play("pay 7,8"), "losses", COMING).rows
    assert mean(ask(state, "losses", COMING)) > 0


def test_the_odds_at_every_moment_of_a_card_equal_those_of_playing_every_line():
    luck, met = Random(0), set()
    for lot in range(1, 41):
        board = ("II", "IIA")[lot % 2]
        built = seat(TRUCKER.new(ship=board, ships="ready").play(f"fleet {lot % 12 + 1}")).ship
        ships = [trucker(ship=built.texts(), batteries=dict.fromkeys(built.working("battery")[:2], 1))] * 2
        state = hit_by("heavy left, light front, heavy rear, small right", *ships, board=board)
        while state.table.card.id:
            rolls = sum(type(step).__name__ == "RollHit" for step in state.pending)
            if (
                rolls < 3
                and (rolls < 2 or state.actor != engines.CHANCE)
                and COMING in subjects(state, "losses")
            ):
                expected = Counter()
                for squares, chance in every_line(state, state, Fraction(1), Counter()).items():
                    expected[len(squares)] += chance
                assert chances(ask(state, "losses", COMING)) == pytest.approx(dict(expected))
                met.add(type(state.pending[0]).__name__)
            state = state.play(state.draw(luck.randrange) if state.odds() else state.moves()[0])
    assert met >= {"RollHit", "Defend", "KeepPiece"}


def test_a_sabotage_whose_column_is_rolled():
    """Column 7 holds the lone cabin, which the row finds on a 7. Two whole tries follow."""
    state = flight("sabotage-3", trucker(), trucker("7,8 cabin")).play("roll 7")
    low, high = ask(state, "losses", COMING).rows[0].entries[1].interval
    assert low < (5 / 6) * (35 / 36) ** 2 < high


def test_murphy_s_second_strike_is_counted():
    ship = trucker(GUARDED, batteries={"8,7": 1})
    state = hit_by("small front", ship, rough_roads=["murphys-law"], rolls={"murphys-law": 6}).play("roll 6")
    assert gone(state, state.play("shield")) == {"7,6"} and chances(ask(state, "losses", COMING)) == {1: 1}


@pytest.mark.parametrize("question", ["losses", "battery", "change"])
def test_another_card_is_not_judged_exactly_while_hits_are_pending(question):
    state = flight("meteor-swarm-1a", trucker(GUARDED))
    assert ask(state, question, "Amber: Meteor Swarm 1a").accuracy == "Exact"
    assert "card in play" in ask(state, question, "Amber: Pirates 2").doubt
    assert "card in play" in ask(state.play("roll 2"), question, "Amber: Meteor Swarm 1a").doubt


def test_the_tiles_that_a_faulty_ship_gives_up_are_named_and_not_counted():
    def answer(text):
        state = TRUCKER.position({"phase": "building", "players": [{"ship": tiles(text)}, {}]})
        return ask(state, "losses", "Amber: Meteor Swarm 1a")

    sound, faulty = answer("7,8 cabin"), answer("7,8 cabin; 9,5 cabin")
    assert (faulty.summary, faulty.rows, faulty.marks) == (sound.summary, sound.rows, sound.marks)
    assert "without what lies at 9,5" in faulty.doubt


@pytest.mark.parametrize("question", ["launches", "missing", "sabotage"])
def test_cryo_s_answers_say_that_a_payment_is_pending(question):
    data = {"players": [{"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}, {}]}
    pay = [{"step": "pay", "seat": 0, "cost": "tech", "rule": "CRYO-RES-2"}, {"step": "finish", "seat": 0}]
    assert ask(CRYO.position(data), question).accuracy == "Exact"
    assert "still to happen" in ask(CRYO.position(data | {"pending": pay}), question).doubt
    assert ask(CRYO.position(data | {"over": True}), question).summary == "The game is over."


def test_a_sabotage_that_is_being_redirected_threatens_every_other_section():
    pending = [{"step": "redirect", "seat": 0}, {"step": "finish", "seat": 0}]
    data = {
        "players": [{}, {}],
        "sabotaged": ["1-1", "1-2", "1-3"],
        "incidents": ["", "tech", "tech", "tech"],
    }
    answer = ask(CRYO.position(data | {"pending": pending}), "sabotage")
    assert answer.marks.keys() == {"chamber:2-1", "chamber:3-1", "chamber:4-1"}
    assert {row.cells[1] for row in answer.rows} == {"In this recall"}


def test_after_the_sunset_no_recall_is_left():
    players = [{"incidents": ["sunset"], "hand": ["rhino"]}, {}]
    state = CRYO.position({"players": players, "pending": [{"step": "finish", "seat": 0}]})
    assert ask(state, "sabotage").summary.startswith("No recall is left")


def test_junk_orbit_s_threats_say_that_a_hit_is_pending():
    players = [{"at": "kepler", "cargo": ["4 tharsis"]}, {"at": "tharsis", "cargo": ["1", "2"]}]
    state = ORBIT.position({"players": players})
    assert ask(state, "threats").accuracy == "Exact"
    assert "any hit of this turn" in ask(play(state, "launch 4 tharsis", "stop tharsis"), "threats").doubt
