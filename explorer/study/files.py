"""Studies as JSON. Lines are flat lists, so a deep study is not a deep file."""

import json
import os
import tempfile
from collections import deque
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.json import encode
from msgspec.structs import replace

import engines
from engines import BadInput
from engines.core.game import Game, read_state
from engines.core.input.documents import (
    MAX_BYTES,
    check_limits,
    read_document,
    take,
    unwrap,
    version_of,
    whole_characters,
    wrap,
)
from engines.core.input.forms import conform, inside, tidy
from engines.core.upgrades import SETTING, as_played, stored_edition
from explorer.study.reviews import Annotation, StoredReview
from explorer.study.seats import Seats
from explorer.study.tree import MAX_EDITS, MAX_NODES, ArrowsField, Node, Study, Task, joined

SURELY_SMALL = 1_000_000
"""So many characters cannot hold more lists, texts or values than a file may."""


class Setting(Struct, kw_only=True):
    """What every stored file says about its game."""

    game: str
    edition: dict[str, Any] | None = None
    rulings: dict[str, Any] | None = None
    house_rules: dict[str, Any] | None = None

    def load(self) -> Game[Any]:
        return as_played(engines.load(self.game, self.edition, house_rules=self.house_rules), self.rulings)

    def complete(self, version: int, start: dict[str, Any] | None) -> None:
        """A file that names no edition has that of its first position, or else that of its version."""
        named = take(start or {}, *SETTING)[0]
        own = conform({"game": self.game, **named}, Setting)
        if self.edition is None and own.edition is not None:
            self.edition, version = own.edition, 2
        if self.rulings is None and own.edition in (None, self.edition):
            self.rulings = own.rulings
        if self.house_rules is None:
            self.house_rules = own.house_rules
        self.edition = stored_edition(self.edition, version)


def unnamed(position: dict[str, Any]) -> dict[str, Any]:
    """A position for a file that names the edition, the rulings and the house rules itself."""
    return take(position, *SETTING)[1]


def pinned(game: Game[Any]) -> dict[str, Any]:
    """A `Setting` that brings back this very game, whatever later releases take as their defaults."""
    setting = {"game": game.id, "edition": game.edition.data(), "rulings": dict(game.rulings)}
    return setting | _given(house_rules=game.chosen_house_rules)


class _Step(Struct):
    move: str = ""
    edit: dict[str, Any] | None = None
    comment: str = ""
    arrows: ArrowsField = ()
    task: Task | None = None
    annotation: Annotation | None = None


class _Variation(Struct):
    after: int
    """Steps are numbered in the order in which they are written; the start is 0."""
    moves: list[str | _Step]


class _File(Setting, kw_only=True):
    title: str = ""
    comment: str = ""
    arrows: ArrowsField = ()
    task: Task | None = None
    seats: Seats = Seats()
    options: dict[str, Any] = {}
    start: dict[str, Any] | None = None
    moves: list[str | _Step] = []
    variations: list[_Variation] = []
    current: int | None = None
    review: StoredReview | None = None


def study_data(study: Study) -> dict[str, Any]:
    numbers = {study.root: 0}
    lines: list[dict[str, Any]] = []
    heads = deque(study.root.children)
    while heads:
        node, moves = heads.popleft(), list[Any]()
        assert node.parent
        lines.append({"after": numbers[node.parent], "moves": moves})
        while True:
            numbers[node] = len(numbers)
            moves.append(_written(node))
            if not node.children:
                break
            heads += node.children[1:]
            node = node.children[0]
    fields = {
        **pinned(study.game),
        "title": study.title,
        "comment": study.root.comment,
        "options": to_builtins(conform(study.options, study.game.Options))
        if study.options is not None
        else {},
        "start": unnamed(study.state_at(study.root).position()) if study.options is None else None,
        "moves": lines[0]["moves"] if lines else [],
        "variations": lines[1:],
        "current": numbers[study.node],
    }
    seats = replace(
        study.seats, bots={seat: bot for seat, bot in study.seats.bots.items() if isinstance(bot, str)}
    )
    review = study.review
    last = study.nodes.get(review.last) if review else None
    notes = _given(
        arrows=study.root.arrows,
        task=study.root.task,
        seats=seats if seats != Seats() else None,
        review=replace(review, last=numbers[last]) if review and last else None,
    )
    return wrap("study", fields | notes)


def _written(node: Node) -> str | dict[str, Any]:
    if node.edit is None and not (node.comment or node.arrows or node.task or node.annotation):
        return node.text
    step: dict[str, Any] = {"move": node.text} if node.edit is None else {"edit": dict(node.edit)}
    return step | _given(comment=node.comment, arrows=node.arrows, task=node.task, annotation=node.annotation)


def _given(**fields: object) -> dict[str, Any]:
    """Those that are not empty, as JSON data."""
    return {name: json.loads(encode(value)) for name, value in fields.items() if value}


