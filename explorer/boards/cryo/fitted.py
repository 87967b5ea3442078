"""The board in a room that cannot hold it all: the ship, the platform, the hand, the caves and the other players."""

from engines.core.language import _
from engines.cryo.caves.launch import ChooseTunnel, Settle
from engines.cryo.recall.platform import Land
from engines.cryo.table import Table
from explorer.boards.board import Look, SceneBuilder
from explorer.boards.cryo.canvas import Canvas
from explorer.boards.cryo.desk.choices import draw_choices
from explorer.boards.cryo.desk.hand import draw_hand
from explorer.boards.cryo.editor.palette import draw_things, draw_tools
from explorer.boards.cryo.table import surface
from explorer.boards.cryo.table.caves import draw_caves
from explorer.boards.cryo.table.platforms import draw_platform, draw_stock, platform_height
from explorer.boards.cryo.table.ship import draw_ship
from explorer.boards.scene import Box, Room, Scene
from explorer.boards.views import TOUCH, Part, View, show_one, stacked

COLUMN, CAVES, SIDE, GAP = 384, 590, 170, 4
ANOTHER_PLATFORM = 208
"""The height that is left under the ship for the next player's platform, while it has one row of cards."""
ROW = TOUCH + 2 * GAP
"""The height of the row of view buttons."""


class Parts:
    """Draws each part as a scene of its own."""

    def __init__(self, look: Look[Table]) -> None:
        self.look, self.canvas = look, Canvas(look, 0)
        self.own = 0 if look.editing else self.canvas.own

    def _start(self, width: float, height: float = 0) -> Scene:
        self.canvas.scene = Scene(width, height)
        return self.canvas.scene

    def ship(self, width: float, columns: int, height: float = 0) -> Scene:
        scene = self._start(width)
        scene.height = draw_ship(self.canvas, width, columns, height)
        return scene

    def surface(self, width: float) -> Scene:
        scene = self._start(width, surface.HEIGHT)
        surface.draw_surface(self.canvas, GAP, 0, width - 2 * GAP)
        return scene

    def caves(self, width: float) -> Scene:
        scene = self._start(width)
        scene.height = draw_caves(self.canvas, GAP, 0, width - 2 * GAP)
        return scene

    def choices(self, width: float) -> Scene:
        scene, editor = self._start(width), self.canvas.editor
        box = GAP, 0, width - 2 * GAP
        scene.height = draw_tools(self.canvas, editor, *box) if editor else draw_choices(self.canvas, *box)
        return scene

    def hand(self, width: float) -> Scene:
        scene, editor = self._start(width), self.canvas.editor
        box = GAP, GAP, width - 2 * GAP
        scene.height = draw_things(self.canvas, editor, *box) if editor else draw_hand(self.canvas, *box)
        return scene

    def stock(self, width: float) -> Scene:
        scene = self._start(width)
        scene.height = draw_stock(self.canvas, self.own, GAP, 0, width - 2 * GAP, 5 if width > 300 else 2)
        return scene

    def platform(self, width: float, seat: int, rows: int = 1) -> Scene:
        scene = self._start(width, platform_height(self.canvas, seat, rows))
        draw_platform(self.canvas, seat, (GAP, 0, width - 2 * GAP, scene.height), rows)
        return scene

    def others(self, box: Box) -> list[View]:
        """As many players to a view as there is room for."""
        players, width = len(self.canvas.table.players), min(box[2], CAVES)
        seats = [(self.own + n) % players for n in range(1, players)]
        platforms = [self.platform(width, seat) for seat in seats]
        if sum(each.height for each in platforms) < 1.05 * box[3] and len(seats) > 1:
            return [View("others", _("Others"), stacked(platforms, box))]
        titles = [self.canvas.name("seat", seat) if len(seats) == 1 else f"● {seat + 1}" for seat in seats]
        return [
            View(f"seat-{seat}", title, stacked([platform], box), SceneBuilder.seat_colours[seat])
            for seat, title, platform in zip(seats, titles, platforms, strict=True)
        ]

    def show(self, size: Room, views: list[View], always: list[Part], buttons: Box, rows: int = 1) -> Scene:
        """Scrapping is nearly always allowed, so it does not decide the view."""
        state, deciding = self.look.state, self.canvas.actor not in (None, *self.look.bots)
        moves = [move for move in state.moves() if move.verb != "scrap"] if deciding else []
        concerned = {place for move in moves for place in state.places(move)}
        steps, usual = {type(step) for step in state.pending} if deciding else set(), "ship"
        if state.actor is None or steps & {ChooseTunnel, Settle}:
            usual = "caves"
        elif Land in steps:
            usual = "platform"
        if "hand" in self.look.picked:
            concerned, usual = set(), "hand"
        own = None if self.look.editing else (self.canvas.table.players[self.own], self.own)
        views = [view._replace(parts=[*view.parts, *always]) for view in views]
        return show_one(self.look, size, views, buttons, own=own, concerned=concerned, usual=usual, rows=rows)


