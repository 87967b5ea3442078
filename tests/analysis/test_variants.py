"""A variant against the printed game: the records, the differences and their intervals."""

import json
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np
import pandas as pd
import pytest

import engines
from engines import BadInput
from engines.core import house_rules
from engines.junk_orbit.house_rules import CargoLimit
from explorer.analysis import simulate, sweep
from explorer.analysis.paired import paired_interval, t_95
from explorer.boards import figure
from explorer.boards.notebook.tables import html_of
from explorer.study import Study
from tests.examples import GAMES

ORBIT = engines.load("junk-orbit")
LIMITED = engines.load("junk-orbit", house_rules={"cargo-limit": 4})


def test_students_t_agrees_with_the_printed_table():
    table = {1: 12.706, 2: 4.303, 3: 3.182, 10: 2.228, 29: 2.045, 120: 1.980, 5000: 1.960}
    assert {freedom: round(t_95(freedom), 3) for freedom in table} == table


def close_scores(rng):
    luck = rng.gauss(30, 10)
    return luck + rng.gauss(0, 3), luck + rng.gauss(1, 3)


def seldom_applies(rng):
    score = rng.gauss(30, 5)
    return score, rng.gauss(25, 5) if rng.random() < 0.04 else score


def wins(rng):
    luck = rng.random()
    return luck < 0.25, luck < 0.28


@pytest.mark.parametrize("pairs", [8, 100])
@pytest.mark.parametrize(
    ("draw", "truth", "gap"), [(close_scores, 1, 0), (seldom_applies, -0.2, 0), (wins, 0.03, 1)]
)
def test_the_interval_covers_a_known_difference(draw, truth, gap, pairs):
    """Of 300 true 95% intervals, fewer than 275 cover once in 200 tries."""
    rng = Random(1)
    samples = (zip(*(map(float, draw(rng)) for _pair in range(pairs)), strict=True) for _try in range(300))
    intervals = [paired_interval(*sample, gap) for sample in samples]
    assert sum(low <= truth <= high for _mean, low, high in intervals) >= 275


def test_the_interval_gains_by_pairing_and_is_students_for_many_pairs():
    rng = Random(2)
    first, second = np.array([close_scores(rng) for _pair in range(3000)]).T
    mean, low, high = paired_interval(first.tolist(), second.tolist())
    margin = 1.96 * (second - first).std(ddof=1) / 3000**0.5
    assert (mean, high - mean, mean - low) == pytest.approx(((second - first).mean(), margin, margin), 0.01)


def test_the_differences_are_those_of_the_records():
    cases = {"printed": ORBIT.new(players=3), "limit": LIMITED.new(players=3)}
    played = sweep(cases, 30, bots=["greedy", "random", "random"], swap=True)
    rows = pd.DataFrame(played.records())
    games = rows.groupby(["case", "game"])
    first = rows[rows.seat == 0].set_index(["case", "game"])
    measures = {
        "score": games.score.mean(),
        "turns": games.turns.max(),
        "spread": games.score.max() - games.score.min(),
        "first seat": first.won / games.won.sum(),
    }
    found = played.differences()
    assert json.loads(json.dumps(found)) == found
    assert list(pd.DataFrame(found)) == ["case", "measure", "difference", "low", "high"]
    assert {row["measure"]: row["difference"] for row in found} == pytest.approx(
        {name: (values["limit"] - values["printed"]).mean() for name, values in measures.items()}
    )
    assert all(row["case"] == "limit" and row["low"] < row["difference"] < row["high"] for row in found)


def test_it_says_what_is_clear_what_is_not_and_what_is_made_up():
    cases = {"two": ORBIT.new(), "again": ORBIT.new(), "five": ORBIT.new(players=5, powers="A")}
    found = sweep(cases, 12).differences()
    again, five = found.summary.splitlines()
    assert (
        again.startswith("again: Every pair came out the same in 12 games") and "Length in turns: +" in five
    )
    assert "stand-ins" in found.doubt and "the ship powers" in found.doubt
    assert again in html_of(found) and "stand-ins" in html_of(found)
    assert len(figure(found).select_one({"name": "intervals"}).data["x0"]) == 8
    assert sweep({"a": "galaxy-trucker", "b": "galaxy-trucker"}, 2).differences().doubt == ""


def test_games_in_which_nobody_scores_give_no_interval():
    harsh = engines.load("galaxy-trucker", house_rules={"harsh-meteors": True, "extra-meteors": 3})
    found = sweep({"printed": "galaxy-trucker", "harsh": harsh}, 3).differences()
    assert found.summary.startswith("Nobody scored in 3 of the 3") and "No clear" not in html_of(found)
    assert {(row["low"], row["high"]) for row in found} == {(None, None)} and figure(found)


def test_a_comparison_needs_two_cases_and_two_games():
    with pytest.raises(BadInput, match="two cases"):
        sweep({"a": ORBIT}, 2).differences()
    with pytest.raises(BadInput, match="at least 2 games"):
        sweep({"a": ORBIT, "b": LIMITED}, 1).differences()


@pytest.mark.parametrize("name", GAMES)
def test_a_record_has_the_turns_that_a_study_of_its_game_has(name):
    study, rng = Study(engines.load(name)), Random("0:0")
    while (state := study.state).actor is not None:
        study.play(state.draw(rng.randrange) if state.actor == engines.CHANCE else rng.choice(state.moves()))
    record = simulate(name, 1).records()[0]
    assert (record["moves"], record["turns"]) == (study.node.depth, study.node.turn)


@pytest.mark.parametrize("module", ["__main__", __name__])
def test_a_rule_from_a_cell_or_a_function_plays_on_workers_that_never_saw_it(module, monkeypatch):
    monkeypatch.setitem(house_rules.registered, "junk-orbit", {})
    with ProcessPoolExecutor(1) as pool:
        pool.submit(int).result()

        class Hold(CargoLimit, frozen=True):
            name = "hold"

        Hold.__module__ = module
        if module == "__main__":
            Hold.__qualname__ = "Hold"
            monkeypatch.setattr("__main__.Hold", Hold, raising=False)
        engines.register(Hold)
        game = engines.load("junk-orbit", house_rules={"hold": 4})
        played = simulate(game, 3, executor=pool)
        assert played == simulate(LIMITED, 3, executor=pool) == simulate(game, 3, workers=2)
        assert played != simulate(ORBIT, 3)


def held(record):
    return {key.removeprefix("held ") for key, value in record.items() if key.startswith("held ") and value}


def test_records_say_in_numbers_what_each_player_held():
    players = [{"upgrades": ["crab"], "vehicles": ["rhino"]}, {"missions": ["ram"]}]
    cryo = engines.load("cryo").position({"players": players})
    for record in simulate(cryo, 2, swap=True).records():
        own = [{f"upgrade {cryo.game.name('upgrade', 'crab')}", "vehicle Rhino"}, set()][record["seat"]]
        assert own <= held(record) and (own or f"mission {cryo.game.name('mission', 'ram')}" in held(record))
    rows = sweep({"plain": ORBIT, "powers": ORBIT.new(powers="A")}, 3).records()
    assert [len(held(row)) for row in rows] == [0] * 6 + [1] * 6
    assert pd.DataFrame(rows).groupby(["case", "bot"]).mean().shape[0] == 2
    roads = engines.load("galaxy-trucker").new(ships="ready", handicap=["Bad Luck"], handicapped=[1])
    assert ["Bad Luck" in held(row) for row in simulate(roads, 2, swap=True).records()] == [0, 1, 1, 0]
