"""A board that is too large for its room: its parts are grouped in views, and a row of buttons chooses one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import isinf
from operator import itemgetter
from typing import Any, NamedTuple

from explorer.boards.board import Look
from explorer.boards.corrector import CHOSEN, TARGETS
from explorer.boards.drawing import DIM, EDGE, INK, SPACE, Drawing, Point, text_width
from explorer.boards.scene import Box, Room, Scene, Select, Spot

TOUCH = 36
"""The least width and height of a button."""
VIEW = "keep_view"
"""The key in `Look.picked` of the chosen view and of the occasion for which it was chosen, or None for any."""
VIEW_BUTTON = "button:view:"
LOOSE_WIDTH = 700
"""From this width on, a widget that may be of any height shows the whole board."""


class Part(NamedTuple):
    """A scene, and where it lies in a larger one."""

    scene: Scene
    x: float = 0
    y: float = 0
    scale: float = 1

    @property
    def bottom(self) -> float:
        return self.y + self.scale * self.scene.height


class View(NamedTuple):
    name: str
    title: str
    parts: Sequence[Part]
    colour: str = ""
    """Of its title, if it is a player's."""

    def spots(self) -> dict[str, Spot]:
        return {name: spot for part in self.parts for name, spot in part.scene.spots.items()}


def in_view_of(scene: Scene, look: Look[Any]) -> Look[Any]:
    """The look, turned to the view that another scene shows: for the other side of a comparison."""
    return replace(look, picked={**look.picked, VIEW: (scene.view, None)})


def room_to_fit(look: Look[Any]) -> Room | None:
    """None if the whole wide board is wanted."""
    if look.room is None or (isinf(look.room[1]) and look.room[0] >= LOOSE_WIDTH):
        return None
    width, height = (max(side, 100) for side in look.room)
    return width, 600 * min(width / 390, 1) if isinf(height) else height


def stacked(scenes: Sequence[Scene], box: Box, gap: float = 4) -> list[Part]:
    """One below another from the top of the box, and all made smaller if they do not fit."""
    x, y, w, h = box
    height = sum(scene.height + gap for scene in scenes) - gap
    scale, parts = min(1, h / max(height, 1), *(w / scene.width for scene in scenes)), []
    for scene in scenes:
        parts.append(Part(scene, x + (w - scale * scene.width) / 2, y, scale))
        y += scale * (scene.height + gap)
    return parts


def place(scene: Scene, part: Part) -> None:
    inner, left, top, scale = part

    def at(x: float, y: float) -> Point:
        return left + scale * x, top + scale * y

    for outer, layer in ((scene.ground, inner.ground), (scene.pieces, inner.pieces), (scene.top, inner.top)):
        if layer.shapes:
            outer.put(layer, left, top, scale)
    moved = (left, top, scale) != (0, 0, 1)
    for name, spot in inner.spots.items():
        if moved:
            x, y, w, h = spot.box
            preview = spot.preview and Drawing().put(spot.preview, left, top, scale)
            spot = replace(spot, box=(*at(x, y), scale * w, scale * h), preview=preview)
        scene.spots[name] = spot
    scene.points |= {name: at(*point) for name, point in inner.points.items()}
    scene.scales |= inner.scales
    if inner.clock_at:
        scene.clock_at = at(*inner.clock_at)


def _occasion(look: Look[Any], own: object, simultaneous: bool) -> object:
    """A chosen view lasts until the viewer does something or is asked something, whatever bots do meanwhile."""
    if look.editing:
        return "editing", own
    actor = look.state.actor
    asked = actor is not None and actor >= 0 and actor not in look.bots and not simultaneous
    picks = {key: value for key, value in look.picked.items() if not key.startswith("keep_")}
    return own, picks, asked and (actor, look.state.prompt.rule), look.points_at


