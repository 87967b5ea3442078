"""The expert's advice, with its reason."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engines import CHANCE, BadInput
from engines.core.display import html
from engines.core.language import _
from engines.core.phrases import Report, listed
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.coach.expert import first_look, imagined, second_look
from explorer.analysis.coach.reasons import reason_for, surely_by
from explorer.analysis.coach.thinking import Line, Thinker
from explorer.analysis.starts import Position, state_of

LOOKED_AT, LISTED, WORLDS = 24, 9, 6
NAMED = 3


class Advice(NamedTuple):
    move: Move
    value: float
    """The expected final lead in points, with a few more for a likely win, averaged over the imagined worlds."""
    events: tuple[Report, ...]
    """What it and its best follow-up cause, up to the first draw, rival's move or rival's secret."""


class Hints(list[Advice]):
    """Moves, best first."""

    close: tuple[Move, ...] = ()
    """The other moves that are too close to the best to call."""
    reason: Report | None = None
    """Why the best beats the next move that is clearly worse, or else the last. None if it is the only one."""
    verdict: str = ""
    """In words, which moves are too close to call."""

    def _repr_html_(self) -> str | None:
        return html(self)

    def records(self) -> list[dict[str, Any]]:
        return [
            {"move": str(move), "value": value, "events": " ".join(event.text for event in events)}
            for move, value, events in self
        ]


def own_part(world: State[Any], line: Line) -> tuple[Line, tuple[Report, ...]]:
    """A line up to its first draw or rival's move, and what that much causes."""
    seat, moves, events = world.actor, list[Move](), list[Report]()
    for move in line:
        if world.actor != seat or move not in world.options:
            break
        world = world.play(move)
        moves.append(move)
        events += world.events_for(seat)
    return tuple(moves), tuple(events)


def _foreseen(worlds: Sequence[State[Any]], line: Line) -> tuple[Report, ...]:
    """What a line causes for as long as all worlds agree: a rival's imagined secrets must not be told as facts."""
    told = zip(*(own_part(world, line)[1] for world in worlds), strict=False)
    return tuple(alike[0] for alike in takewhile(lambda each: len({event.text for event in each}) == 1, told))


def _too_close(state: State[Any], moves: Sequence[Move]) -> str:
    named = [f"“{state.game.describe(state, move)}”" for move in moves[:NAMED]]
    more = [_("{0} more").format(len(moves) - NAMED)] * (len(moves) > NAMED)
    return _("Too close to call: {0} may be as good.").format(listed(named + more)) if moves else ""


def hint(state: Position, seed: int = 0, progress: Progress = unwatched) -> Hints:
    """The moves worth a thought, best first."""
    state = state_of(state, "hint")
    if state.actor == CHANCE:
        raise BadInput("No player is to move: a draw comes first. Make it with state.play(choose(state)).")
    if (seat := state.actor) is None:
        raise BadInput("No player is to move, so there is nothing to advise.")
    rng, thinker = Random(seed), Thinker(state.game, wide=True)
    world, effort = imagined(state, rng), thinker.judge.effort
    moves = thinker.ranked(world, thinker.judge.candidates(world, wide=True))[:LOOKED_AT]
    first = first_look(thinker, world, moves, rng, progress)[:LISTED]
    second = second_look(
        thinker,
        world,
        [each.line[0] for each in first],
        WORLDS,
        effort.turns,
        rng,
        progress,
        bool(first[0].later),
    )
    looks = [[one, *more] for one, more in zip(first, second, strict=True)]
    looks.sort(key=lambda endings: -fmean(each.worth for each in endings))
    worlds = [world, *(imagined(state, rng) for _world in range(WORLDS))]
    hints = Hints(
        Advice(each[0].line[0], fmean(one.worth for one in each), _foreseen(worlds, each[0].line))
        for each in looks
    )
    best, others = looks[0], looks[1:]
    clear = [
        surely_by([good.worth - bad.worth for good, bad in zip(best, each, strict=True)]) > effort.noise / 4
        for each in others
    ]
    close = others[: clear.index(True)] if any(clear) else others
    hints.close = tuple(each[0].line[0] for each in close)
    hints.verdict = _too_close(world, hints.close)
    if others:
        other = others[len(close) if any(clear) else -1]
        why = reason_for(thinker, best, other, seat)
        against = _("Against “{0}”:").format(state.game.describe(world, other[0].line[0]))
        hints.reason = Report(why.rule, f"{against} {why.text}")
    return hints
