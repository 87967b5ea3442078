"""Guests in seats: their own cards and moves, building at once, and what survives a fault."""

import json
from itertools import count
from random import Random

import pytest

import engines
from explorer.analysis import choose
from explorer.play import Match
from explorer.play.viewer import Viewer
from explorer.rooms.guest.page import GuestPage
from explorer.study import Study, from_link, to_link
from explorer.study.files import study_data, study_from
from explorer.study.seats import Seats
from tests.examples import kepler
from tests.rooms.phones import Host, Phone

pytestmark = pytest.mark.usefixtures("no_network")
RELOADED = {"own": True, "room": True, "reloaded": True}


def table(match, *names):
    host = Host(match, fragment="game")
    guests = [host.guest(name) for name in names if " " not in name]
    host.seat(*names)
    return host, *guests


@pytest.fixture
def now(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("explorer.play.clocks.monotonic", lambda: clock[0])
    return clock


@pytest.fixture
def yard(now):
    """Three builders of a level I ship, whose timer has two runs."""
    return table(Match("galaxy-trucker", players=3, level=1, seed=1), "Ann", "Bob", "Cy")


def head(host):
    return host.study.state_at(host.match.head)


def held(host):
    return [player.bench.held for player in head(host).table.players]


def test_each_plays_only_their_own_seat():
    host, ann, bob = table(Match("junk-orbit", players=3, seed=0), "Ann", "Bob", "This screen")
    mover = host.state.actor
    assert mover == 0 and "Your turn" in ann.text("status") and "Ann" in bob.text("status")
    assert ann.lit and not bob.lit and not any(spot.lit for spot in host.spots.values())
    before, move = len(host.study.nodes), str(host.state.moves()[0])
    bob.press("Moves")
    bob.say("side", do="play", arg=move)
    host.shell.act(lambda: host.stage.play(move))
    assert len(host.study.nodes) == before and host.notice.text == "It is not your turn."
    ann.play(move)
    assert host.study.mainline()[before - 1].text == move


def test_the_host_cannot_open_the_cards_or_play_from_an_earlier_move():
    host, ann = table(Match("junk-orbit", players=2, seed=0), "This screen", "Ann")
    host.play(str(host.state.moves()[0]))
    played = host.match.head
    host.enter("view", "all")
    assert host.stage.viewer.seat == 0
    host.press("Undo")
    host.play(str(host.state.moves()[-1]))
    assert host.match.head is played and "gone on from here" in host.notice.text
    host.enter("name1", "Eve")
    ann.press("Your name")
    ann.press("Done", name="Anna")
    assert host.match.remote == {1} and host.study.seats.names == ("", "Anna")


def test_taking_back_needs_the_host():
    host, ann, bob = table(Match("junk-orbit", players=2, seed=0), "Ann", "Bob")
    start = host.state
    ann.play(start.moves()[0])
    ann.press("Take back")
    assert head(host) != start and "Ann asks" in host.text("top")
    host.press("No")
    assert head(host) != start and "The host says no" in ann.text("status")
    while host.state.actor == 0:
        before = host.state
        ann.play(before.moves()[0])
    ann.press("Take back")
    bob.play(host.state.moves()[0])
    assert "later choices of others: 1" in host.text("top")
    host.press("Allow")
    assert head(host) == before and "taken a move back" in bob.text("status")
    while head(host) != start:
        host.press("Take back")
    assert head(host) == host.state == start and "choose a tile" in bob.text("status")
    ann.play(start.moves()[-1])
    assert str(start.moves()[-1]) in [node.text for node in host.study.mainline()]


def test_a_move_that_is_sent_twice_is_made_once(yard):
    host, ann, *_others = yard
    ann.spot("heap")
    taking = ann.last
    ann.spot("button:return")
    ann.drop()
    ann.connect()
    ann.write(taking)
    assert held(host) == [None] * 3
    assert ann.shown["answers"]["board"][taking["content"]["view"]]["number"] > taking["content"]["number"]


def test_all_build_at_once_and_the_first_to_grab_a_tile_gets_it(yard):
    host, ann, bob, cy = yard
    for guest in (cy, ann, bob):
        guest.spot("heap")
    tiles = held(host)
    assert all(tiles) and all("You hold" in each.text("status") for each in (ann, bob, cy))
    for guest in (bob, cy):
        guest.spot("button:return")
    wanted = f"face-up:{tiles[1]}"
    cy.spot(wanted)
    bob.say("board", do="spot", arg=wanted)
    assert held(host) == [tiles[0], None, tiles[1]] and "quicker" in bob.text("status")
    again = from_link(to_link(host.study))
    chosen = [(node.actor, node.move.verb) for node in again.mainline() if not node.automatic]
    assert chosen == [(2, "take"), (0, "take"), (1, "take"), (1, "return"), (2, "return"), (2, "pick")]
    assert again.state == head(host)


def test_the_others_moves_leave_a_builders_refusal_and_turned_tile_alone(yard):
    _host, ann, bob, _cy = yard
    ann.spot("heap")
    ann.spot("hand")
    ann.spot("heap")
    hand = ann.spots["hand"]
    bob.spot("heap")
    bob.spot("button:return")
    assert "One tile at a time" in ann.text("status") and ann.spots["hand"] == hand


def test_a_builder_sees_only_their_own_tiles_move_and_cannot_finish_by_a_stray_tap(yard):
    _host, ann, bob, _cy = yard
    assert not [name for name in ann.spots if name.startswith(("button:finish", "button:wait"))]
    bob.spot("heap")
    assert bob.scenes[-1]["motion"] and not ann.scenes[-1]["motion"] and not bob.has("Take back")


def test_one_timer_runs_for_all_whatever_the_host_looks_at_and_nobody_can_run_it_out(yard, now):
    host, ann, bob, cy = yard
    seconds = host.state.table.route.seconds
    now[0] += 1000
    assert not host.relay.alarms and "The clock waits" in bob.text("status")
    ann.spot("heap")
    host.press("Rules")
    cy.press("Moves")
    assert cy.find('[data-arg="take"]') and not cy.find('[data-arg="timeout"], [data-arg="wait"]')
    with pytest.raises(engines.BadInput, match="no move for a player"):
        Viewer(host.match, 2).play("TIMEOUT")
    cy.say("board", do="ring", arg=cy.scenes[-1]["clocks"][0]["key"])
    now[0] += seconds - 1
    host.relay.alarms.pop()()
    bob.spot("heap")
    assert (
        head(host).table.yard.sand
        and [each.scenes[-1]["clocks"][0]["left"] for each in (ann, bob, cy)] == [1] * 3
    )
    now[0] += 1
    host.relay.alarms.pop()()
    assert not head(host).table.yard.sand


def test_a_bot_builds_on_beside_slow_people(now):
    match = Match("galaxy-trucker", players=3, level=1, seed=1)
    host, ann, _bob = table(match, "Ann", "Bob", "Easy computer")
    ann.spot("heap")
    now[0] += 6
    for alarm in list(host.relay.alarms):
        alarm()
    host.wait()
    assert "take" in [node.move.verb for node in host.study.mainline() if node.actor == 2] and held(host)[0]


def test_after_a_restart_the_room_has_its_code_and_seats_and_play_goes_on():
    host, ann, bob = table(Match("cryo", players=2, seed=0), "Ann", "Bob")
    luck = Random(0)
    for _move in range(6):
        (ann, bob)[host.state.actor].play(choose(host.state, "greedy", luck))
    host.wait()
    again = Host("cryo", invite=False, browser=host.browser, study=host._study, fragment="game")
    assert again.stage.viewer.seat < 0
    again.press("Invite", "Close")
    assert again.room.code == host.room.code and again.state == host.state
    guests = [Phone(again, each.key) for each in (ann, bob)]
    assert guests[0].shown["new"] and "Your turn" in guests[again.state.actor].text("status")
    guests[again.state.actor].play(choose(again.state, "greedy", luck))
    assert again.state != host.state


@pytest.mark.parametrize("start", [engines.load("junk-orbit"), kepler()], ids=["game", "state"])
def test_a_served_notebook_comes_back_from_a_reload_with_its_game_and_seats(start):
    host, ann = table(start, "Ann", "This screen")
    ann.play(host.state.moves()[0])
    again = Host(start, invite=False, browser=host.browser, hello={"study": host._study, **RELOADED})
    assert again.state == host.state and "Your turn" in Phone(again, ann.key).text("status")


def test_builders_and_their_timer_go_on_while_the_host_shows_an_example(yard, now):
    host, ann, *_others = yard
    watcher = host.guest()
    ann.spot("heap")
    now[0] += 30
    host.shell.act(lambda: host.places.visit("example=GT-HIT-1"))
    host.pass_on()
    assert host.state.table.phase == "flight" and "heap" not in watcher.spots
    ann.spot("button:return")
    host.press("◂ Game")
    (clock,) = ann.scenes[-1]["clocks"]
    assert (
        clock["running"]
        and clock["seconds"] - clock["left"] == 30
        and len(head(host).table.yard.face_up) == 1
    )


def test_a_player_of_a_variant_is_not_redrawn_for_ever_while_the_host_shows_the_printed_game(monkeypatch):
    game = engines.load("junk-orbit", house_rules={"cargo-limit": 7})
    host, ann = table(Match(game, players=2, seed=0), "Ann", "This screen")
    drawings, refresh = count(), GuestPage.refresh

    def counted(page):
        if next(drawings) > 50:
            pytest.fail("The page keeps drawing itself.")
        refresh(page)

    monkeypatch.setattr(GuestPage, "refresh", counted)
    host.shell.act(lambda: host.places.visit("example=JO-TURN-1"))
    host.pass_on()
    ann.press("Rules")
    assert host.game is not game and "Cargo limit" in ann.text("reading")


def test_the_clock_waits_while_the_room_votes(now):
    host = Host(Match("galaxy-trucker", level=1, seed=1))
    assert host.match.clocks.running
    host.desk("Vote")
    host.press("What would you play?")
    assert not host.match.clocks.running


def test_seats_pass_on_to_a_new_game_once_the_host_has_confirmed_it():
    host, ann, bob = table(Match("junk-orbit", players=3, seed=0), "Ann", "This screen", "Bob")
    played = host.study
    ann.play(host.state.moves()[0])
    ann.press("Rules")
    host.press("New game")
    assert host.html("above").select_one("[name=players] [selected]").get_text() == "3"
    host.press("Start the game", players="2")
    assert host.study is played and played.title == "Ann, Bob"
    host.press("Leave it")
    assert host.match.remote == {0} and "Your turn" in ann.text("status")
    assert "no seat for Bob" in host.text("top") and "You have no seat" in bob.text("status")


def test_a_second_tab_hides_the_guests_cards_and_takes_the_room_over_with_the_latest_moves():
    host, *guests = table(Match("cryo", players=2, seed=0), "Ann", "Bob")
    second = Host("cryo", invite=False, browser=host.browser, study=host._study, fragment="game")
    assert second.stage.viewer.seat < 0 and "Ready" not in second.text("status")
    for _move in range(2):
        guests[host.state.actor].play(host.state.moves()[0])
    second.post(second.bridge, do="records", data={"records": host.browser.records, "foreign": True})
    second.press("Open the room here")
    guests[host.state.actor].play(host.state.moves()[0])
    second.post(
        second.bridge, do="unshelve", data={"study": host.browser.records[second.commands[-1]["key"]]}
    )
    assert second.state == host.state and "Your turn" in Phone(second, guests[host.state.actor].key).text(
        "status"
    )


def test_the_class_comes_along_to_another_game():
    host = Host("junk-orbit")
    ann = host.guest("Ann")
    host.desk("Results")
    host.press("Set it")
    cryo = Host("cryo", invite=False, browser=host.browser, hello={"room": True})
    assert cryo.room.code == host.room.code and "Cryo" in Phone(cryo, ann.key).text("top")
    assert [guest.name for guest in cryo.room.roster] == ["Ann"] and not cryo.room.work


def test_a_game_that_is_opened_again_has_its_guests_in_their_seats():
    host, ann = table(Match("junk-orbit", players=2, seed=0), "Ann", "This screen")
    ann.play(host.state.moves()[0])
    saved = json.dumps(study_data(host.study))
    host.shell.act(lambda: host.places.open(Study(kepler())))
    host.press("Leave it")
    assert not host.match.remote
    host.upload(saved)
    assert host.match.remote == {0} and "Your turn" in ann.text("status")


def test_taking_a_players_name_does_not_take_their_seat():
    host, ann = table(Match("junk-orbit", players=2, seed=0), "Ann", "This screen")
    other = Study(kepler())
    other.seats = Seats(view="mover", names=("Dave", "Eve"))
    host.shell.act(lambda: host.places.open(other))
    host.pass_on()
    ann.press("Your name")
    ann.press("Done", name="Dave")
    assert host.study is other and not host.match.remote


def test_a_player_who_is_reading_the_rules_is_told_of_their_turn():
    host, ann, bob = table(Match("junk-orbit", players=2, seed=0), "Ann", "Bob")
    bob.press("Rules")
    while host.state.actor == 0:
        assert not bob.has("Your turn.")
        ann.play(host.state.moves()[0])
    bob.press("Your turn.")
    assert bob.lit


def test_guests_are_told_of_house_rules_and_their_copies_play_by_them():
    game = engines.load("cryo", house_rules={"pod-points": 3})
    _host, ann = table(Match(game, players=2, seed=0), "Ann", "This screen")
    assert "Not the printed game" in ann.text("status")
    ann.press("Moves", "Try a move on a copy", "Your name", "Save the study")
    assert json.loads(ann.commands[-1]["text"])["house_rules"] == {"pod-points": 3}


def test_afterwards_everybody_reviews_and_keeps_the_game():
    host, ann = table(Match("junk-orbit", players=2, seed=0), "Ann", "Easy computer")
    watcher, luck = host.guest(), Random(0)
    while host.state.actor is not None:
        host.shell.act(lambda: host.match.play(choose(host.state, "greedy", luck)))
        host.wait()
    for guest in (ann, watcher):
        guest.press("Keep this game")
        kept = study_from(json.loads(guest.commands[-1]["text"]))
        assert kept.state == host.state and kept.seats.names[0] == "Ann"
    before = study_data(host.study)
    ann.press("Where did I go wrong?")
    assert "Only the decisions of Ann are judged" in ann.text("side") and study_data(host.study) == before


def test_a_guests_hint_waits_on_a_worker_of_its_own():
    host, ann, _bob = table(Match("junk-orbit", players=2, seed=0), "Ann", "Bob")
    ann.press("Hint")
    assert "Thinking" in ann.text("status") and not host.scheduler.waiting
    ann.finish_work()
    assert "Best: " in ann.text("status")


def test_only_a_decision_that_all_face_can_be_cut_in_on():
    building = Match("galaxy-trucker", players=2, level=1).state
    assert building.play("cut-in 1").actor == 1 and "cut-in 1" not in map(str, building.moves())
    assert all(building.why_not(text) for text in ("cut-in 0", "cut-in 2", "cut-in -1", "cut-in"))
    assert building.play("finish 1").why_not("cut-in 0")
    assert Match("junk-orbit").state.why_not("cut-in 1") and engines.load("cryo").new().cut_in(1) is None
