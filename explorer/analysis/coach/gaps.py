"""Measuring what a move lost against a better one, in fresh worlds, and whether that is more than noise."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import unwatched
from explorer.analysis.coach.expert import second_look
from explorer.analysis.coach.reasons import surely_by
from explorer.analysis.coach.thinking import Ending, Thinker, lead_of

BATCHES = (2, 2, 4)
"""Near the end a world is dear, so they come in batches for as long as the case is open."""
STEADY = 0.25
DECISIVE = 0.15
"""A move that surely loses so much of the chance to win is a mistake, however few points it loses."""


class Gap(NamedTuple):
    """Each list has an entry for each world."""

    better: list[Ending]
    worse: list[Ending]
    leads: list[float]
    """The points of the expected final lead that lie between them."""
    shares: list[float]
    """The chance to win that lies between them."""

    def is_sure(self, noise: float) -> bool:
        return surely_by(self.leads) >= noise or surely_by(self.shares) >= DECISIVE

    def is_steady(self) -> bool:
        """Whether luck has no part in it, so that more worlds would tell nothing new."""
        return max(self.leads) - min(self.leads) < STEADY

    def is_likely(self, noise: float) -> bool:
        return fmean(self.leads) >= noise or fmean(self.shares) >= DECISIVE


def _standing(thinker: Thinker, ending: Ending, seat: int) -> tuple[float, float]:
    """The lead, and the chance to win. Rivals get nothing for their secrets, as they get none where the game is over."""
    state = ending.later or ending.state
    outlook = ending.outlook or thinker.judge.outlook(state)
    return lead_of(thinker.points(state, outlook), seat), thinker.shares(state, None, outlook)[seat]


def _gap(thinker: Thinker, world: State[Any], better: list[Ending], worse: list[Ending]) -> Gap:
    seat = world.actor
    assert seat is not None
    pairs = [[_standing(thinker, each, seat) for each in pair] for pair in zip(better, worse, strict=True)]
    leads, shares = ([good[part] - bad[part] for good, bad in pairs] for part in (0, 1))
    return Gap(better, worse, leads, shares)


def _moved(gaps: list[float], later: list[float]) -> list[float]:
    """All the gaps, moved halfway to where the first few of them went: a narrow search has errors of its own."""
    change = (fmean(later) - fmean(gaps[: len(later)])) / 2
    return [each + change for each in gaps]


def _a_round_on(thinker: Thinker, world: State[Any], gap: Gap, rng: Random) -> Gap:
    """The evaluation overrates what can as well be done next turn. A few worlds show by how much."""
    lucks = [rng.random() for _world in range(thinker.judge.effort.review_rounds)]
    better, worse = (
        [thinker.a_round_later(world, ending, luck) for ending, luck in zip(endings, lucks, strict=False)]
        for endings in (gap.better, gap.worse)
    )
    later = _gap(thinker, world, better, worse)
    return gap._replace(leads=_moved(gap.leads, later.leads), shares=_moved(gap.shares, later.shares))


def in_mid_game(
    thinker: Thinker, world: State[Any], played: Move, rivals: Sequence[Move], rng: Random
) -> Gap | None:
    """To the best of the rivals, if it is sure: at the end of the turn, and in some games still a round later."""
    effort = thinker.judge.effort
    better, worse = list[Ending](), list[Ending]()
    for batch in effort.review_worlds:
        own, *looks = second_look(thinker, world, [played, *rivals], batch, 0, rng, unwatched)
        better, worse = better + max(looks, key=lambda look: sum(each.worth for each in look)), worse + own
        gap, rivals = _gap(thinker, world, better, worse), better[0].line[:1]
        if gap.is_steady() or not gap.is_likely(effort.noise):
            break
    if effort.review_rounds and gap.is_sure(effort.noise):
        gap = _a_round_on(thinker, world, gap, rng)
    return gap if gap.is_sure(effort.noise) else None


def _level_with(thinker: Thinker, world: State[Any], ending: Ending, other: Ending, luck: float) -> Ending:
    """A guess is no match for a final score, so a line that goes on gets another round where the other is over."""
    assert ending.later and other.later
    if ending.later.actor is None or other.later.actor is not None:
        return ending
    return thinker.a_round_later(world, ending._replace(state=ending.later), luck)._replace(
        state=ending.state
    )


def near_the_end(
    thinker: Thinker, world: State[Any], played: Move, rivals: Sequence[Move], rng: Random
) -> Gap | None:
    """To the first of the rivals, if it is sure. Each world is searched a round further."""
    better, worse, noise = list[Ending](), list[Ending](), thinker.judge.effort.noise
    for batch in BATCHES:
        looks = second_look(thinker, world, [rivals[0], played], batch, 0, rng, unwatched, whole_round=True)
        for good, bad in zip(*looks, strict=True):
            luck = rng.random()
            better.append(_level_with(thinker, world, good, bad, luck))
            worse.append(_level_with(thinker, world, bad, good, luck))
        gap = _gap(thinker, world, better, worse)
        few = len(better) == BATCHES[0]
        if not gap.is_likely(noise) and not (few and better[0].state.actor is None):
            break
        if gap.is_sure(noise) and not few:
            return gap
    return None
