"""The widgets by themselves, driven and observed from Python."""

import pytest

from engines import BadInput
from engines.galaxy_trucker import Ship
from explorer.panels import Board, Controls, Log, Moves, Score, ShipEditor, Variations, WhatIf, page
from explorer.play import Match
from tests.examples import GAMES, kepler
from tests.panels.user import User, parsed

SHIP = Ship.parse({"7,7": "start-cabin 3333", "6,7": "cannon 0030"})


def text(widget):
    return parsed(widget.html).get_text()


@pytest.mark.parametrize("name", GAMES)
def test_every_widget_follows_a_match_that_python_plays(name):
    match = Match(name, seed=0)
    board, panes = Board(match), [widget(match) for widget in (Log, Moves, Variations)]
    before = [board.still(), *map(text, panes)]
    for _move in range(3):
        match.play(match.state.moves()[0])
    assert all(old != new for old, new in zip(before, [board.still(), *map(text, panes)], strict=True))


def test_clicks_on_one_widget_reach_python_and_the_others():
    match, states = Match(kepler()), []
    match.observe(lambda change: states.append(change["new"]), "state")
    board, log, score, _controls = Board(match), Log(match), Score(match), Controls(match)
    user = User(board, loose=True)
    user.spot("cargo:0:0")
    user.spot("city:tharsis")
    assert board.clicked == "city:tharsis" and states[-1].scores()[0] == 4
    assert "delivers it for 4" in text(log) and "Total4" in text(score)
    user.press("Undo")
    assert "delivers" not in text(log)


def test_a_refusal_and_a_rule_show_in_the_widget_that_was_used():
    match = Match(kepler())
    moves, log = Moves(match), Log(match)
    user = User(moves, loose=True)
    user.press("Launch 4 Tharsis")
    user.press("Play it", move="stop tycho")
    assert "exactly 4" in text(moves) and "exactly 4" not in text(log)
    user.use(log, parsed(log.html).button)
    assert parsed(log.html).aside and not parsed(moves.html).aside


def test_two_matches_keep_apart():
    one, two = Log(kepler()), Log(kepler())
    one.match.play("launch 4 tharsis", "stop tharsis")
    assert "delivers" in text(one) and "delivers" not in text(two)


def test_the_page_follows_its_study_and_its_match():
    user = User(kepler())
    user.page.study.play("launch 4 tharsis", "stop tharsis").comment = "From Python."
    assert "delivers it for 4" in user.story() and "From Python." in user.story()
    user.wait()
    assert [entry["moves"] for entry in user.browser.entries().values()] == [2]
    user.page.match.undo()
    assert "delivers" not in user.story()
    match = Match(kepler())
    assert page(match).match is match


def test_an_answer_is_observed_marks_the_board_and_goes_with_its_position():
    match, answers = Match(kepler()), []
    board, what_if = Board(match), WhatIf(match)
    what_if.observe(lambda change: answers.append(change["new"]), "answer")
    answer = what_if.ask("deliveries")
    assert answer.summary in text(what_if) and b'"mark":{' in board.canvas.scene
    match.play("launch 4 tharsis")
    assert answers == [answer, None] and b'"mark":{' not in board.canvas.scene


def test_a_board_takes_marks_as_a_figure_does():
    board = Board(kepler())
    board.marks = {"kepler": "here", "city:nyc": 3}
    assert board.canvas.scene.count(b'"mark":{') == 2
    with pytest.raises(BadInput, match="Did you mean 'city:kepler'"):
        board.marks = ["city:keplr"]


def test_a_ship_goes_into_the_editor_and_out_of_it():
    editor, heard = ShipEditor(SHIP), []
    editor.observe(lambda change: heard.append(sorted(change["new"].squares)), "value")
    user = User(editor, loose=True)
    user.spot("button:tool:erase")
    user.spot("square:0:6,7")
    user.press("Take back")
    assert heard == [["7,7"], ["6,7", "7,7"]]
    editor.value = Ship.parse({"7,7": "start-cabin 3333", "9,9": "cabin 1111"}, board="II")
    assert "cabin (single front, single right" in user.spots[
        "square:0:9,9"
    ].label and "not joined" in user.text("status")


def test_a_message_that_comes_twice_is_carried_out_once_and_one_that_was_never_offered_is_not():
    controls = Controls(kepler())
    controls.match.play("launch 4 tharsis", "stop tharsis")
    for number, do in ((1, "undo"), (1, "undo"), (3, "undo"), (2, "stop_bots")):
        controls._receive(controls, {"view": "a", "number": number, "first": 1, "do": do}, [])
    assert controls.match.study.node.text == "launch 4 tharsis" and controls.answers["a"]["number"] == 2


def test_a_near_miss_says_what_is_wanted():
    with pytest.raises(BadInput, match="use ShipEditor"):
        page(SHIP)
    with pytest.raises(BadInput, match="takes a Ship"):
        ShipEditor(kepler())
