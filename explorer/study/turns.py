"""The turns of a line."""

from collections.abc import Iterator
from typing import Any

from engines.core.state import State
from engines.core.turns import Turn
from explorer.study.tree import Node, Study


def turns_back(node: Node) -> Iterator[list[Node]]:
    """The moves of each turn up to this node, the latest turn first."""
    while node.parent:
        moves, number = [], node.turn
        while node.parent and node.turn == number:
            moves.append(node)
            node = node.parent
        yield moves[::-1]


def turn_of(study: Study, node: Node) -> Turn:
    """The turn that a move is part of."""
    return study.game.turn(study.state_at(node.parent or node))


def turn_title(study: Study, node: Node) -> str:
    return title_of(study.state_at(node.parent or node), node.turn)


def title_of(state: State[Any], number: int) -> str:
    """Of the turn that the next move belongs to, such as "12. Yellow" or "Card 3"."""
    turn, game = state.game.turn(state), state.game
    if turn.seat is None:
        return game.say(turn.title, *turn.args)
    return f"{number}. {game.name('seat', turn.seat)}"
