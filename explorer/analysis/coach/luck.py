"""What a draw or a roll was worth: how things stand after it, against the others that might have come."""

from random import Random
from typing import Any, NamedTuple

from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.coach.thinking import LONGEST_WAIT, Thinker, lead_of
from explorer.analysis.coach.winning import by_seat
from explorer.study import Node

OTHERS = 8


class Swing(NamedTuple):
    node: Node
    points: tuple[float, ...]
    """What it added to each seat's expected final lead."""


def _leads(thinker: Thinker, before: State[Any], draw: Move, luck: float) -> list[float]:
    """At the end of the turn, since a card or a roll tells only once it has been played out."""
    rng, turn, state = Random(luck), before.game.turn(before), before.play(draw)
    for _move in range(0 if turn.brisk else LONGEST_WAIT):
        if state.actor is None or state.game.turn(state) != turn:
            break
        state = state.play(thinker.quick(state, rng))
    points = thinker.points(state, thinker.judge.outlook(state))
    return [lead_of(points, seat) for seat in range(state.players)]


def swing_of(thinker: Thinker, before: State[Any], node: Node, rng: Random) -> Swing:
    """The other draws are spread evenly over the lots, and each meets the same later luck as the real one."""
    assert isinstance(node.move, Move)
    lots, offset, gaps = sorted(before.options, key=str), rng.random(), []
    for number in range(OTHERS):
        other, luck = Move(node.move.verb, (lots[int((number + offset) * len(lots) / OTHERS)],)), rng.random()
        real, instead = (_leads(thinker, before, draw, luck) for draw in (node.move, other))
        gaps.append([a - b for a, b in zip(real, instead, strict=True)])
    return Swing(node, by_seat(gaps))
