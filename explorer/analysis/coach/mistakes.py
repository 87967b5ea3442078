"""Judging one decision, on what its seat could know."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from itertools import pairwise
from math import inf
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engines.core.phrases import Report
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.coach.expert import first_look, imagined
from explorer.analysis.coach.gaps import in_mid_game, near_the_end
from explorer.analysis.coach.hints import own_part
from explorer.analysis.coach.reasons import reason_for
from explorer.analysis.coach.thinking import Ending, Line, Thinker
from explorer.study import Node
from explorer.study.tree import Arrows

RIVALS = 2
"""The played move meets so many of the best others, and near the end only the best."""
ARROWS = 3


class Mistake(NamedTuple):
    node: Node
    seat: int
    played: Move
    better: Move
    loss: float
    """In points of the expected final lead."""
    chance: float
    """The chance to win that it cost."""
    reason: Report
    """What the better move has."""
    line: Line
    """The better move and its follow-up, up to the first draw or rival's move."""
    arrows: Arrows
    good: tuple[Move, ...]
    """The moves that would have done about as well as the better one, and itself."""
    missed: frozenset[Move]
    """The moves of the better turn that the played one lacks. Empty where all share a turn, as a card's offer never returns."""
    again: tuple["Mistake", ...] = ()
    """The seat's other decisions that passed over the same opportunity, in the order of play."""

    def repeats(self, earlier: "Mistake") -> bool:
        """Whether both pass over one opportunity, which stayed open between them and so can be lost only once."""
        if (self.seat, self.reason.rule) != (earlier.seat, earlier.reason.rule):
            return False
        since = self.node.line()[earlier.node.depth : -1]
        return bool((self.missed & earlier.missed) - {each.move for each in since if each.actor == self.seat})

    def occasions(self) -> list["Mistake"]:
        """Itself and its repeats, each on its own."""
        return [self._replace(again=()), *self.again]

    def other_turns(self) -> list["Mistake"]:
        """The worst repeat of each other turn."""
        worst = {each.node.turn: each for each in sorted(self.again, key=lambda each: each.loss)}
        return [worst[turn] for turn in sorted(worst) if turn != self.node.turn]


class Suspect(NamedTuple):
    """A decision that looks wrong in one world."""

    node: Node
    world: State[Any]
    first: list[Ending]
    """Where each move leads there, best first."""
    own: Ending
    rivals: list[Ending]
    gap: float
    """The points that it seems to lose. One look sets no limit to what it may cost not to end the game."""
    followed: bool
    """Whether the fault may lie in how the turn went on."""
    luck: float
    """Of that look."""
    rng: Random


def arrows_for(state: State[Any], move: Move, events: Sequence[Report]) -> Arrows:
    """Rings where one would click for a move, and arrows where its pieces would go."""
    paths = dict.fromkeys((motion.path[0], motion.path[-1]) for event in events for motion in event.motions)
    return (*((spot,) for spot in state.places(move)), *list(paths)[:ARROWS])


def _ends_it_instead(own: Ending, other: Ending) -> bool:
    return other.state.actor is None and (own.later or own.state).actor is not None


def _worth_measuring(thinker: Thinker, own: Ending, other: Ending) -> bool:
    """One look shows neither what dice will do nor what playing on risks."""
    gap, noise = other.worth - own.worth, thinker.judge.effort.noise
    if thinker.judge.habitual:
        return not own.outlook or gap > noise
    return gap > (-noise if _ends_it_instead(own, other) else noise)


def _at_best(thinker: Thinker, world: State[Any], own: Ending, follow: Line, rng: Random) -> float:
    """What the played move is worth. A narrow search may miss its best follow-up, so it also starts along the real one."""
    seat, worth = world.actor, own.worth
    for move, then in pairwise((own.line[0], *follow)):
        world = world.play(move)
        if world.actor != seat or then not in world.options:
            break
        (ending,) = first_look(thinker, world, [then], copy(rng), goes_on=lambda _endings: bool(own.later))
        if bool(ending.later) == bool(own.later):
            worth = max(worth, ending.worth)
    return worth


