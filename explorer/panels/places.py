"""The stack of places, which gives every way back, and the addresses that lead to them.

| Address | Place |
|---|---|
| `play`, `game` | A game against the computer, new unless one is under way; the open game, finished or not |
| `explore`, `explore=TOOL` | The open study |
| `example=RULE` | A rule's example |
| `learn`, `learn=LESSON`, `lesson=NAME`, `quiz=ANSWERS` | The course, one of its lessons or tours, a shared lesson or puzzle, a quiz |
| `rules`, `rules=RULE`, `table=TOOL`, `box`, `teach` | The others |
| `open=DATA` | A link's study, lesson or box |
"""

import re
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from engines.core.errors import unknown
from engines.core.input.forms import one_of
from engines.core.language import _
from explorer.lessons import Attempt
from explorer.lessons.courses import shipped
from explorer.lessons.examples import example, has_example
from explorer.lessons.quizzes import QuizAttempt, read_quiz_attempt
from explorer.lessons.second_try import SecondTry
from explorer.panels.box.activity import MyBox
from explorer.panels.explore.activity import Aside, Explore
from explorer.panels.learn.course import Course
from explorer.panels.learn.lesson import LessonPlace
from explorer.panels.learn.quiz import Quiz
from explorer.panels.learn.teach import Teach
from explorer.panels.learn.tour import Tour
from explorer.panels.play.activity import Play
from explorer.panels.rules.rulebook import Rulebook
from explorer.panels.shared.activity import Activity
from explorer.panels.shared.shell import Notice, Shell, Unconfirmed
from explorer.panels.storage.library import Library
from explorer.panels.storage.opening import open_link
from explorer.panels.table.tools import AtTheTable
from explorer.play.jobs import budget
from explorer.play.match import Attention
from explorer.play.viewer import Viewer
from explorer.storage.progress import LATEST
from explorer.study import Study

WITHIN_LEARN = ("learn", "lesson", "quiz")
DEEPEST = 20


def _parts(address: str) -> tuple[str, str]:
    name, _equals, detail = re.split(r"[^\w=-]", unquote(address[:200]), maxsplit=1)[0].partition("=")
    return name.casefold(), detail