def _chosen(look: Look[Any], spots: dict[str, dict[str, Spot]], concerned: Collection[str]) -> str:
    """The view with the most of what is pointed at, then of what is concerned, and then the first."""
    pointed = (*look.picked.get(TARGETS, ()), *filter(None, [look.picked.get(CHOSEN)]), *look.points_at)
    first = [name for name in pointed if any(name in held for held in spots.values())][:1]
    return max(
        spots, key=lambda view: [len(spots[view].keys() & names) for names in (first, pointed, concerned)]
    )


def show_one(
    look: Look[Any],
    size: Room,
    views: Sequence[View],
    buttons: Box,
    *,
    own: object,
    concerned: Collection[str] = (),
    usual: str = "",
    simultaneous: bool = False,
    rows: int = 1,
) -> Scene:
    """The view that the viewer chose, or else the one that matters, with a button for each in `buttons`.

    `own` is whatever changes when the viewer moves, such as their player. `concerned` are the spots that the
    decision is about, and `usual` names the view to show if those leave it open. While play is `simultaneous`,
    being asked again is no reason to change the view.
    """
    occasion = _occasion(look, own, simultaneous)
    spots = {view.name: view.spots() for view in sorted(views, key=lambda view: view.name != usual)}
    name, chosen_for = look.picked.get(VIEW, ("", None))
    if name not in spots or chosen_for not in (None, occasion):
        name = _chosen(look, spots, concerned)
    scene = Scene(*size)
    scene.view = name
    for part in next(view for view in views if view.name == name).parts:
        place(scene, part)
        scene.height = max(scene.height, part.bottom)
    boxes = _button_boxes(views, buttons, rows)
    lit = _keep_elsewhere(scene, views, boxes)
    row = Drawing()
    for view, box in zip(views, boxes, strict=True):
        _draw_button(row, view, box, view.name == name)
        pick = Select(**{VIEW: (view.name, occasion)})
        scene.spot(VIEW_BUTTON + view.name, *box, view.title, pick, lit=view.name in lit and not look.resting)
    scene.pieces.put(row)
    return scene


def _keep_elsewhere(scene: Scene, views: Sequence[View], boxes: Sequence[Box]) -> set[str]:
    """Give each place that is not shown to a view's button, where pieces then go. Gives the views with lit spots.

    A part that is in several views belongs to the one in which it comes first.
    """
    lit = set()
    parts = [
        (n, view, box, part.scene)
        for view, box in zip(views, boxes, strict=True)
        for n, part in enumerate(view.parts)
    ]
    for _rank, view, (x, y, w, h), part in sorted(parts, key=itemgetter(0)):
        for name, spot in part.spots.items():
            if name not in scene.spots and name not in scene.elsewhere:
                scene.elsewhere[name], scene.labels_elsewhere[name] = VIEW_BUTTON + view.name, spot.label
                scene.points[name] = x + w / 2, y + h / 2
                if spot.lit:
                    lit.add(view.name)
        scene.points = dict.fromkeys(part.points, (x + w / 2, y + h / 2)) | scene.points
    return lit


def _button_boxes(views: Sequence[View], box: Box, rows: int) -> list[Box]:
    """A long title gets a wider button."""
    (left, top, w, h), across, boxes = box, -(-len(views) // rows), list[Box]()
    for row, first in enumerate(range(0, len(views), across)):
        needs, x = [text_width(view.title, 13) + 16 for view in views[first : first + across]], left
        for need in needs:
            width = (w + 5) * need / sum(needs)
            boxes.append((x, top + row * (h + 5) / rows, width - 5, (h + 5) / rows - 5))
            x += width
    return boxes


def _draw_button(layer: Drawing, view: View, box: Box, shown: bool) -> None:
    x, y, w, h = box
    layer.rect(x, y, w, h, "#2c3c68" if shown else SPACE, DIM if shown else EDGE, 1, 8)
    size = min(13, 1.1 * (w - 4) / text_width(view.title, 1))
    layer.text(x + w / 2, y + h / 2, view.title, size, view.colour or (INK if shown else DIM), bold=shown)
    if shown:
        layer.line([(x + 10, y + h - 4), (x + w - 10, y + h - 4)], INK, 2)
