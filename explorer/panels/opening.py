"""Bringing files, links and addresses into a session. Nothing changes unless they are sound."""

from typing import Annotated, Any, Literal
from urllib.parse import unquote

from msgspec import Meta, Struct, field

import engines
from engines.core.errors import unknown
from engines.core.game import Game
from engines.core.input.forms import conform, inside, one_of
from engines.core.language import _
from explorer.analysis import BOTS
from explorer.lessons import Attempt, lessons
from explorer.lessons.examples import example
from explorer.lessons.lesson import Lesson, lesson_from
from explorer.panels.session import Notice, Seated, Session
from explorer.study import Study, from_link
from explorer.study.files import kind_of, pinned, study_data, study_from
from explorer.study.links import PREFIX, unpack


class _Seats(Struct):
    bots: dict[int, str] = {}
    view: Annotated[int, Meta(ge=0)] | Literal["all", "mover"] = "all"


class _Shelved(Struct):
    link: str
    seats: _Seats = field(default_factory=_Seats)


class _Place(Struct):
    title: str = ""
    step: Annotated[int, Meta(ge=0)] = 0
    link: str = ""


def open_data(session: Session, data: Any) -> None:
    """A study, position, lesson or edition."""
    session.budget.check()
    kind = kind_of(data)
    if kind == "lesson":
        session.learn(Attempt(lesson_from(data)))
    elif kind == "edition":
        change_box(session, engines.load(session.game.id, data, session.explored.game.rulings))
    else:
        session.open(study_from(data))
        _warn_of_breaks(session)


def open_link(session: Session, link: str) -> None:
    data = unpack(link)
    with inside("link"):
        open_data(session, data)


def open_shelved(session: Session, entry: object) -> None:
    """An autosave, with the bots in their seats and the view that hid their cards."""
    shelved = conform(entry, _Shelved)
    open_link(session, shelved.link)
    session.bots = {seat: one_of(bot, BOTS, "bot") for seat, bot in shelved.seats.bots.items()}
    session.view = shelved.seats.view


def change_box(session: Session, game: Game[Any]) -> None:
    """The same study with the owner's values. The browser keeps them for new games."""
    session.open(study_from(study_data(session.explored) | pinned(game)), session.bots, session.view)
    box = session.stored["box"] = game.edition.data() if game.edition.corrections else None
    session.tell({"kind": "box", "box": box})
    session.notice = Notice(_("The study now uses your values."), good=True)
    _warn_of_breaks(session)


def _warn_of_breaks(session: Session) -> None:
    if broken := next((node for node in session.explored.nodes.values() if node.error), None):
        text = _("Everything is kept, but “{0}” no longer replays: {1}")
        session.notice = Notice(text.format(broken.text, broken.error))


def open_example(session: Session, rule: str) -> None:
    found = example(session.game.id, rule)
    study = Study(found.state())
    study.title = session.game.rules[rule].title
    left = session.left or Seated(session.explored, session.bots, session.view)
    session.open(study)
    session.tab, session.rule, session.left = "moves", rule, left
    session.notice = Notice(_("The rule is about to bite."), rule, good=True, move=found.move)
    session.tell({"kind": "address", "fragment": ""})


def _resumed(lesson: Lesson, stored: object) -> Attempt:
    """At the step where this browser left it, and a guided game at its last move."""
    place = conform(stored or {}, _Place)
    if place.title != lesson.title or place.step >= len(lesson.steps):
        return Attempt(lesson)
    attempt = Attempt(lesson, place.step)
    if attempt.step.bot and place.link:
        attempt.study = from_link(place.link)
    return attempt


def follow(session: Session, fragment: str) -> None:
    """`open=…`, `explore`, `learn`, `learn=LESSON`, `rules` or `rules=ID`."""
    place, _equals, name = unquote(fragment[:200]).partition("=")
    if PREFIX in fragment[: len(PREFIX) + 1]:
        open_link(session, fragment)
        if session.mode == "explore":  # From now on the autosave is newer than the link.
            session.tell({"kind": "address", "fragment": ""})
    elif place == "learn":
        course = lessons(session.game.id)
        session.mode, session.attempt = "learn", None
        if name:
            session.learn(_resumed(course[one_of(name, course, "lesson")], session.stored.get("place")))
    elif place == "rules":
        session.mode, session.rule = "rules", name and one_of(name, session.game.rules, "rule")
    elif place == "explore":
        session.mode = "explore"
    else:
        raise unknown("address", "part of the page", place, ("explore", "learn", "rules", "open"))
