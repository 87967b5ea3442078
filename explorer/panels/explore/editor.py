"""The position editor's side of the page. The board has the tools."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engines.core.input.documents import parse_document
from engines.core.input.forms import inside
from engines.core.language import _
from explorer.panels.browser.markup import FIELDS, Fields, button, note, on, row, submit
from explorer.panels.shared.panel import StagePanel
from explorer.panels.shared.stage import Stage
from explorer.panels.shared.story import report_line
from explorer.study.files import dumps


class Editor(StagePanel):
    def __init__(self, stage: Stage, open_tool: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._open_tool = open_tool

    def render(self) -> Node:
        game, viewer = self.game, self.viewer
        if not viewer.editing:
            return self.needs_open_cards(_("The editor shows everything that is hidden."))
        problems = [
            h.li[game.say(each.says, *each.args), " ", self.cite(each.rule)]
            for each in game.editor.problems(viewer.drafts.state().table)
        ]
        text = h.textarea(name="position", rows=10, aria_label=_("The position as text"))[
            dumps(viewer.drafts.position())
        ]
        return (
            note(_("Use the board to change the position. Your edit becomes a step of this line.")),
            row(
                button(_("Done"), self._open_tool, "happened", kind="main"),
                button(
                    _("Take back"), viewer.undo, disabled=not viewer.drafts.can_take_back, data_repeats=True
                ),
                button(_("Start a study here"), self.start_here),
            ),
            h.div[
                (h.h3[_("Problems")], h.ul(".rx-bullets.rx-problems")[problems])
                if problems
                else note(_("✓ No problems."))
            ],
            self._consequences(),
            h.details[
                h.summary[_("The position as text")],
                h.form(".rx-stack", on(self.apply, FIELDS))[text, submit(_("Apply"), "")],
            ],
        )

    def _consequences(self) -> Node:
        changed = self.viewer.drafts.changed()
        events = self.viewer.position.events if changed else ()
        listed = h.ul(".rx-bullets")[(h.li[each] for each in changed)]
        return h.div(".rx-changes", aria_live="polite")[
            bool(changed) and (h.h3[_("The last edit changed")], listed),
            bool(events)
            and (h.h3[_("When play goes on")], h.ul[(report_line(self, each) for each in events)]),
        ]

    def start_here(self) -> None:
        self.shell.go.open(self.viewer.from_here())

    def apply(self, fields: Fields) -> None:
        with inside(_("The position")):
            self.viewer.drafts.apply(parse_document(fields["position"]))
