"""An answer is right, or says what it leaves out."""

import json
import re
from itertools import product
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import engines
from engines.core.game import read_table
from engines.core.state import advance
from engines.galaxy_trucker.analysis import improvements
from engines.galaxy_trucker.analysis.odds import exact
from engines.galaxy_trucker.flight.hits import RollHit
from engines.junk_orbit.turn.order import turn_steps
from explorer.analysis import ask, simulate, subjects
from explorer.analysis.bots import play_on
from explorer.boards.board import Look, board_for
from explorer.boards.svg import scene_svg
from explorer.lessons import attempt, lessons
from tests.engines.galaxy_trucker.tables import GAME as TRUCKER
from tests.engines.galaxy_trucker.tables import flight, hit_by, play, tiles, trucker
from tests.examples import kepler
from tests.panels.user import User

CRYO, ORBIT = engines.load("cryo"), engines.load("junk-orbit")
LATE = engines.load("junk-orbit", rulings={"late-delivery": "yes"})
KATE = {"tech": 2, "nanites": 1, "energy": 3, "pods": 4, "vehicles": ["rhino"]}


def scene(state):
    return board_for(state.game.id).draw(Look(state))


@pytest.mark.parametrize("question", ["losses", "battery", "change"])
def test_the_odds_of_a_ship_that_cannot_launch_are_not_called_exact(question):
    def answer(text):
        state = TRUCKER.position({"phase": "building", "players": [{"ship": tiles(text)}, {}]})
        return ask(state, question, "Amber: Meteor Swarm 1a")

    assert answer("7,8 cabin").accuracy == "Exact"
    loose = answer("7,8 cabin; 9,5 cabin")
    assert loose.accuracy == "Not exact" and "cannot fly as it is" in loose.doubt


def test_a_rival_s_launch_leaves_out_hidden_missions_and_says_so():
    answers = [
        ask(CRYO.position({"players": [KATE | {"missions": missions}, {}]}), "launches", seat=1)
        for missions in (["rhino"], ["mole"], [])
    ]
    assert answers[0] == answers[1] and answers[0].rows == answers[2].rows
    assert [each.accuracy for each in answers] == ["Not exact", "Not exact", "Exact"]
    assert "missions of Player 1" in answers[0].doubt


def test_the_page_shows_the_doubt_and_wraps_a_wide_answer():
    user = User(CRYO.position({"players": [KATE | {"missions": ["mole"]}, {}]}))
    user.match.seat = 1
    user.press("What if?", "Which launches can be paid for, and what do they score?")
    assert "hidden missions" in user.text("side") and "Exact" not in user.text("side")
    assert len(user.html("side").select(".rx-records li")) == 14


def test_the_best_launch_of_three_players_ends_with_the_largest_lead():
    """Taking points from the player who is last gains nothing on the one who is second."""
    luck, telling = Random(0), 0
    for _case in range(15):
        caverns = {name: {"pods": [0, luck.randint(0, 3), luck.randint(0, 3)]} for name in ("c1", "c2")}
        caverns["c6"] = {"pods": [0, 3, 0]}
        state = CRYO.position({"players": [KATE | {"pods": 3}, {}, {}], "caverns": caverns})
        ends = [play(state, *row.line).scores() for row in ask(state, "launches").rows]
        leads = [own - max(rivals) for own, *rivals in ends]
        assert leads == sorted(leads, reverse=True)
        sums = [own - sum(rivals) for own, *rivals in ends]
        telling += sums != sorted(sums, reverse=True)
    assert telling


@pytest.mark.parametrize(
    ("right", "batteries", "whole"),
    [("cabin", 2, False), ("double-cannon", 1, False), ("double-cannon", 2, True)],
)
def test_on_ship_iia_a_roll_is_stoppable_only_if_both_hits_are(right, batteries, whole):
    """KOT-SHIP-2: a 6 from the front hits columns 6 and 8. Each shot takes a battery."""
    ship = trucker(f"7,6 double-cannon; 7,8 {right}; 8,7 battery 2", batteries={"8,7": batteries})
    label = scene(hit_by("large front", ship, board="IIA")).spots["roll:6"].label
    assert ("; it can be stopped" in label, "only one hit" in label) == (whole, not whole)


def test_under_big_baddies_the_card_shows_the_strength_to_beat():
    armed = trucker("6,7 double-cannon; 7,8 battery 2")
    state = flight("pirates-2", armed, rough_roads=["big-baddies"], rolls={"big-baddies": 5})
    printed = state.table.card.strength
    assert f"{printed} + " not in scene_svg(scene(state))
    picture = scene_svg(scene(state.play("roll 3")))
    assert f">{printed + 3}<" in picture and f">{printed} + 3<" in picture


def test_the_learning_flight_does_not_offer_to_set_a_tile_aside():
    for learning in (True, False):
        state = play(TRUCKER.new(learning=learning), "take", "draw cannon 0010")
        assert ("aside" in state.prompt.text, "button:aside" in scene(state).spots) == (not learning,) * 2


