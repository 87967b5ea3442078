"""A notebook's `Room` with its own relay, on loopback: the public names, and the limits on what comes in."""

import json
import socket
from contextlib import closing
from threading import Event
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlsplit

import numpy as np
import psutil
import pytest
import websocket

from engines import BadInput
from explorer.bench.visitor import fetch
from explorer.play import Match
from explorer.play.jobs import Job, _budget, budget
from explorer.play.schedulers import Background
from explorer.rooms import Room
from explorer.rooms.hosting import is_loopback
from explorer.rooms.relay import limits
from explorer.rooms.relay.codes import code_of, read_code
from explorer.rooms.relay.sockets import GuestSocket
from tests.examples import kepler
from tests.panels.user import parsed
from tests.waiting import until


@pytest.fixture
def room():
    with closing(Room(Match(kepler()))) as room:
        yield room


class Client:
    def __init__(self, room, key, **options):
        address = room.url.replace("http", "ws") + "/socket"
        self.socket = websocket.create_connection(address, timeout=30, http_no_proxy=["127.0.0.1"], **options)
        self.socket.send(json.dumps({"key": key * 16}))
        self.shown, self.sent = {}, 0

    def say(self, part, **message):
        self.sent += 1
        content = {"view": "test", "number": self.sent, "first": self.sent, **message}
        self.socket.send(json.dumps({"part": part, "content": content}))

    def wait_for(self, text):
        while text not in (message := self.socket.recv()):
            assert self.socket.connected
        return json.loads(message)


def status(url):
    try:
        fetch(url)
    except HTTPError as error:
        return error.code
    return 200


def test_a_vote_from_a_script(room):
    guest = Client(room, "a")
    guest.wait_for("choose a tile")
    assert room.guests == ["Guest 1"]
    poll = room.ask("What happens next?", np.array(["It bounces", "It hits"]))
    (button,) = parsed(guest.wait_for("It hits")["actions"]).select('[data-arg="It hits"]')
    guest.say("actions", do=button["data-do"], arg=button["data-arg"])
    assert until(poll.records) and poll.records() == [{"guest": "Guest 1", "answer": "It hits"}]
    assert poll.tally() == {"It bounces": 0, "It hits": 1} and until(lambda: "“It hits”: 1" in room.html)
    room.seat(np.int64(room.match.state.actor), "Guest 1")
    guest.wait_for("Your turn")
    with pytest.raises(BadInput, match="Did you mean 'Guest 1'"):
        room.remove("Gest 1")
    room.close()
    guest.wait_for("closed the room")


def test_it_listens_on_loopback_alone_and_no_longer_than_it_is_open():
    def listening():
        return {each.laddr for each in psutil.Process().net_connections() if each.status == "LISTEN"}

    before = listening()
    room = Room(Match(kepler()))
    assert {address.ip for address in listening() - before} == {"127.0.0.1"}
    assert "Only this computer" in room.html and Room(room.match).url == room.url
    with pytest.raises(BadInput, match="Cannot listen"):
        Room(Match(kepler()), port=urlsplit(room.url).port)
    room.close()
    assert listening() == before


def test_loopback_by_any_name():
    assert all(
        map(is_loopback, ("http://localhost:1/", "http://127.0.0.2/", "http://[::1]:8/", "http://0.0.0.0/"))
    )
    assert not any(map(is_loopback, ("http://192.168.1.7:8866/", "https://club.example/rules/")))


def test_a_code_is_read_however_it_is_typed(room):
    assert code_of("one") == code_of("one") != code_of("two")
    for typed in (room.code.lower(), room.code.replace("-", " "), f" {room.url}/ "):
        assert read_code(typed) == room.code
    assert b"guest.js" in fetch(f"{room.url.removesuffix(room.code)}?code={room.code.lower()}")


def test_wrong_codes_are_slowed_and_then_tell_nothing(room):
    base = room.url.removesuffix(room.code)
    answers = [status(f"{base}WRONG{n}/socket") for n in range(14)]
    assert answers[:10] == [404] * 10 and 429 in answers[10:]
    assert status(room.url + "/socket") == 429 and status(f"{base}WRONG0/socket") == 404


def test_only_a_proxy_on_this_machine_is_believed_about_a_guests_address():
    def address(peer):
        link = SimpleNamespace(stream=SimpleNamespace(socket=SimpleNamespace(getpeername=lambda: (peer, 1))))
        request = SimpleNamespace(connection=link, remote_ip="claimed")
        return GuestSocket._address.fget(SimpleNamespace(request=request))

    assert (address("127.0.0.1"), address("192.168.1.7")) == ("claimed", "192.168.1.7")


def test_whoever_has_come_in_is_not_locked_out_by_a_guesser_at_the_same_address(room):
    assert status(room.url + "/socket") == 200
    for n in range(14):
        status(f"{room.url}{n}/socket")
    assert status(room.url + "/socket") == 200


def test_too_many_messages_and_too_large_a_one_end_that_connection_only(room):
    calm, hasty, wordy = (Client(room, key) for key in "abc")
    for _tap in range(2 * limits.MESSAGES[0]):
        hasty.socket.send("")
    assert hasty.wait_for("taps a second")["again"]
    wordy.wait_for("choose a tile")
    wordy.say("side", value="x" * limits.MESSAGE_BYTES)
    assert until(lambda: room.guests == ["Guest 1"])
    room.match.play(room.match.state.moves()[0])
    calm.wait_for("launches")


def test_a_stalled_guest_is_cut_off_and_delays_nobody(room, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 500_000)
    stalled = Client(room, "a", sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)])
    assert until(lambda: room.guests)
    awake = Client(room, "b")
    for number in range(400):
        room.match.study.node.comment = f"[{number}] " + "x" * 100_000
        awake.wait_for(f"[{number}]")
        if room.guests == ["Guest 2"]:
            break
    assert room.guests == ["Guest 2"] and stalled.socket


def test_a_relay_takes_only_so_many_rooms(monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 0)
    with pytest.raises(BadInput, match="its limit of 0 rooms"):
        Room(Match(kepler()))


def test_guests_use_up_a_budget_of_their_own_and_take_turns(monkeypatch, request):
    monkeypatch.setenv("RULES_EXPLORER_BUDGET", "0.2")
    _budget.cache_clear()
    request.addfinalizer(_budget.cache_clear)
    budget().check()
    happened, ended = [], Event()

    def endless(progress):
        while True:
            progress(0, 1)
            yield sum(range(10_000))

    def act(change):
        try:
            change()
        except BadInput:
            happened.append("refused")
            ended.set()

    with closing(Background()) as worker:
        worker.run(Job("", endless, happened.append, act).slices())
        worker.run(Job("", lambda _progress: "hint", happened.append, act).slices())
        assert ended.wait(60) and happened == ["hint", "refused"]
    budget().check()
