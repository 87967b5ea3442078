import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import LocalCluster

import engines
from engines.core.questions import mean_interval, share_interval
from explorer.analysis import simulate
from explorer.cli import main
from tests.examples import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_gives_the_same_result_on_any_workers(name):
    start = engines.load(name).new()
    alone = simulate(start, 6, seed=5)
    with ThreadPoolExecutor(3) as threads:
        assert simulate(start, 6, seed=5, executor=threads) == alone
    assert simulate(start, 6, seed=5, workers=2) == alone
    assert simulate(start, 6, seed=6).results != alone.results


def test_a_dask_cluster_gives_the_same_result(capsys):
    command = ["simulate", "junk-orbit", "--games=8", "--seed=3", "--json"]
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert main([*command, "--scheduler", cluster.scheduler_address]) == 0
        assert cluster.scheduler.n_tasks == 8
    remote = json.loads(capsys.readouterr().out)
    assert main(command) == 0
    assert remote == json.loads(capsys.readouterr().out)


def test_swapping_moves_each_bot_round_the_table_and_credits_the_bot():
    simulation = simulate(engines.load("junk-orbit").new(players=2), 6, bots=["search", "random"], swap=True)
    rows = [row for row in csv.DictReader(io.StringIO(simulation.csv())) if row["bot"] == "search"]
    assert [row["seat"] for row in rows] == list("010101")
    assert simulation.summary()[0]["wins"] == sum(row["won"] == "1" for row in rows) / 6 > 0.8


def test_progress_reaches_the_total():
    told = []
    simulate(engines.load("junk-orbit").new(), 3, progress=lambda *counts: told.append(counts))
    assert told == sorted(told) and told[-1] == (3, 3)


def test_intervals_agree_with_the_textbook():
    """Wilson's for 81 of 263 is Newcombe's example (1998); the mean's is 3 ± 1.96 √(2.5 / 5)."""
    assert share_interval(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert mean_interval([1, 2, 3, 4, 5]) == pytest.approx((3, 1.6141, 4.3859), abs=1e-4)


def test_a_scheduler_with_no_worker_is_not_waited_for(monkeypatch, capsys):
    monkeypatch.setattr("explorer.commands.simulate.WAIT_FOR_WORKERS", 0.2)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        assert main(["simulate", "junk-orbit", "--scheduler", cluster.scheduler_address]) == 2
    assert "no worker joined" in capsys.readouterr().err


def test_a_worker_without_the_package_is_named(monkeypatch, capsys):
    monkeypatch.setattr("explorer.commands.simulate.find_spec", lambda name: None)
    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        assert main(["simulate", "junk-orbit", "--scheduler", cluster.scheduler_address]) == 2
    assert "not installed on the worker tcp://127.0.0.1" in capsys.readouterr().err
