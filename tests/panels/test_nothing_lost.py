"""No single tap destroys work, even after a reload."""

import json
from pathlib import Path

import pytest

from explorer.cli import main
from explorer.lessons import lessons
from explorer.play import Match
from explorer.storage.records import merge_patch, patched
from explorer.study import Study, from_link
from explorer.study.links import pack
from explorer.study.seats import Seats
from explorer.study.tree import Task
from tests.examples import KEPLER, kepler
from tests.panels.user import User

SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_patch_holds_only_what_changed():
    old, new = {"a": {"b": 1, "c": 2}, "d": [1]}, {"a": {"b": 1, "e": {}}, "d": [2]}
    assert merge_patch(old, new) == {"a": {"c": None, "e": {}}, "d": [2]}
    assert patched(old | {"f": 3}, merge_patch(old, new)) == new | {"f": 3}


def test_take_back_after_a_reload_takes_one_tile_and_can_be_redone():
    user = User("galaxy-trucker", fragment="table=copy-ship")
    for _tile in range(3):
        user.use(*next(user.find("[data-do=choose_kind]")))
        user.use(*next(user.find(".rx-offers [data-do=put]")))
    for press, tiles in (("Take back", 3), ("Redo", 4)):
        user = user.reloaded()
        user.press(press)
        assert len(user.html("reading").select(".rx-ship .rx-sign")) == tiles


def test_the_release_s_ship_cannot_be_taken_back():
    ship = json.loads((SAMPLES / "2" / "local-storage.json").read_text())[
        "rules-explorer:galaxy-trucker:ship"
    ]
    user = User("galaxy-trucker", fragment="table=copy-ship", ship=ship)
    assert len(user.html("reading").select(".rx-ship .rx-sign")) == 2
    assert user.html("reading").find("button", string="Take back").has_attr("disabled")


def test_a_cleared_pad_comes_back_after_a_reload():
    user = User("junk-orbit", fragment="table=add-up")
    field = user.html("reading").select_one(".rx-pad input")["name"]
    user.enter(field, "7")
    user.press("Clear the pad")
    user = user.reloaded()
    user.press("Undo")
    assert user.html("reading").select_one(".rx-pad input")["value"] == "7"


def test_values_typed_into_my_box_outlast_a_reload():
    user = User("junk-orbit")
    user.press("My box")
    user.enter("table", "cities")
    user.enter("dakar.name", "Nairobi")
    user = user.reloaded()
    user.press("My box", "Use these values")
    assert user.kept("box")["values"] == {"cities": {"dakar": {"name": "Nairobi"}}}


def test_start_again_leaves_a_guided_game_on_the_shelf():
    user = User("junk-orbit", fragment="learn=first-game")
    user.press("Next")
    start = user.state.position()
    user.play(str(user.state.moves()[0]))
    reached = user.state.position()
    user.press("Start again")
    assert user.reloaded().state.position() == start
    assert [study.state.position() for study in user.browser.studies()] == [start, reached]


def test_a_quiz_keeps_its_results_and_an_unfinished_try():
    user = User("junk-orbit", fragment="learn")
    user.press("★Quiz")
    while question := user.places.current.sitting.waiting:
        user.press(question.answer)
    user.press("Try again")
    user.press(user.places.current.sitting.waiting.answer, "◂ Lessons")
    user = user.reloaded()
    user.press("★Quiz8 of 8 right.")
    assert "Question 2 of 8" in user.text("reading")
    user.press("8 of 8 right.", "Copy a link for a teacher")


def test_somebody_else_s_result_is_not_kept_as_one_s_own():
    assert not User("junk-orbit", fragment="quiz=base-00000000").browser.records


def test_every_unfinished_lesson_is_kept():
    user = User("junk-orbit", fragment="learn")
    for name in ("launch", "recoil", "deliver"):
        user.send("lesson", name)
        user.press("Show me", "Next", "◂ Lessons")
    assert user.reloaded().text("reading").count("In progress") == 3


def test_a_teacher_s_lessons_are_listed_until_they_are_deleted():
    user = User("junk-orbit")
    for title in ("Monday", "Tuesday"):
        user.upload(json.dumps(lessons("junk-orbit")["launch"].data() | {"title": title}))
        user.press("Show me", "Next", "◂ Lessons")
    user.send("puzzle", "delivery")
    user = user.reloaded()
    user.press("◂ Lessons", "✉MondayIn progress")
    assert "Step 2 of 3" in user.text("lesson")
    user.press("◂ Lessons", "Delete “Monday”", "Delete")
    assert "Monday" not in (listed := user.reloaded().text("reading")) and "Tuesday" in listed


def test_a_lesson_s_link_opened_again_goes_on():
    link = pack(lessons("junk-orbit")["launch"].data())
    user = User("junk-orbit", fragment=link)
    user.press("Show me", "Next")
    assert "Step 2 of 3" in User("junk-orbit", fragment=link, browser=user.browser).text("lesson")


@pytest.mark.parametrize("note", [{"arrows": (("city:kepler", "city:nyc"),)}, {"task": Task(hint="Far")}])
def test_the_next_edit_keeps_what_was_added_to_the_last(note):
    match = Match(kepler())
    match.drafts.apply(KEPLER | {"players": [{"at": "nyc"}, {"at": "lima"}]})
    ((name, value),) = note.items()
    setattr(match.study.node, name, value)
    match.drafts.apply(KEPLER)
    assert getattr(match.study.mainline()[0], name) == value


def test_a_study_started_here_keeps_names_and_bots():
    study = Study(kepler())
    study.seats = Seats({1: "greedy"}, names=("Ada", "Bo"))
    user = User(study)
    user.press("Edit the position", "Start a study here")
    assert user.page.study is not study and user.page.study.seats == study.seats


def test_nothing_says_saved_while_the_browser_has_not_stored_it():
    user = User("junk-orbit")
    user.press("My box")
    user.enter("table", "cities")
    user.browser.full = True
    user.press("Use these values", **{"dakar.name": "Nairobi"})
    assert "Saved" not in user.text("status")
    user.browser.full = False
    user.wait()
    assert "Saved in your box" in user.text("status")


@pytest.mark.parametrize("sample", ["1/backup.json", "3/backup.json"])
def test_check_finds_a_cut_off_link_in_a_backup(tmp_path, capsys, sample):
    text = (SAMPLES / sample).read_text()
    assert main(["check", str(SAMPLES / sample)]) == 0
    link = text[text.index("#open=") :].partition('"')[0]
    assert from_link(link)
    (tmp_path / "backup.json").write_text(text.replace(link, link[:-30]))
    assert main(["check", str(tmp_path / "backup.json")]) != 0
    assert "damaged or cut short" in capsys.readouterr().err
