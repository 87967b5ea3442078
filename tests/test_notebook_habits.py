"""What people do to any value in a notebook: give it NumPy's numbers, copy it and pickle it."""

import copy
import json
import os
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import engines
from engines import BadInput
from engines.galaxy_trucker import Ship
from explorer.analysis import ask, chances, choose, differences, hint, replay_under, review, simulate, sweep
from explorer.boards import figure, picture
from explorer.panels import Board, page
from explorer.play import Match
from explorer.study import Study, to_link
from tests.examples import GAMES, kepler

START, ORBIT, TRUCKER = kepler(), engines.load("junk-orbit"), engines.load("galaxy-trucker")
CRYO = engines.load("cryo").position({"players": [{"hand": ["rhino"]}, {"hand": ["ram"]}]})
SHIP = Ship.parse({"7,7": "start-cabin 3333", "6,7": "double-cannon 0030", "7,8": "battery 0003 2"})


def played():
    study = Study(START)
    study.play("launch 4 tharsis", "stop nyc")
    return study


def seated(n):
    match = Match(START)
    match.bots, match.seat, match.choose_draws = {n(1): n("greedy")}, n(1), n(True)
    return to_link(match.study)


CALLS = {
    "new": lambda n: TRUCKER.new(players=n(3), level=n(2), expansion=n(True), ships=n("ready")).position(),
    "list option": lambda n: TRUCKER.new(handicap=n(1), handicapped=n([1])).position(),
    "load": lambda n: engines.load(
        n("junk-orbit"), None, {n("self-hit"): n(True)}, {"cargo-limit": n(7)}
    ).named(),
    "edition": lambda n: engines.load(
        "cryo", {"base": n(1), "values": {"cards": {"rhino": {"pods": n(2)}}}}
    ).named(),
    "position": lambda n: CRYO.game.position({"turn": n(1), "players": [{"tech": n(2)}, {}]}).position(),
    "flight": lambda n: TRUCKER.position(
        {
            "players": [
                {"ship": SHIP.texts(), "credits": n(3), "batteries": {"7,8": n(1)}},
                {"flying": n(False)},
            ]
        }
    ).position(),
    "view": lambda n: CRYO.view(n(1)),
    "play": lambda n: [event.text for event in START.play(n("launch 4 tharsis")).events_for(n(0))],
    "study": lambda n: to_link(Study(ORBIT, players=n(3), night=n(True))),
    "ask": lambda n: ask(START, n("threats"), seed=n(1), seat=n(1)).records(),
    "hint": lambda n: hint(START, seed=n(1)).records(),
    "chances": lambda n: list(chances(CRYO, n(1))),
    "differences": lambda n: differences(CRYO, CRYO.play(CRYO.moves()[0]), n(0)),
    "replay": lambda n: replay_under(played(), {"self-hit": n(True)}).reason,
    "review": lambda n: to_link(review(played(), n(0), n(1), thorough=n(False)).study),
    "simulate": lambda n: simulate(START, n(2), bots=n(["random"] * 2), seed=n(3), swap=n(True)).data(),
    "bots by seat": lambda n: simulate(
        START, 1, bots={n(0): "random", n(1): n("random")}, workers=n(1)
    ).data(),
    "sweep": lambda n: sweep({n(2): START, n(0.5): START}, n(2), seed=n(3)).differences(),
    "match": lambda n: to_link(Match("cryo", {n(1): n("random")}, n(0), seed=n(3), players=n(3)).study),
    "seats": seated,
    "ship": lambda n: [float(SHIP.cannon_strength(n(1))), SHIP.in_flight(n(1)).position()],
    "picture": lambda n: picture(START, {n("kepler"): n(0.5)}, n([["kepler", "nyc"]]), seat=n(0)).svg,
    "png": lambda n: len(picture(SHIP, batteries=n(1)).png(n(0.5))),
    "figure": lambda n: figure(SHIP, batteries=n(1), width=n(300)).height,
    "board": lambda n: Board(START, marks={n("kepler"): n(3)}).still(),
    "page": lambda n: page(Match(CRYO), seat=n(1)).viewer.seat,
}


def as_numpy(value):
    return np.float32(value) if isinstance(value, float) else np.array(value)[()]


@pytest.mark.parametrize("name", CALLS)
def test_numpy_values_do_what_pythons_do_and_never_end_up_in_the_data(name):
    assert json.dumps(CALLS[name](as_numpy)) == json.dumps(CALLS[name](lambda value: value))


@pytest.mark.parametrize("seat", [np.int64(2), np.True_, np.float64(0.5)])
def test_a_numpy_value_that_is_no_seat_is_refused_too(seat):
    with pytest.raises(BadInput, match="not a seat from 0 to 1"):
        chances(START, seat)


@pytest.mark.parametrize("value", [START, START.game, START.table, CRYO, TRUCKER.new(), SHIP], ids=type)
def test_what_never_changes_is_its_own_copy(value):
    assert copy.copy(value) is value and copy.deepcopy({"in": [value]})["in"][0] is value


def whole_game(name):
    study, rng = Study(engines.load(name)), Random(1)
    while study.state.actor is not None:
        study.play(choose(study, "random", rng))
    return study


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_copied_and_pickled_from_any_node(name):
    study = whole_game(name)
    for twin in (copy.deepcopy(study), pickle.loads(pickle.dumps(study))):
        assert to_link(twin) == to_link(study)
        twin.delete(twin.mainline()[5])
        assert len(twin.nodes) == 6 < len(study.nodes)
    last = pickle.loads(pickle.dumps(study.node))
    assert [node.text for node in last.line()] == [node.text for node in study.mainline()]


def test_results_are_the_same_when_another_process_unpickles_them():
    results = {
        "review": review(whole_game("junk-orbit"), seat=0),
        "hints": hint(START),
        "answer": ask(SHIP, "losses"),
        "sweep": (both := sweep({"a": START, "b": CRYO}, 2)),
        "differences": both.differences(),
    }
    expected = {name: each.records() for name, each in results.items()}
    program = (
        "import json, pickle, sys; results, state = pickle.load(sys.stdin.buffer)\n"
        "from explorer.analysis import simulate\n"
        "print(json.dumps([{name: each.records() for name, each in results.items()}, simulate(state, 1).data()]))"
    )
    state = TRUCKER.new(ships="ready", expansion=True).play("fleet 14")
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        input=pickle.dumps((results, state)),
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )
    assert expected["review"] and json.loads(printed) == json.loads(
        json.dumps([expected, simulate(state, 1).data()])
    )
