"""The owner's box, which the browser keeps, and the open study's, which may be somebody else's."""

from typing import Any

import engines
from engines import BadInput
from engines.core.editions import Corrections
from engines.core.game import Game
from engines.core.language import _
from explorer.boards.board import Look
from explorer.boards.svg import scene_svg
from explorer.panels.screen import Notice, Screen
from explorer.study import Study
from explorer.study.files import pinned, study_data, study_from


def my_box(screen: Screen) -> Game[Any]:
    return engines.load(screen.game.id, screen.stored.get("box"))


def next_box(screen: Screen) -> Game[Any]:
    """For a new game: the owner's values, or else those of the open study, or else the newest edition."""
    game = screen.explored.game
    return game if game.edition.corrections and not screen.stored.get("box") else my_box(screen)


def keep_box(screen: Screen, game: Game[Any]) -> None:
    screen.keep("box", game.edition.data() if game.edition.corrections else None)


def corrected(game: Game[Any], changes: Corrections) -> Game[Any]:
    """The game with further values. They may not make its box impossible in any new way."""
    data = game.edition.data() | {"values": game.lasting_corrections()}
    for table, rows in changes.items():
        for row, fields in rows.items():
            data["values"].setdefault(table, {}).setdefault(row, {}).update(fields)
    changed = engines.load(game.id, data, game.rulings)
    known = game.box_problems()
    if fresh := [problem for problem in changed.box_problems() if problem not in known]:
        raise BadInput(" ".join(fresh[:3]))
    return engines.load(game.id, data | {"values": changed.lasting_corrections()}, game.rulings)


def replayed(study: Study, game: Game[Any]) -> Study:
    """The same study with other components. Raises BadInput if a move that replays now would no longer."""
    other = study_from(study_data(study) | pinned(game))
    other.seats = study.seats
    for before, after in zip(study.root.walk(), other.root.walk(), strict=True):
        if after.error and not before.error:
            raise BadInput(_("“{0}” would no longer replay.").format(after.text))
    return other


def change_study(screen: Screen, game: Game[Any]) -> None:
    """Give the open study these components, in its own place on the shelf. If they do not fit it, it is untouched."""
    old = screen.explored.study
    try:
        study = replayed(old, game)
    except BadInput as error:
        text = _("New games will use your box. This study keeps the values that it was played with: {0}")
        screen.notice = Notice(text.format(error.plain), good=True)
        return
    before, after = (scene_svg(screen.board.draw(Look(each.state))) for each in (old, study))
    screen.replaced = old
    screen.open(study)
    text = _("The study now uses your values.")
    if before == after:
        text = _("Saved in your box. Pieces that are already out keep their faces until a new game.")
    screen.notice = Notice(text, good=True)


def open_box(screen: Screen, data: Any) -> None:
    """An edition's file or link. It becomes the owner's box only if there is none yet."""
    game = engines.load(screen.game.id, data, screen.explored.game.rulings)
    try:
        study = replayed(screen.explored.study, game)
    except BadInput:
        study = Study(screen.board.opening(game))
    screen.open(study)
    text = _("The study now uses these values. Your own box is unchanged: see My box.")
    if not screen.stored.get("box"):
        keep_box(screen, game)
        text = _(
            "These values are now your box. Pieces that are already out keep their faces until a new game."
        )
    problems = game.box_problems()
    screen.notice = Notice(" ".join([text, *problems[:3]]), good=not problems)
