"""Uses a page without a browser: presses the buttons of its HTML, with the fields of their forms."""

import logging

from bs4 import BeautifulSoup

from explorer.panels import page
from explorer.panels.pane import Click


class Faults(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


logging.getLogger("rules-explorer").addHandler(Faults())


def fields_of(form):
    fields = {}
    for field in form.select("[name]") if form else ():
        if field.name == "select":
            fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field.get("type") != "checkbox" or field.has_attr("checked"):
            fields[field["name"]] = field.get("value", field.text)
    return fields


class User:
    def __init__(self, start):
        self.page = page(start)
        self.session = self.page._session
        self.session.luck.seed(0)
        self.told = []
        self.session.tell = self.told.append

    def html(self, place):
        return BeautifulSoup(self.page._panes[place].html, "html.parser")

    def text(self, place):
        return self.html(place).get_text()

    def wait(self):
        while job := next(
            (job for job in (self.session.job, self.session.thinking) if job and job.thread.is_alive()), None
        ):
            job.thread.join()

    def send(self, place, do, arg="", file=b"", **fields):
        self.page._panes[place].click(do, Click(arg, fields, file))

    def start(self, label, **typed):
        for place in self.page._panes:
            for button in self.html(place).select("button:not([disabled])"):
                if label in (button.get_text(), button.get("aria-label")):
                    form = button.find_parent("form")
                    source = button if button.has_attr("data-do") else form
                    return self.send(
                        place, source["data-do"], source.get("data-arg", ""), **fields_of(form) | typed
                    )
        raise AssertionError(f"There is no button {label!r}.")

    def press(self, *labels, **typed):
        for label in labels:
            self.start(label, **typed)
            self.wait()

    def play(self, *moves):
        for move in moves:
            self.press("Moves")
            self.press("Play", move=move)

    def spot(self, name):
        assert name in self.page._stage.host.scene.spots
        self.page._stage.heard("spot", name)
        self.wait()

    def upload(self, content, name="mine.json"):
        if self.session.drawer != "open":
            self.press("Open")
        self.send("top", "file", name, content.encode() if isinstance(content, str) else content)

    @property
    def download(self):
        return [message["text"] for message in self.told if message["kind"] == "download"][-1]
