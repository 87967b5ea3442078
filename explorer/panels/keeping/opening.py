"""Bringing files, links and addresses into a screen. Nothing changes unless they are sound."""

import re
from typing import Annotated, Any, Literal
from urllib.parse import unquote

from msgspec import Meta, Struct

from engines.core.errors import unknown
from engines.core.input.forms import conform, inside, one_of
from engines.core.language import _
from explorer.lessons import Attempt, lessons
from explorer.lessons.courses import name_of
from explorer.lessons.lesson import lesson_from
from explorer.lessons.quizzes import read_sitting
from explorer.panels.keeping.backup import restore
from explorer.panels.keeping.boxes import open_box
from explorer.panels.keeping.place import resumed, shared_lesson
from explorer.panels.screen import Notice, Screen
from explorer.panels.table.tools import tools_of
from explorer.play.jobs import budget
from explorer.study import from_link
from explorer.study.files import kind_of, study_from
from explorer.study.links import unpack
from explorer.study.seats import Seats


class _Seats(Struct):
    bots: dict[int, str] = {}
    view: Annotated[int, Meta(ge=0)] | Literal["all", "mover"] = "all"


class _Shelved(Struct):
    link: str
    seats: _Seats | None = None
    left: str | None = None
    """The link of the study to go back to from a rule's example."""


def open_data(screen: Screen, data: Any) -> None:
    """A study, position, lesson or edition."""
    budget().check()
    kind = kind_of(data)
    if kind == "lesson":
        screen.learn(Attempt(lesson_from(data)))
    elif kind == "backup":
        restore(screen, data)
    elif kind == "edition":
        open_box(screen, data)
    else:
        screen.open(study_from(data))
        _warn_of_breaks(screen)


def open_link(screen: Screen, link: str) -> None:
    data = unpack(link)
    with inside("link"):
        open_data(screen, data)


def open_shelved(screen: Screen, entry: object) -> None:
    """An autosave, with the bots in their seats and the view that hid their cards."""
    shelved = conform(entry, _Shelved)
    study, left = from_link(shelved.link), from_link(shelved.left) if shelved.left else None
    if seats := shelved.seats:  # Older entries have these beside the link.
        study.seats = Seats(seats.bots, None if seats.view == "all" else seats.view)
    screen.open(study)
    screen.left = left
    _warn_of_breaks(screen)


def _warn_of_breaks(screen: Screen) -> None:
    if broken := next((node for node in screen.explored.study.nodes.values() if node.error), None):
        text = _("Everything is kept, but “{0}” no longer replays: {1}")
        screen.notice = Notice(text.format(broken.text, broken.error))


def fragment_of(screen: Screen) -> str:
    """The part of the address that leads back to what is shown. An opened link is older than the autosave."""
    if screen.lesson:
        return f"learn={name}" if (name := name_of(screen.lesson.lesson)) else "lesson"
    if screen.sitting and screen.mode == "learn":
        return f"quiz={screen.sitting}"
    if screen.mode == "table":
        return f"table={screen.table_tool}"
    return "" if screen.mode == "explore" else screen.mode


def follow(screen: Screen, fragment: str) -> None:
    """`open=…`, `explore`, `learn`, `learn=LESSON`, `lesson`, `quiz=…`, `table=TOOL`, `rules` or `rules=ID`."""
    place, _equals, name = re.split(r"[^\w=-]", unquote(fragment[:200]), maxsplit=1)[0].partition("=")
    if place.casefold() == "open":
        open_link(screen, fragment)
    elif place == "learn":
        course = lessons(screen.game.id)
        lesson = course[one_of(name, course, "lesson")] if name else None
        if lesson and screen.taught and screen.taught.attempt.lesson is lesson:
            screen.turn_to("learn")
        else:
            screen.learn(resumed(lesson, screen.stored.get("place")) if lesson else None)
    elif place == "lesson":
        if screen.taught and not name_of(screen.taught.attempt.lesson):
            screen.turn_to("learn")
        else:
            budget().check()
            screen.learn(shared_lesson(screen.stored.get("place")))
    elif place == "quiz":
        screen.sit(read_sitting(screen.game.id, name))
    elif place == "rules":
        rule = name and one_of(name, screen.game.rules, "rule")
        screen.turn_to("rules")
        screen.open_rule(rule)
    elif place == "table":
        screen.table_tool = one_of(name or screen.table_tool, tools_of(screen), "tool")
        screen.turn_to("table")
    elif place == "explore":
        screen.turn_to("explore")
    else:
        raise unknown(
            "address",
            "part of the page",
            place,
            ("explore", "learn", "lesson", "quiz", "rules", "table", "open"),
        )
