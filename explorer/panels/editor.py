"""The position editor's side of the page. The board has the tools."""

from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from engines import BadInput
from engines.core.input.documents import parse_document, take
from engines.core.input.forms import inside
from engines.core.language import N_, _
from engines.core.state import State
from explorer.panels.markup import button, h, note, rule_link
from explorer.panels.pane import Click
from explorer.panels.session import Session
from explorer.panels.tab import Tab
from explorer.study import Study
from explorer.study.files import dumps

TAKE_BACKS = 100


def _drafting(session: Session) -> bool:
    """Whether the study still stands at the latest edit."""
    return bool(session.drafts) and session.drafts[-1][0] is session.study.node


def draft(session: Session) -> dict[str, Any]:
    """The position being edited. Nothing in it has played itself, as it may have in the study's state."""
    return deepcopy(session.drafts[-1][1]) if _drafting(session) else session.state.position()


def draft_state(session: Session) -> State[Any]:
    return replace(session.state, table=session.game.table_of(draft(session)))


def apply_edit(session: Session, position: dict[str, Any]) -> None:
    """Edits in a row are one step of the study."""
    study, last = session.study, session.study.node
    if not _drafting(session):
        session.drafts = [(last, draft(session))]
    try:
        edited = study.edit(position)
    except BadInput:  # Steps that were under way need not fit any more.
        if position.pop("pending", None) is None:
            raise
        edited = study.edit(position)
    if last.edit is not None and last.parent and last.children == [edited] and not last.comment:
        study.delete(last)
        study.edit(position)
    table, written = session.game.table_of(position), study.state.position()
    if table != study.state.table:
        written = replace(study.state, table=table).position()
        written.pop("pending", None)
        written |= take(position, "pending")[0]
    session.drafts = [*session.drafts[-TAKE_BACKS:], (study.node, written)]
    session.changed()


class Editor(Tab):
    name, title = "edit", N_("Edit")

    def body(self) -> object:
        session = self.session
        game, state = session.game, draft_state(session)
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
            dumps(draft(session)),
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
                    disabled=not self._can_take_back(),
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

    def _can_take_back(self) -> bool:
        return len(self.session.drafts) > 1 and _drafting(self.session)

    def do_open_all(self, click: Click) -> None:
        self.session.view, self.session.picked = "all", {}
        self.session.changed()

    def do_take_back(self, click: Click) -> None:
        if self._can_take_back():
            *earlier, (_node, position), _last = self.session.drafts
            apply_edit(self.session, position)
            self.session.drafts = [*earlier, self.session.drafts[-1]]

    def do_start_here(self, click: Click) -> None:
        self.session.open(Study(self.session.state))
        self.session.tab = "moves"

    def do_typed(self, click: Click) -> None:
        with inside(_("The position")):
            state = self.session.game.position(parse_document(click.text("position")))
        apply_edit(self.session, state.position())
