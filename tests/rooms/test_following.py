"""Guests follow the host, look things up, try moves on a copy, and vote."""

import json

import pytest

from explorer.lessons import Attempt, lessons
from explorer.study.files import study_data
from tests.boards.test_wire import received
from tests.examples import kepler
from tests.rooms.phones import Host

pytestmark = pytest.mark.usefixtures("no_network")


@pytest.fixture
def host():
    return Host(kepler())


def labels(spots):
    return {spot["label"] if isinstance(spot, dict) else spot.label for spot in spots.values()}


def test_a_guest_sees_each_move_step_back_comment_and_arrow(host):
    guest = host.guest(size="960x600")
    assert labels(guest.spots) == labels(host.spots)
    host.spot("cargo:0:0")
    assert "city:tharsis" in guest.lit
    host.spot("city:tharsis")
    assert "delivers it for 4" in guest.text("status") and labels(guest.spots) == labels(host.spots)
    host.comment("Mind the <b>recoil</b>")
    assert "Mind the <b>recoil</b>" in guest.text("lead")
    top = guest.scenes[-1]["layers"]["top"]
    host.post(host.canvases[0], do="point", arg="city:nyc|city:lima")
    assert guest.scenes[-1]["layers"]["top"] != top
    host.press("To the start")
    assert "delivers" not in guest.text("status")


def test_a_guest_follows_a_tour_and_a_lesson(host):
    guest = host.guest()
    host.press("Learn")
    host.send("lesson", "tour")
    assert host.lesson.step.text in guest.text("lead")
    host.press("Next")
    assert host.lesson.number == 1 and host.lesson.step.text in guest.text("lead")
    assert guest.scenes[-1]["focus"] == list(host.stage.focus())
    host.learn(Attempt(lessons("junk-orbit")["recoil"]))
    host.pass_on()
    assert lessons("junk-orbit")["recoil"].steps[0].text in guest.text("lead")


def test_one_guest_asks_and_looks_up_and_the_others_see_nothing_of_it(host):
    one, other = host.guest(), host.guest()
    heard = len(other.received)
    one.spot("city:kepler", "ask")
    assert "Kepler" in one.text("above")
    one.press("Close", "Rules")
    assert one.find("input[type=search]") and len(other.received) == heard
    host.spot("cargo:0:0")
    host.spot("city:tharsis")
    one.press("◂ Room")
    assert one.text() == other.text() and one.spots == other.spots


def test_a_move_on_a_copy_changes_nothing_for_anybody_else(host):
    guest, before = host.guest(), study_data(host.study)
    guest.spot("cargo:0:0")
    guest.spot("city:tharsis")
    guest.press("Try it")
    assert "Your copy" in guest.text("top") and "Stop it at Tharsis" in guest.text("side")
    assert study_data(host.study) == before
    guest.press("◂ Room")
    assert "delivers" not in guest.text("status") and guest.shown["page"]["depth"] == 0


def test_a_follower_can_call_only_what_it_was_offered(host):
    guest, before = host.guest(), study_data(host.study)
    for part in ("actions", "side", "top", "above", "nowhere"):
        for do in ("play", "undo", "take_back", "go_on", "invite", "open_link", "remove"):
            guest.say(part, do=do, arg=str(host.state.moves()[0]))
    guest.say("board", do="point", arg="city:nyc")
    for nonsense in ([], {"part": "board"}, {"part": "board", "content": {"number": "x"}}, {"key": "k" * 20}):
        guest.write(nonsense)
    assert study_data(host.study) == before and len(host.room.roster.here) == 1


def test_guests_who_see_the_same_share_one_drawing_and_one_message(host, monkeypatch):
    guests = [host.guest(size=f"{384 + n}x{560 + 3 * n}") for n in range(8)]
    board, drawn = host.stage.board, []
    monkeypatch.setattr(board, "draw", lambda look, draw=board.draw: drawn.append(look.room) or draw(look))
    writes = host.relay.writes
    host.shell.act(lambda: host.match.play(host.state.moves()[0]))
    host.pass_on()
    assert len(drawn) == 2 and host.relay.writes == writes + 1
    assert len({guest.received[-1] for guest in guests}) == 1


def test_whoever_joins_a_shared_board_late_or_comes_back_to_it_builds_the_same_picture(host):
    early, restless = host.guest(), host.guest()
    for turn in range(8):
        host.spot(next(name for name, spot in host.spots.items() if spot.lit))
        if turn % 3 == 0:
            restless.press("What is this?")
        late = host.guest() if turn == 7 else None
    restless.press("What is this?")
    pictures = [
        received([json.dumps(each).encode() for each in guest.scenes]) for guest in (early, restless, late)
    ]
    assert all(all(each) for each in pictures)
    assert pictures[0][-1] == pictures[1][-1] == pictures[2][-1]


