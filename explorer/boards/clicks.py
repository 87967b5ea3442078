"""What a click on a place of any board means. The engine says which moves concern which places."""

from typing import Any, NamedTuple

from engines.core.state import State
from engines.core.steps import CHANCE, Move
from explorer.boards.drawing import Drawing
from explorer.boards.scene import Action, Play


class Click(NamedTuple):
    action: Action | None = None
    lit: bool = False
    preview: Drawing | None = None


class Clicks:
    """The legal moves by place. `first` is a move picked on the board, which the next click plays too."""

    def __init__(self, state: State[Any], first: Move | None = None) -> None:
        self._first = (first,) if first else ()
        self.state = state.play(first) if first else state
        self._moves: dict[str, list[Move]] = {}
        self.unplaced: list[Move] = []
        """The legal moves that have no place, and so need a button."""
        for move in () if self.state.actor == CHANCE else self.state.moves():
            places = self.state.places(move)
            for place in places:
                self._moves.setdefault(place, []).append(move)
            if not places:
                self.unplaced.append(move)

    def moves_at(self, place: str) -> list[Move]:
        return self._moves.get(place, [])

    def at(self, place: str, otherwise: Action | None = None) -> Click:
        """The first legal move there, lit. Failing that, the move that a learner would mean, to be refused."""
        if moves := self.moves_at(place):
            return Click(Play(*self._first, moves[0]), lit=True)
        meant = self.state.game.guide.intended_move(self.state, place)
        return Click(Play(*self._first, meant) if meant else otherwise)
