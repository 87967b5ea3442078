"""The rules that edition 3 corrects, beside how edition 2 played them, and its three new switches."""

from pathlib import Path

import pytest

import engines
from explorer.analysis.asking import ask
from explorer.study import open_study
from tests.engines.galaxy_trucker.tables import (
    GAME,
    crews,
    flight,
    flying,
    gone,
    moves,
    play,
    resolved,
    rolls,
    seat,
    told,
    trucker,
)

CASES = Path(__file__).parents[2] / "cases"
SECOND = engines.load(GAME.id, {"base": 2})
CHAMBER = "7,6 stasis-chamber"


def case(name):
    return open_study(CASES / f"{name}.study.json").state


def ruled(rulings, card=None, table="cards", **fields):
    return engines.load(GAME.id, card and {"values": {table: {card: fields}}}, rulings)


def test_minus_2_is_weaker_than_0():
    state = case("negative-engines")
    assert "Sky is the weakest, with −2" in told(state)
    assert crews(state) == [4, 0]


def test_under_remorseless_fate_the_less_negative_engines_are_spared():
    """Amber is ahead, so a tie would strike her and spare Sky."""
    state = flight(
        "combat-zone-1",
        trucker("7,6 cabin; 6,7 hold 0020", at=20),
        trucker("7,6 hold 0100; 7,8 hold 0001"),
        rough_roads=["defective-connectors", "remorseless-fate"],
    )
    assert crews(play(state, "done", "done")) == [4, 0]


def test_the_goods_on_offer_infect_whatever_the_bank_holds():
    state = case("infected-goods")
    assert "The goods infect 2 humans" in told(state)
    assert crews(play(state, "lose 7,6", "lose 7,7"))[0] == 2


def test_the_last_sleepers_may_be_woken_before_giving_up():
    state = case("last-sleepers")
    assert (state.actor, moves(state)) == (0, {"wake 7,6 7,7", "done"})
    assert flying(state.play("done")) == [False, True]
    woken = play(state, "wake 7,6 7,7", "wake 7,6 7,7")
    assert (flying(woken), seat(woken).humans, seat(woken).sleepers) == ([True, True], {"7,7": 2}, {"7,6": 2})


def test_sleepers_with_no_cabin_to_wake_into_cannot_save_the_ship():
    amber = trucker("7,6 structure; 7,5 stasis-chamber", humans={}, sleepers={"7,5": 4})
    assert flying(flight("stardust-1", amber)) == [False, True]


def test_a_ship_with_a_human_awake_is_not_asked_at_the_end_of_a_card():
    assert resolved(flight("stardust-1", trucker(CHAMBER, humans={"7,7": 1})))


def test_the_last_chance_comes_after_space_junk():
    sky = trucker(CHAMBER, humans={}, at=0)
    state = flight("epidemic-2", trucker(fallen=1, at=6), sky, rough_roads=["space-junk"])
    assert state.actor == engines.CHANCE
    assert moves(rolls(state, 2)) == {"wake 7,6 7,7", "done"}


@pytest.mark.parametrize(("game", "offered"), [(GAME, True), (SECOND, False)])
def test_crew_lost_in_a_repair_may_be_replaced(game, offered):
    amber = trucker(f"{CHAMBER}; 7,8 cabin 0000", humans={"7,7": 1, "7,8": 2})
    state = game.position({"level": 2, "phase": "flight", "deck": [1], "players": [amber, trucker()]})
    assert ("wake 7,6 7,7" in moves(state.play("remove 7,8"))) == offered


@pytest.mark.parametrize(("game", "offered"), [(GAME, True), (SECOND, False)])
def test_the_aesthete_may_wake_sleepers_when_the_sides_are_equal_too(game, offered):
    amber = trucker("7,6 cabin; 7,8 cabin; 6,7 stasis-chamber", humans={"7,6": 2, "7,8": 2})
    gold = [{"name": "aesthete", "holder": 0, "gold": True}]
    assert ("wake 6,7 7,7" in moves(flight("stardust-1", amber, game=game, titles=gold))) == offered


