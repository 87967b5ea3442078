"""Hold many visitors clicking at once on a public server of our own: `python scripts/load.py --visitors 30`."""

import asyncio
import sys
from argparse import ArgumentParser
from random import Random
from statistics import median, quantiles
from time import monotonic, sleep

import psutil
from playwright.async_api import Browser, Page, async_playwright

import engines
from explorer.bench.visitor import SETTLED, Running, installed_browser, serving

CHOICES = ".rx-spot.lit, .rx-choices [data-do=play], .rx-actions [data-do=undo]"
CLICK = """(share) => new Promise((done) => {
  const page = document.querySelector('.rx-page'), all = page.querySelectorAll('%s'), start = performance.now();
  page.addEventListener('rx-waiting', () => page.querySelector('[data-waiting]') || done(performance.now() - start));
  all[Math.floor(share * all.length)].click();
})"""


def processes(server: Running) -> list[psutil.Process]:
    parent = psutil.Process(server.process.pid)
    return [parent, *parent.children()]


def megabytes(server: Running) -> int:
    return round(sum(each.memory_info().rss for each in processes(server)) / 1e6)


def cpu_seconds(server: Running) -> float:
    return float(sum(each.cpu_times().user + each.cpu_times().system for each in processes(server)))


async def arrive(browser: Browser, url: str, errors: list[str]) -> Page:
    page = await (await browser.new_context()).new_page()
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
    await page.goto(url, wait_until="commit", timeout=400_000)
    # Asking at every frame would keep all the pages drawing, and starve their loading.
    await page.wait_for_function(SETTLED, polling=1000, timeout=400_000)
    return page


async def click(page: Page, luck: Random, until: float, errors: list[str]) -> list[float]:
    times = []
    while monotonic() < until:
        await asyncio.sleep(luck.uniform(0.5, 2.5))
        times.append(await asyncio.wait_for(page.evaluate(CLICK % CHOICES, luck.random()), 60))
    errors += await page.locator("#rx-lost, #rx-failed").all_inner_texts()
    return times


async def crowd(server: Running, visitors: int, seconds: float) -> list[str]:
    errors: list[str] = []
    games = engines.games()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=installed_browser())
        arriving = monotonic()
        pages = await asyncio.gather(
            *(arrive(browser, server.url + games[n % len(games)], errors) for n in range(visitors))
        )
        print(f"{len(pages)} pages, opened together, were all in after {monotonic() - arriving:.0f} s")
        until, spent = monotonic() + seconds, cpu_seconds(server)
        samples = await asyncio.gather(
            *(click(page, Random(n), until, errors) for n, page in enumerate(pages))
        )
        times = [time for sample in samples for time in sample]
        print(f"{server.health()['visitors']} visitors, {len(times)} clicks, {len(errors)} errors")
        print(f"Click to answer: median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")
        print(f"The server's CPU for a click: {1000 * (cpu_seconds(server) - spent) / len(times):.0f} ms")
        print(f"Memory with them: {megabytes(server)} MB")
    return errors


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=60)
    args = parser.parse_args()
    with serving("--public", f"--max-kernels={args.visitors}") as server:
        sleep(15)  # The pool of kernels is filling.
        print(f"Memory before: {megabytes(server)} MB")
        errors = asyncio.run(crowd(server, args.visitors, args.seconds))
        left = monotonic()
        while server.health()["visitors"] and monotonic() - left < 120:
            sleep(1)
        print(f"Memory {monotonic() - left:.0f} s after they left: {megabytes(server)} MB")
        sys.exit("\n".join(errors) or server.health()["visitors"])


if __name__ == "__main__":
    main()
