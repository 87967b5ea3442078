"""Firefox, driven by WebDriver BiDi. Playwright drives only a Firefox of its own build."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count
from time import sleep

from websocket import create_connection

from explorer.bench.visitor import free_port


class Tab:
    def __init__(self, socket):
        self._socket, self._numbers = socket, count(1)
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def until(self, expression):
        """Its first value that is true."""
        for _try in range(600):
            target = {"context": self._context}
            result = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=False)
            if value := result.get("result", {}).get("value"):
                return value
            sleep(0.2)
        raise TimeoutError(expression)

    def click(self, selector):
        box = f"document.querySelector({selector!r}).getBoundingClientRect()"
        x, y = (
            round(self.until(f"{box}.{start} + {box}.{size} / 2"))
            for start, size in (("x", "width"), ("y", "height"))
        )
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
        ]
        self._ask(
            "input.performActions",
            context=self._context,
            actions=[{"type": "pointer", "id": "mouse", "actions": steps}],
        )


@contextmanager
def firefox(profile):
    port = free_port()
    command = [
        "firefox-esr",
        "--headless",
        "--window-size=1366,900",
        "--profile",
        profile,
        f"--remote-debugging-port={port}",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            next(line for line in process.stderr if "WebDriver BiDi listening" in line)
            address = f"ws://127.0.0.1:{port}/session"
            yield Tab(
                create_connection(address, timeout=120, suppress_origin=True, http_no_proxy=["127.0.0.1"])
            )
        finally:
            process.terminate()
