"""A scene being drawn, with what each part of the board needs to know about the look."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from engines.core.game import Game
from engines.core.language import spoken
from engines.core.steps import CHANCE
from engines.cryo.table import Table
from explorer.boards.board import Look
from explorer.boards.cryo.editor.tools import Editor
from explorer.boards.drawing import GOOD, Drawing
from explorer.boards.scene import Action, Explain, Play, Scene

Box = tuple[float, float, float, float]


@lru_cache(maxsize=8192)
def _said(game: Game[Table], language: str, says: str, args: tuple[Any, ...]) -> str:
    return game.say(says, *args)


class Canvas:
    def __init__(self, look: Look[Table], width: float) -> None:
        self.look = look
        self.table = look.state.table
        self.box = self.table.box
        self.scene = Scene(width, 0)
        self.editor = Editor(look) if look.editing else None
        state = look.state
        self.actor = None if look.editing or state.actor == CHANCE else state.actor
        self.legal = {} if self.actor is None else {str(move): move for move in state.moves()}
        self.verbs = {move.verb for move in self.legal.values()}

    def say(self, says: str, *args: Any) -> str:
        return _said(self.look.state.game, spoken(), says, args)

    def name(self, kind: str, value: Any) -> str:
        return _said(self.look.state.game, spoken(), f"{{0:{kind}}}", (value,))

    def sees(self, seat: int) -> bool:
        """Whether that seat's secrets are shown."""
        return self.look.seat in (None, seat)

    def spot(
        self,
        name: str,
        box: Box,
        label: str,
        action: str | Action,
        preview: Drawing | None = None,
        *,
        round: bool = False,
    ) -> None:
        """A text for `action` is a move, and is lit when it is legal."""
        lit = isinstance(action, str) and action in self.legal
        does: Action | None = Play(action) if isinstance(action, str) else action
        if self.editor:
            does = self.editor.action(name) or (action if isinstance(action, Explain) else None)
            if name == self.editor.held:
                self.scene.top.rect(*box, "", GOOD, 3, 6)
        self.scene.spot(
            name, *box, label[:1].upper() + label[1:], does, lit=lit, preview=preview, round=round
        )


def grid(x: float, y: float, w: float, columns: int, h: float, count: int, gap: float = 4) -> Iterator[Box]:
    """Equal boxes, row by row."""
    each = (w + gap) / columns
    for n in range(count):
        yield x + n % columns * each, y + n // columns * (h + gap), each - gap, h


def centre(box: Box) -> tuple[float, float]:
    return box[0] + box[2] / 2, box[1] + box[3] / 2