class Places:
    """A viewer who is not the host has no `library`, and only the activities that need none."""

    def __init__(self, shell: Shell, viewer: Viewer, library: Library | None) -> None:
        self.shell, self.library, self._viewer = shell, library, viewer
        shell.navigator, shell.before_drawing = self, self.keep_up
        self.warning: Callable[[], str] = lambda: ""
        """What to ask before another study is opened, if anything."""
        self.watched = False
        """Whether a browser has shown the page."""
        self.activities: dict[str, Activity] = {each.name: each for each in self._make_activities()}
        self._stack = [self.activities["explore" if library else "play"]]
        self._attending: Activity = self.current
        shell.viewer = self._current_viewer

    def _make_activities(self) -> list[Activity]:
        shell, viewer, library = self.shell, self._viewer, self.library
        activities: list[Activity] = [
            Play(shell, viewer, library),
            Explore(shell, viewer, library),
            Rulebook(shell),
        ]
        if library:
            activities += [Course(shell, library), Teach(shell, viewer, library), AtTheTable(shell, library)]
            if viewer.game.edition.titles():
                activities.append(MyBox(shell, viewer, library))
        return activities

    @property
    def current(self) -> Activity:
        return self._stack[-1]

    @property
    def base(self) -> Activity:
        return self._stack[0]

    def _current_viewer(self) -> Viewer:
        return self.current.stage.viewer if self.current.stage else self._viewer

    def keep_up(self) -> None:
        """Time stands still for every board but the one on show, and for that too while a dialog is open."""
        left, stage = self._attending.stage, self.current.stage
        if left and not (stage and stage.viewer is left.viewer):
            left.viewer.attend(Attention())
        self._attending = self.current
        if stage:
            stage.keep_up(self.watched and not self.shell.messages.dialog)
        self.current.keep_up()

    def status(self) -> dict[str, object]:
        """For `browser/frame.js`."""
        shell, activity = self.shell, self.current
        return {
            "activity": activity.name,
            "reading": activity.stage is None,
            "side": activity.side_open,
            "language": shell.language,
            "working": shell.viewer().thinking or bool(shell.jobs.running),
        }

    def close(self) -> None:
        self.shell.jobs.stop()
        self._pop_to(1)
        self._viewer.attend(Attention())

    # The stack

    def _push(self, activity: Activity) -> None:
        if activity in self._stack:
            self._pop_to(self._stack.index(activity) + 1)
        else:
            del self._stack[1 : max(len(self._stack) - DEEPEST, 1)]
            self._stack.append(activity)
        self._arrive()

    def _pop_to(self, depth: int) -> None:
        while len(self._stack) > depth:
            self._stack.pop().leave()

    def _start_at(self, activity: Activity) -> None:
        self._pop_to(1)
        if self.base is not activity:
            self.base.leave()
        self._stack = [activity]
        self._arrive()

    def _arrive(self) -> None:
        self.shell.messages.open_dialog("")
        self.shell.messages.open_rule("")
        self.shell.messages.expire()

    @property
    def way_back(self) -> str:
        return self._stack[-2].title if self._stack[1:] else ""

    def back(self) -> None:
        if self._stack[1:]:
            self._pop_to(len(self._stack) - 1)
            self._arrive()
            self.current.come_back()

    # Addresses

    def follow(self, address: str) -> None:
        """The browser's own address has changed, perhaps by its Back button."""
        if self.library and _parts(address)[0] == "open":
            open_link(self.shell, self.library, address)
        elif there := [each for each in self._stack if each.address == address]:
            if there[-1] is not self.current:
                self._push(there[-1])
                self.current.come_back()
        else:
            self.turn_to(address)

    def turn_to(self, address: str) -> None:
        name, detail = _parts(address)
        if name == "example":
            self._start_at(self.activities["rules"])
            self._show_example(detail)
        elif self.library and name in WITHIN_LEARN and (detail or name == "lesson"):
            place = self._within_learn(self.library, name, detail)
            again = isinstance(place, LessonPlace) and isinstance(place.attempt.lesson, SecondTry)
            self.turn_to("explore=review" if again else "learn")
            if place:
                self._push(place)
            if isinstance(place, Quiz):
                place.signed_by(address)
        else:
            activity = self._named(name)
            self._start_at(activity)
            activity.enter("game" if name == "game" else detail)

    def visit(self, address: str) -> None:
        name, detail = _parts(address)
        if name == "example":
            self._show_example(detail)
        elif self.library and name == "quiz":
            self._replace_lesson(self._quiz(self.library, self.library.progress.sitting(detail)))
        else:
            self._push(activity := self._named(name))
            activity.enter(detail)

    def _quiz(self, library: Library, sitting: QuizAttempt) -> Activity:
        return Quiz(self.shell, library, sitting)

    def _named(self, name: str) -> Activity:
        if activity := self.activities.get("play" if name == "game" else name):
            return activity
        raise unknown("address", "part of the page", name, (*self.activities, "lesson", "quiz", "open"))

    def _within_learn(self, library: Library, name: str, detail: str) -> Activity | None:
        game, progress = self._viewer.game.id, library.progress
        if name == "quiz":
            return self._quiz(library, read_quiz_attempt(game, detail))
        budget().check()
        if name == "learn":
            lesson = progress.lesson(one_of(detail, shipped(game), "lesson"))
        else:
            lesson = progress.lesson(detail or next(iter(progress.shared()), LATEST))
        return self._place_of(progress.resume(lesson)) if lesson else None

    def _show_example(self, rule: str) -> None:
        game = self._viewer.game
        rule = one_of(
            rule, [each for each in game.rules if has_example(game.id, each)], "rule with an example"
        )
        found = example(game.id, rule)
        study = Study(found.state())
        study.title = game.rules[rule].title
        self.try_out(study, f"example={rule}")
        state, stage = study.state, self.current.stage
        assert stage
        if state.why_not(found.move):
            text, label = _("This rule refuses a move here."), _("See why")
        else:
            text = _("The next move shows this rule.")
            label = _("Try it: {0}").format(state.game.describe(state, state.read(found.move)))
        offer = label, partial(stage.play, found.move)
        self.shell.messages.say(Notice(text, rule, True, study.title + ".", offer if found.move else None))

    # Studies and lessons

    def open(self, study: Study, address: str = "explore") -> None:
        assert self.library
        self.library.check(study)
        if warning := self.warning():
            raise Unconfirmed(
                Notice(warning, good=True, offer=(_("Leave it"), partial(self._open, study, address)))
            )
        self._open(study, address)

    def _open(self, study: Study, address: str) -> None:
        assert self.library
        self.shell.jobs.stop()
        self._pop_to(1)
        self.library.open(study)
        self.turn_to(address)

    def try_out(self, study: Study, address: str = "") -> None:
        assert self.library
        self.shell.jobs.stop()
        if self._viewer.has_guests:  # Their game goes on meanwhile, so this needs a match of its own.
            self._push(Explore(self.shell, self._viewer.apart(study), None))
        else:
            self._push(Aside(self.shell, self._viewer, self.library, study, address))

    def learn(self, attempt: Attempt) -> None:
        self._replace_lesson(self._place_of(attempt))

    def _place_of(self, attempt: Attempt) -> Activity:
        assert self.library
        return (Tour if attempt.lesson.tour else LessonPlace)(self.shell, self.library, self._viewer, attempt)

    def _replace_lesson(self, place: Activity) -> None:
        if isinstance(self.current, LessonPlace | Tour):
            self._pop_to(len(self._stack) - 1)
        self._push(place)
