"""The sourced facts of the second editions, and what was played by the first."""

import json
from pathlib import Path

import pytest

import engines
from explorer.study.files import study_from, unnamed
from tests.engines.galaxy_trucker.tables import GAME, flight, moves, refusal, ship, told, trucker

SAMPLES = Path(__file__).parents[1] / "samples" / "1"


def test_dispatch_has_no_resource_spaces_and_the_ship_keeps_its_known_counts():
    box = engines.load("cryo").box
    assert {box.sites[space].section for space in box.spaces} == {1, 2, 3}
    assert all(2 <= len(actions) <= 4 for actions in box.adjacent.values())
    assert sum(dock.marker for dock in box.docks.values()) == 12
    assert sum(len(box.piles[section]) for section in "1234") == 60


@pytest.mark.parametrize(("edition", "scores"), [(None, (11, 2, 2)), ({"base": 1}, (11, 4, 4))])
def test_a_tie_for_second_scores_nothing_but_did_under_edition_1(edition, scores):
    position = {"players": [{}, {}, {}], "caverns": {"c1": {"points": [5, 2], "pods": [3, 1, 1]}}}
    assert engines.load("cryo", edition).position(position).scores() == scores


@pytest.mark.parametrize("name", ["cryo", "galaxy-trucker", "keep-on-trucking", "junk-orbit"])
def test_a_released_position_opens_without_its_edition(name):
    data = json.loads((SAMPLES / f"{name}.position.json").read_text())
    pinned = study_from(data).state
    bare = {key: value for key, value in data.items() if key not in ("edition", "rulings")}
    for state in (study_from(bare).state, engines.load(data["game"]).position(bare)):
        assert (unnamed(state.position()), state.scores()) == (unnamed(pinned.position()), pinned.scores())


def test_a_ship_on_the_earlier_iiia_keeps_that_outline():
    for square, base in (("8,6", "1"), ("8,7", "3")):
        state = GAME.position({"board": "IIIA", "players": [trucker(f"{square} hold"), {}]})
        assert state.game.edition.base == base
    assert {"5,7", "7,5", "8,6"}.isdisjoint(ship(board="IIIA").hull.squares)


@pytest.mark.parametrize(("held", "offered"), [(10, 2), (11, 1), (12, 0)])
def test_the_bank_has_twelve_red_blocks(held, offered):
    squares = ["6,7", "8,7", "7,8"]
    goods = dict(zip(squares, (["red"] * 4, ["red"] * 4, ["red"] * (held - 8)), strict=True))
    hoarder = trucker("; ".join(f"{at} special-hold 3333 4" for at in squares), goods=goods)
    visitor = trucker("7,6 cabin; 7,8 cabin; 8,7 special-hold 3333 2")
    state = flight("abandoned-station-1b", visitor, hoarder).play("accept")
    assert ("GT-GOODS-3" in state.cited()) == (offered < 2)
    assert (state.pending[0].dock if offered else ()) == ("red",) * offered
    assert offered or "goes without" in told(state)


def test_on_the_learning_flight_places_go_in_the_order_of_finishing():
    state = GAME.new(learning=True, players=3)
    assert refusal(state, "finish 2") == "GT-LEARN-2"
    assert {move for move in moves(state.play("finish 1")) if "finish" in move} == {"finish 2"}
    assert "finish 3" in moves(engines.load(GAME.id, {"base": 1}).new(learning=True, players=3)) & moves(
        GAME.new(players=3)
    )
