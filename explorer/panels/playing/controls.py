"""Stepping back and forth, and what a touch on the board does."""

import htpy as h
from htpy import Node
from ipywidgets import Layout

from engines.core.input.forms import one_of
from engines.core.language import N_, _
from explorer.panels.browser.markup import VALUE, button, on, pressed, row, select, tick_box
from explorer.panels.pane import Pane
from explorer.panels.panel import Panel
from explorer.panels.screen import Notice, Shown, Tool
from explorer.play.match import PACE
from explorer.study.turns import turns_back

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


class ControlsPanel(Panel):
    def shown(self) -> bool:
        return self.screen.at_the_board

    def render(self) -> Node:
        match, exploring = self.match, self.screen.mode == "explore"
        steps = (
            ("|◀", _("To the start"), match.first),
            ("◀", _("Undo"), match.undo),
            ("▶", _("Redo"), match.redo),
            ("▶|", _("To the end"), match.last),
        )
        buttons = [
            button(sign + "\ufe0e", step, aria_label=text, title=text, data_repeats=True)
            for sign, text, step in steps
        ]
        tools = [
            button(
                sign + "\ufe0e",
                self.tool,
                name,
                aria_label=_(text),
                title=_(text),
                aria_pressed=pressed(self.screen.tool == name),
            )
            for name, (sign, text, _how) in TOOLS.items()
            if exploring or name == "ask"
        ]
        again = button(
            "↻", self.replay, aria_label=_("Show this turn again"), title=_("Show this turn again")
        )
        draws = tick_box(
            _("I choose the draws and rolls"), "draws", match.choose_draws, on(self.draws, VALUE)
        )
        return row(
            exploring and h.div(".rx-steps")[buttons],
            h.div(".rx-board-tools")[again, tools],
            bool(match.bots) and self._paces(),
            exploring and draws,
        )

    def _paces(self) -> Node:
        chosen = next((name for name, (pace, _text) in PACES.items() if pace == self.match.pace), "steady")
        choices = {name: _(text) for name, (_pace, text) in PACES.items()}
        return select("pace", choices, chosen, on(self.pace, VALUE), aria_label=_("The bots' pace"))

    def draws(self, ticked: str) -> None:
        self.match.choose_draws = bool(ticked)

    def pace(self, name: str) -> None:
        self.match.pace = self.screen.explored.pace = PACES[one_of(name, PACES, "pace")][0]
        self.screen.records.set("pace", name)
        self.match.resume()

    def tool(self, name: Tool) -> None:
        self.screen.tool = "" if self.screen.tool == name else name
        if self.screen.tool:
            self.screen.open_rule("")
            self.screen.notice = Notice(_(TOOLS[name][2]), good=True)

    def replay(self) -> None:
        study, sight = self.screen.study, self.match.sight
        self.screen.replays += 1
        moves = (node for node in next(turns_back(study.node), []) if not node.error)
        events = (event for node in moves for event in sight.events(study.state_at(node)))
        if motion := next((motion for event in events for motion in event.motions), None):
            self.screen.bring_into_sight(motion.path[-1])


class Controls(Pane):
    """Undo and redo, the board's tools, the bots' pace, and the switch for choosing draws and rolls."""

    def __init__(self, match: Shown, layout: Layout | None = None) -> None:
        super().__init__(match, "controls", [ControlsPanel], layout)
