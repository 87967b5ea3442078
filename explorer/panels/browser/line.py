"""The kernel's end of `line.js`: each message from a browser is carried out once, in order, and answered."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ipywidgets import Layout
from msgspec import Struct, ValidationError, convert
from traitlets import Dict, Unicode

from engines import BadInput
from explorer.boards.browser.widget import BundledWidget
from explorer.panels.screen import Screen
from explorer.play import Match
from explorer.play.changes import one_change

VIEWS = 16
STYLES = "".join(
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("page.css", "board.css")
)


class Message(Struct):
    view: str
    number: int
    """Counted by each view. A ping has none, and only asks for everything again."""
    first: int
    """The oldest number that the view has had no answer to."""
    ping: int = 0
    do: str = ""
    arg: str = ""
    value: str = ""
    fields: dict[str, str] = {}
    data: dict[str, Any] = {}


class OfScreen:
    """What a notebook sees of any widget that shows a screen."""

    screen: Screen

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.screen.game.title}>"

    @property
    def match(self) -> Match:
        return self.screen.explored


class Wired(OfScreen, BundledWidget):
    """A widget of a screen. All that it shows is in its traits, so it can be sent again at any time."""

    answers: "Dict[str, Any]" = Dict().tag(sync=True)
    key = Unicode().tag(sync=True)

    def __init__(self, screen: Screen, classes: Sequence[str], styled: bool, layout: Layout | None) -> None:
        if styled:
            self._css = STYLES
        super().__init__(_dom_classes=tuple(classes), layout=layout or Layout(), key=screen.key)
        self.screen = screen
        self._answers: dict[str, dict[str, Any]] = {}
        self.on_msg(self._receive)
        screen.widgets.append(self)

    def refresh(self) -> None:
        """Bring the traits up to date."""

    def heard(self, message: Message, file: bytes) -> None:
        raise NotImplementedError

    def heard_quietly(self, message: Message) -> bool:
        """Whether the message has been dealt with, and nothing needs to be drawn again."""
        return False

    def close(self) -> None:
        if (screen := getattr(self, "screen", None)) and self in screen.widgets:
            screen.widgets.remove(self)
        super().close()

    def _is_quiet(self, message: Message) -> bool:
        with suppress(BadInput):
            return self.heard_quietly(message)
        return False

    def _receive(self, _widget: object, content: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        try:
            message = convert(content, Message)
        except ValidationError:
            return
        with one_change():
            answer = self._answers.pop(message.view, {"number": 0})
            if message.ping:
                self.screen.send_again()
                answer = answer | {"ping": message.ping}
            elif message.number == max(answer["number"] + 1, message.first):
                errands = self.screen.errands = []
                if not self._is_quiet(message):
                    self.screen.act(lambda: self.heard(message, b"".join(buffers)))
                answer = {"number": message.number, "errands": errands}
            others = list(self._answers.items())[1 - VIEWS :]
            self._answers = {view: {"number": each["number"]} for view, each in others} | {
                message.view: answer
            }
        self.answers = dict(self._answers)
