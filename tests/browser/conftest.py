"""A real Voilà and a real Chromium. Every test also fails on a console error or a request to another host."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from explorer.bench.visitor import Visitor, free_port, launch, running, serving
from explorer.study import Study, to_link


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server():
    with serving() as started:
        yield started


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    home, port = tmp_path_factory.mktemp("lab"), free_port()
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | dict.fromkeys(folders, str(home / "jupyter")) | {"JUPYTER_TOKEN": "test"}
    command = [sys.executable, "-m", "explorer.cli", "lab", "--no-browser", f"--port={port}", "--dir=."]
    with running(
        command, f"http://127.0.0.1:{port}/", "api", stderr=subprocess.DEVNULL, cwd=home, env=env
    ) as server:
        yield server.url, home


class PageVisitor(Visitor):
    def open(self, start, fragment=""):
        """A game's page by its name, or a link to a state or a study."""
        if isinstance(start, str):
            self.visit(self.url + start + fragment)
        else:
            study = start if isinstance(start, Study) else Study(start)
            self.visit(to_link(study, self.url + study.game.id))

    def copy_link(self):
        self.press("Save & share", "Copy a link")
        return self.page.get_by_label("Link", exact=True).input_value()


@pytest.fixture
def visitors(browser, server):
    made = []

    def visitor(width=1366, url=server.url):
        context = browser.new_context(
            viewport={"width": width, "height": 768 if width > 600 else 844}, has_touch=width <= 600
        )
        made.append(PageVisitor(context.new_page()))
        made[-1].url = url
        return made[-1]

    yield visitor
    for each in made:
        errors = list(each.errors)
        each.page.goto("about:blank")
        each.page.context.close()
        assert errors == []
        assert [
            url
            for url in each.requests
            if not url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:"))
        ] == []


@pytest.fixture
def visitor(visitors):
    return visitors()


@pytest.fixture
def phone(visitors):
    return visitors(390)
