"""The drawers that open, save and share."""

import re

from engines.core.input.documents import parse_document, wrap
from engines.core.input.forms import inside
from engines.core.language import _
from explorer.panels.markup import Html, button, h, labelled, note, submit
from explorer.panels.opening import open_data, open_link
from explorer.panels.pane import Click, Panel
from explorer.panels.session import Notice, Session
from explorer.study import Study, to_link
from explorer.study.files import dumps, pinned, study_data


def drawer(title: str, *children: object) -> Html:
    close = button("×", "drawer", "", "rx-close", aria_label=_("Close"), data_escape=True)
    return h("section.rx-drawer", h("div.rx-row", h("h2", title), close), children, data_key=title)


def file_name(study: Study, ending: str) -> str:
    return f"{re.sub(r'[^0-9A-Za-z가-힣]+', '-', study.title)[:60].strip('-') or study.game.id}.{ending}"


def share(session: Session, fragment: str) -> str:
    link = str(session.stored.get("address", "")) + fragment
    session.tell({"kind": "copy", "text": link})
    session.notice = Notice(
        _("The link is ready. It holds everything, so no server keeps a copy."), good=True
    )
    return link


class OpenDrawer(Panel):
    def shown(self) -> bool:
        return self.session.drawer == "open"

    def render(self) -> Html:
        shelf = [
            button(
                (
                    entry["title"] or _("Untitled"),
                    h("small", f" {entry['date']} · ", _("steps: {0}").format(entry["moves"])),
                ),
                "unshelve",
                entry["when"],
            )
            for entry in self.session.stored.get("shelf", ())
        ]
        return drawer(
            _("Open"),
            labelled(_("A study, position, lesson or edition file"), h("input", type="file", data_do="file")),
            h(
                "form.rx-row",
                labelled(_("Or paste a link"), h("input", name="link")),
                submit(_("Open")),
                data_do="link",
            ),
            (h("h3", _("Kept in this browser")), h("div.rx-stack", shelf)) if shelf else None,
        )

    def do_file(self, click: Click) -> None:
        with inside(click.arg[:100]):
            open_data(self.session, parse_document(click.file))

    def do_link(self, click: Click) -> None:
        open_link(self.session, click.text("link"))

    def do_unshelve(self, click: Click) -> None:
        entries = self.session.stored.get("shelf", ())
        self.session.tell(
            {"kind": "unshelve", "when": next((e["when"] for e in entries if str(e["when"]) == click.arg), 0)}
        )


class SaveDrawer(Panel):
    _link = 0, ""

    def shown(self) -> bool:
        return self.session.drawer == "save"

    def render(self) -> Html:
        revision, link = self._link
        ways = (
            submit(_("Save the study")),
            button(_("Copy a link"), "share"),
            button(_("Save this position"), "position"),
            button(_("Export one HTML page"), "export"),
        )
        return drawer(
            _("Save & share"),
            h(
                "form.rx-stack",
                labelled(_("Title"), h("input", name="title", value=self.session.explored.title)),
                h("div.rx-row", ways),
                data_do="save",
            ),
            labelled(_("Link"), h("input", value=link, readonly=True))
            if link and revision == self.session.revision
            else None,
            note(_("This browser also keeps your 20 latest studies by itself.")),
        )

    def _titled(self, click: Click) -> Study:
        study = self.session.explored
        study.title = click.text("title").strip()
        self.session.revision += 1
        return study

    def do_save(self, click: Click) -> None:
        study = self._titled(click)
        self.download(file_name(study, "study.json"), dumps(study_data(study)))

    def do_share(self, click: Click) -> None:
        link = share(self.session, to_link(self._titled(click)))
        self._link = self.session.revision, link

    def do_position(self, click: Click) -> None:
        study = self._titled(click)
        self.download(
            file_name(study, "position.json"),
            dumps(wrap("position", pinned(study.game) | study.state.position())),
        )

    def do_export(self, click: Click) -> None:
        from explorer.boards.browser.export import (
            export_html,
        )  # It brings Bokeh, which a page needs for nothing else.

        study = self._titled(click)
        self.session.budget.check()
        self.download(file_name(study, "html"), export_html(study))
