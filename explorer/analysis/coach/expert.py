"""The expert: a first look at each move, then the close ones played out in several imagined worlds."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.coach.thinking import Ending, Thinker


def imagined(state: State[Any], rng: Random) -> State[Any]:
    assert state.actor is not None
    return state.imagine(state.actor, rng.randrange)


def first_look(
    thinker: Thinker,
    world: State[Any],
    moves: Sequence[Move],
    rng: Random,
    progress: Progress = unwatched,
    goes_on: Callable[[Sequence[Ending]], bool] = bool,
) -> list[Ending]:
    """Each move to the end of the turn, in one world, best first. In the last round, to the end of the game.

    That is dear, and `goes_on` may tell from the ends of the turn that it is not needed.
    """
    luck, endings = None if thinker.judge.habitual else rng.random(), []
    for number, move in enumerate(moves):
        progress(number, 2 * len(moves))
        endings.append(thinker.ending(world, move, luck))
    if thinker.judge.closing(world) and goes_on(endings):
        probe = thinker.a_round_later(world, endings[0], luck or 0)
        if probe.later and probe.later.actor is None:
            endings = [probe, *(thinker.a_round_later(world, each, luck or 0) for each in endings[1:])]
    # A side action that could as well come later in the turn is not the point of a line, and loses a tie.
    aside = world.game.side_action.verb if world.pending[0].interruptible else ""
    return sorted(endings, key=lambda ending: (-ending.worth, ending.line[0].verb == aside))


def second_look(
    thinker: Thinker,
    state: State[Any],
    moves: Sequence[Move],
    worlds: int,
    turns: int,
    rng: Random,
    progress: Progress,
    whole_round: bool = False,
) -> list[list[Ending]]:
    """For each move, where it leads in each world. All meet the same worlds, so that luck does not choose.

    A `whole_round` is searched in place of the `turns`.
    """
    endings: list[list[Ending]] = [[] for _move in moves]
    for number in range(worlds):
        world, luck = imagined(state, rng), rng.random()
        for own, move in zip(endings, moves, strict=True):
            progress(worlds + number, 2 * worlds)
            ending = thinker.ending(world, move, luck, 0 if whole_round else turns)
            own.append(thinker.a_round_later(world, ending, luck) if whole_round else ending)
    return endings


def expert_bot(state: State[Any], rng: Random, progress: Progress = unwatched) -> Move:
    if len(state.options) == 1:
        return state.moves()[0]
    thinker, world = Thinker(state.game), imagined(state, rng)
    effort = thinker.judge.effort
    moves = thinker.promising(world, thinker.judge.candidates(world))
    if len(moves) == 1:
        return moves[0]
    first = first_look(thinker, world, moves, rng, progress)
    close = [each for each in first[: effort.finalists] if each.worth >= first[0].worth - effort.within]
    if not thinker.judge.looks_ahead(world) or all(each.state == first[0].state for each in close):
        return first[0].line[0]
    second = second_look(
        thinker,
        world,
        [each.line[0] for each in close],
        effort.worlds,
        effort.turns,
        rng,
        progress,
        bool(first[0].later),
    )
    totals = [sum(each.worth for each in (one, *more)) for one, more in zip(close, second, strict=True)]
    return close[totals.index(max(totals))].line[0]