@pytest.mark.parametrize(
    ("card", "tiles", "humans", "line"),
    [
        ("epidemic-2", "7,8 cabin", "full", []),
        ("abandoned-ship-1a", "", "full", ["accept"]),
        ("slavers-1", "7,8 cabin", {"7,7": 2, "7,8": 2}, ["lose 7,7", "lose 7,7"]),
        ("sabotage-3", "7,8 cabin", {"7,8": 1}, ["roll 8", "roll 7"]),
    ],
)
def test_every_kind_of_loss_is_a_chance_to_wake(card, tiles, humans, line):
    state = play(flight(card, trucker(f"{CHAMBER}; {tiles}", humans=humans)), *line)
    assert "wake 7,6 7,7" in moves(state)


@pytest.mark.parametrize(("setting", "holder"), [("dock", 1), ("always", 0)])
def test_half_scores_without_the_dock_are_a_ruling(setting, holder):
    """Half of Amber's 4 components that use batteries beats Sky's 1."""
    amber = trucker("7,6 shield; 7,8 shield; 6,7 shield; 8,7 shield", flying=False)
    table = {"deck": [], "phase": "flight", "level": 1, "titles": [{"name": "power-trucker"}]}
    state = flight("", amber, trucker("7,6 shield"), game=ruled({"half-scores": setting}), **table)
    assert state.table.titles[0].holder == holder
    assert ("KOT-RULING-7" in state.cited()) == (setting == "always")


def test_with_the_dock_who_gives_up_before_the_last_card_may_still_earn_a_title():
    amber = trucker("7,6 shield; 7,8 shield; 6,7 shield; 8,7 shield")
    table = {
        "deck": ["stardust-1"],
        "level": 1,
        "titles": [{"name": "power-trucker"}],
        "options": {"dock": "3-6-9"},
    }
    state = play(flight("", amber, trucker("7,6 shield"), **table), "fly", "give-up", "draw stardust-1")
    assert state.table.titles[0].holder == 0 and "KOT-RULING-7" in state.cited()


@pytest.mark.parametrize(("setting", "again"), [("cannon", True), ("plating", False)])
def test_whether_a_cannon_must_shoot_what_plating_would_stop_is_a_ruling(setting, again):
    game = ruled({"cannon-or-plating": setting})
    amber = trucker("8,7 structure; 8,6 cannon; 6,7 structure; 6,6 structure P333")
    state = rolls(flight("meteor-swarm-1a", amber, game=game, rough_roads=["bad-luck"]), 6)
    assert "KOT-RULING-8" in state.cited()
    assert ("KOT-ROUGH-1" in state.cited(), "bounces off" in told(state)) == (again, not again)


@pytest.mark.parametrize(("setting", "struck"), [("printed", 1), ("redirected", 0)])
def test_which_side_a_vortex_has_on_iiia_is_a_ruling(setting, struck):
    """A meteor from the rear on a 4 comes from the left, along row 11."""
    game = ruled({"vortex-side": setting}, "meteor-vortex-1", "new_cards", penalty="large rear")
    ship = {"7,7": "start-cabin 3333", **dict.fromkeys(("8,7", "9,7", "10,7", "11,7"), "hold 3333")}
    player = {"ship": ship, "humans": "full"}
    start = flight("meteor-vortex-1", player, player, game=game, board="IIIA")
    rolling = play(start, "ignore rear", "ignore left")
    assert "KOT-RULING-6" in rolling.cited() and game.position(rolling.position()) == rolling
    state = rolling.play("roll 4")
    assert (gone(start, state, struck), gone(start, state, 1 - struck)) == ({"11,7"}, set())


@pytest.mark.parametrize(
    ("setting", "side", "risk"),
    [("printed", "left", "50%"), ("redirected", "left", "33%"), ("redirected", "rear", "33%")],
)
def test_the_odds_of_a_vortex_follow_that_ruling(setting, side, risk):
    """11,7 is hit or cut off by 6 of the 36 rolls from each side: 7 from the rear, 2 to 4 and 10 to 12."""
    game = ruled({"vortex-side": setting}, "meteor-vortex-1", "new_cards", penalty="large rear")
    ship = {"7,7": "start-cabin 3333", **dict.fromkeys(("7,6", "8,7", "9,7", "10,7", "11,7"), "hold 3333")}
    table = {"game": game, "board": "IIIA", "options": {"expansion": True}}
    state = flight("meteor-vortex-1", {"ship": ship, "humans": "full"}, **table)
    answer = ask(state, "losses", f"Amber: {game.name('card', 'meteor-vortex-1')}, ignoring the {side}")
    assert answer.marks["square:0:11,7"].text == risk
