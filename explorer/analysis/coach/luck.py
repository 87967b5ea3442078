"""What a draw or a roll was worth: how things stand after it, against the others that might have come."""

from random import Random
from typing import Any

from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.coach.model import model_of
from explorer.analysis.coach.winning import by_seat
from explorer.analysis.evaluators import best_evaluator, lead_of
from explorer.analysis.playouts import is_untrained, prospects
from explorer.analysis.search import after_turn

OTHER_DRAWS = 8


def _leads(before: State[Any], draw: Move, luck: float) -> list[float]:
    """At the end of the turn, since a card or a roll tells only once it has been played out."""
    game, state = before.game, before.play(draw)
    if is_untrained(game):
        points = list(prospects(state, luck).points)
    else:
        if not (turn := game.turn(before)).simultaneous:
            state = after_turn(best_evaluator(game), state, turn, Random(luck))
        points = model_of(game).forecast(state).points
    return [lead_of(points, seat) for seat in range(state.players)]


def luck_of(before: State[Any], draw: Move, rng: Random) -> tuple[float, ...]:
    """What it added to each seat's lead. The other draws are spread evenly, and meet the same later luck."""
    lots, offset, gaps = sorted(before.options, key=str), rng.random(), []
    for number in range(OTHER_DRAWS):
        other, luck = Move(draw.verb, (lots[int((number + offset) * len(lots) / OTHER_DRAWS)],)), rng.random()
        real, instead = _leads(before, draw, luck), _leads(before, other, luck)
        gaps.append([a - b for a, b in zip(real, instead, strict=True)])
    return tuple(round(points, 2) for points in by_seat(gaps))
