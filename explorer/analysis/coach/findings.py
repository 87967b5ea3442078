"""A review's findings in words, beside its mistakes: the same on the page, in a notebook and in a terminal."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engines.core.language import N_, _
from explorer.analysis.coach.mistakes import Mistake
from explorer.analysis.coach.reviews import Review
from explorer.study import Node

NO_MISTAKE = N_("No decision was clearly worse than the expert's.")
ALSO_MISSED = N_("Also missed:")


class Finding(NamedTuple):
    text: str
    rule: str = ""
    node: Node | None = None
    """Where to go to see it."""


def chance_lost(mistake: Mistake) -> str:
    """The chance to win that it cost, in words. Empty below 1%."""
    return _("{0:.0%} less chance").format(mistake.chance) if mistake.chance >= 0.01 else ""


def _mistakes(review: Review, most: int) -> Iterator[Finding]:
    for mistake in review.worst(most):
        heading = ", ".join(filter(None, (review.heading(mistake), chance_lost(mistake))))
        text = f"{heading}: {review.told(mistake).text}"
        if turns := ", ".join(review.when(each.node) for each in mistake.other_turns()):
            text += f" {_(ALSO_MISSED)} {turns}."
        yield Finding(text, mistake.reason.rule, mistake.node)
    if (more := len(review.mistakes) - most) > 0:
        yield Finding(_("Other mistakes, not listed: {0}.").format(more))


def _luck(review: Review) -> Iterator[Finding]:
    """A seat's own secret draw is told from its side, or it would read as a rival's."""
    game = review.study.game
    for seat in filter(review.judges, range(review.players)):
        says = N_("{0:seat}: luck changed the lead by {1}, and the mistakes that were found ({3}) by {2}.")
        count = sum(each.seat == seat for each in review.mistakes)
        yield Finding(
            game.say(says, seat, f"{round(review.luck[seat]):+}", f"{-round(review.lost(seat)):+}", count)
        )
    for node, points in review.swings:
        seat, says = points.index(max(points)), N_("{0}: “{1}” was worth {3} points to {2:seat}.")
        if node.seen_by in range(len(points)):
            seat = node.seen_by
            says = N_("{0}: “{1}” was bad luck for {2:seat}, by {3} points.") if points[seat] < 0 else says
        text = game.say(says, review.when(node), review.words(node), seat, f"{abs(points[seat]):.1f}")
        yield Finding(text, review.rule_at(node), node)


def _sheet(review: Review) -> Iterator[Finding]:
    game = review.study.game
    for seat, lines in groupby(review.shortfalls, key=lambda line: line.seat):
        says = N_("{1}: {0:seat} was {2:#point} behind the winner.")
        yield Finding(game.say(says, seat, _("The whole score sheet"), review.behind(seat)), game.end_rule)
        for line in lines:
            yield Finding(game.say(says, seat, line.title, line.points), line.rule)


def _placements(review: Review) -> Iterator[Finding]:
    for placement in review.placements:
        (node, seat, cost, struck, _event), fate = placement, review.fate(placement)
        says = N_("{0:seat}, “{1}”: losing that tile cost about {2} points. {3}: {4}")
        text = review.study.game.say(
            says, seat, review.words(node), f"{cost:.1f}", review.title(struck), fate.text
        )
        yield Finding(f"{review.when(node)}, {text}", fate.rule, node)


def findings(review: Review) -> dict[str, list[Finding]]:
    """By their titles. A part with nothing to tell is left out."""
    parts = {
        _("Luck and skill"): list(_luck(review)),
        _("Where the game was lost"): list(_sheet(review)),
        _("The placements that cost most"): list(_placements(review)),
    }
    return {title: told for title, told in parts.items() if told}


def all_findings(review: Review, most: int) -> dict[str, list[Finding]]:
    """With the worst mistakes before them, and what the figures rest on after."""
    notes = [Finding(text) for text in (review.assumes, review.doubt) if text]
    return {
        _("Mistakes"): list(_mistakes(review, most)) or [Finding(_(NO_MISTAKE))],
        **findings(review),
        _("About the figures"): notes,
    }
