"""Bringing files, links and addresses into a screen. Nothing changes unless they are sound."""

import re
from typing import Any
from urllib.parse import unquote

from engines.core.errors import unknown
from engines.core.input.forms import inside, one_of
from engines.core.language import _
from explorer.lessons import Attempt, lessons
from explorer.lessons.courses import name_of
from explorer.lessons.lesson import lesson_from
from explorer.lessons.quizzes import read_sitting
from explorer.panels.keeping.backup import restore
from explorer.panels.keeping.boxes import open_box
from explorer.panels.screen import Notice, Screen
from explorer.panels.table.tools import tools_of
from explorer.play.jobs import budget
from explorer.storage.progress import LATEST
from explorer.storage.shelf import Entry
from explorer.study import from_link
from explorer.study.files import kind_of, study_from
from explorer.study.links import unpack


def open_data(screen: Screen, data: Any) -> None:
    """A study, position, lesson or edition."""
    budget().check()
    kind = kind_of(data)
    if kind == "lesson":
        screen.learn(Attempt(lesson := lesson_from(data)))
        screen.progress.add(lesson)
        screen.learn(screen.progress.resume_unfinished(lesson))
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


def open_shelved(screen: Screen, entry: Entry) -> None:
    study, left = screen.shelf.open(entry), from_link(entry.left) if entry.left else None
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
        name = screen.progress.name(screen.lesson.lesson)
        return f"learn={name}" if name_of(screen.lesson.lesson) else f"lesson={name}"
    if screen.sitting and screen.mode == "learn":
        return f"quiz={screen.sitting}"
    if screen.mode == "table":
        return f"table={screen.table_tool}"
    return "" if screen.mode == "explore" else screen.mode


def _take_up(screen: Screen, name: str) -> None:
    if screen.taught and screen.progress.name(screen.taught.attempt.lesson) == name:
        screen.turn_to("learn")
    else:
        lesson = screen.progress.lesson(name)
        screen.learn(screen.progress.resume(lesson) if lesson else None)


def follow(screen: Screen, fragment: str) -> None:
    """`open=…`, `explore`, `learn`, `learn=LESSON`, `lesson=NAME`, `quiz=…`, `table=TOOL`, `rules` or `rules=ID`."""
    place, _equals, name = re.split(r"[^\w=-]", unquote(fragment[:200]), maxsplit=1)[0].partition("=")
    if place.casefold() == "open":
        open_link(screen, fragment)
    elif place == "learn":
        _take_up(screen, name and one_of(name, lessons(screen.game.id), "lesson"))
    elif place == "lesson":
        budget().check()
        _take_up(screen, name or next(iter(screen.progress.shared()), LATEST))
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
