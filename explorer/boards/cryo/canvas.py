"""A scene being drawn, with what each part of the board needs to know about the look."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from engines.core.game import Game
from engines.core.language import given_names, spoken
from engines.core.steps import CHANCE, Move
from engines.cryo.table import Table
from explorer.boards.board import Look
from explorer.boards.clicks import Click, Clicks
from explorer.boards.cryo.editor.tools import Editor
from explorer.boards.drawing import GOOD, Drawing
from explorer.boards.scene import Action, Box, Explain, Play, Scene


@lru_cache(maxsize=8192)
def _said(game: Game[Table], language: str, names: tuple[str, ...], says: str, args: tuple[Any, ...]) -> str:
    return game.say(says, *args)


class Canvas:
    def __init__(self, look: Look[Table], width: float) -> None:
        self.look = look
        self.table = look.state.table
        self.box = self.table.box
        self.scene = Scene(width, 0)
        self.editor = Editor(look) if look.editing else None
        state = look.state
        self.actor = None if look.editing or look.resting or state.actor == CHANCE else state.actor
        self.clicks = Clicks(state)
        self._voice = spoken(), given_names()

    def say(self, says: str, *args: Any) -> str:
        return _said(self.look.state.game, *self._voice, says, args)

    def name(self, kind: str, value: Any) -> str:
        return self.say(f"{{0:{kind}}}", value)

    @property
    def own(self) -> int:
        """The seat of whoever is looking, or else the one whose turn it is."""
        seats = (self.look.seat, self.look.focus, self.table.turn)
        return next(seat for seat in seats if seat is not None and seat >= 0)

    def sees(self, seat: int) -> bool:
        """Whether that seat's secrets are shown."""
        return self.look.seat in (None, seat)

    def spot(
        self,
        name: str,
        box: Box,
        label: str,
        otherwise: Action | None = None,
        preview: Drawing | None = None,
        *,
        round: bool = False,
    ) -> None:
        """A click plays the move that the engine gives for this place. `otherwise` serves where it has none."""
        if self.editor:
            click = Click(self.editor.action(name) or (otherwise if isinstance(otherwise, Explain) else None))
            if name == self.editor.held:
                self.scene.top.rect(*box, "", GOOD, 3, 6)
        else:
            click = self.clicks.at(name, otherwise)
        self.scene.spot(
            name, *box, _sentence(label), click.action, lit=click.lit, preview=preview, round=round
        )

    def button(self, move: Move, box: Box, lit: bool) -> None:
        label = _sentence(self.look.state.game.describe(self.look.state, move))
        self.scene.spot(f"button:{move}", *box, label, Play(move), lit=lit)


def _sentence(label: str) -> str:
    return label[:1].upper() + label[1:]


def grid(x: float, y: float, w: float, columns: int, h: float, count: int, gap: float = 4) -> Iterator[Box]:
    """Equal boxes, row by row."""
    each = (w + gap) / columns
    for n in range(count):
        yield x + n % columns * each, y + n // columns * (h + gap), each - gap, h


def centre(box: Box) -> tuple[float, float]:
    return box[0] + box[2] / 2, box[1] + box[3] / 2
