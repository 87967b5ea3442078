"""The relay's two kinds of websocket: one for each guest, and one for each room.

A room first sends its code, and is answered with JSON: the relay's "address", or why it is "refused".
After that each message is `VERB NUMBERS TEXT`, where the numbers, with commas, are those of guests' sockets.
To the room go `said` and `left`. From it come `send` and `close`, whose text is JSON for `guest.js`.
"""

import json
from contextlib import suppress
from ipaddress import ip_address
from itertools import count
from secrets import token_urlsafe
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from explorer.rooms.relay import limits
from explorer.rooms.relay.codes import read_code

SILENCE = 75
"""Seconds after which a guest's socket is closed. Its page speaks every few seconds, or each minute when it is hidden."""
FIRST_WORD = 10
LARGEST = 100_000_000
"""The bytes of a message from a room."""


def farewell(text: str, again: bool = False, elsewhere: bool = False) -> str:
    """A guest's last message. With `again`, the page keeps trying by itself."""
    return json.dumps({"closed": text, "again": again, "elsewhere": elsewhere})


class Relay:
    def __init__(self, address: str) -> None:
        """Guests reach it at `address`. Rooms reach it on loopback, at `uplink`."""
        self.address = address
        self.rooms: dict[str, RoomSocket] = {}
        self.tries = limits.Tries()
        token, (listener,) = token_urlsafe(), bind_sockets(0, "127.0.0.1")
        self.uplink = f"ws://127.0.0.1:{listener.getsockname()[1]}/{token}"
        routes: Any = [("/" + token, RoomSocket, {"relay": self})]
        self._server = HTTPServer(
            Application(routes, websocket_max_message_size=LARGEST, log_function=unlogged)
        )
        self._server.add_socket(listener)

    def close(self) -> None:
        self._server.stop()


def unlogged(_handler: object) -> None:
    """An address holds a code."""


class RoomSocket(WebSocketHandler):
    def initialize(self, relay: Relay) -> None:
        self._relay, self._code = relay, ""
        self.guests: dict[str, GuestSocket] = {}
        self.numbers, self.arrivals = count(1), limits.Allowance(*limits.ARRIVALS)

    def _register(self, code: str) -> None:
        rooms = self._relay.rooms
        if earlier := rooms.get(code):
            earlier.on_close()
            earlier.close()
        if len(rooms) >= limits.ROOMS:
            self.write_message(
                {"refused": f"This server has its limit of {limits.ROOMS} rooms. Try again later."}
            )
            return
        self.set_nodelay(True)
        rooms[code], self._code = self, code
        self.write_message({"address": self._relay.address})

    def on_message(self, message: str | bytes) -> None:
        if not self._code:
            self._register(str(message))
            return
        verb, numbers, text = str(message).split(" ", 2)
        data = text.encode()
        for guest in filter(None, map(self.guests.get, numbers.split(","))):
            guest.pass_on(data)
            if verb == "close":
                guest.end()

    def tell(self, verb: str, number: str, text: str = "") -> None:
        with suppress(WebSocketClosedError):
            self.write_message(f"{verb} {number} {text}").add_done_callback(lambda sent: sent.exception())

    def on_close(self) -> None:
        if self._relay.rooms.get(self._code) is self:
            del self._relay.rooms[self._code]
        for guest in list(self.guests.values()):
            guest.end()


class GuestSocket(WebSocketHandler):
    """A browser cannot read why a websocket was refused, so it asks the same address with a plain request."""

    max_message_size = limits.MESSAGE_BYTES
    ping_interval = ping_timeout = None

    def initialize(self, relay: Relay) -> None:
        self._relay, self._number, self._unsent = relay, "", 0
        self._allowance = limits.Allowance(*limits.MESSAGES)
        self._deadline: object = None

    def _refuse(self, status: int, text: str) -> None:
        self.set_status(status)
        self.finish(farewell(text, again=True))

    @property
    def _address(self) -> str:
        """Only a proxy on this machine is believed about whom it speaks for. Anybody can write the header."""
        connection: Any = self.request.connection
        peer = str(connection.stream.socket.getpeername()[0])
        return str(self.request.remote_ip) if ip_address(peer).is_loopback else peer

    async def get(self, typed: str) -> None:
        code = read_code(typed)
        room = self._relay.rooms.get(code)
        self.set_header("Cache-Control", "no-store")
        if not self._relay.tries.allows(self._address, code):
            self._refuse(429, "Too many codes have been tried from here. Wait a few seconds.")
        elif not room:  # A proxy then asks its next server.
            self._refuse(404, "No room with this code is open. Check the code, or wait here for the host.")
        elif len(room.guests) >= 2 * limits.GUESTS or not room.arrivals.take():
            self._refuse(429, "Too many are coming in at once. Wait a few seconds.")
        elif "Upgrade" not in self.request.headers:
            self.finish(farewell("Connecting…", again=True))
        else:
            self._room = room
            await super().get()

    def open(self, *_args: str, **_kwargs: str) -> None:
        self._number = str(next(self._room.numbers))
        self._room.guests[self._number] = self
        self.set_nodelay(True)
        self._wait(FIRST_WORD)

    def _wait(self, seconds: float | None) -> None:
        loop = IOLoop.current()
        if self._deadline:
            loop.remove_timeout(self._deadline)
        self._deadline = seconds and loop.call_later(seconds, self.end)

    def on_message(self, message: str | bytes) -> None:
        if self._number not in self._room.guests:
            return
        self._wait(SILENCE)
        if not self._allowance.take():
            self.pass_on(
                farewell(f"That was more than {limits.MESSAGES[1]:.0f} taps a second.", again=True).encode()
            )
            self.end()
        elif message and isinstance(message, str):
            self._room.tell("said", self._number, message)
        else:
            self.pass_on(b"")

    def pass_on(self, data: bytes) -> None:
        """Nothing waits for a guest."""

        def sent(writing: Any) -> None:
            self._unsent -= len(data)
            writing.exception()

        if self._unsent > limits.UNSENT_BYTES:
            self.end()
            return
        with suppress(WebSocketClosedError):
            self._unsent += len(data)
            self.write_message(data).add_done_callback(sent)

    def end(self) -> None:
        self.on_close()
        self.close()

    def on_close(self) -> None:
        self._wait(None)
        if self._number and self._number in self._room.guests:
            del self._room.guests[self._number]
            self._room.tell("left", self._number)