def kind_of(data: object) -> str:
    """What a file is: what it says, or else what its fields show."""
    head, _rest = take(data, "format", "moves", "start", "options", "steps", "values", "players")
    if "format" in head:
        return tidy(str(head["format"]))
    if "players" in head and head.keys() <= {"players", "options"}:
        return "position"
    return "lesson" if "steps" in head else "edition" if "values" in head else "study" if head else "position"


def study_from(data: object) -> Study:
    """A study from a study's data, or from a position's."""
    if kind_of(data) == "position":
        head, position = take(data, "game", *SETTING)
        setting = conform(head, Setting)
        game = setting.load()
        return Study(read_state(game, position) if setting.edition else game.position(position))
    fields = unwrap(data, "study")
    _check_size(fields)
    file = conform(fields, _File)
    lines = [_Variation(0, file.moves), *file.variations]
    if (
        sum(isinstance(step, _Step) and step.edit is not None for line in lines for step in line.moves)
        > MAX_EDITS
    ):
        raise BadInput(f"moves: more than the limit of {MAX_EDITS:,} edits.")
    file.complete(version_of(data), file.start)
    game = file.load()
    if file.start is None:
        conform(file.options, game.Options, "options")
        study = Study(game, **file.options)
    elif file.options:
        raise BadInput("options: a study has either options or a start position, not both.")
    else:
        with inside("start"):
            study = Study(read_state(game, file.start) if file.edition else game.position(file.start))
    if any(not isinstance(bot, str) for bot in file.seats.bots.values()):
        raise BadInput('seats.bots: each is a name, such as "search".')
    study.title, study.seats, study.root.comment, study.root.arrows = (
        file.title,
        file.seats,
        file.comment,
        file.arrows,
    )
    study.root.task = file.task
    steps = [study.root]
    for number, line in enumerate(lines):
        if line.after not in range(len(steps)):
            raise BadInput(f"variations[{number - 1}].after: no step {line.after} is written before it.")
        node = steps[line.after]
        for written in line.moves:
            step = _Step(written) if isinstance(written, str) else written
            if step.move and step.edit is not None:
                raise BadInput(f"step {len(steps)}: a step is either a move or an edit, not both.")
            node = study.restore(node, step.move, step.edit)
            if step.comment or step.arrows:
                node.comment, node.arrows = joined(node.comment, step.comment), node.arrows or step.arrows
            if step.task:
                node.task = step.task
            node.annotation = node.annotation or step.annotation
            steps.append(node)
    current = len(file.moves) if file.current is None else file.current
    if current not in range(len(steps)):
        raise BadInput(f"current: there is no step {current}.")
    study.node = steps[current]
    while study.node.error and study.node.parent:
        study.node = study.node.parent
    if file.review:
        with inside("review"):
            study.review = _review_from(file.review, study, steps)
    return study


def _review_from(review: StoredReview, study: Study, steps: list[Node]) -> StoredReview | None:
    """None if its line no longer replays."""
    if review.last not in range(len(steps)):
        raise BadInput(f"last: there is no step {review.last}.")
    if (last := steps[review.last]).error:
        return None
    end = study.state_at(last)
    if review.seat is not None:
        end.check_seat(review.seat)
    if any(len(points) != end.players for points in review.luck.values()):
        raise BadInput(f"luck: each draw needs a figure for each of the {end.players} seats.")
    return replace(review, last=last.id)


def _check_size(fields: dict[str, Any]) -> None:
    """Refuse an oversized study before any work is spent on it."""

    def length(items: object) -> int:
        return len(items) if isinstance(items, list) else 0

    head, _rest = take(fields, "moves", "variations")
    lines = head["variations"] if length(head.get("variations")) else []
    count = length(head.get("moves")) + sum(
        sum(map(length, line.values())) or 1 for line in lines[: MAX_NODES + 1] if isinstance(line, dict)
    )
    if max(count, len(lines)) > MAX_NODES:
        raise BadInput(f"moves: more than the limit of {MAX_NODES:,}.")


def dumps(data: object, indent: int | None = 1) -> str:
    """A file's text. What could not be opened again is refused now."""
    written = json.dumps(data, indent=indent, ensure_ascii=False, separators=None if indent else (",", ":"))
    text = whole_characters(written) + "\n"
    if len(text.encode()) > MAX_BYTES:
        if indent:
            return dumps(data, None)
        raise BadInput(
            f"This is larger than the limit of {MAX_BYTES // 1_000_000} MB. Delete some lines first."
        )
    if len(text) > SURELY_SMALL:
        with inside("This cannot be saved"):
            check_limits(text)
    return text


def write_atomically(path: str | Path, content: str | bytes) -> None:
    """Either the whole new content is at `path`, or what was there before."""
    target = Path(path).resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".saving-") as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}.") from None


def save_study(study: Study, path: str | Path) -> None:
    write_atomically(path, dumps(study_data(study)))


def open_study(path: str | Path) -> Study:
    """A study file, or a position file as a study that starts there."""
    data = read_document(Path(path))
    with inside(str(path)):
        return study_from(data)
