"""Nothing typed or played is lost by one slip, and nothing plays itself while somebody looks back."""

import json

import pytest

import engines
from engines import BadInput
from explorer.boards.browser import export
from explorer.cli import main
from explorer.play import Match
from explorer.study import Study, from_link, open_study, save_study, to_link, tree
from explorer.study.files import dumps, study_data, study_from
from tests.examples import KEPLER, branched, kepler
from tests.panels.user import User


def test_delete_takes_a_whole_turn_and_can_be_taken_back_even_after_a_reload():
    user = User(kepler())
    user.play("launch 4 tharsis", "stop tharsis")
    user.press("To the start")
    user.play("launch 1 hamilton", "stop tycho")
    user.comment("Short.")
    before = study_data(user.page.study)
    user.press("Delete")
    assert [node.text for node in user.page.study.root.children] == ["launch 4 tharsis"]
    again = user.reloaded()
    again.press("Open")
    assert "Untitled, before Delete" in again.text("above")
    assert study_data(again.browser.studies()[1]) == before | {"title": "Untitled, before Delete"}
    user.press("Put the deleted line back")
    assert study_data(user.page.study) == before


def test_a_deleted_line_joins_the_same_moves_played_again():
    match = Match(kepler())
    match.study.play("launch 4 tharsis", "stop nyc").comment = "Too far."
    match.delete()
    match.study.play("launch 4 tharsis", "stop tharsis")
    match.put_back()
    (launch,) = match.study.root.children
    assert {(node.text, node.comment) for node in launch.children} == {
        ("stop nyc", "Too far."),
        ("stop tharsis", ""),
    }


def test_a_comment_and_a_title_are_kept_as_they_are_typed():
    user = User(branched())
    commented = user.page.study.node
    user.press("Comment")
    user.enter("comment", "Half a thou")
    user.press("Undo", "Comment", "Save & share")
    user.enter("title", "Tuesday")
    user.press("Close")
    assert commented.comment == "Half a thou" and user.browser.studies()[0].title == "Tuesday"


def test_a_file_a_link_and_a_reload_keep_the_bots_the_view_the_draws_and_the_names():
    user = User("cryo")
    user.press("New game")
    user.press("Start the game", bots="greedy")
    user.enter("draws", "yes")
    user.press("Players")
    user.enter("name0", "Ada")
    user.press("Save & share", "Save the study")
    friend = User("cryo")
    friend.upload(user.download)
    for other in (friend, user.reloaded()):
        assert (dict(other.match.bots), other.match.seat, other.match.choose_draws) == (
            {1: "greedy"},
            0,
            True,
        )
        assert other.match.study.seats.names[0] == "Ada"


def test_the_release_s_shelf_keeps_its_seats_beside_the_link():
    entry = {"link": to_link(Study(engines.load("cryo"))), "seats": {"bots": {"1": "search"}, "view": 0}}
    match = User("cryo", shelf=[entry]).match
    assert (dict(match.bots), match.seat) == ({1: "search"}, 0)


def test_a_variation_that_begins_with_the_main_line_s_move_joins_it():
    twin = {"after": 0, "moves": [{"move": "launch 4 tharsis", "comment": "Two"}, "stop nyc"]}
    moves = [{"move": "launch 4 tharsis", "comment": "One"}, "stop tharsis"]
    variations = [twin, {"after": 3, "moves": ["stop tharsis", "move nyc"]}]
    study = study_from(
        {"game": "junk-orbit", "start": KEPLER, "moves": moves, "variations": variations, "current": 4}
    )
    (launch,) = study.root.children
    assert launch.comment == "One\nTwo" and [node.text for node in launch.children] == [
        "stop tharsis",
        "stop nyc",
    ]
    assert study.node is launch.children[1] and study.mainline()[-1].text == "move nyc"


def test_half_an_emoji_does_not_stop_a_save(tmp_path):
    study = branched()
    study.title = study.node.comment = "Good \ud83d"
    save_study(study, tmp_path / "study.json")
    assert open_study(tmp_path / "study.json").node.comment == "Good \ufffd"


@pytest.mark.parametrize(
    "passed",
    [
        "<{0}>",
        "(see {0}).",
        "“{0}”!",
        "[here]({0})",
        "{0}&utm_source=chat",
        "{0}?fbclid=AbC_1-2",
        "> {1}\r\n> {2}\r\n\r\nRegards",
        "{1}\u200b{2}",
        "{1}=\n{2}",
        "https://example.org/safe?url={3}&data=05",
    ],
)
def test_a_link_with_debris_opens(passed):
    link = to_link(branched(), "https://example.org/junk-orbit")
    wrapped = link.replace("#", "%23").replace("=", "%3D")
    opened = from_link(passed.format(link, link[:90], link[90:], wrapped))
    assert study_data(opened) == study_data(branched())


def test_check_and_replay_take_a_link(capsys):
    link = to_link(branched(), "https://example.org/junk-orbit") + "."
    assert main(["check", link]) == main(["replay", link]) == 0
    assert (
        "link: a sound junk-orbit study" in (printed := capsys.readouterr().out) and "stop tharsis" in printed
    )


def test_an_export_holds_as_many_moves_as_its_limit_says(monkeypatch):
    study = branched()
    monkeypatch.setattr(export, "MAX_STEPS", len(study.nodes) - 1)
    assert f'"current":{study.node.id}' in export.export_html(study)
    study.edit(KEPLER)
    with pytest.raises(BadInput, match="holds at most"):
        export.export_html(study)


def test_edits_that_were_opened_can_be_saved_and_no_more_are_made_than_can_be(monkeypatch):
    moves = [{"edit": {"players": [{}, {}]}}] * 300
    text = json.dumps({"game": "cryo", "moves": moves})
    study = study_from(json.loads(text))
    assert len(dumps(study_data(study), None)) < len(text) + 2000
    monkeypatch.setattr(tree, "MAX_EDIT_BYTES", len(text))
    with pytest.raises(BadInput, match="MB of them"):
        for _edit in range(10):
            study.edit({"players": [{}, {}]})


def timed_build():
    user = User("galaxy-trucker")
    user.press("New game")
    user.press("Start the game", bots="greedy")
    return user


def ring_all(user):
    for timer in user.match.clocks.timers:
        user.post(user.canvases[0], do="ring", arg=timer.key)
        user.wait()


def test_no_clock_rings_after_an_undo_or_behind_a_drawer():
    user = timed_build()
    for _move in range(4):
        user.play("take" if not user.state.why_not("take") else "return")
    moves = len(user.page.study.nodes)
    for presses in (["Save & share"], ["Close", "Undo", "Undo"], ["To the start"], ["To the end", "Rules"]):
        user.press(*presses)
        assert user.match.clocks.timers and not user.match.clocks.running
        ring_all(user)
        assert len(user.page.study.nodes) == moves
    user.press("Explore")
    ring_all(user)
    assert "timeout" in [node.text for node in user.page.study.mainline()]


def test_a_new_game_has_a_new_clock():
    user = timed_build()
    (key,) = (timer.key for timer in user.match.clocks.timers if timer.shown)
    user.match.clocks.used[key] = 60
    user.press("New game", "Start the game")
    assert user.match.clocks.left(user.match.clocks.timers[0]) > 60
