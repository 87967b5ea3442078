"""Bots of one's own, sweeps, records and near misses."""

import json
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest

import engines
from engines import BadInput, IllegalMove
from engines.galaxy_trucker import Ship
from explorer.analysis import ask, choose, hint, simulate, subjects, sweep
from explorer.lessons import search_rules
from explorer.study import Study
from tests.examples import GAMES

ORBIT = engines.load("junk-orbit")
START = ORBIT.position({"players": [{"at": "kepler", "cargo": ["4 tharsis", "1"]}, {"at": "lima"}]})
CRYO = engines.load("cryo")
KATE = {"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}


def dice(state, rng):
    return str(rng.choice(state.moves()))


def test_a_function_plays_the_same_games_on_any_workers():
    alone = simulate(START, 4, bots=[dice, "greedy"])
    assert alone.bots == ("dice", "greedy")
    assert simulate(START, 4, bots=[dice, "greedy"], workers=2) == alone


def test_a_function_sees_its_own_hand_and_nothing_of_a_rivals():
    def seen(rival):
        hands = []

        def spy(state, rng):
            hands.append([player["hand"] for player in state.position()["players"]])
            return state.moves()[0]

        for seed in range(5):
            choose(CRYO.position({"players": [{"hand": ["rhino"]}, {"hand": rival}]}), spy, Random(seed))
        return hands

    assert seen(["ram", "ram"]) == seen(["crab", "moth"])
    assert all(own == ["rhino"] for own, _rivals in seen(["ram", "ram"]))


def test_an_illegal_move_names_the_bot_and_the_rule():
    def cheat(state, rng):
        return "stop tycho"

    with pytest.raises(IllegalMove, match="The bot cheat chose 'stop tycho'") as refusal:
        choose(START.play("launch 4 tharsis"), cheat)
    assert refusal.value.rule == "JO-LAUNCH-2"


def test_workers_that_started_before_a_notebooks_bot_say_so(monkeypatch):
    with ProcessPoolExecutor(1) as pool:
        pool.submit(int).result()
        monkeypatch.setattr(dice, "__module__", "__main__")
        monkeypatch.setattr("__main__.dice", dice, raising=False)
        with pytest.raises(BadInput, match="could not run dice"):
            simulate(START, 1, bots=dice, executor=pool)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: choose(START, lambda state: None), r"two arguments, \(state, rng\)"),
        (lambda: choose(START, lambda state, rng: None), "must return a move or its text, not None"),
        (lambda: simulate(START, bots=lambda state, rng: "", workers=2), "cannot be sent to other processes"),
        (lambda: simulate(START, "greedy"), "games: 'greedy' is not from 1"),
        (lambda: simulate(7), "simulate needs a state"),
        (lambda: hint(ORBIT), r"hint needs a state, a study or a match, not a game.*game.new\(\)"),
        (lambda: hint(ORBIT.new()), "a draw comes first"),
        (lambda: ask("cryo", "launches"), "ask needs a state"),
        (lambda: sweep([START]), "cases by name"),
        (lambda: sweep({"a": START, "b": {"bots": "greedy"}}), "case 'b': expected a state"),
    ],
)
def test_a_near_miss_says_what_it_wants(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()


def test_a_game_its_name_or_a_study_stands_for_a_state():
    assert simulate("Junk Orbit", 2) == simulate(ORBIT, 2) == simulate(ORBIT.new(), 2)
    assert ask(Study(START), "threats") == ask(START, "threats")
    assert hint(Study(START)) == hint(START)


@pytest.mark.parametrize("name", GAMES)
def test_the_score_lines_of_a_record_add_up_to_its_score(name):
    rows = simulate(name, 2, swap=True).records()
    assert json.loads(json.dumps(rows)) == rows
    for row in rows:
        lines = list(row)[list(row).index("moves") + 1 : list(row).index("turns")]
        assert lines and sum(row[line] for line in lines) == row["score"]


def test_a_sweep_gives_each_case_the_same_seeds_and_counts_all_the_games():
    told = []
    cases = {2: START, 3: {"start": ORBIT.new(players=3), "bots": "greedy"}}
    results = sweep(cases, 2, seed=4, progress=lambda *counts: told.append(counts))
    assert results == {
        2: simulate(START, 2, seed=4),
        3: simulate(ORBIT.new(players=3), 2, seed=4, bots="greedy"),
    }
    assert [row["case"] for row in results.records()] == [2] * 4 + [3] * 6
    assert told == sorted(told) and told[-1] == (4, 4)


def test_a_thinking_bot_can_be_stopped_within_its_first_move():
    told = []

    def progress(done, total):
        told.append(done)
        if len(told) == 3:
            raise InterruptedError

    def rival(state, rng):
        raise AssertionError("The first move was made.")

    with pytest.raises(InterruptedError):
        simulate(START, 1, bots=["search", rival], progress=progress)


def test_records_hold_numbers():
    answer = ask(CRYO.position({"players": [KATE, {}]}), "launches")
    assert all(type(record["Swing"]) is int for record in answer.records())
    assert [f"{record['Swing']:+}" for record in answer.records()] == [row.cells[-1] for row in answer.rows]
    hints = hint(START)
    assert hints.records()[0]["move"] == "launch 4 tharsis"
    assert isinstance(ORBIT.rules, dict) and [row["id"] for row in ORBIT.rules.records()] == list(ORBIT.rules)
    assert search_rules(ORBIT, "slingshot").records()[0]["id"] == "JO-ORBIT-2"


def test_a_bare_ship_is_asked_with_its_batteries():
    """Small meteors can only take a tile through an open connector, and a powered shield stops them."""
    ship = Ship.parse({"7,7": "start-cabin 3330", "7,8": "shield 0013 front", "8,8": "battery 1000 3"})
    assert "Amber: Meteor Swarm 2b" in subjects(ship, "losses")
    assert [ship.in_flight(count).position()["players"][0].get("batteries") for count in (2, 9, None)] == [
        {"8,8": 2},
        {"8,8": 3},
        {"8,8": 3},
    ]
    cards = [subject.partition(": ")[2] for subject in subjects(ship, "losses")[:3]]
    unharmed = [
        [ask(ship.in_flight(n), "losses", card).records()[0]["Chance"] for card in cards] for n in (0, 3)
    ]
    assert (
        all(bare <= shielded for bare, shielded in zip(*unharmed, strict=True)) and unharmed[0] != unharmed[1]
    )
