"""How two positions differ, and where one line parts from itself under other rules."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from engines import CHANCE
from engines.core.facts import Facts, changes, of
from engines.core.game import Game
from engines.core.input.forms import one_of
from engines.core.input.plain import plain_arguments
from engines.core.language import _
from engines.core.state import State, advance
from explorer.analysis.starts import Position, state_of
from explorer.study import Node, Study


@plain_arguments
def differences(first: Position, second: Position, seat: int | None = None) -> list[str]:
    """In words, as `seat` sees the two positions, or with nothing hidden."""
    first, second = state_of(first, "differences"), state_of(second, "differences")
    return list(changes(_facts(first, seat), _facts(second, seat)))


def _facts(state: State[Any], seat: int | None) -> Facts:
    game, facts = state.game, Facts()
    if seat is None:
        for each, score in enumerate(state.scores()):
            facts |= of(game.name("seat", each), {_("score"): score})
    else:
        state.view(seat)  # Refuses what is no seat.
    return facts | game.editor.facts(state, seat) | {_("Next"): state.prompt.text}


class Parting(NamedTuple):
    """Where a line went differently. `node` is None if it went the same way to its end."""

    node: Node | None
    reason: str
    original: State[Any]
    changed: State[Any]


def whole_line(study: Study) -> list[Node]:
    """The line through the current node, on along the main line to its end."""
    line, node = study.node.line(), study.node
    while node.children and not (node := node.children[0]).error:
        line.append(node)
    return line


def set_up(study: Study) -> Node:
    """Where a variant comes in: after the draws of a new game's set-up, which may deal optional rules too."""
    last = study.root
    for node in whole_line(study) if study.options is not None else ():
        if node.actor != CHANCE:
            break
        last = node
    return last


@plain_arguments
def replay_under(study: Study, rulings: Mapping[str, Any] | None = None, variant: str = "") -> Parting:
    """Replay the whole line under other rulings, or one of `game.guide.variants`, for as long as its moves are legal."""
    game = study.game
    other = game.with_edition(game.edition, {**game.rulings, **(rulings or {})})
    start = set_up(study) if variant else study.root
    original = study.state_at(start)
    changed, parting = _varied(other, original.position(), variant), None
    node = start
    for node in whole_line(study)[start.depth :]:
        before, original = original, study.state_at(node)
        if node.edit is not None:
            changed = _varied(other, node.edit, variant)
        elif refusal := changed.why_not(node.text):
            parting = parting or Parting(node, "", before, changed)
            ending = _("The replay stops at “{0}”, which is refused: {1}").format(node.text, refusal)
            break
        else:
            changed = changed.play(node.text)
            if not parting and (reason := _parted(original, changed)):
                parting = Parting(node, reason, original, changed)
    else:
        ending = _ending(original, changed)
        if not parting and original.scores() != changed.scores():
            parting = Parting(node, "", original, changed)
    parting = parting or Parting(None, _("The line goes the same way to its end."), original, changed)
    told = (*_rules_changed(game, other, variant), parting.reason, ending)
    return parting._replace(reason="\n".join(filter(None, told)))


def _rules_changed(game: Game[Any], other: Game[Any], variant: str) -> Iterator[str]:
    for rule in game.rules.values():
        if rule.switch and (setting := other.rulings[rule.switch]) != game.rulings[rule.switch]:
            yield f"{rule.title} [{rule.id}]: {_(rule.choices[setting]).removesuffix('.')}."
    if variant:
        yield f"{variant}."


def _scores(state: State[Any]) -> str:
    return ", ".join(f"{state.game.name('seat', seat)} {score}" for seat, score in enumerate(state.scores()))


def _ending(original: State[Any], changed: State[Any]) -> str:
    over = changed.actor is None
    told = [
        (_("Final score: {0}.") if over else _("The line ends before the game does, at {0}.")).format(
            _scores(changed)
        )
    ]
    if changed.scores() != original.scores():
        told.append(_("As played: {0}.").format(_scores(original)))
    return " ".join([*told, changed.prompt.text] if over else told)


def _varied(game: Game[Any], position: Mapping[str, Any], variant: str) -> State[Any]:
    state = game.position(position)
    if not variant:
        return state
    tables = game.guide.variants(state)
    return advance(game, tables[one_of(variant, tables, "variant")], state.pending, ())


def _parted(original: State[Any], changed: State[Any]) -> str:
    before, after = original.events, changed.events
    if new := [event for event in after if event not in before]:
        return _("Instead: {0}").format(" ".join(map(str, new)))
    if lost := [event for event in before if event not in after]:
        return _("This no longer happens: {0}").format(" ".join(map(str, lost)))
    if original.scores() != changed.scores():
        return _("The scores there are {0}.").format(_scores(changed))
    if original.prompt != changed.prompt:
        return _("Next comes: {0}").format(changed.prompt)
    odd = set(map(str, original.moves())) ^ set(map(str, changed.moves()))
    choices = [
        each.game.describe(each, move)
        for each in (changed, original)
        for move in each.moves()
        if str(move) in odd
    ]
    return _("The next choices differ in: {0}.").format("; ".join(choices[:6])) if choices else ""
