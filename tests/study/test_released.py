"""What a release stored opens in every later one. Add samples and digests here; never change them."""

import hashlib
import json
import tomllib
from pathlib import Path

import pytest

import engines
from explorer.lessons import open_lesson, prove
from explorer.study import from_link, open_study
from explorer.study.seats import Seats
from tests.panels.user import User

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = json.loads((SAMPLES / "record.json").read_text())
"""A regression record: for each stored study or position, its number of steps and the scores where it stands."""


@pytest.mark.parametrize("name", RECORD["studies"])
def test_studies_positions_and_links(name):
    study = from_link((SAMPLES / name).read_text()) if name.endswith(".txt") else open_study(SAMPLES / name)
    assert [node.error for node in study.nodes.values() if node.error] == []
    assert [len(study.nodes) - 1, list(study.state.scores())] == RECORD["studies"][name]


def test_the_lesson():
    assert "JO-REMOTE-1" in prove(open_lesson(SAMPLES / "1" / "lesson.json"))


def test_the_edition():
    assert engines.load("junk-orbit", SAMPLES / "1" / "edition.json").name("city", "dakar") == "Nairobi"


def test_the_values_of_released_editions_never_change():
    """Titles and labels may be corrected. A corrected value needs a new edition file."""
    digests = {}
    for path in sorted(Path(engines.__file__).parent.glob("*/editions/*.toml")):
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        tables.pop("rulings", None)
        values = [
            (table, row, field, value)
            for table, content in tables.items()
            for row, fields in content["rows"].items()
            for field, value in fields.items()
            if field not in ("label", "labels")
        ]
        digests[f"{path.parents[1].name}/{path.stem}"] = hashlib.sha256(
            json.dumps(values).encode()
        ).hexdigest()[:16]
    assert digests == RECORD["editions"]


@pytest.mark.parametrize("edition", RECORD["rulings"])
def test_nor_do_their_rulings(edition):
    """An edition may gain a switch, at the setting that it has always played by."""
    game, base = edition.split("/")
    assert RECORD["rulings"][edition].items() <= engines.load(game, {"base": base}).rulings.items()


def test_the_seats_and_arrows_of_version_2():
    study, lesson = open_study(SAMPLES / "2" / "seats.study.json"), open_lesson(SAMPLES / "2" / "lesson.json")
    assert study.seats == Seats({1: "search"}, 0, True, ("Ada", ""))
    assert study.root.arrows == lesson.steps[0].arrows == (("city:kepler", "city:tharsis"), ("cargo:0:0",))
    assert lesson.steps[0].focus == ("cargo:0:0",) and prove(lesson)


def test_the_backup():
    user = User("junk-orbit")
    user.upload((SAMPLES / "1" / "backup.json").read_text())
    assert [study.title for study in user.browser.studies()] == ["From Kepler"]
    assert user.kept("lesson:launch") == {"done": True} and "restored" in user.text("above")