def test_a_question_of_the_hosts_own(host):
    ann, bob, cy = map(host.guest, ("Ann", "Bob", "Cy"))
    cy.press("Rules")
    host.desk("Vote")
    host.press("Ask the room", question="<i>Where</i> to?", choices="Mars\r\n\n Moon \nMars")
    assert "<i>Where</i> to?" in cy.text("actions")
    for guest, answer in ((ann, "Moon"), (bob, "Moon"), (ann, "Mars"), (cy, "Moon")):
        guest.press(answer)
    poll = host.room.poll
    assert poll.records() == [
        {"guest": "Ann", "answer": "Mars"},
        {"guest": "Bob", "answer": "Moon"},
        {"guest": "Cy", "answer": "Moon"},
    ]
    assert host.html("lead").select_one("[data-chart]")["aria-label"] == "“Mars”: 1; “Moon”: 2"
    assert "3 / 3" in host.text("top") and not ann.find("[data-chart]")
    assert [each.get_text() for _part, each in ann.find(".rx-votes [aria-pressed=true]")] == ["Mars"]
    host.press("End the vote")
    assert ann.find("[data-chart]") and not ann.has("Moon")


@pytest.mark.parametrize("choices", ["", "Only this", "\n".join("abcdefghijklm")])
def test_a_question_needs_a_few_answers(host, choices):
    host.desk("Vote")
    host.press("Ask the room", question="Well?", choices=choices)
    assert "from 2 to 12" in host.notice.text and not host.room.poll


def test_what_would_you_play_is_tallied_on_the_board_and_played_out(host):
    guests = [host.guest() for _guest in range(3)]
    guests[0].press("What is this?")
    host.desk("Vote")
    host.press("What would you play?")
    for guest in guests[:2]:
        guest.spot("cargo:0:0")
        guest.spot("city:tharsis")
    guests[2].spot("cargo:0:0")
    guests[2].spot("city:tycho")
    assert "flies exactly" in guests[2].text("status") and len(host.room.poll.answers) == 2
    guests[2].spot(next(name for name in guests[2].lit if name.startswith("city:") and "tharsis" not in name))
    assert list(host.room.poll.tally().values()) == [2, 1] and not host.study.root.children
    assert host.stage.overlay.marks["city:tharsis"].text == "2×"
    assert not any(spot.get("mark") for spot in guests[2].spots.values())
    host.use(*next(host.find(".rx-tally-box button")))
    assert "Stop it at Tharsis" in host.story() and not host.room.poll.is_open
    host.spot("city:nyc")
    assert not host.room.poll and "What would you play?" not in guests[0].text()


def test_a_lessons_prediction_is_kept_from_the_guests_until_the_host_plays_it_out(host):
    lesson, number = next(
        (lesson, number)
        for lesson in lessons("junk-orbit").values()
        for number, step in enumerate(lesson.steps)
        if step.question and step.done
    )
    guest, step = host.guest(), lesson.steps[number]
    host.learn(Attempt(lesson, number))
    host.press("Let the room predict")
    assert not guest.has("Try a move") and not guest.lit and step.done not in guest.text()
    guest.press(step.question.answer)
    host.press(step.question.answer)
    assert step.done in guest.text("lead")
    assert f"✓ “{step.question.answer}”: 1" in guest.find("[data-chart]")[0][1]["aria-label"]


def test_locking_removing_and_closing(host):
    ann, bob = host.guest("Ann"), host.guest("ann ")
    assert [guest.name for guest in host.room.roster] == ["Ann", "ann 2"]
    host.desk("Guests")
    host.enter("locked", "yes")
    assert "locked" in host.guest().closed
    ann.drop()
    ann.reload()
    assert not ann.closed
    host.press("Remove ann 2")
    assert "removed" in bob.closed
    host.enter("locked", "")
    bob.reload()
    assert "removed" in bob.closed
    host.press("Let ann 2 back in")
    bob.reload()
    assert not bob.closed
    host.press("Close the room", "Close the room")
    assert "closed the room" in ann.closed and "room" not in host.browser.records


def test_a_full_room_says_so(host, monkeypatch):
    monkeypatch.setattr("explorer.rooms.roster.GUESTS", 2)
    first, _second, third = (host.guest() for _guest in range(3))
    assert third.closed == "This room is full: it takes 2 guests."
    first.drop()
    third.reload()
    assert not third.closed


def test_a_second_tab_takes_the_guests_place(host):
    first = host.guest("Ann")
    second = type(first)(host, first.key)
    assert "another tab" in first.closed and not second.closed
    assert [guest.name for guest in host.room.roster] == ["Ann"]
