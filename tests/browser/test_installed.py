"""The wheel, installed outside the checkout: its commands, its pages, and the same pages in JupyterLab."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from explorer.bench.visitor import SETTLED, free_port, running
from tests.examples import GAMES


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Its folder comes first on the path, before the checkout, and lends the environment's libraries."""
    home = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", home / "site"]
    subprocess.run([*pip, Path(__file__).parents[2]], check=True, capture_output=True)
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | dict.fromkeys(folders, str(home / "jupyter")) | {"PYTHONPATH": str(home / "site")}
    return str(home / "site" / "bin" / "rules-explorer"), {
        "cwd": home,
        "env": env | {"JUPYTER_TOKEN": "test"},
    }


def test_rules_and_serve(installed, visitors):
    command, place = installed
    where = "from explorer.server.settings import notebooks; print(notebooks())"
    assert subprocess.check_output([sys.executable, "-c", where], text=True, **place).startswith(
        str(place["cwd"])
    )
    found = subprocess.check_output([command, "rules", "junk-orbit", "slingshot", "--json"], **place)
    assert json.loads(found)[0]["id"] == "JO-ORBIT-2"
    port = free_port()
    with running(
        [command, "serve", "--no-browser", f"--port={port}"], f"http://127.0.0.1:{port}/", **place
    ) as server:
        visitor = visitors(url=server.url)
        for name in GAMES:
            visitor.open(name, "#learn")
            visitor.press("Start the first lesson")
            assert visitor.page.locator(".rx-spot").count() > 5
        visitor.page.goto("about:blank")


@pytest.mark.thorough
def test_lab(installed, visitors):
    command, place = installed
    port = free_port()
    lab = [command, "lab", "--no-browser", f"--port={port}"]
    with running(lab, f"http://127.0.0.1:{port}/", "api", stderr=subprocess.DEVNULL, **place) as server:
        visitor = visitors(url=server.url)
        page = visitor.page
        page.goto(f"{server.url}lab/tree/junk-orbit.ipynb?token=test")
        page.get_by_text("| Idle").wait_for(timeout=90_000)
        page.locator(".jp-Cell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        page.wait_for_function(SETTLED, timeout=90_000)
        visitor.click(visitor.lit()[0])
        visitor.click(next(name for name in visitor.lit() if name.startswith("city:")))
        assert "launches" in visitor.story()
        page.goto("about:blank")
