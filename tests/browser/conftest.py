"""A real Voilà, the site on a static host, and a real Chromium. Every test also fails on a console error or a request to another host."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from explorer.bench.static_host import SUB_PATH, hosting
from explorer.bench.visitor import Visitor, free_port, launch, running, serving
from explorer.site.build import build
from explorer.study import Study, from_link, to_link
from tests.routes import DIALOG_OF, VIA

RECORDS = """async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = (await result(indexedDB.open("rules-explorer"))).transaction("records").objectStore("records");
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return Object.fromEntries(keys.map((key, n) => [key, values[n]]));
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder, [Path(__file__).parents[1] / "samples" / "1" / "lesson.json"])
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    with hosting(site_folder) as started:
        yield started


@pytest.fixture
def host(request):
    """The address of the pages: Voilà's, unless the test asks for the site."""
    return request.getfixturevalue("site" if getattr(request, "param", "") == "site" else "server").url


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
        ending = ".html" * self.url.endswith(SUB_PATH)
        if isinstance(start, str):
            self.visit(self.url + start + ending + fragment)
        else:
            study = start if isinstance(start, Study) else Study(start)
            self.visit(to_link(study, self.url + study.game.id + ending))

    def new_tab(self):
        tab = PageVisitor(self.page.context.new_page())
        tab.url = self.url
        tab.page.on("pageerror", lambda error: self.errors.append(str(error)))
        return tab

    def records(self):
        return self.page.evaluate(RECORDS)

    def studies(self):
        """The latest first."""
        entries = (entry for key, entry in self.records().items() if ":study:" in key)
        return [from_link(entry["link"]) for entry in sorted(entries, key=lambda entry: -entry["when"])]

    def press(self, *labels):
        for label in labels:
            dialog = self.page.locator(".rx-drawer")
            there = (dialog if dialog.count() else self.page).get_by_role("button", name=label, exact=True)
            if dialog.count() and not there.count():
                self.press("Close")
                there = self.page.get_by_role("button", name=label, exact=True)
            if label in VIA and not there.count():
                self.press(VIA[label])
            there.last.click()
            self.settle()

    def upload(self, path):
        if not self.page.locator("input[type=file]").count():
            self.press("Open")
        super().upload(path)

    def choose(self, name, value):
        hidden = name in DIALOG_OF and not self.page.locator(f'select[name="{name}"]').count()
        if hidden:
            self.press(DIALOG_OF[name])
        super().choose(name, value)
        if hidden:
            self.page.locator(".rx-drawer .rx-close").first.click()
            self.settle()

    def type_move(self, move):
        if not self.page.get_by_label("Type a move").is_visible():
            self.press("What can I do?")
        super().type_move(move)

    def story(self):
        """The list of what happened, with every turn unfolded."""
        hidden = not self.page.locator(".rx-log").is_visible()
        if hidden:
            self.press({"play": "Log", "lesson": "More"}.get(self.activity, "What happened?"))
        while (folded := self.page.locator("button.rx-turn")).count():
            folded.first.dispatch_event("click")
            self.settle()
        told = self.text("log")
        if hidden and self.page.locator(".rx-sheet-head .rx-close").is_visible():
            self.press("Close")
        return told

    @property
    def activity(self):
        return self.page.get_attribute(".rx-page", "data-activity")

    def reload(self):
        self.page.reload()
        self.settle()

    def copy_link(self):
        self.press("Save & share", "Copy a link")
        return self.page.get_by_label("Link", exact=True).input_value()


@pytest.fixture
def visitors(browser, host):
    made = []

    def visitor(width=1366, url=host):
        context = browser.new_context(
            viewport={"width": width, "height": 768 if width > 600 else 844}, has_touch=width <= 600
        )
        made.append(PageVisitor(context.new_page()))
        made[-1].url = url
        return made[-1]

    yield visitor
    for each in made:
        errors = list(each.errors)
        for tab in each.page.context.pages:
            tab.goto("about:blank")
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
