"""An owner's corrections, laid over a game or a study."""

from typing import Any

import engines
from engines import BadInput
from engines.core.editions import Corrections
from engines.core.game import Game
from engines.core.language import _
from explorer.study.files import pinned, study_data, study_from
from explorer.study.tree import Study


def with_box(game: Game[Any], edition: dict[str, Any]) -> Game[Any]:
    """The game with other components, and the same rulings and house rules."""
    return engines.load(game.id, edition, game.rulings, game.chosen_house_rules)


def corrected(game: Game[Any], changes: Corrections) -> Game[Any]:
    """The game with further values. They may not make its box impossible in any new way."""
    data = game.edition.data() | {"values": game.my_box.corrections()}
    for table, rows in changes.items():
        for row, fields in rows.items():
            data["values"].setdefault(table, {}).setdefault(row, {}).update(fields)
    changed = with_box(game, data)
    known = game.my_box.problems()
    if fresh := [problem for problem in changed.my_box.problems() if problem not in known]:
        raise BadInput(" ".join(fresh[:3]))
    return with_box(game, data | {"values": changed.my_box.corrections()})


def reverted(game: Game[Any], changes: Corrections, earlier: Game[Any]) -> Game[Any]:
    """The game with these values as they were in the earlier one."""
    values, before = game.my_box.corrections(), earlier.my_box.corrections()
    for table, rows in changes.items():
        for row, fields in rows.items():
            old, now = before.get(table, {}).get(row), values.setdefault(table, {}).pop(row, {})
            now = {name: value for name, value in now.items() if name not in fields}
            now |= {name: value for name, value in (old or {}).items() if name in fields}
            if now or old is not None:
                values[table][row] = now
    values = {table: rows for table, rows in values.items() if rows}
    return with_box(game, game.edition.data() | {"values": values})


def replayed(study: Study, game: Game[Any]) -> Study:
    """The same study with other components. Raises BadInput if a move that replays now would no longer."""
    data = study_data(study) | pinned(game)
    data.pop("review", None)
    if data["start"]:
        data["start"] = game.my_box.carried_over(study.state_at(study.root))
    edited = (node for node in study.nodes.values() if node.edit is not None and not node.error)
    edits = {repr(dict(node.edit or {})): game.my_box.carried_over(study.state_at(node)) for node in edited}
    for line in (data, *data["variations"]):
        for step in line["moves"]:
            if isinstance(step, dict) and "edit" in step:
                step["edit"] = edits.get(repr(step["edit"]), step["edit"])
    other = study_from(data)
    other.seats = study.seats
    for before, after in zip(study.root.walk(), other.root.walk(), strict=True):
        if after.error and not before.error:
            raise BadInput(
                _("“{0}” would no longer replay.").format(study.game.my_box.with_names(after.text))
            )
    return other
