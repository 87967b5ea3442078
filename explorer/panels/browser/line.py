"""The kernel's end of `line.js`: each message from a browser is carried out once, in order, and answered."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ipywidgets import Layout, Widget
from msgspec import Struct, ValidationError, convert
from traitlets import Dict, Unicode

from engines import BadInput
from explorer.boards.browser.widget import BundledWidget
from explorer.panels.shared.shell import Shell
from explorer.play.changes import one_change

VIEWS = 16
STYLES = "".join(
    Path(__file__).with_name(name).read_text(encoding="utf-8")
    for name in ("page.css", "layout.css", "board.css")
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


class Line:
    """Carries each message out once, however often it is sent."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.answers: dict[str, dict[str, Any]] = {}
        """By view. Only the latest has its commands."""

    def receive(
        self, content: object, carry_out: Callable[[Message], None], pinged: Callable[[], None]
    ) -> None:
        try:
            message = convert(content, Message)
        except ValidationError:
            return
        with one_change():
            answer = self.answers.get(message.view, {"number": 0})
            if message.ping:
                pinged()
                answer = answer | {"ping": message.ping}
            elif message.number == max(answer["number"] + 1, message.first):
                commands = self._shell.browser.waiting = []
                carry_out(message)
                answer = {"number": message.number, "commands": commands}
            others = [(view, each) for view, each in self.answers.items() if view != message.view][
                1 - VIEWS :
            ]
            self.answers = {view: {"number": each["number"]} for view, each in others} | {
                message.view: answer
            }


class Wired(BundledWidget):
    """A widget that takes messages from a browser. All that it shows is in its traits, so it can be sent again."""

    answers: "Dict[str, Any]" = Dict().tag(sync=True)
    key = Unicode().tag(sync=True)

    def __init__(self, shell: Shell, classes: Sequence[str], styled: bool, layout: Layout | None) -> None:
        if styled:
            self._css = STYLES
        super().__init__(_dom_classes=tuple(classes), layout=layout or Layout(), key=shell.key)
        self.shell = shell
        self._line = Line(shell)
        self.on_msg(self._receive)
        shell.widgets.append(self)

    def refresh(self) -> None:
        """Bring the traits up to date."""

    def on_message(self, message: Message, file: bytes) -> None:
        raise NotImplementedError

    def on_quiet_message(self, message: Message) -> bool:
        """Handle a message that needs no redraw, and return True. False passes it on to `on_message`."""
        return False

    def close(self) -> None:
        if (shell := getattr(self, "shell", None)) and self in shell.widgets:
            shell.widgets.remove(self)
        super().close()

    def _is_quiet(self, message: Message) -> bool:
        with suppress(BadInput):
            return self.on_quiet_message(message)
        return False

    def _send_all(self) -> None:
        for widget in self.shell.widgets:
            if isinstance(widget, Widget):
                widget.send_state()

    def _receive(self, _widget: object, content: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        def carry_out(message: Message) -> None:
            if not self._is_quiet(message):
                self.shell.act(lambda: self.on_message(message, b"".join(buffers)))

        self._line.receive(content, carry_out, self._send_all)
        self.answers = self._line.answers
