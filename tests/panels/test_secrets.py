"""Two games that differ only in what a seat cannot see give that seat the same page."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import engines
import explorer.panels
from explorer.analysis import choose
from explorer.panels import page
from explorer.panels.explore.activity import DEEPER, QUESTIONS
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
    for tool in (*QUESTIONS, *DEEPER):
        user.shell.act(lambda tool=tool: user.places.turn_to(f"explore={tool}"))
        user.wait()
        seen += shown()
        if tool == "happened":
            user.press("All branches and comments")
        elif tool == "what-if":
            for control in user.html("side").select("[data-do=hint]:not([disabled]), form"):
                user.use(user.panes["side"], control)
                user.wait()
                seen += shown()
                if user.html("side").select(".rx-answer"):
                    user.press("◂ Ask something else")
        elif tool in ("compare", "simulate"):
            for pane, control in list(user.find("[data-do=pin], [data-do=simulate]")):
                user.use(pane, control, games="2", bot="random")
                user.wait()
        seen += shown()
    for name in list(user.spots):
        if name.startswith(("hand", "card", "cavern", "deck", "pile")):
            user.post(user.canvases[0], do="ask", arg=name)
            seen.append(user.panes["above"].html)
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
    while user.state.actor == 0:
        user.play(str(next(move for move in user.state.moves() if move.verb not in ("scrap", "deploy"))))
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
    user.shell.act(lambda: user.shell.messages.open_rule(user.state.table.box.cards["crab"].vehicle_rule))
    while user.state.actor == 0:
        assert user.shell.messages.rule
        user.match.play(next(move for move in user.state.moves() if move.verb not in ("scrap", "deploy")))
    assert not user.shell.messages.rule and hands(user) == set()


def shared_screen(card):
    """Player 1 is about to play a card, and may choose between this one and a Moth."""
    position = {
        "players": [{"hand": [card, "moth"], "tech": 2, "crystals": 3, "organics": 3}, {"hand": ["mole"]}]
    }
    user = User(Match(CRYO.position(position), seat="mover", seed=0))
    user.press("Ready")
    user.match.play("deploy r4", "lift custom1", "use cards", "research 0 1")
    return user


def finish_turn(user):
    while user.state.actor == 0:
        user.match.play(next(move for move in user.state.moves() if move.verb != "scrap"))


def taken_back(user, card):
    user.play(f"upgrade {card}")
    user.press("Undo")


def pinned(user, card):
    user.match.play(f"upgrade {card}")
    user.press("Compare two positions or rules", "Pin this position", "Undo")


def commented(user, card):
    user.comment(f"Keep the {card} for later")
    user.post(user.canvases[0], do="point", arg=next(name for name in user.spots if card in name))


def reviewed(user, card):
    user.press("Where did I go wrong?")
    here = user.study.node
    line = user.study.play(f"upgrade {card}")
    line.comment = f"Better: the {card}"
    user.match.go(here)


@pytest.mark.parametrize("private", [taken_back, pinned, commented, reviewed])
def test_nothing_that_one_person_did_alone_reaches_the_next(private):
    def pages(card):
        user = shared_screen(card)
        private(user, card)
        user.play(f"mission {card}")
        finish_turn(user)
        handing_over = everything(user)
        assert user.notice is None or "not a seat" not in user.notice.text
        user.press("Ready")
        return handing_over + everything(user)

    assert differing(pages("crab"), pages("rhino")) == []


def test_two_pages_of_one_match_have_their_own_seats_and_places():
    match = Match(
        CRYO.position({"players": [{"hand": ["crab"], "deployed": ["e1"]}, {"hand": ["rhino"]}]}), seat=0
    )
    host, guest = User(match), User(page(match, seat=1), made=True)
    assert (hands(host), hands(guest)) == ({"Crab"}, {"Rhino"})
    guest.play("recall")
    assert "not your turn" in guest.text("status") and len(match.study.nodes) == 1
    host.play("recall")
    finish_turn(host)
    turn = match.study.node
    host.press("To the start")
    assert guest.stage.viewer.moment.id == turn.id
    guest.play("deploy e1")
    assert match.study.node is match.study.root and [node.text for node in turn.children] == ["deploy e1"]
    guest.press("Undo")
    guest.play("deploy l1")
    assert "has gone on" in guest.text("status") and len(turn.children) == 1
    assert "Crab" not in hands(guest) and not any(guest.find("[data-do=delete], [data-do=open_all_cards]"))


def test_a_panel_is_handed_no_study_and_no_match():
    """Only the host's files, My box, and what needs all cards open reach a whole study."""
    folder = Path(explorer.panels.__file__).parent
    for room in ("shared", "explore", "play", "rules"):
        for path in (folder / room).glob("*.py"):
            assert not re.search(r"\._match\b|\._seen\.|import .*\bMatch\b", path.read_text()), path


def test_cryos_board_calls_the_seats_by_their_given_names():
    user = User("cryo")
    for name in ("Ada", "Grace"):
        user.study.seats = Seats(names=(name,))
        user.shell.act(lambda: None)
        assert any(name in spot.label for spot in user.spots.values())


def test_a_new_game_for_people_is_dealt_face_down_and_sharing_warns():
    user = User("cryo")
    user.press("New game")
    user.press("Start the game", bots="")
    user.press("Save & share")
    cards = [card.title() for card in user.state.position()["players"][0]["hand"]]
    assert not any(card in user.text(place) for card in cards for place in user.panes)
    assert "they hold every card" in user.text("above")
