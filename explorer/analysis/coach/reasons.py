"""Why one move is better than another: a fact that a player can check on the table, or none."""

from collections.abc import Iterator
from typing import Any

from engines.core.language import N_
from engines.core.phrases import Phrase, Report
from engines.core.state import State
from explorer.analysis.coach.model import model_of
from explorer.analysis.search import Estimate

WORTH_TELLING = 0.5
"""A difference that the evaluation values at fewer points explains nothing."""


def reason_for(better: Estimate, worse: Estimate, seat: int) -> Report | None:
    """The first difference between the ends of the two turns that is the same in every world."""
    pairs = zip(better.endings, worse.endings, strict=True)
    first, *others = [list(_differences(good.state, bad.state, seat)) for good, bad in pairs]
    return next((fact for fact in first if all(fact in facts for facts in others)), None)


def _differences(better: State[Any], worse: State[Any], seat: int) -> Iterator[Report]:
    game = better.game
    for fact in (_game_end(better, worse, seat), game.judge.contrast(better, worse, seat)):
        if fact:
            yield Report(fact.rule, game.say(fact.says, *fact.args))
    yield from _counts(better, worse, seat)


def _game_end(better: State[Any], worse: State[Any], seat: int) -> Phrase | None:
    if better.actor is None and worse.actor is not None and seat in better.winners():
        return Phrase(better.game.end_rule, N_("It ends the game while {0:seat} is ahead."), (seat,))
    if worse.actor is None and better.actor is not None and seat not in worse.winners():
        return Phrase(worse.game.end_rule, N_("It does not end the game while {0:seat} is behind."), (seat,))
    return None


def _counts(better: State[Any], worse: State[Any], seat: int) -> list[Report]:
    """What the seat has more of, or less of if it is bad. What the evaluation values most comes first."""
    game = better.game
    features, other = game.judge.features(better), game.judge.features(worse)
    if features.phase != other.phase:
        return []
    good, bad = features.seats[seat], other.seats[seat]
    weights, found = model_of(game).weights(features), []
    for group in game.judge.groups:
        counted = group.features[0]
        if counted not in good or counted not in bad:
            continue
        gain = sum(weights[name] * (good.get(name, 0) - bad.get(name, 0)) for name in group.features)
        ours, theirs = (round(each[counted] * group.unit, 1) for each in (good, bad))
        if gain >= WORTH_TELLING and (ours > theirs if group.more_is_better else ours < theirs):
            text = game.say(group.says, seat, _plain(ours), _plain(theirs), group.about)
            if group.about:
                text += " " + game.rules[group.rule].text
            found.append((gain, Report(group.rule, text)))
    return [report for _gain, report in sorted(found, key=lambda each: -each[0])]


def _plain(count: float) -> float:
    """3 for 3.0."""
    return int(count) if count == int(count) else count
