import json
import os

import pytest

import engines
from engines import BadInput
from engines.core.editions import Editions
from explorer.bench.studies import study_of
from explorer.study import from_link, open_study, save_study, to_link
from explorer.study.files import dumps, study_data, study_from
from tests.examples import GAMES, branched


def shape(study):
    return [(node.depth, node.text, node.comment, node is study.node) for node in study.root.walk()]


@pytest.mark.parametrize("name", GAMES)
def test_a_study_comes_back_whole_from_its_file_and_its_link(name, tmp_path):
    study = study_of(name, 300)
    study.go(study.nodes[200])
    study.edit(study.state.position()).comment = "한국어, émoji 🚀\nand a second line"
    save_study(study, tmp_path / "study.json")
    for again in (open_study(tmp_path / "study.json"), from_link(to_link(study, "http://club.example/page"))):
        assert shape(again) == shape(study) and again.state == study.state


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(encoding, tmp_path):
    text = dumps(study_data(branched()))
    for clean, typed in {
        '"moves"': '" Moves"',
        "junk-orbit": "Ｊunk Orbit",
        "stop tharsis": " Stop  THARSIS ",
    }.items():
        text = text.replace(clean, typed)
    (tmp_path / "study.json").write_bytes(f"\n\n{text}\n".replace("\n", "\r\n").encode(encoding))
    assert shape(open_study(tmp_path / "study.json")) == shape(branched())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"moves": [],\n}', "line [12], .*remove the comma before }"),
        ("// mine\n{}", "at '// mine'"),
        ("{", "ends too soon"),
    ],
)
def test_broken_json_is_explained(text, cause, tmp_path):
    (tmp_path / "study.json").write_text(text)
    with pytest.raises(BadInput, match=cause):
        open_study(tmp_path / "study.json")


def test_a_link_survives_an_emails_line_breaks_but_not_being_cut():
    link = to_link(branched())
    assert shape(from_link(f" {link[:70]}\r\n{link[70:]}\n")) == shape(branched())
    with pytest.raises(BadInput, match="cut short"):
        from_link(link[:-9])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"titel": "x"}, "unknown field 'titel'. Did you mean 'title'?"),
        ({"game": "junk-orbiit"}, "Did you mean 'junk-orbit'?"),
        ({"version": 99}, "saved by a newer Rules Explorer"),
        ({"Moves": []}, "'moves' is given twice"),
        ({"variations": [{"after": 9, "moves": []}]}, r"variations\[0\].after: no step 9"),
        ({"start": {"players": [{"at": "kepler", "cargoo": []}, {}]}}, r"start: players\[0\].*'cargo'"),
        ({"edition": {"base": "99"}}, "unknown base edition '99'"),
    ],
)
def test_an_error_names_the_file_the_place_and_the_nearest_word(change, message, tmp_path):
    (tmp_path / "study.json").write_text(json.dumps(study_data(branched()) | change))
    with pytest.raises(BadInput, match=f"study.json: .*{message}"):
        open_study(tmp_path / "study.json")


def test_a_move_that_no_longer_replays_is_marked_and_everything_is_kept():
    data = study_data(branched())
    data["moves"] = ["launch 4 tharsis", "stop tycho", {"move": "move nyc", "comment": "Still here."}]
    study = study_from(data | {"current": 3})
    assert [bool(node.error) for node in study.mainline()] == [False, True, True]
    assert "JO-LAUNCH-2" in study.mainline()[1].error and study.node.text == "launch 4 tharsis"
    assert (
        study_data(study)["moves"] == data["moves"] and study_data(study)["variations"] == data["variations"]
    )


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "study.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        save_study(branched(), tmp_path / "study.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_study_keeps_its_edition_when_a_later_one_ships(monkeypatch):
    data, kind = study_data(branched()), type(engines.load("junk-orbit"))
    first = kind.editions["1"]
    second = json.loads(json.dumps(first).replace('"Dakar"', '"Nairobi"'))
    monkeypatch.setattr(kind, "editions", Editions(first, second))
    assert engines.load("junk-orbit", rulings={}).name("city", "dakar") == "Nairobi"
    assert study_from(data).game.name("city", "dakar") == "Dakar"
