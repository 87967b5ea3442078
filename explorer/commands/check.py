"""`rules-explorer check`"""

from argparse import Namespace
from typing import Any

import engines
from engines import BadInput
from engines.core.input.documents import take
from engines.core.input.forms import inside
from engines.core.language import counted
from engines.core.upgrades import as_stored, differences
from explorer.commands.output import show, show_json
from explorer.lessons.attempt import prove, start_of
from explorer.lessons.lesson import lesson_from
from explorer.storage.backups import faults_in, records_in
from explorer.study.corrections import correction_notes
from explorer.study.files import kind_of, study_from
from explorer.study.links import read_file_or_link


def _lesson(data: Any) -> tuple[str, str, list[str]]:
    lesson = lesson_from(data)
    prove(lesson)
    starts = (start_of(lesson, number) for number in range(len(lesson.steps)))
    return (
        lesson.loaded.id,
        "every step can be solved",
        differences(lesson.loaded) + correction_notes(*starts),
    )


def _edition(data: Any) -> tuple[str, str, list[str]]:
    head = take(data, "game")[0]
    if "game" not in head:
        raise BadInput("game: this field is missing.")
    game = engines.load(head["game"], as_stored(data))
    own = sum(value.label == "owner" for value in game.edition.values())
    return game.id, f"{counted(own, 'value')} from the owner", game.my_box.problems()


def _study(data: Any) -> tuple[str, str, list[str]]:
    study = study_from(data)
    for node in study.nodes.values():
        if node.error:
            raise BadInput(f"step {node.id}: {node.text!r} does not replay: {node.error}")
    game, state = study.game, study.state
    problems = [
        f"{game.say(problem.says, *problem.args)} [{problem.rule}]"
        for problem in game.editor.problems(state.table)
    ]
    moves = counted(len(study.nodes) - 1, "move") + ". " if study.root.children else ""
    notes = [*differences(game), *correction_notes(state), *problems]
    return game.id, moves + state.prompt.text.rstrip("."), notes


def _backup(data: Any) -> tuple[str, str, list[str]]:
    records = records_in(data)
    if faults := list(faults_in(records)):
        raise BadInput(
            " ".join(faults[:5]) + f" Of {counted(len(records), 'record')}, {len(faults)} would not open."
        )
    return "browser", counted(len(records), "record"), []


def run(args: Namespace) -> None:
    name, data = read_file_or_link(args.file)
    with inside(name):
        kind = kind_of(data)
        game, summary, notes = {"lesson": _lesson, "edition": _edition, "backup": _backup}.get(kind, _study)(
            data
        )
    if args.json:
        show_json({"ok": True, "format": kind, "game": game, "summary": summary, "notes": notes})
        return
    show(f"{name}: a sound {game} {kind}: {summary}.")
    for note in notes:
        show(f"  Note: {note}")
