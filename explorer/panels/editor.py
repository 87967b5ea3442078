"""The position editor's side of the page. The board has the tools."""

from typing import Any

from engines import BadInput
from engines.core.documents import parse_document
from engines.core.forms import inside
from engines.core.language import N_, _
from explorer.panels.markup import button, h, note, rule_link
from explorer.panels.pane import Click
from explorer.panels.session import Session
from explorer.panels.tab import Tab
from explorer.study import Study
from explorer.study.files import dumps


def apply_edit(session: Session, position: dict[str, Any]) -> None:
    """Edits in a row are one step of the study."""
    study, draft = session.study, session.study.node
    try:
        edited = study.edit(position)
    except BadInput:  # Steps that were under way need not fit any more.
        if position.pop("pending", None) is None:
            raise
        edited = study.edit(position)
    session.drafts.append(study.state_at(draft).position())
    del session.drafts[:-100]
    if draft.edit is not None and draft.parent and draft.children == [edited] and not draft.comment:
        study.delete(draft)
        study.edit(position)
    session.changed()


class Editor(Tab):
    name, title = "edit", N_("Edit")

    def body(self) -> object:
        session = self.session
        game, state = session.game, session.state
        if not session.editing:
            return note(_("The editor shows everything that is hidden.")), button(
                _("Open all cards"), "open_all", "", "main"
            )
        problems = [
            h("li", game.say(each.says, *each.args), " ", rule_link(each.rule))
            for each in game.problems(state.table)
        ]
        text = h(
            "textarea",
            dumps(state.position()),
            name="position",
            rows=10,
            aria_label=_("The position as text"),
        )
        return (
            note(_("Click on the board to change the position. Your edit becomes a step of this line.")),
            h(
                "div.rx-row",
                button(_("Done"), "tab", "moves", "main"),
                button(
                    _("Take back"),
                    "take_back",
                    disabled=not session.drafts or session.study.node.edit is None,
                ),
                button(_("Start a study here"), "start_here"),
            ),
            h(
                "div",
                (h("h3", _("Problems")), h("ul.rx-bullets.rx-problems", problems))
                if problems
                else note(_("✓ No problems.")),
            ),
            h(
                "details",
                h("summary", _("The position as text")),
                h("form.rx-stack", text, h("button", _("Apply"), type="submit"), data_do="typed"),
            ),
        )

    def do_open_all(self, click: Click) -> None:
        self.session.view, self.session.picked = "all", {}
        self.session.changed()

    def do_take_back(self, click: Click) -> None:
        if self.session.drafts:
            apply_edit(self.session, self.session.drafts.pop())
            self.session.drafts.pop()

    def do_start_here(self, click: Click) -> None:
        self.session.open(Study(self.session.state))
        self.session.tab = "moves"

    def do_typed(self, click: Click) -> None:
        with inside(_("The position")):
            state = self.session.game.position(parse_document(click.text("position")))
        apply_edit(self.session, state.position())
