"""In two games that differ only in what a guest may not see, that guest receives the same bytes."""

from random import Random

import pytest
from msgspec.structs import replace

import engines
from explorer.analysis import choose
from explorer.play import Match
from explorer.play.sight import NOBODY
from explorer.study import Study
from tests.rooms.phones import Host

pytestmark = pytest.mark.usefixtures("no_network")


@pytest.fixture(autouse=True)
def _time_stands_still(monkeypatch):
    monkeypatch.setattr("explorer.play.clocks.monotonic", lambda: 0.0)


def pry(guest):
    """Ask about everything in every view, open every sheet, and look through a private copy."""

    def ask_all():
        for view in [None, *(name for name in guest.spots if name.startswith("button:view:"))]:
            if view:
                guest.spot(view)
            for name in [
                each for each in guest.spots if each.startswith(("hand", "card", "cavern", "pile", "deliv"))
            ]:
                guest.spot(name, "ask")

    ask_all()
    for label in ("Log", "Moves", "Hint"):
        if guest.has(label):
            guest.press(label)
    guest.finish_work()
    guest.press("Try a move on a copy" if guest.has("Try a move on a copy") else "Try a move")
    ask_all()
    guest.press("Who wins?", "Your name", "Save the study")
    return guest.received


def heard(match, seat):
    """By the guest in this seat, or by a follower. The host plays all other seats."""
    host = Host(match)
    guest = host.guest("Ann")
    if seat is not None:
        host.seat(*["This screen"] * seat, "Ann")
    return pry(guest)


def played(name, moves):
    state, luck = engines.load(name).new(players=3), Random(moves)
    for _move in range(moves):
        state = state.play(choose(state, "greedy", luck))
    return replace(state, happened=())


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize(("name", "moves"), [("cryo", 163), ("junk-orbit", 150)])
def test_in_mid_game(name, moves, seat):
    real = played(name, moves)
    other = real.imagine(NOBODY if seat is None else seat, Random(5).randrange)
    assert real != other
    assert heard(Match(real, seat=0), seat) == heard(Match(other, seat=0), seat)


@pytest.mark.parametrize("seat", [0, None])
def test_while_a_rival_looks_at_a_pile_of_cards(seat):
    def peeking(seed):
        match = Match("galaxy-trucker", players=3, level=1, seed=0, seat=1)
        while match.state.actor != 1 or match.state.why_not("look 1"):
            match.play(choose(match.state, "greedy", match.luck))
        host = Host(match)
        guest, rival = host.guest("Ann"), host.guest("Bob")
        host.seat("Ann" if seat == 0 else "This screen", "Bob")
        match.luck.seed(seed)
        rival.spot("pile:1")
        return pry(guest), rival.received

    (one, rivals), (two, rivals_too) = peeking(1), peeking(2)
    assert one == two and rivals != rivals_too


def dealt(theirs):
    study = Study(engines.load("cryo"))
    study.play(*(node.text for node in Match("cryo", seed=0).study.mainline()[:-10]))
    study.play(*(f"draw {card}" for card in ["crab", "crab", "moth", "moth", "ram", *theirs]))
    return study


HANDS = ["rhino"] * 5, ["shark", "mole", "ram", "ram", "crab"]


def test_of_cryo_s_deal_and_not_by_the_open_table_either():
    def seen(cards):
        host = Host(Match(dealt(cards), seat="mover"), fragment="game")
        ann, bob, follower = host.guest("Ann"), host.guest("Bob"), host.guest()
        host.seat("Ann", "Bob")
        screen = [host.picture(), *(pane.html for pane in host.panes.values())]
        return pry(ann), pry(follower), screen, bob.received

    one, two = map(seen, HANDS)
    assert one[:3] == two[:3] and one[3] != two[3]


def test_the_hosts_own_hand_is_shown_only_on_request():
    def seen(cards, shown):
        host = Host(Match(dealt(cards), seat=1))
        guest = host.guest()
        host.desk("Guests")
        host.enter("cards", shown)
        return guest.received

    assert seen(HANDS[0], "") == seen(HANDS[1], "")
    assert seen(HANDS[0], "yes") != seen(HANDS[1], "yes")
