import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from traitlets.config import Config

import engines
from explorer.analysis import simulate
from explorer.cli import main
from explorer.lessons import lessons
from explorer.study import open_study, save_study
from explorer.study.files import study_data
from tests.examples import KEPLER, branched, thrown_away


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_study(branched(), "study.json")
    (tmp_path / "position.json").write_text(json.dumps({"game": "junk-orbit", **KEPLER}))

    def run(*words, code=0):
        assert main(words) == code
        printed = capsys.readouterr()
        return printed.err if code else json.loads(printed.out) if "--json" in words else printed.out

    return run


def test_rules_lists_and_searches(run):
    assert "JO-LAUNCH-2" in run("rules", "Junk Orbit")
    assert run("rules", "junk-orbit", "--json", "jo-hit-1")[0]["id"] == "JO-HIT-1"


def test_review_tells_the_mistakes_and_writes_the_graph_and_the_better_lines(run, tmp_path):
    save_study(thrown_away(), "lost.json")
    told = run("review", "lost.json", "--seat", "0", "--plot", "graph.svg", "--out", "notes.json")
    assert "Tharsis” was better than" in told and "[JO-REMOTE-1]" in told and "Luck and skill" in told
    assert "<polyline" in (tmp_path / "graph.svg").read_text()
    assert [node.text for node in open_study("notes.json").root.children[0].children] == [
        "stop nyc",
        "stop tharsis",
    ]
    worst = run("review", "lost.json", "--seat", "0", "--json")["mistakes"][0]
    assert worst["played"] == "stop nyc" and f"Yellow, {worst['chance']:.0%} less chance" in told
    assert "not a seat from 0 to 1" in run("review", "study.json", "--seat", "2", code=2)
    assert "must end in .svg" in run("review", "lost.json", "--plot", "graph.png", code=2)


def test_check_knows_each_kind_of_file(run, tmp_path):
    (tmp_path / "lesson.json").write_text(json.dumps(lessons("junk-orbit")["launch"].data()))
    (tmp_path / "edition.json").write_text(
        '{"game": "junk-orbit", "values": {"cities": {"dakar": {"name": "X"}}}}'
    )
    for kind in ("study", "position", "lesson", "edition"):
        assert run("check", f"{kind}.json", "--json")["format"] == kind


def test_check_says_which_step_of_a_lesson_cannot_be_solved(run, tmp_path):
    lesson = lessons("junk-orbit")["launch"].data()
    lesson["steps"][1]["solution"] = ["launch 1", "stop bradbury"]
    (tmp_path / "lesson.json").write_text(json.dumps(lesson))
    assert "lesson.json: steps[1]" in run("check", "lesson.json", code=2)


def test_replay_tells_the_story_and_a_comment_cannot_steer_the_terminal(run, tmp_path):
    (tmp_path / "odd.json").write_text(json.dumps(study_data(branched()) | {"comment": "\x1b[2Jgone"}))
    story = run("replay", "odd.json")
    assert "[JO-HIT-1]" in story and "gone" in story and "\x1b" not in story
    assert [step["after"] for step in run("replay", "study.json", "--json")] == [None, 0, 1, 1]


def test_simulate_plays_on_from_a_position_and_writes_files(run, tmp_path):
    data = run("simulate", "position.json", "--games=4", "--json", "--csv=out.csv", "--plot=out.svg")
    assert len(data["games"]) == 4 and len((tmp_path / "out.csv").read_text().splitlines()) == 9
    assert (tmp_path / "out.svg").read_text().startswith("<svg")


def test_simulate_plays_under_a_ruling(run):
    ruled = engines.load("cryo", rulings={"pair-as-cost": "never"})
    scores = [list(result.scores) for result in simulate(ruled, 10).results]
    for flags, same in (["--ruling=pair-as-cost=never"], True), ([], False):
        games = run("simulate", "cryo", "--games=10", "--json", *flags)["games"]
        assert ([game["scores"] for game in games] == scores) == same


@pytest.mark.parametrize("text", ["", "[]", '{"nbformat": 4}', '{"nbformat": 99}', "print(1)"])
def test_serve_refuses_what_is_no_notebook(text, tmp_path, capsys):
    (tmp_path / "a.ipynb").write_text(text)
    assert main(["serve", str(tmp_path / "a.ipynb")]) == 2
    assert "cannot read this as a notebook" in capsys.readouterr().err


def test_lab_copies_the_notebooks_and_never_overwrites_them(run, tmp_path):
    run("lab", "--copy-only", "--dir=mine")
    (tmp_path / "mine" / "cryo.ipynb").write_text("changed")
    run("lab", "--copy-only", "--dir=mine")
    assert (tmp_path / "mine" / "cryo.ipynb").read_text() == "changed"
    assert (tmp_path / "mine" / "gallery.ipynb").exists()


@pytest.mark.parametrize(("notebook_dir", "folder"), [("", "."), ("~/my work", "my work")])
def test_the_jupyterhub_recipe_copies_into_the_notebook_dir(tmp_path, notebook_dir, folder):
    config, recipe = Config(), Path(__file__).parents[2] / "hosting" / "jupyterhub_config.py"
    runpy.run_path(str(recipe), {"get_config": lambda: config})
    (server := tmp_path / "jupyterhub-singleuser").write_text('#!/bin/sh\necho started "$@"')
    server.chmod(0o755)
    path = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.defpath])
    env = {"PATH": path, "HOME": str(tmp_path), "JUPYTERHUB_ROOT_DIR": notebook_dir}
    assert subprocess.check_output([*config.Spawner.cmd, "-x"], env=env, cwd=tmp_path) == b"started -x\n"
    assert (tmp_path / folder / config.Spawner.default_url.removeprefix("/lab/tree/")).exists()


def test_serve_refuses_to_start_on_a_voila_with_other_routes():
    program = (
        "import sys, voila.app, explorer.cli; voila.app.Voila.init_handlers = lambda self: [];"
        "sys.exit(explorer.cli.main(['serve', '--no-browser']))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert done.returncode == 2 and b"route at /api/kernels/" in done.stderr


def test_bench_gives_a_ratio_to_catanatron(run):
    figures = run("bench", "--only=play", "--game=junk-orbit", "--seconds=0.01", "--json")
    assert [(figure["unit"], figure["ratio"] > 0) for figure in figures] == [
        ("decisions/s", True),
        ("choices/s", True),
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("rules kryo", "Did you mean 'cryo'?"),
        ("check nothing.json", "nothing.json: cannot be read"),
        ("replay .", "cannot be read"),
        ("simulate cryo --games 0", "games: 0"),
        ("simulate cryo --players 9", "options.players"),
        ("simulate cryo --bots clever", "unknown bot 'clever'"),
        ("simulate cryo --games 1 --csv no/such/folder.csv", "cannot be written"),
        ("simulate cryo --plot scores.png", "must end in .svg"),
        ("simulate junk-orbit --option night=maybe", "options.night: expected true or false, got text"),
        ("simulate cryo --ruling memorial", "--ruling: expected NAME=VALUE"),
        ("simulate position.json --ruling self-hit=maybe", "unknown setting 'maybe'"),
        ("serve lecture.ipynb", "lecture.ipynb: cannot be read"),
        ("serve --public study.json", "ends in .ipynb"),
        ("serve --idle -1", "--idle"),
        ("serve --base-url <b>", "--base-url"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, words, cause):
    assert cause in run(*words.split(), code=2)


def test_redirected_korean_is_utf_8_whatever_the_code_page():
    command = [sys.executable, "-m", "explorer.cli", "rules", "cryo", "--language=ko"]
    assert (
        "드론" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode()
    )
