"""Turning the study into a lesson."""

from engines.core.language import N_, _
from explorer.lessons import Attempt, lesson_of
from explorer.lessons.lesson import Lesson
from explorer.lessons.teach import stretches
from explorer.panels.files import file_name, share
from explorer.panels.markup import button, h, labelled, note, select
from explorer.panels.pane import Click
from explorer.panels.tab import Tab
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

    def body(self) -> object:
        study, goals = self.session.study, {name: _(text) for name, text in GOALS.items()}
        steps = [
            h(
                "li",
                h("p", start.comment),
                note(" · ".join(node.text for node in moves[:12] if not node.automatic)),
                h(
                    "div.rx-fields",
                    labelled(_("Goal"), select(f"goal{start.id}", goals)),
                    labelled(_("Hint"), h("input", name=f"hint{start.id}")),
                ),
            )
            for start, moves in stretches(study)
        ]
        how = note(
            _(
                "Comment on the start, or on a move of the main line, to begin a step. The moves that follow are its solution."
            )
        )
        tools = (
            button(_("Try it"), "try", "", "main"),
            button(_("Save the file"), "save"),
            button(_("Copy a link"), "link"),
        )
        title = labelled(_("Title"), h("input", name="title", value=study.title))
        link = h("input", value=self._link, readonly=True, aria_label=_("Link")) if self._link else None
        return how, h(
            "form.rx-stack", title, h("ol", steps), h("div.rx-row", tools), link, data_do="try"
        ) if steps else None

    def _lesson(self, click: Click) -> Lesson:
        study = self.session.study
        self.session.budget.check()
        study.title, starts = click.text("title").strip(), [start.id for start, _moves in stretches(study)]
        self.session.revision += 1
        goals, hints = (
            {start: click.text(f"{field}{start}") for start in starts} for field in ("goal", "hint")
        )
        return lesson_of(study, goals, hints)

    def do_try(self, click: Click) -> None:
        self.session.learn(Attempt(self._lesson(click)))

    def do_save(self, click: Click) -> None:
        lesson = self._lesson(click)
        self.download(file_name(self.session.study, "lesson.json"), dumps(lesson.data()))

    def do_link(self, click: Click) -> None:
        self._link = share(self.session, "#" + pack(self._lesson(click).data()))
