"""Stepping back and forth, what a touch on the board does, and how bots and draws play."""

import htpy as h
from htpy import Node

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.browser.markup import VALUE, button, on, pressed, row, select, tick_box
from explorer.panels.shared.panel import Panel, StagePanel
from explorer.panels.shared.shell import Notice
from explorer.panels.shared.stage import Tool
from explorer.play.match import PACE

PACES = {
    "quick": (0.1, N_("Bots: quick")),
    "steady": (PACE, N_("Bots: steady")),
    "steps": (None, N_("Bots: step by step")),
}
TOOLS: dict[Tool, tuple[str, str, str]] = {
    "point": (
        "↗",
        N_("Point"),
        N_("Drag from one place to another for an arrow, or tap one for a ring. Do it again to rub it out."),
    ),
    "ask": (
        "?",
        N_("What is this?"),
        N_("Tap anything on the board to learn what it is. A long press does that at any time."),
    ),
}


class BoardControls(StagePanel):
    def render(self) -> Node:
        again = _("Show this turn again")
        return h.div(".rx-steps")[
            self.steps(),
            button("↻", self.replay, aria_label=again, title=again),
            self.viewer.is_host and self.tool_button("point"),
            self.tool_button("ask"),
        ]

    def steps(self) -> Node:
        viewer = self.viewer
        steps = (
            ("|◀", _("To the start"), viewer.first),
            ("◀", _("Undo"), viewer.undo),
            ("▶", _("Redo"), viewer.redo),
            ("▶|", _("To the end"), viewer.last),
        )
        return [
            button(sign + "\ufe0e", step, aria_label=text, title=text, data_repeats=True)
            for sign, text, step in steps
        ]

    def tool_button(self, name: Tool) -> Node:
        sign, text, _how = TOOLS[name]
        chosen = pressed(self.stage.tool == name)
        return button(
            sign + "\ufe0e",
            self.tool,
            name,
            kind="rx-tool",
            aria_label=_(text),
            title=_(text),
            aria_pressed=chosen,
        )

    def tool(self, name: Tool) -> None:
        self.stage.tool = "" if self.stage.tool == name else name
        if self.stage.tool:
            self.shell.messages.open_rule("")
            self.say(Notice(_(TOOLS[name][2]), good=True))

    def replay(self) -> None:
        self.stage.replays += 1


class Automation(Panel):
    """The bots' pace, and who makes the draws."""

    def render(self) -> Node:
        viewer = self.shell.viewer()
        chosen = next((name for name, (pace, _text) in PACES.items() if pace == viewer.pace), "steady")
        choices = {name: _(text) for name, (_pace, text) in PACES.items()}
        return row(
            bool(viewer.bots)
            and select("pace", choices, chosen, on(self.pace, VALUE), aria_label=_("The bots' pace")),
            tick_box(_("I choose the draws and rolls"), "draws", viewer.choose_draws, on(self.draws, VALUE)),
        )

    def draws(self, ticked: str) -> None:
        self.shell.viewer().set_draws(bool(ticked))

    def pace(self, name: str) -> None:
        viewer = self.shell.viewer()
        viewer.set_pace(PACES[one_of(name, PACES, "pace")][0])
        self.shell.records.set("pace", name)
        viewer.resume()
