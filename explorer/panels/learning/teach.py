"""Turning the study into a lesson."""

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from explorer.lessons import Attempt, lesson_of
from explorer.lessons.lesson import Lesson
from explorer.lessons.teach import stretches
from explorer.panels.browser.markup import FIELDS, Fields, button, labelled, note, on, row, select
from explorer.panels.keeping.files import file_name, share, title_field
from explorer.panels.panel import Tab
from explorer.play.jobs import budget
from explorer.study.files import dumps
from explorer.study.links import pack

GOALS = {
    "moves": N_("These very moves"),
    "score": N_("As many points"),
    "rules": N_("The same rules at work"),
}


class Teach(Tab):
    name, title = "teach", N_("Teach")
    _link = ""

    def body(self) -> Node:
        if self.screen.game.has_secrets and self.match.sight.seat is not None:
            return self.needs_open_cards(_("A lesson shows everything that is hidden."))
        study, goals = self.screen.study, {name: _(text) for name, text in GOALS.items()}
        steps = [
            h.li[
                h.p[start.comment],
                note(
                    " · ".join(
                        self.match.sight.move(study, node) for node in moves[:12] if not node.automatic
                    )
                ),
                h.div(".rx-fields")[
                    labelled(_("Goal"), select(f"goal{start.id}", goals)),
                    labelled(_("Hint"), h.input(name=f"hint{start.id}")),
                ],
            ]
            for start, moves in stretches(study)
        ]
        how = _(
            "Comment on the start, or on a move of the main line, to begin a step. The moves that follow are its solution."
        )
        tools = row(
            button(_("Try it"), self.try_it, FIELDS, kind="main"),
            button(_("Save the file"), self.save_lesson, FIELDS),
            button(_("Copy a link"), self.link, FIELDS),
        )
        link = self._link and h.input(value=self._link, readonly=True, aria_label=_("Link"))
        form = h.form(".rx-stack", on(self.try_it, FIELDS))[
            title_field(self.screen), h.ol[steps], tools, link
        ]
        return note(how), bool(steps) and form

    def _lesson(self, fields: Fields) -> Lesson:
        study = self.screen.study
        budget().check()
        starts = [start.id for start, _moves in stretches(study)]
        goals, hints = ({start: fields[f"{field}{start}"] for start in starts} for field in ("goal", "hint"))
        return lesson_of(study, goals, hints)

    def try_it(self, fields: Fields) -> None:
        self.screen.learn(Attempt(self._lesson(fields)))

    def save_lesson(self, fields: Fields) -> None:
        self.screen.download(file_name(self.screen.study, "lesson.json"), dumps(self._lesson(fields).data()))

    def link(self, fields: Fields) -> None:
        self._link = share(self.screen, "#" + pack(self._lesson(fields).data()))
