"""The dialogs that open, save and share."""

import re
from collections.abc import Callable

import htpy as h
from htpy import Node

from engines.core.input.documents import parse_document, wrap
from engines.core.input.forms import inside
from engines.core.language import N_, _
from explorer.boards.browser.export import export_html
from explorer.boards.scene import Scene
from explorer.boards.svg import scene_svg
from explorer.panels.browser.markup import (
    FIELDS,
    FILE,
    VALUE,
    Fields,
    button,
    labelled,
    note,
    on,
    row,
    submit,
)
from explorer.panels.dialogs.dialog import Dialog
from explorer.panels.shared.shell import Shell
from explorer.panels.storage.library import Library
from explorer.panels.storage.opening import open_data, open_link
from explorer.play.jobs import budget
from explorer.storage.shelf import Entry
from explorer.study import Study, to_link
from explorer.study.files import dumps, study_data

LISTED = 30


def file_name(study: Study, ending: str) -> str:
    return f"{re.sub(r'[^0-9A-Za-z가-힣]+', '-', study.title)[:60].strip('-') or study.game.id}.{ending}"


def retitle(study: Study, title: str) -> None:
    if title.strip() != study.title:
        study.title = title.strip()


def title_field(study: Study) -> Node:
    return labelled(_("Title"), h.input(on(retitle, study, VALUE), name="title", value=study.title))


class OpenDialog(Dialog):
    title = N_("Open")

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library, self._listed, self._deleting = library, LISTED, ""

    def body(self) -> Node:
        entries = list(self._library.shelf.entries().items())
        shelf = [self._entry(*each) for each in entries[: self._listed]]
        if entries[self._listed :]:
            shelf.append(button(_("More…"), self.list_more, kind="rx-quiet"))
        file = h.input(on(self.open_file, VALUE, FILE), type="file")
        return (
            labelled(_("A study, position, lesson, edition or backup file"), file),
            h.form(".rx-row", on(self.open_link, FIELDS))[
                labelled(_("Or paste a link"), h.input(name="link")), submit(_("Open"))
            ],
            bool(shelf) and (h.h3[_("Kept in this browser")], h.div(".rx-stack")[shelf]),
        )

    def _entry(self, name: str, entry: Entry) -> Node:
        title = entry.title or _("Untitled")
        if name == self._deleting:
            return h.div(".rx-row.rx-shelved", data_key=f"deleting-{name}")[
                h.span[_("Delete “{0}” for good?").format(title)],
                button(_("Delete"), self.delete, name, kind="rx-danger"),
                button(_("Cancel"), self.ask_to_delete, ""),
            ]
        details = h.small[f" {entry.date} · ", _("steps: {0}").format(entry.moves)]
        is_open = entry.stamp == self._library.stamp
        return h.div(".rx-row.rx-shelved", data_key=name)[
            button((title, details), self.unshelve, name),
            h.small[_("open now")]
            if is_open
            else button("×", self.ask_to_delete, name, aria_label=_("Delete “{0}”").format(title)),
        ]

    def list_more(self) -> None:
        self._listed *= 2

    def ask_to_delete(self, name: str) -> None:
        self._deleting = name

    def delete(self, name: str) -> None:
        self.shell.records.set(name, None)

    def open_file(self, name: str, content: bytes) -> None:
        with inside(name[:100]):
            open_data(self.shell, self._library, parse_document(content))

    def open_link(self, fields: Fields) -> None:
        open_link(self.shell, self._library, fields["link"])

    def unshelve(self, name: str) -> None:
        self.shell.browser.send("unshelve", key=self.shell.records.key(name))


class SaveDialog(Dialog):
    title = N_("Save & share")

    def __init__(self, shell: Shell, library: Library, picture: Callable[[], Scene]) -> None:
        super().__init__(shell)
        self._library, self._picture = library, picture
        self._link: tuple[object, str] = None, ""

    @property
    def _study(self) -> Study:
        return self._library.study

    def body(self) -> Node:
        made_of, link = self._link
        ways = row(
            submit(_("Save the study")),
            button(_("Copy a link"), self.share, data_copies=True),
            button(_("Save this position"), self.save_position),
            button(_("Export one HTML page"), self.export),
            button(_("Picture as SVG"), self.save_picture, "svg"),
            button(_("Picture as PNG"), self.save_picture, "png"),
        )
        return (
            h.form(".rx-stack", on(self.save_study))[title_field(self._study), ways],
            made_of == (self._study, self._study.revision)
            and labelled(_("Link"), h.input(value=link, readonly=True)),
            self.game.has_secrets
            and self._study.seats.view is not None
            and h.p(".rx-hint")[
                _(
                    "A study's file and link open in this same view, but they hold every card, and so do a position and an exported page. Whoever has one can look."
                )
            ],
            note(
                _(
                    "This browser also keeps your studies, but a browser may clear its storage. Safari does after a week unused."
                )
            ),
            row(button(_("Back up everything in this browser"), self.shell.browser.send, "backup")),
        )

    def save_study(self) -> None:
        self.shell.browser.download(file_name(self._study, "study.json"), dumps(study_data(self._study)))

    def share(self) -> None:
        self._link = (self._study, self._study.revision), self.shell.browser.copy_link(to_link(self._study))

    def save_position(self) -> None:
        position = wrap("position", self._study.state.position())
        self.shell.browser.download(file_name(self._study, "position.json"), dumps(position))

    def export(self) -> None:
        budget().check()
        self.shell.browser.download(file_name(self._study, "html"), export_html(self._study))

    def save_picture(self, ending: str) -> None:
        """The browser makes the PNG, with its own fonts."""
        svg = scene_svg(self._picture())
        kind = "png" if ending == "png" else "download"
        self.shell.browser.send(kind, name=file_name(self._study, ending), text=svg)
