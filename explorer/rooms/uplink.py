"""A room's line to its relay. It has a thread of its own, on which all guests are heard and drawn."""

import asyncio
import json
import logging
import os
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from threading import Thread
from typing import Protocol

from jupyter_client.localinterfaces import public_ips
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler
from tornado.websocket import WebSocketClientConnection, WebSocketClosedError, websocket_connect

from engines import BadInput
from explorer.play.jobs import for_guests
from explorer.rooms.relay.routes import guest_routes
from explorer.rooms.relay.sockets import Relay, unlogged

VARIABLE = "RULES_EXPLORER_RELAY"
"""A server tells its kernels where its relay is."""
EVERYWHERE = ("0.0.0.0", "::")
HEADERS = {"Content-Security-Policy": "frame-ancestors 'self'", "X-Content-Type-Options": "nosniff"}


class Listener(Protocol):
    def hear(self, socket: str, text: str) -> None: ...

    def left(self, socket: str) -> None: ...

    def cut_off(self) -> None:
        """The relay has gone, or has given the code to the same room in another tab."""


def address_of(host: str, port: int, base: str = "/") -> str:
    """As another device would type it."""
    name = next(iter(public_ips()), "localhost") if host in EVERYWHERE else host
    return f"http://{f'[{name}]' if ':' in name else name}:{port}{base}"


def start_relay(host: str, port: int, closing: ExitStack) -> Relay:
    """On the running loop, with no server around it."""
    try:
        listeners = bind_sockets(port, host)
    except (OSError, OverflowError) as error:
        raise BadInput(f"Cannot listen on {host}, port {port}: {error}") from None
    relay = Relay(address_of(host, listeners[0].getsockname()[1]))
    routes = [
        ("/(?:room)?", RedirectHandler, {"url": "/room/", "permanent": False}),
        *guest_routes("/", relay),
    ]
    server = HTTPServer(
        Application(list(routes), headers=HEADERS, compress_response=True, log_function=unlogged)
    )
    server.add_sockets(listeners)
    closing.callback(relay.close)
    closing.callback(server.stop)
    return relay


class Uplink:
    def __init__(self, code: str, listener: Listener, host: str | None, port: int) -> None:
        """With no `host` or `port`, a served page uses its server's relay. Any other room starts one, on loopback."""
        self._listener, self._closed = listener, False
        self._served = "" if host or port else os.environ.get(VARIABLE, "")
        self.is_served = bool(self._served)
        self._opened: Future[str] = Future()
        self._thread = Thread(
            target=asyncio.run, args=(self._run(code, host, port),), name="room", daemon=True
        )

    def open(self) -> str:
        """Gives the relay's address."""
        self._thread.start()
        return self._opened.result()

    async def _connect(self, code: str, host: str | None, port: int, closing: ExitStack) -> str:
        self._loop = asyncio.get_running_loop()
        self._socket: WebSocketClientConnection = await websocket_connect(
            self._served or start_relay(host or "127.0.0.1", port, closing).uplink
        )
        closing.callback(self._socket.close)
        await self._socket.write_message(code)
        answer = json.loads(await self._socket.read_message() or "{}")
        if "address" not in answer:
            raise BadInput(answer.get("refused", "The server's relay did not answer."))
        return str(answer["address"])

    async def _run(self, code: str, host: str | None, port: int) -> None:
        with ExitStack() as closing:
            try:
                self._opened.set_result(await self._connect(code, host, port, closing))
            except Exception as error:
                self._opened.set_exception(error)
                return
            while (message := await self._socket.read_message()) is not None:
                verb, socket, text = str(message).split(" ", 2)
                if verb == "said":
                    self._call(self._listener.hear, socket, text)
                else:
                    self._call(self._listener.left, socket)
                await asyncio.sleep(0)  # What that changed is drawn before the next is heard.
            if not self._closed:
                self._call(self._listener.cut_off)

    def _call(self, function: Callable[..., None], *args: str) -> None:
        try:
            with for_guests():
                function(*args)
        except Exception:
            logging.getLogger("rules-explorer").exception("A room failed to serve a guest.")

    def _in_thread(self, function: Callable[..., object], *args: object, after: float = 0) -> None:
        with suppress(RuntimeError):  # Its loop has ended.
            self._loop.call_soon_threadsafe(self._loop.call_later, after, function, *args)

    def later(self, seconds: float, function: Callable[[], None]) -> None:
        """Call it on the room's thread."""
        self._in_thread(self._call, function, after=seconds)

    def send(self, verb: str, sockets: Iterable[str], text: str) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._write, f"{verb} {','.join(sockets)} {text}")

    def _write(self, message: str) -> None:
        with suppress(WebSocketClosedError):
            self._socket.write_message(message).add_done_callback(lambda sent: sent.exception())

    def close(self) -> None:
        self._closed = True
        self._in_thread(self._socket.close)

    def wait_until_closed(self) -> None:
        self._thread.join(10)