def test_the_tutorial_s_ship_comes_from_the_box():
    cells = json.loads((Path(__file__).parents[2] / "notebooks/galaxy-trucker-tutorial.ipynb").read_text())[
        "cells"
    ]
    source = next("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    ship = dict(re.findall(r'"(\d,\d)": "(.*)"', source))
    assert len(ship) == 5
    assert not TRUCKER.editor.problems(read_table(TRUCKER, {"level": 2, "players": [{"ship": ship}, {}]}))


@pytest.mark.parametrize(
    "where", [{"yard": {"heap": ["catapult 0010"]}}, {"players": [{"bench": {"held": "catapult 0010"}}, {}]}]
)
def test_an_expansion_tile_anywhere_switches_its_technology_on(where):
    table = TRUCKER.position({"phase": "building", "players": [{}, {}]} | where).table
    assert "catapults" in {modifier.name for modifier in table.modifiers}


def test_late_delivery_counts_what_is_picked_up():
    """A 1 from Kepler recoils to a neighbour, and a tile for each city lies there."""
    cities = {city: [f"3 {city}"] for city in kepler().graph}
    data = {"players": [{"at": "kepler", "cargo": ["1"]}, {"at": "nyc"}], "cities": cities}
    assert not ask(ORBIT.position(data), "deliveries").rows
    rows = ask(LATE.position(data), "deliveries").rows
    assert rows and all(
        play(LATE.position(data), *row.line).scores()[0] == 3 == row.entries[0].value for row in rows
    )
    ship_to = rows[0].line[2].split()[1]
    assert len(ask(LATE.position(data), "shortest", f"3 {ship_to}").rows) == 1


def test_only_players_with_a_turn_left_threaten():
    def threatening(ended_by):
        data = {"players": [{"cargo": ["1"]}] * 4, "turn": 1, "ended_by": ended_by}
        return {row.cells[1] for row in ask(ORBIT.position(data), "threats").rows}

    assert threatening(None) == {"Yellow", "Blue", "Green"}
    assert (threatening(0), threatening(3), threatening(2)) == ({"Blue", "Green"}, {"Blue"}, set())


def test_a_line_stops_where_the_ship_that_is_hit_must_choose():
    players = [{"at": "kepler", "cargo": ["4 tharsis"]}, {"at": "tharsis", "cargo": ["1", "2"]}]
    state = ORBIT.position({"players": players})
    for answer in (ask(state, "deliveries"), ask(state, "shortest", "4 tharsis")):
        assert answer.rows[0].line == ("launch 4 tharsis", "stop tharsis")


def fewest_turns(state, tile, most):
    """By trying every move of the engine, and taking each turn up again before the refill."""
    tables = [state.table]
    for number in range(1, most + 1):
        waiting, tables = [advance(state.game, table, turn_steps(table), ()) for table in tables], []
        while waiting:
            now = waiting.pop()
            if tile in map(str, now.table.players[0].delivered):
                return number
            if now.actor == engines.CHANCE:
                tables += [now.table] if now.table.players[0].cargo else []
            else:
                waiting += map(now.play, now.moves())
    return None


@pytest.mark.parametrize("game", [ORBIT, LATE])
def test_the_shortest_delivery_agrees_with_trying_everything(game):
    luck, lengths, cities = Random(1), set(), list(kepler().graph)
    for _case in range(25):
        made = [f"{luck.randint(1, 4)} {luck.choice(cities)}" for _ in range(9)]
        power = luck.choice(["", "afterburner", "space-cowboy"])
        ship = {"at": luck.choice(cities), "cargo": made[:2], "power": power}
        junk = {city: [tile] for city, tile in zip(luck.sample(cities, 7), made[2:], strict=True)}
        state = game.position({"players": [ship, {}], "cities": junk})
        tile = luck.choice(subjects(state, "shortest"))
        turns = len(ask(state, "shortest", tile).rows)
        alone = replace(state, table=state.table.with_player(1, at="nowhere"))
        assert (turns if 0 < turns <= 3 else None) == fewest_turns(alone, tile, 3)
        lengths.add(turns)
    assert lengths >= {0, 2, 3}


def test_a_result_has_its_sheet():
    (result,) = simulate(kepler(), 1).results
    assert result.sheet == (("Deliveries", result.scores),)


def test_proving_a_lesson_plays_each_step_a_fixed_number_of_times(monkeypatch):
    lesson = next(iter(lessons("junk-orbit").values()))
    more = type(lesson.steps[0])("Look.")
    lines, through = [], attempt._play_line
    monkeypatch.setattr(
        attempt, "_play_line", lambda *args, **named: lines.append(1) or through(*args, **named)
    )
    attempt.prove(replace(lesson, steps=[*lesson.steps, *[more] * 100]))
    assert len(lines) <= 3 * (100 + len(lesson.steps))


@pytest.mark.parametrize("board", ["I", "IIA", "IIIA"])
def test_changes_of_tile_that_are_judged_together_lose_the_same(board):
    state = play_on(TRUCKER.new(ship=board, ships="ready", expansion=True), lambda state: state.actor == 0)
    hits = (("small", "front"), ("large", "left"), ("light", "rear"))
    losses, some = {}, [each for each in improvements.changes(state.table, 0) if each.square[0] in "68"]
    for change, danger in product(some, [RollHit((0,), *hit) for hit in hits]):
        loss = exact(change.player, [danger], change.player.charge).mean()
        assert losses.setdefault(improvements._as_met(change, danger), loss) == loss
    assert 0 < len(losses) < len(some) * len(hits)
