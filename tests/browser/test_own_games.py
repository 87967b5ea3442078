"""An installed package's game and house rule, on a phone."""

import subprocess
import sys

import pytest

from explorer.bench.static_host import hosting
from explorer.bench.visitor import serving
from tests.toy.test_installed_game import install


@pytest.mark.thorough
@pytest.mark.parametrize("command", ["serve", "site"])
def test_the_game_is_played_from_the_gallery_and_the_house_rule_is_offered(
    command, phone, tmp_path, monkeypatch
):
    install(tmp_path / "packages", monkeypatch)
    if command == "site":
        subprocess.run([sys.executable, "-m", "explorer.cli", "site", tmp_path / "site"], check=True)
    with hosting(tmp_path / "site") if command == "site" else serving() as host:
        page = phone.page
        page.goto(host.url)
        page.get_by_role("navigation", name="Nim").get_by_role("link", name="Play").tap()
        phone.spot("move:take 3 from 1").tap()
        page.get_by_text("Computer plays").wait_for()
        assert phone.spot("table:heaps:0").get_attribute("aria-label").startswith("Heaps 0: 0")
        phone.visit(host.url + ("junk-orbit.html" if command == "site" else "junk-orbit"))
        phone.press("New game")
        page.get_by_text("Club bonus").first.wait_for(state="attached")
        page.goto("about:blank")
