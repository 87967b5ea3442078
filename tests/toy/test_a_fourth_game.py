"""A game that lives only here gets the page, the tree, files, bots and the conformance suite."""

from pathlib import Path

import pytest
from msgspec.structs import replace

import engines
from engines.core import catalogue
from engines.core.game import Game
from engines.core.steps import Effect
from explorer.analysis import hint, simulate
from explorer.boards.board import register_board
from explorer.study import Study, from_link, to_link
from tests.conformance import check_game
from tests.panels.user import User
from tests.toy import game as toy
from tests.toy.board import PigBoard
from tests.toy.game import Pig


@pytest.fixture
def pig(monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", {})
    catalogue.register(Pig)
    register_board("pig", PigBoard())
    return engines.load("pig")


def chips(state):
    return state.table.supply + state.table.pot + sum(state.table.banked)


def test_it_conforms(pig):
    for seed in range(5):
        assert max(check_game(pig.new(), seed, chips, thorough=1).scores()) >= 20


def test_it_fails_if_it_loses_a_chip(pig, monkeypatch):
    monkeypatch.setattr(toy, "replace", lambda table, supply=0, **changes: replace(table, **changes))
    with pytest.raises(AssertionError, match="the census changed"):
        check_game(pig.new(), 0, chips)


def test_it_fails_if_it_claims_secrets_and_hides_nothing(pig, monkeypatch):
    monkeypatch.setattr(Pig, "has_secrets", True)
    with pytest.raises(AssertionError, match="hides nothing"):
        check_game(pig.new(), 0, chips)


def test_it_fails_if_a_secret_roll_shows_in_the_others_view(pig, monkeypatch):
    monkeypatch.setattr(toy.Roll, "seen_by", lambda step, table, move: table.turn)
    with pytest.raises(AssertionError, match="gives a secret move away"):
        check_game(pig.new(), 0, chips, thorough=1)


@pytest.mark.parametrize("tags", [{}, {"tag": "oink"}], ids=["none", "shared"])
def test_a_game_does_not_load_with_a_step_that_has_no_tag_of_its_own(pig, tags):
    class Oink(Effect, frozen=True, tag="oink"):
        pass

    class Grunt(Effect, frozen=True, **tags):
        pass

    class Piglet(Pig):
        steps = (Oink, Grunt)

    with pytest.raises(TypeError, match="Grunt needs a tag"):
        Piglet(pig.edition, {})


def test_a_game_needs_no_file_and_no_edition(pig):
    cell = {"__name__": "__main__"}
    exec(Path(toy.__file__).read_text(encoding="utf-8"), cell)

    class Piglet(cell["Pig"]):
        id, goal, editions = "piglet", 5, Game.editions

    catalogue.register(Piglet)
    study = Study(engines.load("piglet"))
    study.play("risk", "roll 6", "bank")
    assert from_link(to_link(study)).state.winners() == (0,)
    assert max(check_game(study.game.new(), 0, chips, thorough=1).scores()) >= 5


def test_its_studies_travel_in_links_with_an_owners_goal(pig):
    study = Study(engines.load("pig", {"values": {"track": {"goal": {"points": 5}}}}))
    study.play("risk", "roll 6", "bank")
    assert from_link(to_link(study)).state.actor is None


def test_bots_play_it(pig):
    assert str(hint(pig.position({"banked": [18, 19], "pot": 2}))[0].move) == "bank"
    assert all(max(result.scores) >= 20 for result in simulate(pig.new(), 10, bots="search").results)


def test_its_page_plays_branches_and_shows_every_panel(pig):
    user = User("pig")
    user.spot("button:bank")
    assert "Player 1 banks 4 points." in user.story()
    user.press("Undo")
    user.spot("button:risk")
    assert "bank" in user.story() and "risk" in user.story()
    for label in (
        "Who wins?",
        "What if?",
        "Compare two positions or rules",
        "Players",
        "Edit the position",
        "My box",
        "Teach",
        "New game",
        "Learn",
        "Rules",
    ):
        user.press(label)
    assert "An empty pot cannot be banked." in user.text("reading")
