"""A real server and a real browser, for the benchmark and the tests."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, Locator, Page, Playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SETTLED = """() => {
  const page = document.querySelector('.rx-page');
  return page?.dataset.busy === 'false' && !document.getElementById('rx-waiting') && !page.querySelector('.rx-frame:not([data-ready])');
}"""


def installed_browser() -> str | None:
    """None leaves it to the one that Playwright installs."""
    return os.environ.get("RULES_EXPLORER_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=installed_browser())


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def fetch(url: str) -> bytes:
    with build_opener(ProxyHandler({})).open(url, timeout=60) as reply:
        return bytes(reply.read())


class Running(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]

    def health(self) -> Any:
        return json.loads(fetch(self.url + "health"))


@contextmanager
def running(command: Sequence[str], url: str, probe: str = "health", **options: Any) -> Iterator[Running]:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    try:
        for _try in range(900):
            try:
                fetch(url + probe)
                break
            except OSError:
                if process.poll() is not None:
                    raise RuntimeError(f"{' '.join(command)} ended with {process.returncode}.") from None
                time.sleep(0.1)
        yield Running(url, process)
    finally:
        process.terminate()
        process.wait(60)


def serving(*flags: str, port: int = 0, base_url: str = "/") -> AbstractContextManager[Running]:
    port = port or free_port()
    command = [
        sys.executable,
        "-m",
        "explorer.cli",
        "serve",
        "--no-browser",
        f"--port={port}",
        f"--base-url={base_url}",
    ]
    return running([*command, *flags], f"http://127.0.0.1:{port}{base_url}")


class Visitor:
    """Uses a page by clicking, and waits each time until the page has answered."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        self.requests: list[str] = []
        page.on(
            "console", lambda message: self.errors.append(message.text) if message.type == "error" else None
        )
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))

    def settle(self) -> None:
        self.page.wait_for_function(SETTLED, timeout=60_000)

    def visit(self, url: str) -> None:
        self.page.goto("about:blank")
        self.page.goto(url)
        self.settle()

    def spot(self, name: str) -> Locator:
        return self.page.locator(f'.rx-board:last-child [data-spot="{name}"]')

    def reach(self, name: str) -> Locator:
        """The spot, after a click on the button that shows its part of the board if it is not in view."""
        button = self.page.locator(f'.rx-board:last-child [data-holds*="|{name}|"]')
        if button.count():
            button.click()
            self.settle()
        return self.spot(name)

    def click(self, *spots: str) -> None:
        for name in spots:
            self.reach(name).click()
            self.settle()

    def press(self, *labels: str) -> None:
        for label in labels:
            self.page.get_by_role("button", name=label, exact=True).first.click()
            self.settle()

    def choose(self, name: str, value: str) -> None:
        self.page.locator(f'select[name="{name}"]').first.select_option(value)
        self.settle()

    def type_move(self, move: str) -> None:
        self.page.get_by_label("Type a move").fill(move)
        self.page.keyboard.press("Enter")
        self.settle()

    def upload(self, path: Path) -> None:
        if not self.page.locator("input[type=file]").count():
            self.press("Menu", "Open")
        self.page.locator("input[type=file]").set_input_files(path)
        self.settle()

    def lit(self) -> list[str]:
        names: list[str] = self.page.eval_on_selector_all(
            ".rx-spot.lit", "spots => spots.map(spot => spot.dataset.spot)"
        )
        return names

    def text(self, part: str) -> str:
        """Of "prompt", "notice", "log", "tree", "tab", "card" or "step"; empty if it is not shown."""
        return "\n".join(self.page.locator(f".rx-{part}").all_inner_texts())
