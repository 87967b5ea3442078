"""Uses widgets without a browser: sends what a browser would for the controls of their HTML."""

import json
import logging
from collections import deque
from functools import lru_cache
from itertools import count

from bs4 import BeautifulSoup

from explorer.boards.svg import scene_svg
from explorer.panels import page
from explorer.panels.browser.canvas import Canvas
from explorer.panels.learn import course
from explorer.panels.shared.pane import Pane
from explorer.panels.storage.bridge import Bridge
from explorer.play.schedulers import Scheduler
from tests.panels.browser import Browser
from tests.routes import DIALOG_OF, VIA

GROUPS = {"lesson": ("lead", "actions", "side")}


class Faults(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


logging.getLogger("rules-explorer").addHandler(Faults())


class ByHand(Scheduler):
    """Work waits until the test lets it run."""

    def __init__(self):
        self.waiting = deque()

    def run(self, slices, after=0):
        self.waiting.append(slices)

    def finish(self):
        while self.waiting:
            deque(self.waiting.popleft(), maxlen=0)


@lru_cache(maxsize=64)
def parsed(html):
    return BeautifulSoup(html, "html.parser")


def fields_of(form):
    fields = {}
    for field in form.select("[name]") if form else ():
        if field.name == "select":
            fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field.get("type") != "checkbox" or field.has_attr("checked"):
            fields[field["name"]] = field.get("value", field.text)
    return fields


class User:
    """Of a page, or with `loose` of the widgets that share a shell with that one.

    With `made`, `start` is a page already. `old` are keys that an earlier release left in the browser. `study` is the entry that the tab showed before a reload.
    """

    _seeking = frozenset()

    def __init__(
        self, start, loose=False, made=False, fragment="", browser=None, study=None, hello=(), **old
    ):
        self.page = start if loose or made else page(start)
        self.places = getattr(self.page, "places", None)
        self.shell = self.places.shell if self.places else self.page.stage.shell
        self.scheduler = self.shell.jobs.scheduler = self.page.match.scheduler = ByHand()
        self.page.match.luck.seed(0)
        course.luck.seed(0)
        self.commands, self._numbers = [], count(1)
        self.bridge = next((each for each in self.shell.widgets if isinstance(each, Bridge)), None)
        game = self.game.id
        self.browser = browser or Browser({f"{game}:{key}": value for key, value in old.items() if value})
        self._study = study
        if self.bridge:
            told = {"records": self.browser.records, "old": self.browser.old, "study": study} | dict(hello)
            self.post(self.bridge, do="hello", arg=fragment, data=json.loads(json.dumps(told)))
        for canvas in self.canvases:
            self.post(canvas, do="room", arg="980")

    @property
    def match(self):
        """The one on show, which in a lesson is not the page's own."""
        return self.shell.viewer()._match

    @property
    def game(self):
        return self.match.game

    @property
    def study(self):
        return self.match.study

    @property
    def state(self):
        return self.match.study.state

    @property
    def stage(self):
        return self.places.current.stage if self.places else self.page.stage

    @property
    def lesson(self):
        return getattr(self.places and self.places.current, "attempt", None)

    @property
    def notice(self):
        return self.shell.messages.notice

    def learn(self, attempt):
        self.shell.act(lambda: (self.places.turn_to("learn"), self.places.learn(attempt)))

    @property
    def panes(self):
        return {each._dom_classes[1][3:]: each for each in self.shell.widgets if isinstance(each, Pane)}

    @property
    def canvases(self):
        return [each for each in self.shell.widgets if isinstance(each, Canvas)]

    @property
    def spots(self):
        return self.canvases[0].shown.spots

    def html(self, place):
        places = GROUPS.get(place, (place,))
        return parsed("".join(self.panes[each].html for each in places))

    def text(self, place):
        return self.html(place).get_text()

    def story(self):
        if not self.html("side").select(".rx-log") and not self.html("side").select(".rx-story"):
            self.press("What happened?")
        return self.text("side")

    def picture(self):
        return scene_svg(self.canvases[0].shown)

    def wait(self):
        self.scheduler.finish()
        self._store()

    def _store(self):
        if self.bridge and (changes := self.bridge.changes) and not self.browser.full:
            records = {}
            for change in changes.values():
                records |= self.browser.apply(change)
                self._study = change["study"] if change.get("shown") else self._study
            self.post(self.bridge, do="records", data={"records": records, "stored": list(changes)})

    def reloaded(self):
        self.wait()
        fragment = self.bridge.status["fragment"]
        return User(self.game.id, fragment=fragment, browser=self.browser, study=self._study)

    def kept(self, name):
        return self.browser.records.get(f"{self.game.id}:{name}")

    def post(self, widget, file=b"", **message):
        number = next(self._numbers)
        widget._receive(widget, {"view": "test", "number": number, "first": number, **message}, [file])
        self.commands += widget.answers["test"]["commands"]
        self._store()

    def use(self, pane, control, value="", file=b"", **typed):
        fields = fields_of(control if control.name == "form" else control.find_parent("form")) | typed
        self.post(pane, file, do=control["data-do"], arg=control["data-arg"], value=value, fields=fields)

    def find(self, selector):
        for name, pane in sorted(self.panes.items(), key=lambda each: each[0] != "above"):
            for control in self.html(name).select(selector):
                yield pane, control

    def send(self, do, arg="", **given):
        """Use the control that calls this handler."""
        self.use(*next(self.find(f'[data-do="{do}"][data-arg="{arg}"]')), **given)

    def enter(self, name, value):
        """Type into a field, or choose in a list, that acts at once."""
        if not any(self.find(f'[data-do][name="{name}"]')):
            self.start(DIALOG_OF[name])
            self.enter(name, value)
            self.send("open_dialog")
            return
        self.use(*next(self.find(f'[data-do][name="{name}"]')), value=value, **{name: value})

    def start(self, label, **typed):
        for pane, button in self.find("button:not([disabled])"):
            if label in (button.get_text(), button.get("aria-label")):
                self.use(pane, button if button.has_attr("data-do") else button.find_parent("form"), **typed)
                return
        assert label in VIA and label not in self._seeking, f"There is no button {label!r}."
        self._seeking = {*self._seeking, label}
        if self.shell.messages.dialog:
            self.send("open_dialog")
        self.start(VIA[label])
        self.start(label, **typed)
        self._seeking -= {label}

    def press(self, *labels, **typed):
        for label in labels:
            self.start(label, **typed)
            self.wait()

    def play(self, *moves):
        for move in moves:
            if self.lesson:
                self.send("play", move)
                self.wait()
            else:
                self.press("What can I do?")
                self.press("Play it", move=move)

    def comment(self, text):
        self.press("Comment")
        self.enter("comment", text)
        self.press("Keep")

    def spot(self, name):
        if button := self.canvases[0].shown.elsewhere.get(name):
            self.spot(button)
        assert name in self.spots
        self.post(self.canvases[0], do="spot", arg=name)
        self.wait()

    def upload(self, content, name="mine.json"):
        if self.shell.messages.dialog != "open":
            self.press("Open")
        self.send("open_file", value=name, file=content.encode() if isinstance(content, str) else content)

    @property
    def download(self):
        return [command["text"] for command in self.commands if command["kind"] == "download"][-1]
