"""A pane is the widget that shows panels; a panel draws one part of the session and answers its clicks."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from anywidget import AnyWidget
from traitlets import Unicode

from engines import BadInput
from engines.core.errors import quoted
from engines.core.input.forms import one_of
from explorer.panels.markup import Html
from explorer.panels.session import Session


class Click(NamedTuple):
    """What the browser sent. It is a visitor's input like any other."""

    arg: str = ""
    fields: Mapping[str, str] = {}
    file: bytes = b""

    def text(self, field: str) -> str:
        return self.fields.get(field, "")

    def number(self, field: str = "") -> int:
        text = (self.fields.get(field, "") if field else self.arg).strip()
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise BadInput(f"{field + ': ' if field else ''}{quoted(text)} is not a whole number.")
        return int(text)


class Panel:
    def __init__(self, session: Session) -> None:
        self.session = session

    def shown(self) -> bool:
        return True

    def render(self) -> Html:
        raise NotImplementedError

    def do_rule(self, click: Click) -> None:
        self.session.rule = one_of(click.arg, self.session.game.rules, "rule") if click.arg else ""

    def do_play(self, click: Click) -> None:
        self.session.play(*click.arg.split(";"))

    def download(self, name: str, text: str) -> None:
        self.session.tell({"kind": "download", "name": name, "text": text})


class Pane(AnyWidget):
    _esm = Path(__file__).with_name("pane.js").read_text(encoding="utf-8")
    html = Unicode().tag(sync=True)

    def __init__(self, place: str, session: Session, panels: Sequence[Panel], **traits: Any) -> None:
        super().__init__(_dom_classes=("rx-pane", f"rx-{place}"), **traits)
        self.session, self.panels = session, panels
        self.on_msg(self._receive)

    def refresh(self) -> None:
        self.html = "".join(panel.render() for panel in self.panels if panel.shown())

    def _receive(self, _widget: object, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        fields = {str(name): str(value) for name, value in dict(message.get("fields") or {}).items()}
        self.click(str(message.get("do")), Click(str(message.get("arg", "")), fields, b"".join(buffers)))

    def click(self, do: str, click: Click) -> None:
        def change() -> None:
            self.session.notice = None
            handlers = (getattr(panel, f"do_{do}", None) for panel in self.panels if panel.shown())
            if handler := next(filter(None, handlers), None):
                handler(click)

        self.session.act(change)
        self.session.tell({"kind": "answered"})
