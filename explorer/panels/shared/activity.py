"""One thing that people come to do. It has its own layout and its own state, and reads no other's.

A page asks the current activity for each of its regions. `browser/layout.css` arranges them for each size of screen.
"""

from typing import ClassVar

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import button
from explorer.panels.shared.messages import Notices
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.stage import Stage

REGIONS = ("lead", "status", "tabs", "side", "actions", "reading")


class Activity:
    name: ClassVar[str]
    label_text: ClassVar[str] = ""
    stage: Stage | None = None
    """None for one that is read, and has no board."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def label(self) -> str:
        """On the button that leads here."""
        return _(self.label_text)

    @property
    def title(self) -> str:
        """On the button that leads back here."""
        return self.label

    @property
    def side_open(self) -> bool:
        """On a phone the side takes room from the board, so it shows only when it has been asked for."""
        return False

    @property
    def address(self) -> str:
        """The fragment that leads back to what is shown."""
        return self.name

    def enter(self, detail: str) -> None:
        """`detail` is what follows the = of the address."""

    def come_back(self) -> None:
        """Called when Back returns to it."""

    def keep_up(self) -> None:
        """Before each drawing."""

    def leave(self) -> None:
        """Called when it is taken off the stack of activities."""

    def open_fields(self) -> dict[str, str]:
        """What `reopen_fields` needs to bring back the fields that are being typed into."""
        return {}

    def reopen_fields(self, fields: dict[str, str]) -> None:
        pass

    def lead(self) -> Node:
        """The region for the goal, such as a lesson's step, or for the bar of chances."""
        return None

    def status(self) -> Node:
        """What has just happened, and who must decide what."""
        return None if self.shell.messages.dialog else Notices(self.shell).render()

    def tabs(self) -> Node:
        return None

    def side(self) -> Node:
        """One tool."""
        return None

    def actions(self) -> Node:
        return None

    def reading(self) -> Node:
        """All of an activity that has no board."""
        return None

    def sheet(self, title: Node, *content: Node, key: str) -> Node:
        """The frame of a tool at the side."""
        return self.sheet_head(title), h.div(".rx-scroll.rx-tab", data_key=key, tabindex=0)[content]

    def sheet_head(self, title: Node) -> Node:
        close = button("×", self.close_side, kind="rx-close", aria_label=_("Close"), data_escape=True)
        return h.div(".rx-row.rx-sheet-head")[title, close]

    def close_side(self) -> None:
        pass