def draw_fitted(look: Look[Table], room: Room) -> Scene:
    width, height = room
    if width >= 660 and height >= 520:
        wide = width >= 1.35 * height and width >= 900
        least = (CAVES + COLUMN, 630) if wide else (2 * COLUMN, 640)
        lay_out = _under_the_ship if wide else _two_columns
    elif width >= 1.1 * height:
        least, lay_out = (COLUMN + SIDE, 372), _on_its_side
    else:
        least, lay_out = (COLUMN, 440), _upright
    zoom = min(width / least[0], height / least[1])
    zoom = 1 if 1 < zoom < 1.05 else zoom
    return lay_out(Parts(look), width / zoom, height / zoom)


def _with(main: list[Scene], extra: Scene, box: Box) -> list[Part]:
    """The extra part only if nothing must shrink for it."""
    fits = sum(scene.height + GAP for scene in main) + extra.height <= box[3]
    return stacked([*main, extra] if fits else main, box)


def _one_at_a_time(parts: Parts, box: Box) -> list[View]:
    _x, _y, width, height = box
    top, hand = parts.surface(width), parts.hand(width)
    ship = parts.ship(width, 2, height - surface.HEIGHT - GAP)
    caves = parts.caves(width if height > 1.05 * width or width > CAVES else CAVES)
    platform = parts.platform(width, parts.own, 2 if height > 300 else 1)
    return [
        View("ship", _("Ship"), stacked([ship, top], box)),
        View("platform", _("Platform"), _with([platform], hand, box)),
        View(
            "hand",
            _("Tools") if parts.look.editing else _("Hand"),
            _with([hand], parts.platform(width, parts.own), box),
        ),
        View("caves", _("Caves"), stacked([caves], box)),
        *parts.others(box),
    ]


def _upright(parts: Parts, width: float, height: float) -> Scene:
    choices, stock = parts.choices(width), parts.stock(width)
    below = height - ROW - choices.height
    views = _one_at_a_time(parts, (0, 0, width, below - stock.height - 2 * GAP))
    strip = Part(stock, 0, below - stock.height - GAP)
    views = [
        view if stock.spots.keys() <= view.spots().keys() else view._replace(parts=[*view.parts, strip])
        for view in views
    ]
    buttons = GAP, height - ROW + GAP, width - 2 * GAP, TOUCH
    return parts.show((width, height), views, [Part(choices, 0, below)], buttons)


def _on_its_side(parts: Parts, width: float, height: float) -> Scene:
    left = width - SIDE
    views = _one_at_a_time(parts, (0, 0, left, height))
    rows = -(-len(views) // 3)
    top = height - rows * (TOUCH + 5)
    choices, stock = parts.choices(SIDE), parts.stock(SIDE)
    box = left, GAP, SIDE, top - 2 * GAP
    for n, view in enumerate(views):
        side = (
            stacked([choices], box)
            if stock.spots.keys() <= view.spots().keys()
            else _with([choices], stock, box)
        )
        views[n] = view._replace(parts=[*view.parts, *side])
    return parts.show((width, height), views, [], (left + GAP, top, SIDE - 2 * GAP, height - top - 5), rows)


def _desk(parts: Parts, box: Box, rows: int) -> list[Part]:
    """The platform keeps still at the bottom, while the hand above it grows."""
    x, y, width, height = box
    platform = parts.platform(width, parts.own, rows)
    top = y + height - platform.height - GAP
    return [
        *stacked([parts.choices(width), parts.hand(width)], (x, y, width, top - y - GAP)),
        Part(platform, x, top),
    ]


def _two_columns(parts: Parts, width: float, height: float) -> Scene:
    left = width - COLUMN
    box, top = (0, 0, left, height - ROW), parts.surface(left)
    following = parts.platform(left, (parts.own + 1) % parts.look.state.players)
    ship = parts.ship(left, 2, box[3] - surface.HEIGHT - ANOTHER_PLATFORM)
    views = [
        View("ship", _("Ship"), _with([ship, top], following, box)),
        View("caves", _("Caves"), stacked([top, parts.caves(left)], box)),
        *parts.others(box),
    ]
    desk = _desk(parts, (left, GAP, COLUMN, height - GAP), 1 if parts.look.editing else 2)
    return parts.show((width, height), views, desk, (GAP, height - ROW + GAP, left - 2 * GAP, TOUCH))


def _under_the_ship(parts: Parts, width: float, height: float) -> Scene:
    ship, left = parts.ship(width, 4), width - COLUMN
    top = ship.height + GAP
    box = 0, top, left, height - top - ROW
    views = [
        View("caves", _("Caves"), stacked([parts.surface(left), parts.caves(left)], box)),
        *parts.others(box),
    ]
    always = [Part(ship), *_desk(parts, (left, top, COLUMN, height - top), 1)]
    return parts.show((width, height), views, always, (GAP, height - ROW + GAP, left - 2 * GAP, TOUCH))
