"""The frame of a dialog."""

from typing import ClassVar

import htpy as h
from htpy import Node

from engines.core.language import _
from explorer.panels.browser.markup import button, row
from explorer.panels.shared.messages import Notices
from explorer.panels.shared.panel import Panel


class Dialog(Panel):
    title: ClassVar[str]

    def body(self) -> Node:
        raise NotImplementedError

    def render(self) -> Node:
        """Its notices stand below it, so that they cover none of its buttons."""
        messages = self.shell.messages
        close = button(
            "×", messages.open_dialog, "", kind="rx-close", aria_label=_("Close"), data_escape=True
        )
        return (
            button("", self.leave, kind="rx-backdrop", tabindex=-1, aria_hidden="true"),
            h.section(".rx-drawer", data_key=messages.dialog, role="dialog", aria_label=_(self.title))[
                row(h.h2[_(self.title)], close),
                h.div(".rx-stack.rx-scroll")[self.body()],
                messages.notice and Notices(self.shell).render(),
            ],
        )

    def leave(self) -> None:
        self.shell.messages.open_dialog("")
