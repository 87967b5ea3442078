"""What has just moved on the board. The browser shows it."""

from itertools import islice, takewhile
from typing import Any

from engines import CHANCE
from engines.core.phrases import Motion, Report
from explorer.boards.annotation import centre
from explorer.boards.drawing import DARK, INK, Drawing, Point
from explorer.boards.scene import Scene
from explorer.boards.svg import drawing_svg
from explorer.panels.shared.stage import Stage
from explorer.play.moments import Moment
from explorer.play.telling import turns_back

MOVES_SHOWN = 24
EVENTS_SHOWN = 16


class Motions:
    def __init__(self) -> None:
        self._drawn: tuple[Stage, int, int, int] | None = None
        self._latest: dict[str, Any] | None = None
        self._count = 0

    def since_last_drawn(self, stage: Stage, scene: Scene) -> dict[str, Any] | None:
        """The pieces of each event, with their paths. Only a step forward moves anything."""
        viewer = stage.viewer
        moment, opening = viewer.moment, viewer.opening
        before, self._drawn = self._drawn, (stage, opening, moment.id, stage.replays)
        if before == self._drawn:
            return self._latest
        if not before or before[:2] != (stage, opening):
            moves = []
        elif before[3] != stage.replays:
            moves = next(turns_back(moment), [])[-MOVES_SHOWN:]
        else:
            recent = islice(moment.back(), MOVES_SHOWN)
            moves = list(takewhile(lambda each: each.id != before[2] and not each.is_edit, recent))[::-1]
            moves = moves if moves and moves[0].parent and moves[0].parent.id == before[2] else []
        self._count += 1
        if (
            viewer.has_guests
        ):  # Where all act at once, the others' pieces would seem to leave the viewer's own hand.
            moves = [move for move in moves if not move.turn.simultaneous or _mover(move) == viewer.you]
        events = (event for move in moves for event in move.events)
        flights = [wave for event in events for wave in _waves(stage, scene, event) if wave]
        self._latest = {"number": self._count, "events": flights[-EVENTS_SHOWN:]} if flights else None
        return self._latest


def _mover(move: Moment) -> int:
    """Who chose it, or else the move that led to it."""
    return next((each.actor for each in move.back() if each.actor not in (None, CHANCE)), None) or 0


def _waves(stage: Stage, scene: Scene, event: Report) -> tuple[list[dict[str, Any]], ...]:
    """A piece that leaves the place where another arrives waits for it, as a tile does for its meteor."""

    def point(place: str) -> Point | None:
        return centre(scene.spots[place]) if place in scene.spots else scene.points.get(place)

    waves: tuple[list[dict[str, Any]], ...] = ([], [])
    reached = set()
    for motion in event.motions:
        path = list(filter(None, map(point, motion.path)))
        if len(set(path)) > 1:
            scale = min(scene.scales.get(place, 1) for place in motion.path)
            waves[path[0] in reached].append({"path": path, "art": _art(stage, motion), "scale": scale})
            reached.add(path[-1])
    return waves


def _art(stage: Stage, motion: Motion) -> str:
    board = stage.board
    colour = INK if motion.seat is None else board.seat_colours[motion.seat % len(board.seat_colours)]
    return drawing_svg(
        board.piece(stage.viewer.position, motion) or Drawing().circle(0, 0, 10, colour, DARK, 2)
    )
