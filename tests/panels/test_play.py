"""Play: one tap to a game, a calm screen, and a result that leads on."""

import gc

import pytest

import engines
from engines.core.language import naming
from explorer.analysis import choose
from explorer.panels import Board, page
from explorer.play import Match
from explorer.play.second_person import said_to
from explorer.play.telling import sentence
from tests.examples import GAMES, kepler
from tests.panels.user import User


def playing(name, **options):
    if not options:
        return User(name, fragment="play")
    user = User(name)
    user.press("New game")
    user.press("Start the game", **options)
    return user


def move(user, bot="greedy"):
    user.wait()
    if user.state.actor is not None:
        user.shell.act(lambda: user.stage.play(str(choose(user.state, bot, user.match.luck))))
        user.wait()


def finished(user):
    while user.state.actor is not None:
        move(user)
    return user


@pytest.mark.parametrize("name", GAMES)
def test_one_tap_starts_a_game_against_the_computer_with_few_controls(name):
    user = playing(name)
    user.wait()
    assert (dict(user.match.bots), user.match.seat, user.state.actor) == ({1: "greedy"}, 0, 0)
    assert all(word in user.text("lead") for word in ("You", "Computer", "wins"))
    assert "Your turn" in user.text("status")
    beside = [
        each
        for pane in ("lead", "status", "tabs", "side", "actions")
        for each in user.html(pane).select("button")
    ]
    assert len(beside) <= 12 and not any(
        rule in "".join(map(user.text, user.panes)) for rule in user.game.rules
    )


def test_play_goes_on_with_an_unfinished_game_and_begins_anew_after_a_finished_one():
    user = playing("junk-orbit")
    move(user)
    reached = user.state
    assert User("junk-orbit", fragment="play", browser=user.browser, study=user._study).state == reached
    finished(user)
    assert user.reloaded().state.actor is None
    assert (
        User("junk-orbit", fragment="play", browser=user.browser, study=user._study).state.actor is not None
    )
    assert len(user.browser.studies()) == 2


@pytest.mark.parametrize(
    ("about", "said"),
    [
        ("Sky deploys a drone or recalls them all.", "You deploy a drone or recall them all."),
        ("Sky: choose a tile of your cargo to launch.", "Choose a tile of your cargo to launch."),
        ("Sky gives up 1 starter from their cargo.", "You give up 1 starter from your cargo."),
        ("That is its destination: Sky delivers it for 4.", "That is its destination: you deliver it for 4."),
        ("Sky scores 3 points for vehicles and upgrades.", "You score 3 points for vehicles and upgrades."),
        (
            "Sky has no drone left to deploy, and must recall.",
            "You have no drone left to deploy, and must recall.",
        ),
        ("Sky flies past.", "You fly past."),
        ("Sky ties at 6, and the enemy goes on.", "You tie at 6, and the enemy goes on."),
        ("Sky launches a Moth.", "You launch a Moth."),
        ("Sky's shield protects 7,8.", "Your shield protects 7,8."),
        ("It misses Sky.", "It misses you."),
        ("The Spider of Sky rescues a destroyed pod.", "The Spider of Sky rescues a destroyed pod."),
        ("Skylar flies past.", "Skylar flies past."),
    ],
)
def test_the_player_is_spoken_to(about, said):
    assert said_to("Sky", about) == said


def test_a_turn_is_one_sentence():
    said = [
        "Sky pays 1 tech.",
        "Sky wakes a pod.",
        "Sky wakes a pod.",
        "The sun sets.",
        "Amber is hit.",
        "Lima is empty.",
    ]
    assert sentence(said, ["Sky", "Amber"]) == (
        "Sky pays 1 tech and wakes a pod (×2); the sun sets; Amber is hit; Lima is empty."
    )


@pytest.mark.parametrize("name", ["cryo", "junk-orbit"])
def test_each_rival_s_turn_is_told_whole(name):
    user = playing(name, players="3")
    for _turn in range(40):
        before = user.study.node
        move(user)
        theirs = [
            node for node in user.study.node.line()[before.depth :] if node.actor in (1, 2) and node.turn
        ]
        told = [each.get_text() for each in user.html("status").select(".rx-told p")]
        if {node.actor for node in theirs if user.game.turn(user.study.state_at(node.parent)).seat != 0} == {
            1,
            2,
        }:
            assert len(told) >= 2 and told[0].startswith("Computer")
            with naming(user.stage.viewer.names):
                events = [event.text for node in theirs for event in user.study.state_at(node).events_for(0)]
            for word in (" gains ", " wakes ", " delivers ", " picks up ", " settles ", " launches "):
                assert any(word in text for text in events) <= (word in " ".join(told))
            return
    pytest.fail("No round was played.")


def test_after_taking_a_move_back_the_new_move_is_the_game():
    user = playing("junk-orbit")
    user.wait()
    first, second = user.state.moves()[:2]
    user.shell.act(lambda: user.stage.play(str(first)))
    user.press("Take back")
    user.shell.act(lambda: user.stage.play(str(second)))
    reached = user.state
    user.press("To the start", "To the end")
    assert user.state == reached


def test_the_clock_waits_until_the_player_is_ready_also_after_a_reload():
    user = playing("galaxy-trucker")
    user.wait()
    assert user.match.clocks.timers and not user.match.clocks.running
    user.press("Start the clock")
    assert user.match.clocks.running
    user = user.reloaded()
    assert not user.match.clocks.running
    move(user)
    assert user.match.clocks.running


def test_a_roll_cannot_be_forced():
    user = playing("galaxy-trucker", ships='"ready"', level="2")
    while user.state.actor != engines.CHANCE:
        move(user)
    user.match.luck.seed(1)
    rolls = set()
    for _try in range(6):
        node = user.study.node
        user.shell.act(lambda: user.stage.play("roll 2"))
        rolls |= {child.text for child in node.children}
        user.match.go(node)
    assert rolls != {"roll 2"}


def test_the_result_leads_to_a_review_and_back_and_to_another_game():
    user = finished(playing("junk-orbit", bots="search", players="3"))
    won = user.state.winners() == (0,)
    assert ("You win!" if won else "The win goes to") in user.text("side") and "Total" in user.text("side")
    played = user.study
    user.press("Explore this game", "To the start", "◂ Game")
    assert user.state.actor is None
    user.press("Where did I go wrong?")
    assert "Only the decisions of Yellow" in user.text("side")
    user.press("◂ Game", "Play again")
    assert user.study is not played and user.state.players == 3
    assert (dict(user.match.bots), user.match.seat) == ({1: "search", 2: "search"}, 0)


@pytest.mark.parametrize(
    ("name", "asked"), [("cryo", ["players", "bots"]), ("galaxy-trucker", ["players", "bots", "level"])]
)
def test_new_game_asks_three_things_at_most(name, asked):
    user = User(name)
    user.press("New game")
    assert [
        each["name"] for each in user.html("above").select("[name]") if not each.find_parent("details")
    ] == asked
    user.press("Start the game", bots="")
    assert user.places.current.name == "play" and not user.match.bots


def test_the_rules_and_an_example_lead_back_to_the_game():
    user = playing("junk-orbit")
    move(user)
    game = user.study
    user.press("Rules", "Show me on the board")
    assert user.study is not game
    user.press("◂ Rules", "◂ Game")
    assert user.study is game and user.places.current.name == "play" and len(user.browser.studies()) == 1


def test_a_closed_page_or_widget_is_freed():
    match = Match(kepler())
    for make in (page, Board, lambda match: page(match, seat=1)):
        make(match).close()
    gc.collect()
    assert not any(watcher() for watcher in match._watchers) and not match._cursors
