"""A TCP proxy on this machine that can lose what passes through it, and then drop its connections."""

import socket
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit


class Proxy:
    def __init__(self, url):
        self._port, self._listener = urlsplit(url).port, socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self.losing = ""
        """"replies" or "requests", of websockets only."""
        self.lost = 0
        self._sockets = []

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_error):
        self._listener.close()
        self.drop()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser = self._listener.accept()[0]
                try:
                    server = socket.create_connection(("127.0.0.1", self._port))
                except ConnectionRefusedError:
                    browser.close()
                    continue
                for ends in ((browser, server, "requests"), (server, browser, "replies")):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, what):
        with suppress(OSError), source:
            while data := source.recv(1 << 16):
                if what == "requests" and b"Upgrade: websocket" in data:
                    self._sockets += source, target
                elif self.losing == what and source in self._sockets:
                    self.lost += 1
                    continue
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def drop(self):
        dropped, self._sockets = self._sockets, []
        for each in dropped:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        self.losing, self.lost = "", 0
