"""A real Voilà and a real Chromium. Every test also fails on a console error or a request to another host."""

import pytest
from playwright.sync_api import sync_playwright

from explorer.bench.visitor import Visitor, launch, serving
from explorer.study import Study, to_link


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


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
        context = browser.new_context(viewport={"width": width, "height": 768 if width > 600 else 844})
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
