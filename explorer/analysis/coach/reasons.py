"""How two moves compare over the same imagined worlds, and why one is better, in the game's own terms."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from engines.core.judge import Aspect
from engines.core.language import N_
from engines.core.phrases import Report
from explorer.analysis.coach.thinking import Ending, Thinker

Endings = Sequence[Ending]
"""Where one move leads in each world."""


def surely_by(gaps: Sequence[float]) -> float:
    """The mean of paired differences, less two standard errors."""
    return fmean(gaps) - 2 * stdev(gaps) / sqrt(len(gaps))


def reason_for(thinker: Thinker, better: Endings, worse: Endings, seat: int) -> Report:
    """A plain fact that holds in most worlds, or else the aspect in which the evaluation sees most difference."""
    game, pairs = thinker.game, list(zip(better, worse, strict=True))
    facts = [thinker.judge.contrast(good.state, bad.state, seat) for good, bad in pairs if not good.outlook]
    told = Counter(Report(fact.rule, game.say(fact.says, *fact.args)) for fact in facts if fact)
    for report, count in told.most_common(1):
        if 2 * count > len(pairs):
            return report
    gains: dict[tuple[int, Aspect], float] = defaultdict(float)
    for pair in pairs:
        for sign, ending in zip((1, -1), pair, strict=True):
            for key, points in _aspects(thinker, ending).items():
                gains[key] += sign * points * (1 if key[0] == seat else -1) / len(pairs)
    whose, aspect = max(gains, key=gains.__getitem__)
    says = (
        N_("It does better in {0:word}.")
        if whose == seat
        else N_("It leaves {1:seat} worse off in {0:word}.")
    )
    return Report(aspect.rule or game.end_rule, game.say(says, aspect.title, whose))


def _aspects(thinker: Thinker, ending: Ending) -> dict[tuple[int, Aspect], float]:
    """The points that each seat is expected to get from each aspect."""
    outlook = ending.outlook or thinker.judge.outlook(ending.state)
    weights, points = thinker.model.weights(outlook), {}
    for seat, features in enumerate(outlook.seats):
        terms = (weight * feature for weight, feature in zip(weights, features, strict=True))
        for aspect in thinker.judge.aspects:
            points[seat, aspect] = sum(next(terms) for _feature in aspect.features)
    return points
