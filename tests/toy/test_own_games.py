"""A game on `engines.kit` gets the tree, files, odds, bots, advice, lessons and the whole page."""

from fractions import Fraction
from functools import reduce
from itertools import product
from operator import xor
from random import Random

import pytest

import engines
from engines import BadInput, kit
from explorer.analysis import chances, hint, review, simulate
from explorer.boards import picture
from explorer.boards.board import Look, board_for
from explorer.boards.views import TOUCH
from explorer.lessons import lesson_of, prove, search_rules
from explorer.panels import page
from explorer.play import Match
from explorer.study import Study, from_link, open_study, save_study, to_link
from tests.panels.user import User
from tests.toy.test_check_game import cell

GAMES = ["nim", "pig", "tic-tac-toe", "bluff"]
PHONE = (360, 480)


def test_a_study_travels_from_the_middle_of_a_turn(tmp_path):
    study = Study(engines.load("pig"), players=3)
    study.play("risk", "roll 6", "bank", "risk")
    save_study(study, tmp_path / "pig.json")
    for again in (from_link(to_link(study)), open_study(tmp_path / "pig.json")):
        assert again.state == study.state and again.state.scores() == (6, 0, 0)
    assert study.game.position(study.state.position()) == study.state
    assert list(study.state.odds().values()) == [Fraction(1, 6)] * 6


def test_a_typed_position_may_be_sparse_and_must_be_playable():
    nim = engines.load("nim")
    assert nim.position({"Heaps": [1]}).play("take 1 from 1").winners() == (0,)
    for position, told in [({"heap": [1]}, "Did you mean 'heaps'"), ({"turn": 2}, "there is no seat 2")]:
        with pytest.raises(BadInput, match=told):
            nim.position(position)


def test_every_refusal_cites_a_rule():
    assert engines.load("pig").new().why_not("bank").rule == "BANK"
    assert engines.load("nim").new().why_not("take 9 from 1").rule == "TAKE"
    assert str(engines.load("tic-tac-toe").new().why_not("mark 0")) == "Choose an empty square. [MARK]"


def test_a_cell_that_is_run_again_takes_effect():
    engines.register(cell("(3, 4, 5)", "(7,)", "any number of stones", "some pebbles")["Nim"])
    assert len(engines.load("nim").new().moves()) == 7
    assert search_rules(engines.load("nim"), "pebbles")[0].id == "TAKE"


def test_hints_in_nim_agree_with_boutons_theorem():
    for heaps in product(range(1, 5), repeat=3):
        if reduce(xor, heaps):
            state = engines.load("nim").position({"heaps": heaps})
            assert not reduce(xor, state.play(hint(state)[0].move).table.heaps)


def test_the_chances_in_nim_are_certain():
    nim = engines.load("nim")
    assert (chances(nim.new()), chances(nim.position({"heaps": [2, 2]}))) == ((1, 0), (0, 1))


def test_a_review_finds_the_move_that_threw_the_game_away():
    study = Study(engines.load("nim").position({"heaps": [1, 2]}))
    study.play("take 2 from 2", "take 1 from 1")
    assert [(str(each.played), str(each.better)) for each in review(study).mistakes] == [
        ("take 2 from 2", "take 1 from 2")
    ]


def test_a_game_too_large_to_solve_is_advised_by_playouts():
    state = engines.load("pig").position({"scores": [10, 19], "pot": 10})
    assert str(hint(state)[0].move) == "bank"


@pytest.mark.parametrize("in_a_cell", [False, True])
def test_workers_make_no_difference(in_a_cell):
    if in_a_cell:
        engines.register(cell()["Pig"])
    alone, spread = (simulate("pig", 6, bots="greedy", workers=workers).results for workers in (1, 2))
    assert alone == spread and all(max(result.scores) >= 20 for result in alone)


def test_a_commented_study_is_a_lesson():
    study = Study(engines.load("nim").position({"heaps": [1, 2]}))
    study.root.comment = "Leave two equal heaps."
    study.play("take 1 from 2")
    prove(lesson := lesson_of(study))
    assert lesson.steps[0].solution == ["take 1 from 2"]


def test_it_is_played_by_touch_and_an_unlit_spot_explains_itself():
    user = User("tic-tac-toe")
    user.spot("move:mark 5")
    user.spot("move:mark 5")
    assert user.notice.rule == "MARK" and not user.spots["move:mark 5"].lit
    for square in (1, 4, 2, 6):
        user.spot(f"move:mark {square}")
    assert user.state.actor is None and user.state.winners() == (0,)


def test_on_a_phone_every_move_of_many_has_a_button_large_enough():
    state, picked, found = engines.load("nim").position({"heaps": [30, 30]}), {}, set()
    for _page in range(20):
        scene = board_for("nim").draw(Look(state, room=PHONE, picked=picked))
        assert scene.width <= PHONE[0] and scene.height <= PHONE[1]
        lit = [spot for spot in scene.spots.values() if spot.lit]
        assert all(min(spot.box[2:]) >= TOUCH for spot in lit)
        found |= {spot.action.moves[0] for spot in lit}
        picked = scene.spots["button:more"].action.picked
    assert found == set(map(str, state.moves()))
    hinted = board_for("nim").draw(Look(state, room=PHONE, points_at=("move:take 30 from 2",)))
    assert "move:take 30 from 2" in hinted.spots


def test_the_board_edits_a_position():
    user = User("nim")
    user.press("Edit the position")
    user.spot("table:heaps:0")
    user.spot("button:+ 1")
    assert user.state.table.heaps == (4, 4, 5)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_that_the_page_offers_fails(name):
    """`User` raises whatever a handler does."""
    user, rng, pressed = User(name), Random(name), set()
    user.press("Play", "Hint")
    for _press in range(100):
        buttons = list(user.find("button[data-do]:not([disabled])"))
        fresh = [each for each in buttons if each[1].get_text() not in pressed]
        pane, button = rng.choice(fresh or buttons)
        pressed.add(button.get_text())
        user.use(pane, button)
        user.wait()
        if user.stage:
            user.spot(rng.choice(list(user.spots)))
    assert {"Learn", "Rules", "Who wins?"} <= pressed and "My box" not in pressed


@pytest.mark.parametrize("moves", [(), ("raise",)])
def test_a_seats_page_is_the_same_whatever_the_other_holds(moves):
    def shown(card):
        study = Study(engines.load("bluff"))
        study.play(f"deal {card}", "deal queen", *moves)
        user = User(page(Match(study), seat=1), made=True)
        texts = [user.picture(), picture(study.state, seat=1).svg]
        for label in ("Log", "Moves", "Explore", "What happened?", "Who wins?"):
            user.press(label)
            texts += [user.text(pane) for pane in user.panes]
        return texts

    assert shown("jack") == shown("ace")
    assert "queen" in "".join(shown("ace")) and "jack" not in "".join(shown("jack"))


def test_an_onlooker_sees_no_card():
    state = engines.load("bluff").new().play("deal ace").play("deal king")
    assert state.game.view(state.table, -2)["cards"] == (kit.HIDDEN, kit.HIDDEN)
    assert [event.text for event in state.events_for(-2)] == ["Player 2 gets a hidden draw."]
    assert not any(spot.lit for spot in board_for("bluff").draw(Look(state, -2)).spots.values())
