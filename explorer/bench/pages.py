"""The pages in a real browser, served as `serve --public` does: loading, clicking, and the kernel's memory."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import Any
from urllib.parse import urljoin

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from explorer.bench.figures import Figure
from explorer.bench.studies import LINE, study_of
from explorer.bench.visitor import SETTLED, Running, Visitor, free_port, launch, running, serving
from explorer.server.app import REFILL_AFTER
from explorer.study import to_link

CLICKS = Path(__file__).with_name("clicks.js").read_text(encoding="utf-8").partition("\n")[2]
READY = {
    "button": "() => document.querySelector('button.jupyter-button')",
    "board": "() => document.querySelector('.rx-spot')",
}
LOADS = 5
ROUNDS = 3
UNDOS = 2000
STEPS = 30


def rest(*servers: Running) -> None:
    """Wait until the servers have refilled their pools, so that one page's start does not slow the next."""

    def spent() -> float:
        family = (each for server in servers for each in psutil.Process(server.process.pid).children())
        return sum(sum(each.cpu_times()[:2]) for each in family)

    sleep(REFILL_AFTER)
    before = -1.0
    while abs((now := spent()) - before) > 0.05:
        before = now
        sleep(0.7)


@contextmanager
def visit(browser: Browser, server: Running, address: str) -> Iterator[tuple[Page, float]]:
    """The page as a first-time visitor gets it, and the seconds until it takes clicks."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page, start = context.new_page(), perf_counter()
        page.goto(urljoin(server.url, address), wait_until="commit")
        page.wait_for_function(READY.get(address, SETTLED), timeout=120_000)
        seconds = perf_counter() - start
        rest(server)
        yield page, seconds
        page.goto("about:blank")


def _kernel_megabytes(server: Running, page: Page) -> float:
    kernel_id = page.evaluate(
        "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
    )
    kernels = psutil.Process(server.process.pid).children()
    kernel = next(each for each in kernels if kernel_id in " ".join(each.cmdline()))
    return round(kernel.memory_info().rss / 1e6, 1)


def clicked(page: Page, clicks: int, undoing: bool = False) -> list[float]:
    """On our pages, with the list of moves open."""
    if page.locator(".rx-page").count() and not page.locator(".rx-choices").count():
        page.get_by_role("button", name="What can I do?").click()
        page.wait_for_function(SETTLED)
    times: list[float] = page.evaluate(CLICKS, {"clicks": clicks, "undoing": undoing})
    return times


def _loading(browser: Browser, pages: dict[str, Running]) -> Iterator[Figure]:
    samples: dict[str, list[Any]] = {name: [] for name in pages}
    for _load in range(LOADS):
        for name, server in pages.items():
            with visit(browser, server, name) as (page, seconds):
                samples[name].append((seconds, _kernel_megabytes(server, page)))
    figures = {
        name: [round(median(each), 2) for each in zip(*rows, strict=True)] for name, rows in samples.items()
    }
    button = figures.pop("button")
    for name, (seconds, megabytes) in figures.items():
        yield Figure(f"pages: {name}, load", seconds, "s", button[0], "one button")
        yield Figure(f"pages: {name}, kernel memory", megabytes, "MB", button[1], "one button")


def _clicking(browser: Browser, ours: Running, bare: Running, name: str, clicks: int) -> Iterator[Figure]:
    pages = [(bare, "board"), *((ours, to_link(study_of(name, nodes), name)) for nodes in (50, 5000))]
    times: list[list[float]] = [[] for _page in pages]
    for _round in range(ROUNDS):
        for (server, address), sample in zip(pages, times, strict=True):
            with visit(browser, server, address) as (page, _seconds):
                sample += clicked(page, clicks)
    board, small, large = (round(quantiles(sample, n=20)[-1], 1) for sample in times)
    yield Figure(f"pages: {name}, click to repaint, p95", small, "ms", board, "a bare board")
    yield Figure(f"pages: {name}, the same with 5,000 nodes", large, "ms", small, "50 nodes")


def _step_size(browser: Browser, server: Running, name: str) -> Figure:
    """All that the kernel sends for a press of the right arrow, in a game opened by link."""
    frames: list[int] = []

    def count(frame: str | bytes) -> None:
        frames.append(len(frame.encode() if isinstance(frame, str) else frame))

    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        visitor = Visitor(context.new_page())
        visitor.page.on("websocket", lambda socket: socket.on("framereceived", count))
        visitor.visit(urljoin(server.url, to_link(study_of(name, LINE), name)))
        rest(server)
        visitor.page.evaluate("0")  # Lets Playwright hand over the frames of the load.
        frames.clear()
        for _step in range(STEPS):
            visitor.page.keyboard.press("ArrowRight")
            visitor.settle()
        return Figure(f"pages: {name}, sent for one step", round(sum(frames) / STEPS / 1000, 1), "kB")


def _growth(browser: Browser, server: Running, name: str) -> Figure:
    with visit(browser, server, name) as (page, _seconds):
        clicked(page, UNDOS // 10, undoing=True)
        before = _kernel_megabytes(server, page)
        clicked(page, UNDOS, undoing=True)
        after = _kernel_megabytes(server, page)
    return Figure(f"pages: {name}, after {UNDOS:,} moves and undos", after, "MB", before, "before")


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    port = free_port()
    references = running(
        [sys.executable, "-m", "explorer.bench.references", str(port)], f"http://127.0.0.1:{port}/"
    )
    with references as bare, serving("--public", "--budget=0") as ours, sync_playwright() as playwright:
        browser = launch(playwright)
        rest(bare, ours)
        yield from _loading(browser, {"button": bare} | dict.fromkeys(games, ours))
        for name in games:
            yield from _clicking(browser, ours, bare, name, max(round(120 * seconds), 5))
            yield _step_size(browser, ours, name)
            yield _growth(browser, ours, name)