def as_good(world: State[Any], better: Move, played: Move) -> list[Move]:
    """Of all legal moves, those that a wide search puts level with the better one. None in a game without such a search."""
    if not world.game.judge.effort.wide_beam:
        return []
    looks = first_look(Thinker(world.game, wide=True), world, world.moves(), Random(0))
    worth = {each.line[0]: each.worth for each in looks}
    enough = _enough(world, worth[better], worth[played])
    return [move for move in worth if worth[move] >= enough and worth[move] > worth[played]]


def _enough(world: State[Any], best: float, played: float) -> float:
    return best - min(world.game.judge.effort.noise, (best - played) / 3)


def _follow_up_was_at_fault(thinker: Thinker, suspect: Suspect) -> bool:
    """Whether a wide search finds that the played move could still have done as well. The last round is too slow for it."""
    world, own, effort = suspect.world, suspect.own, thinker.judge.effort
    if not suspect.followed or own.later or not effort.wide_beam:
        return False
    wide = Thinker(world.game, wide=True)
    played, other = (
        wide.ending(world, each.line[0], suspect.luck).worth for each in (own, suspect.rivals[0])
    )
    thinker.work += wide.work
    return other - played <= effort.noise


def _in_doubt(world: State[Any], endings: Sequence[Ending]) -> bool:
    """Inside a turn, the played move, which comes first, is searched further only if it is behind or the game may stop."""
    return world.game.judge.looks_ahead(world) or any(
        each.worth > endings[0].worth or each.state.actor is None for each in endings
    )


def suspected(thinker: Thinker, before: State[Any], node: Node, follow: Line, rng: Random) -> Suspect | None:
    """`follow` is how the seat went on with its turn, before it learned anything new."""
    played = node.move
    assert isinstance(played, Move)
    world = imagined(before, rng)
    others = [move for move in thinker.judge.candidates(world, wide=True) if move != played]
    if not others or not thinker.judge.weighs(world, played):
        return None
    same_luck, moves = copy(rng), [played, *thinker.promising(world, others)]
    first = first_look(thinker, world, moves, rng, goes_on=partial(_in_doubt, world))
    own = next(each for each in first if each.line[0] == played)
    rivals = [each for each in first if each is not own and _worth_measuring(thinker, own, each)]
    if not (rivals := rivals[: 1 if thinker.judge.closing(world) else RIVALS]):
        return None
    ends = _ends_it_instead(own, rivals[0])
    followed = bool(follow) and not ends
    gap = rivals[0].worth - (_at_best(thinker, world, own, follow, same_luck) if followed else own.worth)
    if followed and gap <= thinker.judge.effort.noise:
        return None
    return Suspect(node, world, first, own, rivals, inf if ends else gap, followed, same_luck.random(), rng)


def judged(thinker: Thinker, suspect: Suspect) -> Mistake | None:
    """The best rival move is found in one world and measured in others, so that finding it does not flatter it."""
    world, own, rivals = suspect.world, suspect.own, suspect.rivals
    seat, played, moves = world.actor, own.line[0], [each.line[0] for each in rivals]
    assert seat is not None
    if _follow_up_was_at_fault(thinker, suspect):
        return None
    measure = near_the_end if thinker.judge.closing(world) else in_mid_game
    if not (gap := measure(thinker, world, played, moves, suspect.rng)):
        return None
    best = rivals[moves.index(gap.better[0].line[0])]
    line, events = own_part(world, best.line)
    enough = _enough(world, best.worth, own.worth)
    missed = {move for move in best.line if move.args and move not in own.line}
    return Mistake(
        *(suspect.node, seat, played, line[0], max(fmean(gap.leads), 0), max(fmean(gap.shares), 0)),
        reason=reason_for(thinker, gap.better, gap.worse, seat),
        line=line,
        arrows=arrows_for(world, line[0], events),
        good=tuple(
            each.line[0]
            for each in suspect.first
            if each is best or (each is not own and each.worth >= enough)
        ),
        missed=frozenset(missed if world.game.turn(world).seat is not None else ()),
    )
