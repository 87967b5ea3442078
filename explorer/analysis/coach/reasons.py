"""How two moves compare over the same imagined worlds, and why one is better, in the game's own terms."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from engines.core.game import Game
from engines.core.judge import Aspect, Outlook
from engines.core.language import N_, _
from engines.core.phrases import Phrase, Report
from engines.core.state import State
from explorer.analysis.coach.model import features_of
from explorer.analysis.coach.thinking import Ending, Thinker

Endings = Sequence[Ending]
"""Where one move leads in each world."""
Pairs = Sequence[tuple[Ending, Ending]]
"""The better move's and the other's, in each world."""
Key = tuple[int, Aspect]
"""A seat, and an aspect of how it stands."""
WORTH_TELLING = 0.4
"""An aspect that can be counted is told in place of a vaguer one, if it brings this share of that one's points."""


def surely_by(gaps: Sequence[float]) -> float:
    """The mean of paired differences, less two standard errors."""
    return fmean(gaps) - 2 * stdev(gaps) / sqrt(len(gaps))


def _ending(better: State[Any], worse: State[Any], seat: int) -> Phrase | None:
    if better.actor is None and worse.actor is not None and seat in better.winners():
        return Phrase(better.game.end_rule, N_("It ends the game while {0:seat} is ahead."), (seat,))
    if worse.actor is None and better.actor is not None and seat not in worse.winners():
        return Phrase(worse.game.end_rule, N_("It does not end the game while {0:seat} is behind."), (seat,))
    return None


def _where_it_shows(thinker: Thinker, pairs: Pairs, seat: int) -> Pairs:
    """At the end of the own turn, unless most of the difference came in a round that was searched after it."""
    later = [
        (good._replace(state=good.later), bad._replace(state=bad.later))
        for good, bad in pairs
        if good.later and bad.later
    ]
    if not later:
        return pairs
    at_once = fmean(thinker.worth(good.state, seat) - thinker.worth(bad.state, seat) for good, bad in pairs)
    return pairs if 2 * at_once >= fmean(good.worth - bad.worth for good, bad in later) else later


def reason_for(thinker: Thinker, better: Endings, worse: Endings, seat: int) -> Report:
    """A plain fact that holds in most worlds, or else the aspect in which the evaluation sees most difference."""
    game, pairs = thinker.game, _where_it_shows(thinker, list(zip(better, worse, strict=True)), seat)
    facts = [
        _ending(good.state, bad.state, seat) or thinker.judge.contrast(good.state, bad.state, seat)
        for good, bad in pairs
        if not good.outlook
    ]
    told = Counter(Report(fact.rule, game.say(fact.says, *fact.args)) for fact in facts if fact)
    for report, count in told.most_common(1):
        if 2 * count > len(pairs):
            return report
    outlooks = [[each.outlook or thinker.judge.outlook(each.state) for each in pair] for pair in pairs]
    gains: dict[Key, float] = defaultdict(float)
    for pair in outlooks:
        for sign, outlook in zip((1, -1), pair, strict=True):
            for key, points in _aspects(thinker, outlook).items():
                gains[key] += sign * points * (1 if key[0] == seat else -1) / len(pairs)
    ranked = sorted((key for key in gains if _comparable(game, outlooks, key)), key=lambda key: -gains[key])
    for key in takewhile(lambda key: gains[key] > gains[ranked[0]] * WORTH_TELLING, ranked):
        if counted := _counted(thinker, outlooks, key, seat, bool(pairs[0][0].outlook)):
            return counted
    whose, aspect = ranked[0]
    says = (
        N_("The difference lies mostly in {0:word}.")
        if whose == seat
        else N_("It leaves {1:seat} worse off in {0:word}.")
    )
    return Report(aspect.rule or game.end_rule, game.say(says, aspect.title, whose))


def _comparable(game: Game[Any], outlooks: Sequence[Sequence[Outlook]], key: Key) -> bool:
    """Not where an aspect is left at 0, nor where the worse move lacks a prospect only because it has used it."""
    whose, aspect = key

    def both(feature: str) -> list[tuple[float, float]]:
        index = features_of(game).index(feature)
        return [(good.seats[whose][index], bad.seats[whose][index]) for good, bad in outlooks]

    if aspect.needs and not all(map(all, both(aspect.needs))):
        return False
    return not aspect.until or sum(bad - good for good, bad in both(aspect.until)) <= 0


def _counted(
    thinker: Thinker, outlooks: Sequence[Sequence[Outlook]], key: Key, seat: int, foreseen: bool
) -> Report | None:
    """An aspect in figures that can be counted on the table, if those differ in the seat's favour."""
    (whose, aspect), game = key, thinker.game
    index = features_of(game).index(aspect.features[0])
    rows = [tuple(round(each.seats[whose][index] * aspect.unit, 1) for each in pair) for pair in outlooks]
    more, less = (round(fmean(column)) for column in zip(*rows, strict=True))
    says = aspect.says or ("" if index else N_("It leaves {0:seat} with {1:#point}, not {2}."))
    if not says or (more - less) * aspect.good * (1 if whose == seat else -1) <= 0:
        return None
    parts = [game.say(says, whose, more, less, aspect.about)]
    if aspect.about:
        parts.append(game.rules[aspect.rule].text)
    if foreseen:
        parts.append(_(game.judge.foreseen))
    elif len(set(rows)) > 1:
        parts.append(_("That is a mean over what may follow."))
    return Report(aspect.rule, " ".join(parts))


def _aspects(thinker: Thinker, outlook: Outlook) -> dict[Key, float]:
    """The points that each seat is expected to get from each aspect."""
    weights, points = thinker.model.weights(outlook), {}
    for seat, features in enumerate(outlook.seats):
        terms = (weight * feature for weight, feature in zip(weights, features, strict=True))
        for aspect in thinker.judge.aspects:
            points[seat, aspect] = sum(next(terms) for _feature in aspect.features)
    return points
