"""What all the widgets of one page share, and the loop that draws them again after each change."""

import logging
from collections.abc import Callable
from secrets import token_hex
from typing import Any, NamedTuple, Protocol

from engines import BadInput, IllegalMove
from engines.core.errors import Missing
from engines.core.language import _, naming, speaking
from explorer.boards.board import About
from explorer.lessons import Attempt
from explorer.play.changes import afterwards, one_change
from explorer.play.jobs import Job, Work
from explorer.play.schedulers import default_scheduler
from explorer.play.viewer import Viewer
from explorer.storage.records import Records
from explorer.study import Study


class Notice(NamedTuple):
    text: str
    rule: str | None = None
    good: bool = False
    about: str = ""
    """What the thing that was clicked is."""
    offer: tuple[str, Callable[[], object]] | None = None
    """A button to go with it: its label, and what it does."""


class Unconfirmed(Exception):
    """Stops an action until the user takes the notice's offer."""

    def __init__(self, notice: Notice) -> None:
        self.notice = notice


class Messages:
    """The notice, the rule on its card, and the dialog that is open."""

    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.rule, self.dialog = "", ""
        self.asked: About | None = None
        """What was asked about on the board. It opens with its rule."""
        self.origin: object = None
        """The widget that was used last. Among loose widgets, it is the one that shows messages."""
        self._drawn: Notice | None = None

    def say(self, notice: Notice | None) -> None:
        self.notice = notice

    def open_rule(self, rule: str, asked: About | None = None) -> None:
        self.rule, self.asked = rule, asked

    def open_dialog(self, name: str) -> None:
        self.dialog = name

    def expire(self) -> None:
        """Take the notice away, unless it is new."""
        if self.notice is self._drawn and not self.dialog:
            self.notice = None

    def mark_drawn(self) -> None:
        self._drawn = self.notice


class BrowserCommands:
    """What the browser that made the latest click is to do, such as a download."""

    def __init__(self) -> None:
        self.waiting: list[dict[str, Any]] = []
        self.address = ""
        """Of a served page, without its fragment."""

    def send(self, kind: str, **fields: object) -> None:
        self.waiting.append({"kind": kind, **fields})

    def download(self, name: str, text: str) -> None:
        self.send("download", name=name, text=text)

    def copy_link(self, fragment: str) -> str:
        """Its button needs `data_copies`, so that the browser begins to copy while it still counts the tap."""
        self.send("copy", text=self.address + fragment)
        return self.address + fragment


class Jobs:
    """One piece of long work at a time, such as an answer or a review."""

    def __init__(self, act: Callable[[Callable[[], object]], None]) -> None:
        self.scheduler, self._act = default_scheduler(), act
        self._job: Job | None = None

    @property
    def running(self) -> Job | None:
        return self._job if self._job and self._job.running else None

    def start(self, title: str, work: Work, then: Callable[[Any], None]) -> None:
        self.stop()
        self._job = Job(title, work, then, self._act)
        self.scheduler.run(self._job.slices())

    def stop(self) -> None:
        if self._job:
            self._job.cancel()


class Navigator(Protocol):
    """How one activity leads to another. `places.py` has the addresses."""

    def turn_to(self, address: str) -> None: ...

    def visit(self, address: str) -> None:
        """Back then returns to here."""

    def back(self) -> None: ...

    @property
    def way_back(self) -> str:
        """The title of the place that Back leads to, if any."""

    def open(self, study: Study, address: str = "explore") -> None:
        """Make it the page's study. The browser keeps the one before it."""

    def try_out(self, study: Study, address: str = "") -> None:
        """Explore it for a while. Back then returns to here, and to the study that was open."""

    def learn(self, attempt: Attempt) -> None: ...


class Showing(Protocol):
    def refresh(self) -> None: ...


class Shell:
    """A whole page has one. So have all the loose widgets of a match together."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer: Callable[[], Viewer] = lambda: viewer
        """The one whose game and names the page speaks of. A page makes it follow its activity."""
        self.navigator: Navigator | None = None
        """Only a whole page has one."""
        self.messages, self.browser, self.jobs = Messages(), BrowserCommands(), Jobs(self.act)
        self.records = Records(viewer.game.id)
        self.language = "en"
        self.key = token_hex(4)
        """By this, the widgets of one shell know each other in the browser."""
        self.widgets: list[Showing] = []
        self.before_drawing: Callable[[], None] = lambda: None

    @property
    def go(self) -> Navigator:
        assert self.navigator
        return self.navigator

    def say_once_stored(self, notice: Notice) -> None:
        """For a notice that something is saved, which must not show before it is true."""
        self.records.once_stored(lambda: self.messages.say(notice))

    def act(self, change: Callable[[], object]) -> None:
        """Make a change and draw what it changed. Whatever goes wrong becomes a notice."""
        with one_change():
            self.attempt(change)
            afterwards(self.redraw)

    def attempt(self, change: Callable[[], object]) -> None:
        """In the page's language and with its names, but with no drawing."""
        with speaking(self.language):
            try:
                with naming(self.viewer().names):
                    change()
            except Exception as error:
                self.messages.say(notice_of(error))

    def redraw(self) -> None:
        if self.widgets:
            self.attempt(self.before_drawing)
        for widget in list(self.widgets):
            self.attempt(widget.refresh)
        self.messages.mark_drawn()


def notice_of(error: Exception) -> Notice:
    if isinstance(error, Unconfirmed):
        return error.notice
    if isinstance(error, IllegalMove):
        return Notice(error.reason, error.rule)
    if isinstance(error, Missing):
        return Notice(error.plain + " " + _("Whoever runs this page can add it."))
    if isinstance(error, BadInput):
        return Notice(str(error))
    logging.getLogger("rules-explorer").error("A page action failed.", exc_info=error)
    return Notice(_("That did not work, through a fault of ours. Your study is untouched."))
