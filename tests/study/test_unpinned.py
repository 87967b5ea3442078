"""Files that were typed for the first release, when there was one edition and no need to name it."""

import json

import pytest

import engines
from explorer.lessons.lesson import lesson_from
from explorer.study.files import study_from

TIED = {"players": [{}] * 3, "caverns": {"c1": {"points": [5, 2], "pods": [2, 1, 1]}}}


@pytest.mark.parametrize("head", [{}, {"version": 1}, {"edition": {"values": {}}}])
def test_a_study_keeps_the_docks_and_the_rules_of_edition_1(head):
    study = study_from({"game": "cryo", "start": TIED, "moves": ["deploy d2"], **head})
    assert [node.error for node in study.root.walk()] == ["", ""]
    assert study.state.scores() == (4 + 5, 2 + 2, 2 + 2)


def test_version_2_takes_the_newest_edition():
    assert study_from({"version": 2, "game": "cryo", "start": TIED}).state.scores() == (4 + 5, 2, 2)


def test_so_do_a_lesson_an_edition_file_and_a_position(tmp_path):
    step = {"text": "Deploy.", "position": TIED}
    lesson = lesson_from({"game": "cryo", "title": "Dispatch", "steps": [step]})
    assert "d6" in lesson.loaded.box.docks and "d6" in lesson_from(lesson.data()).loaded.box.docks
    (tmp_path / "box.json").write_text(json.dumps({"values": {"docks": {"d2": {"marker": False}}}}))
    assert "d2" in engines.load("cryo", tmp_path / "box.json").box.docks
    assert engines.load("cryo").position({"players": [{}, {}], "Damaged": ["D2"]}).table.damaged == ("d2",)
