"""Turning the study into a lesson."""

import htpy as h
from htpy import Node
from msgspec.structs import asdict

from engines.core.input.documents import whole_characters
from engines.core.input.forms import conform
from engines.core.language import N_, _
from explorer.lessons import Attempt, lesson_of
from explorer.lessons.lesson import Lesson
from explorer.lessons.teach import stretches
from explorer.panels.browser.markup import FIELDS, Fields, button, labelled, note, on, row, select
from explorer.panels.keeping.files import file_name, share, title_field
from explorer.panels.panel import Tab
from explorer.play.jobs import budget
from explorer.study import Study, tree
from explorer.study.files import dumps
from explorer.study.links import pack
from explorer.study.tree import Task

GOALS = {
    "moves": N_("These very moves"),
    "score": N_("As many points"),
    "rules": N_("The same rules at work"),
    "question": N_("Predict what happens"),
}


class Teach(Tab):
    name, title = "teach", N_("Teach")
    _link = ""
    _linked: tuple[Study, int] | None = None
    """The study and its revision that the link was made of."""

    def body(self) -> Node:
        if self.screen.game.has_secrets and self.match.sight.seat is not None:
            return self.needs_open_cards(_("A lesson shows everything that is hidden."))
        study = self.screen.study
        steps = [
            h.li[
                h.p[start.comment],
                note(
                    " · ".join(
                        self.match.sight.move(study, node) for node in moves[:12] if not node.automatic
                    )
                ),
                self._task_fields(start),
            ]
            for start, moves in stretches(study)
        ]
        how = _(
            "Comment on the start, or on a move of the main line, to begin a step. The moves that follow are its solution."
        )
        tools = row(
            button(_("Try it"), self.try_it, FIELDS, kind="main"),
            button(_("Save the file"), self.save_lesson, FIELDS),
            button(_("Copy a link"), self.link, FIELDS, data_copies=True),
        )
        link = self._linked == (study, study.revision) and h.input(
            value=self._link, readonly=True, aria_label=_("Link")
        )
        form = h.form(".rx-stack", on(self.try_it, FIELDS))[
            title_field(self.screen), h.ol[steps], tools, link
        ]
        return note(how), bool(steps) and form

    def _task_fields(self, start: tree.Node) -> Node:
        task, keep = start.task or Task(), on(self.keep, FIELDS)
        goals = {name: _(text) for name, text in GOALS.items()}
        fields = [labelled(_("Goal"), select(f"goal{start.id}", goals, task.goal, keep))]
        if task.goal == "question":
            fields += [
                labelled(_("Right answer"), h.input(keep, name=f"answer{start.id}", value=task.answer)),
                labelled(
                    _("Wrong answers, one to a line"), h.textarea(keep, name=f"wrong{start.id}")[task.wrong]
                ),
            ]
        else:
            fields.append(labelled(_("Hint"), h.input(keep, name=f"hint{start.id}", value=task.hint)))
        return h.div(".rx-fields", data_key=start.id)[fields]

    def keep(self, fields: Fields) -> None:
        """What the form says goes into the study. Fields that it does not show stay as they are."""
        for start, _moves in stretches(self.screen.study):
            old = start.task or Task()
            typed = {name: fields.get(f"{name}{start.id}", was) for name, was in asdict(old).items()}
            if (task := conform({name: whole_characters(text) for name, text in typed.items()}, Task)) != old:
                start.task = task

    def _lesson(self, fields: Fields) -> Lesson:
        self.keep(fields)
        budget().check()
        return lesson_of(self.screen.study)

    def try_it(self, fields: Fields) -> None:
        self.screen.learn(Attempt(self._lesson(fields)))

    def save_lesson(self, fields: Fields) -> None:
        self.screen.download(file_name(self.screen.study, "lesson.json"), dumps(self._lesson(fields).data()))

    def link(self, fields: Fields) -> None:
        self._link = share(self.screen, "#" + pack(self._lesson(fields).data()))
        self._linked = self.screen.study, self.screen.study.revision
