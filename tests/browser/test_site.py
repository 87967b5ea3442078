"""The pages with no server. The tests that take `both_hosts` run on them too."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from explorer.bench.static_host import hosting
from explorer.bench.visitor import SETTLED, free_port
from explorer.cli import main
from explorer.study import Study, to_link
from tests.browser.firefox import firefox
from tests.browser.test_page import INKED, serious_faults
from tests.examples import GAMES, kepler

SAMPLES = Path(__file__).parents[1] / "samples" / "1"
CONTROLLED = "() => navigator.serviceWorker.controller"
pytestmark = pytest.mark.parametrize("host", ["site"], indirect=True)


def test_the_front_page_leads_to_plain_rules_credits_and_a_club_s_own_lesson(phone):
    page = phone.page
    page.goto(phone.url)
    assert serious_faults(phone) == []
    page.get_by_role("link", name="the rules").last.click()
    assert "JO-LAUNCH-2" in page.inner_text("main") and serious_faults(phone) == []
    page.goto(phone.url + "credits.html")
    assert all(name in page.inner_text("main") for name in ("Pyodide", "BokehJS", "networkx", "Idiomorph"))
    page.goto(phone.url)
    title = json.loads((SAMPLES / "lesson.json").read_text())["title"]
    page.get_by_role("link", name=f"Junk Orbit: {title}").click()
    page.locator("#rx-waiting img").wait_for()
    phone.settle()
    assert title in phone.text("step")


@pytest.mark.thorough
def test_long_work_shows_progress_lets_clicks_through_and_can_be_cancelled(visitor):
    page = visitor.page
    visitor.open(kepler())
    visitor.press("Play on from here, many times")
    page.fill("[name=games]", "100000")
    page.get_by_role("button", name="Simulate").click()
    page.locator(".rx-progress").wait_for()
    visitor.spot("cargo:0:0").click()
    page.locator('[data-spot="city:tharsis"].lit').wait_for()
    visitor.press("Cancel")
    page.fill("[name=games]", "4")
    visitor.press("Simulate")
    page.wait_for_function(f"() => ({INKED})(document.querySelector('.rx-plot')) > 0")


def test_after_one_visit_it_works_with_no_network_and_an_update_keeps_the_work(
    visitors, site_folder, tmp_path
):
    folder, port = shutil.copytree(site_folder, tmp_path / "site"), free_port()
    with hosting(folder, port) as host:
        visitor = visitors(url=host.url)
        visitor.open(kepler())
        visitor.click("cargo:0:0", "city:tharsis")
        visitor.page.wait_for_function(CONTROLLED, timeout=60_000)
    visitor.page.context.set_offline(True)
    for name in sorted(GAMES):
        visitor.open(name)
    assert "Stop it at Tharsis" in visitor.story()
    visitor.press("Save & share")
    with visitor.page.expect_download() as download:
        visitor.press("Export one HTML page")
    assert "rulesExplorerBokehJS" in download.value.path().read_text()

    visitor.page.context.set_offline(False)
    assert main(["site", str(folder), "--add", str(SAMPLES / "cryo.study.json")]) == 0
    with hosting(folder, port):
        visitor.page.evaluate(
            "() => navigator.serviceWorker.addEventListener('controllerchange', () => (window.updated = true))"
        )
        visitor.page.evaluate("navigator.serviceWorker.ready.then((site) => site.update()).then(() => {})")
        visitor.page.wait_for_function("() => window.updated", timeout=60_000)
        visitor.page.goto(visitor.url)
        assert visitor.page.locator("footer li").all_inner_texts()[0].startswith("Cryo")
        visitor.open("junk-orbit")
        assert "Stop it at Tharsis" in visitor.story()
    visitor.errors = [error for error in visitor.errors if "fetching the script" not in error]


@pytest.mark.skipif(not shutil.which("firefox-esr"), reason="Firefox is not installed")
def test_a_launch_in_firefox_is_painted_and_survives_a_reload(host, tmp_path):
    delivered = "document.querySelector('.rx-log').textContent.includes('delivers it for 4')"
    with firefox(tmp_path) as tab:
        tab.go(to_link(Study(kepler()), f"{host}junk-orbit.html"))
        for spot in ("cargo:0:0", "city:tharsis"):
            tab.until(f"({SETTLED})()")
            tab.click(f'[data-spot="{spot}"]')
        assert tab.until(delivered) and tab.until(f"({INKED})(document.querySelector('.rx-canvas'))") > 0
        tab.go("about:blank")
        tab.go(f"{host}junk-orbit.html")
        assert tab.until(delivered)


def test_the_build_says_what_is_missing_and_overwrites_nothing_of_others(host, tmp_path):
    def refusal(*arguments, **env):
        done = subprocess.run(
            [sys.executable, "-m", "explorer.cli", "site", *arguments], env=env, capture_output=True
        )
        assert done.returncode == 2
        return done.stderr.decode()

    assert "npm is not installed" in refusal(
        tmp_path / "new", PATH="", RULES_EXPLORER_CACHE=str(tmp_path / "cache")
    )
    assert not (tmp_path / "new").exists()
    (tmp_path / "index.html").write_text("The club's own.")
    assert "it holds other files" in refusal(tmp_path)
    assert "index.html: line 1" in refusal(tmp_path / "new", "--add", tmp_path / "index.html")
