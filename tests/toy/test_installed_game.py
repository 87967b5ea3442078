"""A package's entry points bring its game and its house rule to the commands, the workers, `serve` and `site`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from explorer.bench.visitor import fetch, serving
from tests.toy import games

BONUS = """
from engines import kit

class Bonus(kit.JunkOrbitRule):
    name, title, text = "club-bonus", "Club bonus", "Everybody scores 1000 more."

    def points(self, table, seat):
        return 1000
"""
SPAWNING = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
import engines
from explorer.analysis import simulate

class Counting(ProcessPoolExecutor):
    batches = 0

    def submit(self, *args):
        self.batches += 1
        return super().submit(*args)

with Counting(1, multiprocessing.get_context("spawn")) as pool:
    nim, orbit = engines.load("nim"), engines.load("junk-orbit", house_rules={"club-bonus": True})
    scores = [max(simulate(game, 1, executor=pool).results[0].scores) for game in (nim, orbit)]
    print(pool.batches, scores[0], scores[1] // 1000)
"""


def install(folder, monkeypatch):
    """For the processes that are started from now on."""
    (folder / "club").mkdir(parents=True)
    shutil.copy(games.__file__, folder / "club" / "__init__.py")
    (folder / "club_rules.py").write_text(BONUS)
    (record := folder / "club-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: club\nVersion: 1\n")
    (record / "entry_points.txt").write_text(
        "[rules_explorer.plugins]\nnim = club:Nim\nbonus = club_rules:Bonus\n"
    )
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), str(Path(__file__).parents[2])]))


def test_workers_that_start_afresh_know_them(tmp_path, monkeypatch):
    install(tmp_path, monkeypatch)
    assert subprocess.check_output([sys.executable, "-c", SPAWNING], text=True).split() == ["2", "1", "1"]


def test_serve_gives_the_game_a_card_with_its_picture(tmp_path, monkeypatch):
    install(tmp_path, monkeypatch)
    with serving() as server:
        gallery = fetch(server.url).decode()
        assert (
            'href="nim#play"' in gallery and "nim#learn=tour" not in gallery and "cryo#learn=tour" in gallery
        )
        assert "Take 5 from 3" in fetch(server.url + "assets/nim.svg").decode()
