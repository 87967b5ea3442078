"""Two games that differ only in what a seat cannot see give that seat the same page."""

from random import Random

import pytest
from msgspec.structs import replace

import engines
from explorer.analysis import choose
from explorer.panels.studying.tabs import TABS
from explorer.play import Match
from explorer.study import Study
from explorer.study.seats import Seats
from tests.panels.user import User

CRYO = engines.load("cryo")


def everything(user):
    """All that the page shows in each tab, with each question asked."""

    def shown():
        return [pane.html for pane in user.panes.values()] + [canvas.scene for canvas in user.canvases]

    seen = []
    for tab in TABS:
        user.press(tab.title)
        seen += shown()
        if tab.name == "what-if":
            for label in [each.get_text() for each in user.html("what-if").select("button:not([disabled])")]:
                user.press(label)
                seen += shown()
                if user.html("what-if").select(".rx-answer"):
                    user.press("◂ Ask something else")
        elif tab.name == "review" and len(user.match.study.nodes) > 1:
            user.press("Review this game")
            seen += shown()
        elif tab.name in ("compare", "bots"):
            user.press("Pin this position" if tab.name == "compare" else "Simulate", games="2", bot="random")
            seen += shown()
    for name in list(user.spots):
        if name.startswith(("hand", "card", "cavern", "deck", "pile")):
            user.post(user.canvases[0], do="ask", arg=name)
            seen.append(user.panes["reading"].html)
    return seen


def differing(first, second):
    return [(a, b) for a, b in zip(first, second, strict=True) if a != b][:1]


@pytest.mark.parametrize("moves", [120, 163, 231])
def test_cryo_in_mid_game(moves):
    state, luck = CRYO.new(players=3), Random(moves)
    for _move in range(moves):
        state = state.play(choose(state, "greedy", luck))
    real, other = replace(state, happened=()), state.imagine(0, Random(5).randrange)
    assert real != other and real.view(0) == other.view(0)
    assert differing(*(everything(User(Match(each, seat=0))) for each in (real, other))) == []


def test_cryo_s_deal_and_discards():
    def dealt(theirs):
        study = Study(CRYO)
        study.play(*(node.text for node in Match("cryo", seed=0).study.mainline()[:-10]))
        study.play(*(f"draw {card}" for card in ["crab", "crab", "moth", "moth", "ram", *theirs]))
        return Match(study, seat=0)

    pages = (
        everything(User(dealt(cards))) for cards in (["rhino"] * 5, ["shark", "mole", "ram", "ram", "crab"])
    )
    assert differing(*pages) == []


def test_galaxy_trucker_after_a_rival_has_looked_at_a_pile(monkeypatch):
    monkeypatch.setattr("explorer.play.clocks.monotonic", lambda: 0.0)

    def peeked(seed):
        match = Match("galaxy-trucker", seed=0, seat=1)
        while match.state.why_not("look 1"):
            match.play(choose(match.state, "greedy", match.luck))
        match.seat = 1 - match.state.actor
        match.luck.seed(seed)
        match.play("look 1")
        return match

    one, two = peeked(1), peeked(2)
    assert one.state != two.state
    assert differing(everything(User(one)), everything(User(two))) == []


def hands(user):
    shown = " ".join([*(spot.label for spot in user.spots.values()), *map(user.text, user.panes)])
    return {name for name in ("Crab", "Rhino") if name in shown}


def test_people_who_share_a_screen_hand_it_over_and_on_undo_too():
    position = {"players": [{"hand": ["crab"], "deployed": ["e1"]}, {"hand": ["rhino"]}]}
    user = User(Match(CRYO.position(position), seat="mover"))
    assert hands(user) == set() and "Hand the screen to Player 1" in user.text("status")
    user.press("Ready")
    assert hands(user) == {"Crab"}
    while user.screen.state.actor == 0:
        user.play(
            str(next(move for move in user.screen.state.moves() if move.verb not in ("scrap", "deploy")))
        )
    assert hands(user) == set()
    user.play("recall")
    assert "First hand the screen to Player 2" in user.text("status")
    user.press("Ready")
    assert hands(user) == {"Rhino"}
    user.press("Undo")
    assert hands(user) == set()


def test_what_one_person_looked_up_is_closed_for_the_next():
    position = {"players": [{"hand": ["crab"], "deployed": ["e1"]}, {"hand": ["rhino"]}]}
    user = User(Match(CRYO.position(position), seat="mover"))
    user.press("Ready")
    user.screen.act(lambda: user.screen.open_rule(user.screen.state.table.box.cards["crab"].vehicle_rule))
    while user.screen.state.actor == 0:
        assert user.screen.rule
        user.screen.match.play(
            next(move for move in user.screen.state.moves() if move.verb not in ("scrap", "deploy"))
        )
    assert not user.screen.rule and hands(user) == set()


def test_cryos_board_calls_the_seats_by_their_given_names():
    user = User("cryo")
    for name in ("Ada", "Grace"):
        user.screen.study.seats = Seats(names=(name,))
        user.screen.act(lambda: None)
        assert any(name in spot.label for spot in user.spots.values())


def test_a_new_game_for_people_is_dealt_face_down_and_sharing_warns():
    user = User("cryo")
    user.press("New game", "Start the game", "Save & share")
    cards = [card.title() for card in user.screen.state.position()["players"][0]["hand"]]
    assert not any(card in user.text(place) for card in cards for place in user.panes)
    assert "they hold every card" in user.text("top")
