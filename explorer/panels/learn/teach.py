"""Turning the study into a lesson."""

import htpy as h
from htpy import Node
from msgspec.structs import asdict

from engines.core.input.documents import whole_characters
from engines.core.input.forms import conform
from engines.core.language import N_, _
from explorer.lessons import Attempt, lesson_of
from explorer.lessons.lesson import Lesson
from explorer.lessons.teach import has_nothing_to_do, segments
from explorer.panels.browser.markup import (
    FIELDS,
    VALUE,
    Fields,
    button,
    labelled,
    note,
    on,
    row,
    select,
    tick_box,
)
from explorer.panels.dialogs.files import file_name, title_field
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.annotating import AnnotatedStory
from explorer.panels.shared.controls import BoardControls
from explorer.panels.shared.shell import Shell
from explorer.panels.shared.stage import Stage
from explorer.panels.shared.status import Status
from explorer.panels.storage.library import Library
from explorer.play.jobs import budget
from explorer.play.sight import Sight
from explorer.play.viewer import Viewer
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
IDLE = N_("No move follows this comment, so the step is done before the learner moves.")


class Teach(Activity):
    name, label_text = "teach", N_("Teach")
    side_open = True

    def __init__(self, shell: Shell, viewer: Viewer, library: Library) -> None:
        super().__init__(shell)
        stage = self.stage = Stage(shell, viewer)
        self._viewer, self._status, self._controls = viewer, Status(stage), BoardControls(stage)
        self._story = AnnotatedStory(stage, library.keep_before_delete)
        self._link, self._tour = "", False
        self._linked: tuple[Study, int] | None = None
        """The study and its revision that the link was made of."""

    def open_fields(self) -> dict[str, str]:
        return self._story.open_fields()

    def reopen_fields(self, fields: dict[str, str]) -> None:
        self._story.reopen_fields(fields)

    def status(self) -> Node:
        return self._status.render()

    def actions(self) -> Node:
        return self._controls.render()

    def side(self) -> Node:
        study = self._viewer.open_study
        body = (
            self._steps(study)
            if study
            else self._status.needs_open_cards(_("A lesson shows everything that is hidden."))
        )
        return (
            h.h2[_("Make a lesson")],
            h.div(".rx-scroll.rx-tab", data_key="teach", tabindex=0)[body],
            bool(study) and self._story.writing(),
        )

    def _steps(self, study: Study) -> Node:
        steps = [
            h.li[
                h.p[start.comment],
                note(" · ".join(Sight(None).move(study, node) for node in moves[:12] if not node.automatic)),
                not self._tour and self._task_fields(study, start),
                not self._tour and has_nothing_to_do(start, moves) and h.p(".rx-fault")[_(IDLE)],
            ]
            for start, moves in segments(study)
        ]
        how = _(
            "Comment on the start, or on a move of the main line, to begin a step. The moves that follow are its solution. A comment in a variation becomes the reply to that wrong try."
        )
        tools = row(
            button(_("Try it"), self.try_it, study, FIELDS, kind="main"),
            button(_("Save the file"), self.save_lesson, study, FIELDS),
            button(_("Copy a link"), self.link, study, FIELDS, data_copies=True),
        )
        link = self._linked == (study, study.revision) and h.input(
            value=self._link, readonly=True, aria_label=_("Link")
        )
        form = h.form(".rx-stack", on(self.try_it, study, FIELDS))[
            title_field(study),
            tick_box(_("A tour: it plays by itself"), "tour", self._tour, on(self.make_tour, VALUE)),
            h.ol[steps],
            tools,
            link,
        ]
        return note(how), bool(steps) and form

    def _task_fields(self, study: Study, start: tree.Node) -> Node:
        task, keep = start.task or Task(), on(self.keep, study, FIELDS)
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

    def keep(self, study: Study, fields: Fields) -> None:
        """What the form says goes into the study. Fields that it does not show stay as they are."""
        for start, _moves in segments(study):
            old = start.task or Task()
            typed = {name: fields.get(f"{name}{start.id}", was) for name, was in asdict(old).items()}
            if (task := conform({name: whole_characters(text) for name, text in typed.items()}, Task)) != old:
                start.task = task

    def make_tour(self, ticked: str) -> None:
        self._tour, self._linked = bool(ticked), None

    def _lesson(self, study: Study, fields: Fields) -> Lesson:
        self.keep(study, fields)
        budget().check()
        return lesson_of(study, tour=self._tour)

    def try_it(self, study: Study, fields: Fields) -> None:
        self.shell.go.learn(Attempt(self._lesson(study, fields)))

    def save_lesson(self, study: Study, fields: Fields) -> None:
        self.shell.browser.download(
            file_name(study, "lesson.json"), dumps(self._lesson(study, fields).data())
        )

    def link(self, study: Study, fields: Fields) -> None:
        self._link = self.shell.browser.copy_link("#" + pack(self._lesson(study, fields).data()))
        self._linked = study, study.revision
