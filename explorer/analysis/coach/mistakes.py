"""Judging one decision, on what its seat could know."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from engines.core.phrases import Report
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.coach.hints import certain_part
from explorer.analysis.coach.reasons import reason_for
from explorer.analysis.evaluators import best_evaluator
from explorer.analysis.search import ADVICE, FIRST_LOOK, Estimate, Line, Search, imagined
from explorer.study import Node
from explorer.study.reviews import Verdict
from explorer.study.tree import Arrows

MIN_LOSS, MIN_CHANCE = 2.0, 0.15
"""A mistake surely loses so many points of the lead, or so much of the chance to win."""
ARROWS = 3


def _gap(better: Estimate, other: Estimate) -> float:
    """The mean difference, on a scale on which the smallest mistake is 1."""
    return max((better.lead - other.lead).mean / MIN_LOSS, (better.chance - other.chance).mean / MIN_CHANCE)


def verdict_on(before: State[Any], played: Line, rng: Random, thorough: bool) -> Verdict | None:
    """The better move and the loss, or None for no mistake. `played` is the move and the rest of its turn."""
    judge, move, world = before.game.judge, played[0], imagined(before, rng)
    others = [each for each in judge.advice_candidates(world) if each != move]
    if not others or not judge.can_judge(world, move):
        return None
    search = Search(best_evaluator(before.game), before, rng, known=played)
    alternative = search.best_moves(others, FIRST_LOOK)[0].move
    # Each search has fresh worlds, so the luck that picked the alternative cannot also confirm it.
    worlds = 4 * ADVICE.worlds if thorough else ADVICE.worlds
    for limits in (ADVICE._replace(worlds=1), ADVICE._replace(worlds=worlds, next_round=True)):
        better, own = search.estimates([alternative, move], limits)
        if _gap(better, own) < 1:
            return None
    loss, chance = better.lead - own.lead, better.chance - own.chance
    if chance.mean < 0 or (loss.at_least < MIN_LOSS and chance.at_least < MIN_CHANCE):
        return None
    return Verdict(str(alternative), round(max(loss.mean, 0), 2), round(chance.mean, 3))


def arrows_for(state: State[Any], move: Move, events: Sequence[Report]) -> Arrows:
    """Rings where one would click for a move, and arrows where its pieces would go."""
    paths = dict.fromkeys((motion.path[0], motion.path[-1]) for event in events for motion in event.motions)
    return (*((spot,) for spot in state.places(move)), *list(paths)[:ARROWS])


class Mistake:
    """A verdict, with what explains it. That is worked out when it is asked for, in the language being spoken."""

    def __init__(self, node: Node, before: State[Any], played: Line, verdict: Verdict) -> None:
        assert before.actor is not None
        self.node, self.seat, self._before, self._played = node, before.actor, before, played
        self.played, self.better = played[0], before.read(verdict.better)
        self.loss = verdict.loss
        """In points of the expected final lead."""
        self.chance = verdict.chance
        """The chance to win that it cost."""
        self.again: tuple[Mistake, ...] = ()
        """The seat's other decisions that passed over the same opportunity, in the order of play."""

    def __repr__(self) -> str:
        return f"<Mistake in turn {self.node.turn}: {self.played}, where {self.better} was better>"

    def _search(self) -> Search:
        return Search(best_evaluator(self._before.game), self._before, Random(0), known=self._played)

    @cached_property
    def _estimates(self) -> list[Estimate]:
        return self._search().estimates([self.better, self.played], ADVICE)

    @cached_property
    def _certain_part(self) -> tuple[Line, tuple[Report, ...]]:
        rng = Random(0)
        worlds = [imagined(self._before, rng) for _world in range(ADVICE.worlds)]
        return certain_part(worlds, self._estimates[0].endings[0].line)

    @property
    def line(self) -> Line:
        """The better move and its follow-up, up to the first draw or rival's move."""
        return self._certain_part[0]

    @property
    def arrows(self) -> Arrows:
        return arrows_for(self._before, self.better, self._certain_part[1])

    @property
    def reason(self) -> Report:
        """What the better move has. Where no plain fact says so, the text is empty and the rule is the decision's."""
        better, played = self._estimates
        return reason_for(better, played, self.seat) or Report(self._before.prompt.rule, "")

    def good_moves(self) -> list[Move]:
        """Of all legal moves, those whose turns end about as well as the better move's."""
        moves = list(self._before.moves())
        estimates = self._search().estimates(moves, ADVICE._replace(worlds=3))
        better = estimates[moves.index(self.better)]
        return [each.move for each in estimates if each.move != self.played and _gap(better, each) < 0.5]

    def repeats(self, earlier: "Mistake") -> bool:
        """Whether the same better move was passed over a round before at most, and not made in between."""
        since = self.node.line()[earlier.node.depth : -1]
        return (
            (self.seat, self.better) == (earlier.seat, earlier.better)
            and self._before.game.turn(self._before).seat == self.seat
            and self.node.turn - earlier.node.turn <= self._before.players
            and not any((each.actor, each.move) == (self.seat, self.better) for each in since)
        )

    def occasions(self) -> list["Mistake"]:
        return [self, *self.again]

    def other_turns(self) -> list["Mistake"]:
        """One repeat of each other turn."""
        return list(
            {each.node.turn: each for each in self.again if each.node.turn != self.node.turn}.values()
        )


def by_opportunity(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """From mistakes in the order of play, each opportunity once, where it cost most. The worst comes first."""
    groups: list[list[Mistake]] = []
    for mistake in mistakes:
        if group := next((group for group in groups if mistake.repeats(group[-1])), None):
            group.append(mistake)
        else:
            groups.append([mistake])
    listed = []
    for group in groups:
        worst = max(group, key=lambda each: each.loss)
        for each in group:
            each.again = tuple(other for other in group if other is not worst) if each is worst else ()
        listed.append(worst)
    return sorted(listed, key=lambda each: -each.loss)
