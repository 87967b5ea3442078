"""How two positions differ, and where one line parts from itself under other rules."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import engines
from engines import CHANCE, IllegalMove
from engines.core.game import Game
from engines.core.input.forms import one_of
from engines.core.state import State, settle
from explorer.analysis.starts import Position, state_of
from explorer.study import Node, Study


def differences(first: Position, second: Position, seat: int | None = None) -> list[str]:
    """In words, as `seat` sees the two positions, or with nothing hidden."""
    first, second = state_of(first, "differences"), state_of(second, "differences")
    game = first.game
    a, b = (state.position() if seat is None else state.view(seat) for state in (first, second))
    for data, state in ((a, first), (b, second)):
        data.pop("pending", None)
        data["to decide"] = state.prompt.text
        if isinstance(players := data.get("players"), list):
            del data["players"]
            for number, player in enumerate(players):
                score = {"score": state.scores()[number]} if seat is None else {}
                data[game.name("seat", number)] = score | player
    return list(_differences(a, b, ()))


def _words(value: object) -> str:
    if value is None or value in ([], {}, ""):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).replace('"', "")


def _differences(a: Any, b: Any, path: tuple[str, ...]) -> Iterator[str]:
    if a == b or not (a or b):
        return
    place = ", ".join(path).replace("_", " ")
    if (
        isinstance(a or {}, dict)
        and isinstance(b or {}, dict)
        and (isinstance(a, dict) or isinstance(b, dict))
    ):
        for key in {**(a or {}), **(b or {})}:
            yield from _differences((a or {}).get(key), (b or {}).get(key), (*path, key))
    elif all(isinstance(side or [], list) and all(isinstance(x, str) for x in side or []) for side in (a, b)):
        gone, new = Counter(a or []) - Counter(b or []), Counter(b or []) - Counter(a or [])
        changes = [f"{word} {_several(items)}" for word, items in (("loses", gone), ("gains", new)) if items]
        yield f"{place}: {'; '.join(changes) or 'in another order'}"
    elif isinstance(a, list) and isinstance(b, list) and len(a) == len(b) and isinstance(a[0], dict | list):
        for number, (x, y) in enumerate(zip(a, b, strict=True), 1):
            yield from _differences(x, y, (*path, str(number)))
    else:
        yield f"{place}: {_words(a)} → {_words(b)}"


def _several(items: Counter[str]) -> str:
    names = [_words(item) for item in items.elements() if item != "?"]
    names += [f"{items['?']} unseen"] * ("?" in items)
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")


class Parting(NamedTuple):
    """Where a line went differently. `node` is None if it went the same way to its end."""

    node: Node | None
    reason: str
    original: State[Any]
    changed: State[Any]


def set_up(study: Study) -> Node:
    """Where a variant comes in: after the draws of a new game's set-up, which may deal optional rules too."""
    last = study.root
    for node in study.node.line() if study.options is not None else ():
        if node.actor != CHANCE:
            break
        last = node
    return last


def replay_under(study: Study, rulings: Mapping[str, Any] | None = None, variant: str = "") -> Parting:
    """Replay the line to the current node under other rulings, or under one of `game.variants`."""
    game = study.game
    other = engines.load(game.id, game.edition.data(), {**game.rulings, **(rulings or {})})
    start = set_up(study) if variant else study.root
    original = study.state_at(start)
    changed = _varied(other, original.position(), variant)
    for node in study.node.line()[start.depth :]:
        before, original = original, study.state_at(node)
        if node.edit is not None:
            changed = _varied(other, node.edit, variant)
            continue
        try:
            changed = changed.play(node.text)
        except IllegalMove as refusal:
            return Parting(node, f"It is refused: {refusal}", before, changed)
        if reason := _parted(original, changed):
            return Parting(node, reason, original, changed)
    return Parting(None, "The line goes the same way.", original, changed)


def _varied(game: Game[Any], position: Mapping[str, Any], variant: str) -> State[Any]:
    state = game.position(position)
    if not variant:
        return state
    tables = game.variants(state.table)
    return settle(game, tables[one_of(variant, tables, "variant")], state.pending, ())


def _parted(original: State[Any], changed: State[Any]) -> str:
    if new := [event for event in changed.events if event not in original.events]:
        return "Instead: " + " ".join(map(str, new))
    if lost := [event for event in original.events if event not in changed.events]:
        return "This no longer happens: " + " ".join(map(str, lost))
    if (original.scores(), original.winners()) != (changed.scores(), changed.winners()):
        return (
            f"The scores are {changed.scores()}, led by {changed.game.say('{0:seat+}', changed.winners())}."
        )
    if original.prompt != changed.prompt:
        return f"Next comes: {changed.prompt}"
    choices = set(map(str, original.moves())) ^ set(map(str, changed.moves()))
    return f"The next choices differ in: {'; '.join(sorted(choices)[:6])}." if choices else ""
