"""The expert's advice, with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from engines import CHANCE, BadInput
from engines.core.display import html
from engines.core.input.plain import plain_arguments
from engines.core.input.seeds import checked_seed
from engines.core.language import _
from engines.core.phrases import Report, listed
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.coach.reasons import reason_for
from explorer.analysis.evaluators import best_evaluator
from explorer.analysis.search import ADVICE, Line, Search, imagined
from explorer.analysis.starts import Position, state_of

CLEARLY_WORSE = 0.5
"""A move that is not surely so many points behind the best is too close to call."""
NAMED = 3
"""The most moves that "too close to call" names."""


class Advice(NamedTuple):
    move: Move
    value: float
    """The expected final lead in points, with a few more for a likely win, averaged over the imagined worlds."""
    events: tuple[Report, ...]
    """What it and its best follow-up cause, up to the first draw, rival's move or rival's secret."""


@dataclass(frozen=True)
class Hints(Sequence[Advice]):
    """Moves, best first."""

    advice: list[Advice]
    close: tuple[Move, ...]
    """The other moves that are too close to the best to call."""
    verdict: str
    """The same in words."""
    reason: Report | None
    """Why the best beats the first move that is clearly worse, if a plain fact says why."""

    def __getitem__(self, index: Any) -> Any:
        return self.advice[index]

    def __len__(self) -> int:
        return len(self.advice)

    def _repr_html_(self) -> str | None:
        return html(self)

    def records(self) -> list[dict[str, Any]]:
        return [
            {"move": str(move), "value": value, "events": " ".join(event.text for event in events)}
            for move, value, events in self
        ]


def certain_part(worlds: Sequence[State[Any]], line: Line) -> tuple[Line, tuple[Report, ...]]:
    """A line up to its first draw or rival's move, and its events for as long as all the worlds agree on them."""
    seat, moves, events = worlds[0].actor, list[Move](), [list[Report]() for _world in worlds]
    for move in line:
        if any(world.actor != seat or move not in world.options for world in worlds):
            break
        moves.append(move)
        worlds = [world.play(move) for world in worlds]
        for own, world in zip(events, worlds, strict=True):
            own += world.events_for(seat)
    agreed = takewhile(lambda each: len({event.text for event in each}) == 1, zip(*events, strict=False))
    return tuple(moves), tuple(each[0] for each in agreed)


def _too_close(state: State[Any], moves: Sequence[Move]) -> str:
    named = [f"“{state.game.describe(state, move)}”" for move in moves[:NAMED]]
    if len(moves) > NAMED:
        named.append(_("{0} more").format(len(moves) - NAMED))
    return _("Too close to call: {0} may be as good.").format(listed(named)) if moves else ""


@plain_arguments
def hint(state: Position, seed: int = 0, progress: Progress = unwatched) -> Hints:
    """The search's finalists, best first."""
    state = state_of(state, "hint")
    if state.actor == CHANCE:
        raise BadInput("No player is to move: a draw comes first. Make it with state.play(choose(state)).")
    if (seat := state.actor) is None:
        raise BadInput("No player is to move, so there is nothing to advise.")
    game, rng = state.game, Random(checked_seed(seed))
    worlds = [imagined(state, rng) for _world in range(ADVICE.worlds)]
    search = Search(best_evaluator(game), state, rng, progress)
    best, *others = search.best_moves(game.judge.advice_candidates(worlds[0]), ADVICE)
    advice = [
        Advice(each.move, each.value.mean, certain_part(worlds, each.endings[0].line)[1])
        for each in (best, *others)
    ]
    worse = [each for each in others if (best.value - each.value).at_least > CLEARLY_WORSE]
    close = tuple(each.move for each in others if each not in worse)
    if reason := reason_for(best, worse[0], seat) if worse else None:
        against = _("Against “{0}”:").format(game.describe(worlds[0], worse[0].move))
        reason = Report(reason.rule, f"{against} {reason.text}")
    return Hints(advice, close, _too_close(worlds[0], close), reason)
