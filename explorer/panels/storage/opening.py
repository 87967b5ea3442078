"""Bringing files and links into a page. Nothing changes unless they are sound."""

from typing import Any

from engines import BadInput
from engines.core.input.forms import inside
from engines.core.language import _
from engines.core.upgrades import as_stored, up_to_date
from explorer.boards.board import board_for
from explorer.lessons import Attempt
from explorer.lessons.lesson import lesson_from
from explorer.panels.shared.shell import Notice, Shell
from explorer.panels.storage.library import Library
from explorer.play.jobs import budget
from explorer.storage.backups import records_in
from explorer.study import Study
from explorer.study.boxes import replayed, with_box
from explorer.study.files import kind_of, study_from
from explorer.study.links import unpack


def open_data(shell: Shell, library: Library, data: Any) -> None:
    budget().check()
    opener = {"lesson": _open_lesson, "backup": _restore, "edition": _open_box}.get(kind_of(data))
    if opener:
        opener(shell, library, data)
    else:
        open_study(shell, study_from(data))


def open_link(shell: Shell, library: Library, link: str) -> None:
    data = unpack(link)
    with inside("link"):
        open_data(shell, library, data)


def open_study(shell: Shell, study: Study, address: str = "explore") -> None:
    shell.go.open(study, address)
    warn_of_breaks(shell, study)


def warn_of_breaks(shell: Shell, study: Study) -> None:
    if broken := next((node for node in study.nodes.values() if node.error), None):
        text = _("Everything is kept, but “{0}” no longer replays: {1}")
        shell.messages.say(Notice(text.format(broken.text, broken.error)))


def _open_lesson(shell: Shell, library: Library, data: Any) -> None:
    lesson = lesson_from(data)
    if lesson.loaded.id != library.study.game.id:
        raise BadInput(_("This is a lesson in {0}. Open it on that game's page.").format(lesson.loaded.title))
    Attempt(lesson)  # One that cannot begin is not listed.
    library.progress.add(lesson)
    shell.go.turn_to("learn")
    shell.go.learn(library.progress.resume_unfinished(lesson))


def _restore(shell: Shell, library: Library, data: Any) -> None:
    """The browser joins it with what it has."""
    library.records.send({"add": records_in(data)})
    text = _(
        "The backup's studies and lessons are restored. A box or a setting that this browser already had stays as it is."
    )
    shell.say_once_stored(Notice(text, good=True))


def _open_box(shell: Shell, library: Library, data: Any) -> None:
    """It becomes the owner's box only if there is none yet."""
    old = library.study.game
    game = with_box(old, as_stored(data))
    try:
        study = replayed(library.study, game)
    except BadInput:
        study = Study(board_for(game.id).opening(up_to_date(game)))
    shell.go.open(study)
    if library.records.get("box"):
        text = _("The study now uses these values. Your own box is unchanged: see My box.")
    else:
        library.keep_box(game)
        text = _("These values are now your box.")
    problems = game.my_box.problems()
    shell.say_once_stored(Notice(" ".join([text, *problems[:3]]), good=not problems))
