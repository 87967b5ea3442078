"""What every part of the board draws with: the scene, the state, and the ship that is shown large."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

from engines.core.game import Game
from engines.core.language import spoken
from engines.core.steps import Move
from engines.galaxy_trucker.flight.deck import as_seen
from engines.galaxy_trucker.flight.hits import RollHit
from engines.galaxy_trucker.ship.tiles import Tile
from engines.galaxy_trucker.table import Table
from explorer.boards.board import Look
from explorer.boards.clicks import Clicks
from explorer.boards.drawing import DARK, DIM, EDGE, INK, LIT, PANEL, Drawing, text_width, wrap
from explorer.boards.scene import Action, Scene

SEAT_COLOURS = ("#ffb347", "#5cc2ff", "#6fe3b0", "#ff8fb8")
GAP = 8
BUTTON = 36


def shown_seat(look: Look[Table]) -> int:
    """The seat that was clicked, or the one in focus, or a lone person's, or the one that the next move is about."""
    state = look.state
    picked = look.picked.get("keep_edited" if look.editing else "shown")
    if isinstance(picked, int) and picked < state.players:
        return picked
    if look.editing:  # An edit can change who is to move, and the ship must not change with it.
        return 0
    if look.focus is not None:
        return look.focus
    people = [seat for seat in range(state.players) if seat not in look.bots]
    step = state.pending[0] if state.pending else None
    if isinstance(step, RollHit) and step.seats and not set(people) & set(step.seats):
        return step.seats[0]
    if len(people) == 1 and (state.table.players[people[0]].flying or state.actor in (None, *people)):
        return people[0]
    if look.seat is not None and look.seat >= 0 and (state.table.phase == "building" or state.actor is None):
        return look.seat
    seats = (step.seat,) if step and hasattr(step, "seat") else getattr(step, "seats", ())
    concerned = [*(seats or state.table.order() or (0,))]
    return look.seat if look.seat is not None and look.seat in concerned else int(concerned[0])


@lru_cache(maxsize=2048)
def _in_words(game: Game[Table], tile: Tile, language: str) -> str:
    return game.name("tile_in_full", tile)


class Canvas:
    def __init__(self, look: Look[Table], scene: Scene, compact: bool = False) -> None:
        self.scene = scene
        self.compact = compact
        """Whether the room is small."""
        self.state = state = look.state
        self.game = state.game
        self.choosing_draws, self.editing, self.bots = look.choosing_draws, look.editing, look.bots
        self.alone, self.resting, self.withheld = look.alone, look.resting, look.withheld
        self.aided = not look.unaided
        """Whether to point out problems, best plans and what each roll would do."""
        self.picked: Mapping[str, Any] = look.picked
        self.table = state.table if look.seat is None else as_seen(state.table, look.seat)
        self.seat = shown_seat(look)
        self.player = self.table.players[self.seat]
        self.step = state.pending[0] if state.pending and not look.editing else None
        self.moves: dict[str, list[Move]] = {}
        """The legal moves, by verb."""
        for move in state.moves() if self.step else ():
            self.moves.setdefault(move.verb, []).append(move)
        self.clicks = Clicks(state)
        self.acting = bool(self.step) and state.actor == self.seat
        """Whether the player whose ship is shown must decide."""

    @property
    def turns(self) -> int:
        """The quarter turns given to the tile in hand. They outlast the moves of others."""
        tile, turns = self.picked.get("keep_turned", (None, 0))
        return int(turns) if tile == self.player.bench.held else 0

    @cached_property
    def legal_texts(self) -> set[str]:
        return {str(move) for moves in self.moves.values() for move in moves}

    def legal(self, verb: str, *args: object) -> bool:
        return Move(verb, args) in self.moves.get(verb, ())

    def words(self, tile: Tile) -> str:
        return _in_words(self.game, tile, spoken())

    def panel(self, x: float, y: float, w: float, h: float, line: str = EDGE) -> None:
        self.scene.ground.rect(x, y, w, h, PANEL, line, 1.2, 10)


class Buttons:
    """Buttons in rows that wrap."""

    def __init__(
        self, scene: Scene, x: float, y: float, w: float, h: float = BUTTON, size: float = 13
    ) -> None:
        self.scene, self.left, self.right, self.h, self.size = scene, x, x + w, h, size
        self.x, self.y = x, y

    @property
    def bottom(self) -> float:
        return self.y + (self.h + 5) * (self.x > self.left)

    def room(self, w: float) -> tuple[float, float]:
        """The corner of the next place of this width."""
        if self.x + w > self.right + 0.5:
            self.new_row()
        self.x += w + 5
        return self.x - w - 5, self.y

    def new_row(self) -> None:
        self.x, self.y = self.left, self.bottom

    def note(self, text: str) -> None:
        w = min(text_width(text, 12) + 8, self.right - self.left)
        (x, y), lines = self.room(w), len(wrap(text, w, 12))
        self.scene.pieces.paragraph(x + 6, y + self.h / 2 - 7.5 * (lines - 1), text, w, 12, DIM)

    def add(
        self,
        name: str,
        text: str,
        action: Action,
        *,
        on: bool = False,
        lit: bool = False,
        icon: Drawing | None = None,
        label: str = "",
        preview: Drawing | None = None,
    ) -> None:
        """`icon` is about 20 across, centred on its origin."""
        inset = 24 * bool(icon and text)
        w = min(max(text_width(text, self.size) + 16 + inset, self.h), self.right - self.left)
        size = min(self.size, self.size * (w - inset) / max(text_width(text, self.size), 1))
        x, y = self.room(w)
        middle = y + self.h / 2
        self.scene.pieces.rect(x, y, w, self.h, LIT if on else "#243258", LIT if on else EDGE, 1.2, 7)
        if icon:
            self.scene.pieces.put(icon, x + (18 if text else w / 2), middle)
        if text:
            self.scene.pieces.text(x + (w + inset) / 2, middle, text, size, DARK if on else INK, bold=on)
        self.scene.spot(f"button:{name}", x, y, w, self.h, label or text, action, lit=lit, preview=preview)
