"""The lessons and puzzles to choose from, with the learner's progress."""

from itertools import groupby

from engines.core.input.forms import one_of
from engines.core.language import _
from explorer.lessons import Attempt, lessons, puzzle
from explorer.lessons.courses import puzzles
from explorer.panels.markup import Html, button, h, note
from explorer.panels.pane import Click, Panel


class Learning(Panel):
    """A panel from which a lesson or a puzzle can be started."""

    def do_lesson(self, click: Click) -> None:
        session, course = self.session, lessons(self.session.game.id)
        name = click.arg and one_of(click.arg, course, "lesson")
        session.attempt = None
        if name:
            session.learn(Attempt(course[name]))
        session.tell({"kind": "address", "fragment": f"learn={name}" if name else "learn"})

    def do_puzzle(self, click: Click) -> None:
        session = self.session
        session.budget.check()
        session.learn(Attempt(puzzle(session.game.id, click.arg, session.luck.randrange(1_000_000))))
        session.tell({"kind": "address", "fragment": "learn"})


class Course(Learning):
    def shown(self) -> bool:
        return self.session.mode == "learn" and not self.session.attempt

    def render(self) -> Html:
        game, done = self.session.game, self.session.stored.get("done", [])
        course = lessons(game.id)
        coming = next((name for name in course if name not in done), "")
        parts: list[object] = []
        for title, group in groupby(course.items(), lambda entry: entry[1].course):
            cards = [
                button(
                    (h("span.rx-number", "✓" if name in done else number), _(lesson.title)),
                    "lesson",
                    name,
                    "done" if name in done else "main" if name == coming else "",
                )
                for number, (name, lesson) in enumerate(group, 1)
            ]
            parts += h("h2", _("Course: {0}").format(_(title))), h("div.rx-lessons", cards)
        if kinds := puzzles(game.id):
            cards = [
                button((h("span.rx-number", "?"), _(kind.title)), "puzzle", name)
                for name, kind in kinds.items()
            ]
            parts += h("h2", _("Puzzles that never run out")), h("div.rx-lessons", cards)
        start = (
            button(
                _("Continue the course") if done else _("Start the first lesson"), "lesson", coming, "main"
            )
            if coming
            else None
        )
        return h(
            "section.rx-book",
            h("p.rx-lead", _(game.blurb)),
            start,
            parts,
            note(_("Your progress stays in this browser.")),
        )
