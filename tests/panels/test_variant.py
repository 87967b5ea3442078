"""Is it a better game? On the page and on the command line."""

import csv
import io
import json

import pytest

import engines
from explorer.analysis import simulate, sweep
from explorer.cli import main
from explorer.study import Study, save_study
from tests.examples import kepler
from tests.panels.user import User

PRINTED = engines.load("junk-orbit")
BONUS = engines.load("junk-orbit", house_rules={"delivery-bonus": 5})


def expected(games, **how):
    return sweep({"printed": PRINTED.new(players=3), "variant": BONUS.new(players=3)}, games, **how)


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    from explorer.panels.explore.variant import Plan, VariantTool

    monkeypatch.setattr(VariantTool, "_plan", Plan(games=8))


def test_one_press_compares_the_studys_rules_with_the_printed_ones():
    user = User(Study(BONUS, players=3))
    user.press("What if?", "Is it a better game?")
    found, side = expected(8, bots="greedy").differences(), user.text("side")
    assert found.summary in side and found.rows[0].verdict == "Higher" and "No clear difference" in side
    assert "stand-ins" in side and "House rule, Bonus" in side and user.html("side").select("[data-chart]")
    user.press("Compare", games="3", seed="5", bot="random")
    user.press("CSV")
    assert user.download == expected(3, seed=5).csv()
    user.press("Compare", games="1")
    assert "at least 2 games" in user.notice.text


def test_a_changed_ruling_is_a_variant_and_the_printed_game_is_none():
    user = User(engines.load("junk-orbit", rulings={"self-hit": "yes"}).position({"players": [{}, {}]}))
    user.press("What if?", "Is it a better game?")
    assert "in 8 games" in user.text("side") and "default set-up" in user.text("side")
    user = User(kepler())
    user.press("What if?", "Is it a better game?")
    assert "This is the printed game" in user.text("side")


def run(capsys, *arguments):
    assert main(["simulate", *map(str, arguments), "--games=4", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_command_compares(capsys, tmp_path):
    flags = "--house-rule=Delivery Bonus = 5", "--players=3", "--compare", f"--csv={tmp_path / 'a.csv'}"
    data = run(capsys, "junk-orbit", *flags, f"--plot={tmp_path / 'a.svg'}")
    assert data["differences"] == expected(4, bots="greedy").differences() and data["house_rules"] == {
        "delivery-bonus": 5
    }
    assert len(list(csv.DictReader(io.StringIO((tmp_path / "a.csv").read_text())))) == 2 * 4 * 3
    assert "Length in turns" in (tmp_path / "a.svg").read_text()


def test_the_command_flies_ready_ships_and_says_that_bots_keep_no_time(capsys):
    assert (
        main(["simulate", "galaxy-trucker", "--house-rule=timer-seconds=10", "--compare", "--games=2"]) == 0
    )
    told = capsys.readouterr().out
    assert "ships=ready" in told and "(greedy)" in told and "bots keep no time" in told
    assert "No clear difference" not in told and "score: 0.0" not in told


def test_flags_are_laid_over_a_files_own_house_rules(capsys, tmp_path):
    position = {"players": [{"at": "kepler", "cargo": ["4 tharsis", "1"]}, {"at": "lima"}]}
    save_study(Study(BONUS.position(position)), path := tmp_path / "bonus.json")
    data = run(capsys, path, "--ruling=self-hit=yes", "--house-rule=cargo-limit=5")
    game = engines.load("junk-orbit", None, {"self-hit": "yes"}, {"delivery-bonus": 5, "cargo-limit": 5})
    assert data["games"] == json.loads(json.dumps(simulate(game.position(position), 4).data()["games"]))
    assert "house_rules" not in run(capsys, path, "--house-rule=delivery_bonus=0")
    for command in ("check", "replay"):
        assert main([command, str(path)]) == 0 and "House rule, Bonus" in capsys.readouterr().out


def test_an_edition_file_is_played(capsys, tmp_path):
    values = {"cards": {"rhino": {"pods": 1}}}
    (path := tmp_path / "box.json").write_text(
        json.dumps(engines.load("cryo", {"values": values}).edition.data())
    )
    assert run(capsys, "cryo", f"--edition={path}")["edition"]["values"] == values
    save_study(Study(engines.load("cryo").position({"players": [{}, {}]})), study := tmp_path / "cryo.json")
    assert run(capsys, study, f"--edition={path}")["edition"]["values"] == values


def test_the_rules_command_lists_house_rules_and_shows_those_that_are_set(capsys):
    assert main(["rules", "junk-orbit", "--house-rule", "cargo-limit=7"]) == 0
    told = capsys.readouterr().out
    assert "more than 7 tiles" in told and "cargo-limit  Cargo limit: a whole number from 3 to 20" in told


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--house-rule cargo-limit=99", "--house-rule cargo-limit: expected a whole number from 3 to 20"),
        ("--house-rule cargo-limt=4", "Did you mean 'cargo-limit'"),
        ("--house-rule cargo-limit", "expected NAME=VALUE"),
        ("--house-rule cargo-limit=4 --house-rule cargo-limit=5", "given twice"),
        ("--compare", "this is the printed game"),
        ("--edition nowhere.json", "nowhere.json"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(flags, cause, capsys):
    assert main(["simulate", "junk-orbit", *flags.split()]) == 2 and cause in capsys.readouterr().err
