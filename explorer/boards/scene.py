"""What a board gives the page: three layers of drawing, and spots that do something when clicked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from explorer.boards.drawing import DARK, EDGE, INK, LIT, PANEL, Drawing


class Play:
    """Try these moves in order, with any draws between them left to chance.

    The engine refuses an illegal one with its rule, so give unlit spots the move that a learner would mean.
    """

    def __init__(self, *moves: object) -> None:
        self.moves = tuple(map(str, moves))


@dataclass(frozen=True)
class Draw:
    """At chance: leave it to luck."""


class Select:
    """Change `Look.picked` and draw again; None removes a key. Playing a move clears it.

    Keys that start with `keep_` outlast moves: an open tab, an overlay, the editor's tool.
    """

    def __init__(self, **picked: Any) -> None:
        self.picked = picked


@dataclass(frozen=True)
class Edit:
    """In the editor: alter a copy of `state.position()` in place. The engine says if it is no position."""

    change: Callable[[dict[str, Any]], object]


@dataclass(frozen=True)
class Explain:
    """Open a rule."""

    rule: str


Room = tuple[float, float]
Box = tuple[float, float, float, float]
Action = Play | Draw | Select | Edit | Explain


@dataclass(frozen=True, slots=True)
class Spot:
    name: str
    box: Box
    label: str
    action: Action | None
    lit: bool
    preview: Drawing | None
    round: bool


class Scene:
    """A picture in units of about a CSS pixel. The page scales it to fit. A whole board is about 980 by 620."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.ground = Drawing()
        """What seldom changes."""
        self.pieces = Drawing()
        self.top = Drawing()
        self.spots: dict[str, Spot] = {}
        self.elsewhere: dict[str, str] = {}
        """For each spot of a part that is not shown, the name of the button that shows it."""
        self.labels_elsewhere: dict[str, str] = {}
        self.view = ""
        """The name of the view that is shown, if the board has several."""
        self.points: dict[str, tuple[float, float]] = {}
        """Places that pieces pass and that cannot be clicked, by name."""
        self.scales: dict[str, float] = {}
        """The places that are drawn in small, so that pieces moving there must be too."""
        self.clock_at: tuple[float, float] | None = None
        """Where to show the time that is left, if a timer runs."""

    def labels(self) -> dict[str, str]:
        """Of every spot, shown or not."""
        return self.labels_elsewhere | {name: spot.label for name, spot in self.spots.items()}

    def way_to(self, name: str) -> Spot | None:
        """The spot of that name, or else the button that shows it."""
        return self.spots.get(self.elsewhere.get(name, name))

    def spot(
        self,
        name: str,
        x: float,
        y: float,
        w: float,
        h: float,
        label: str,
        action: Action | None = None,
        *,
        lit: bool = False,
        preview: Drawing | None = None,
        round: bool = False,
    ) -> None:
        """A place to hover or click; later spots lie above earlier ones.

        `name` is stable, like "city:kepler": answers and tests refer to it. `label` says what is there, for
        the tooltip and screen readers, and must not depend on whose turn it is: a comparison marks the spots
        whose labels differ. The page rings a `lit` spot, and shows `preview` on hover without the kernel.
        """
        self.spots[name] = Spot(name, (x, y, w, h), label, action, lit, preview, round)

    def button(
        self,
        name: str,
        x: float,
        y: float,
        w: float,
        h: float,
        text: str,
        action: Action,
        *,
        on: bool = False,
    ) -> None:
        """A plain button on the board; `on` shows it as chosen or as the main thing to do."""
        self.pieces.rect(x, y, w, h, LIT if on else PANEL, LIT if on else EDGE, 1.2, 7)
        self.pieces.text(x + w / 2, y + h / 2, text, 13, DARK if on else INK, bold=on)
        self.spot(f"button:{name}", x, y, w, h, text, action)
