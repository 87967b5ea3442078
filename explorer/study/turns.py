"""The turns of a line."""

from collections.abc import Iterator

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
    """Such as "12. Yellow" or "Card 3"."""
    turn, game = turn_of(study, node), study.game
    return (
        game.say(turn.title, *turn.args)
        if turn.seat is None
        else f"{node.turn}. {game.name('seat', turn.seat)}"
    )
