"""The widget that shows panels."""

from collections.abc import Callable

from htpy import Node
from ipywidgets import Layout
from traitlets import Unicode

from explorer.panels.browser.line import Message, Wired
from explorer.panels.browser.markup import Fields, Handlers, rendered
from explorer.panels.browser.stills import display_stills
from explorer.panels.shared.messages import Notices
from explorer.panels.shared.rule_card import RuleCard
from explorer.panels.shared.shell import Shell


class Pane(Wired):
    """A loose one is styled for a notebook's cell, and shows the messages and rules that its own clicks bring up."""

    renderer = "pane"
    html = Unicode().tag(sync=True)

    def __init__(
        self, shell: Shell, name: str, draw: Callable[[], Node], layout: Layout | None = None
    ) -> None:
        self._loose = shell.navigator is None
        classes = ("rx-pane", f"rx-{name}", *(("rx", "rx-part") if self._loose else ()))
        super().__init__(shell, classes, styled=self._loose, layout=layout)
        self.draw = draw
        self._remarks = Notices(shell), RuleCard(shell)
        self._handlers: Handlers = {}
        display_stills()
        if self._loose:
            shell.act(lambda: None)

    def refresh(self) -> None:
        remarks = self._remarks if self._loose and self.shell.messages.origin is self else ()
        html, self._handlers = rendered(lambda: (self.draw(), (each.render() for each in remarks)))
        self.html = html

    def on_message(self, message: Message, file: bytes) -> None:
        """A click on a control that has gone since is dropped."""
        if handler := self._handlers.get((message.do, message.arg)):
            self.shell.messages.say(None)
            self.shell.messages.origin = self
            handler(Fields(message.fields), message.value, file)
