"""The widget that shows panels."""

from collections.abc import Sequence

import htpy as h
from ipywidgets import Layout
from traitlets import Unicode

from explorer.panels.browser.line import Message, Wired
from explorer.panels.browser.markup import Fields, Handlers, offering
from explorer.panels.browser.stills import display_stills
from explorer.panels.learning.rule_card import RuleCard
from explorer.panels.panel import Panel
from explorer.panels.playing.messages import Messages
from explorer.panels.screen import Shown, screen_of


class Pane(Wired):
    """A loose one is styled for a notebook's cell, and shows the messages and rules that its own clicks bring up."""

    renderer = "pane"
    html = Unicode().tag(sync=True)

    def __init__(
        self, shown: Shown, name: str, panels: Sequence[type[Panel]], layout: Layout | None = None
    ) -> None:
        screen = screen_of(shown)
        classes = ("rx-pane", f"rx-{name}", *(() if screen.whole else ("rx", "rx-part")))
        super().__init__(screen, classes, styled=not screen.whole, layout=layout)
        self.panels = [panel(screen) for panel in panels]
        self._remarks = [] if screen.whole else [Messages(screen), RuleCard(screen)]
        self._handlers: Handlers = {}
        display_stills()
        if not screen.whole:
            self.refresh()

    def refresh(self) -> None:
        panels = self.panels + (self._remarks if self.screen.origin is self else [])
        with offering() as handlers:
            html = str(h.fragment[(panel.render() for panel in panels if panel.shown())])
        self._handlers, self.html = handlers, str.__str__(html)

    def heard(self, message: Message, file: bytes) -> None:
        """A click on a control that has gone since is dropped."""
        if handler := self._handlers.get((message.do, message.arg)):
            self.screen.notice, self.screen.origin = None, self
            handler(Fields(message.fields), message.value, file)
