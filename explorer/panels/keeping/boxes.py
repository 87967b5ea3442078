"""The owner's box, which the browser keeps, and the open study's, which may be somebody else's."""

from typing import Any

import engines
from engines import BadInput
from engines.core.editions import Corrections
from engines.core.game import Game
from engines.core.language import _
from engines.core.upgrades import as_stored, up_to_date
from explorer.panels.screen import Notice, Screen
from explorer.study import Study
from explorer.study.files import pinned, study_data, study_from


def my_box(screen: Screen) -> Game[Any]:
    return engines.load(screen.game.id, screen.records.get("box"))


def next_box(screen: Screen) -> Game[Any]:
    """For a new game: the owner's values, or else those of the open study, or else the newest edition."""
    game = screen.explored.game
    return up_to_date(game) if game.edition.corrections and not screen.records.get("box") else my_box(screen)


def keep_box(screen: Screen, game: Game[Any]) -> None:
    screen.records.set("box", game.edition.data() if game.edition.corrections else None)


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


def reverted(game: Game[Any], changes: Corrections, earlier: Game[Any]) -> Game[Any]:
    """The game with these values as they were in the earlier one."""
    values, before = game.lasting_corrections(), earlier.lasting_corrections()
    for table, rows in changes.items():
        for row, fields in rows.items():
            old, now = before.get(table, {}).get(row), values.setdefault(table, {}).pop(row, {})
            now = {name: value for name, value in now.items() if name not in fields}
            now |= {name: value for name, value in (old or {}).items() if name in fields}
            if now or old is not None:
                values[table][row] = now
    values = {table: rows for table, rows in values.items() if rows}
    return engines.load(game.id, game.edition.data() | {"values": values}, game.rulings)


def replayed(study: Study, game: Game[Any]) -> Study:
    """The same study with other components. Raises BadInput if a move that replays now would no longer."""
    data = study_data(study) | pinned(game)
    data.pop("review", None)
    if data["start"]:
        data["start"] = game.carried_over(study.state_at(study.root))
    edited = (node for node in study.nodes.values() if node.edit is not None and not node.error)
    edits = {repr(dict(node.edit or {})): game.carried_over(study.state_at(node)) for node in edited}
    for line in (data, *data["variations"]):
        for step in line["moves"]:
            if isinstance(step, dict) and "edit" in step:
                step["edit"] = edits.get(repr(step["edit"]), step["edit"])
    other = study_from(data)
    other.seats = study.seats
    for before, after in zip(study.root.walk(), other.root.walk(), strict=True):
        if after.error and not before.error:
            raise BadInput(_("“{0}” would no longer replay.").format(study.game.renamed(after.text)))
    return other


def put_in_place(screen: Screen, study: Study) -> None:
    """It takes the open study's place on the shelf, and is looked at in the same way."""
    picks, correcting = screen.kept_picks, screen.correcting
    screen.shelf.pass_on(screen.explored.study, study)
    screen.open(study)
    screen.picked, screen.correcting = picks, correcting


def change_study(screen: Screen, game: Game[Any]) -> None:
    """Give the open study these components. If they do not fit it, it is untouched."""
    put_in_place(screen, replayed(screen.explored.study, game))


def open_box(screen: Screen, data: Any) -> None:
    """An edition's file or link. It becomes the owner's box only if there is none yet."""
    game = engines.load(screen.game.id, as_stored(data), screen.explored.game.rulings)
    try:
        study = replayed(screen.explored.study, game)
    except BadInput:
        study = Study(screen.board.opening(up_to_date(game)))
    screen.open(study)
    problems, first = game.box_problems(), not screen.records.get("box")
    if first:
        keep_box(screen, game)
        text = _("These values are now your box.")
    else:
        text = _("The study now uses these values. Your own box is unchanged: see My box.")
    screen.say_once_stored(Notice(" ".join([text, *problems[:3]]), good=not problems))
