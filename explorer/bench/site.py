"""The pages with no server, beside the same pages under Voilà."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from explorer.bench.figures import Figure
from explorer.bench.pages import clicked, rest, visit
from explorer.bench.static_host import hosting
from explorer.bench.visitor import launch, serving
from explorer.site.build import build

VISITS = 3


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        build(Path(folder), tell=lambda text: None)
        with (
            hosting(Path(folder)) as host,
            serving("--public", "--budget=0") as voila,
            sync_playwright() as playwright,
        ):
            browser = launch(playwright)
            rest(voila)
            for name in games:
                addresses = (f"{host.url}{name}.html", voila.url + name)
                loads, clicks = ({address: list[float]() for address in addresses} for _figure in range(2))
                with visit(browser, voila, addresses[0]):  # The host compresses each file once.
                    downloaded = sum(dict(host.sent).values())
                for address in addresses * VISITS:
                    with visit(browser, voila, address) as (page, load):
                        loads[address].append(load)
                        clicks[address] += clicked(page, max(round(80 * seconds), 5))
                ours, served = (round(median(times), 2) for times in loads.values())
                yield Figure(f"site: {name}, load", ours, "s", served, "Voilà")
                ours, served = (round(quantiles(times, n=20)[-1], 1) for times in clicks.values())
                yield Figure(f"site: {name}, click to repaint, p95", ours, "ms", served, "Voilà")
            yield Figure(
                "site: first download, with all that is kept for use offline",
                round(downloaded / 1e6, 2),
                "MB",
            )
