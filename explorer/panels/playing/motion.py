"""What has just moved on the board, and what others changed since the viewer last played. The browser shows both."""

from functools import lru_cache
from itertools import takewhile
from typing import Any

from engines.core.language import spoken
from engines.core.phrases import Motion, Report
from explorer.boards.annotation import centre
from explorer.boards.drawing import DARK, INK, Drawing, Point
from explorer.boards.scene import Scene
from explorer.boards.svg import drawing_svg
from explorer.panels.screen import Screen
from explorer.play.sight import Sight
from explorer.study import Node
from explorer.study.turns import turn_of, turns_back

MOVES_SHOWN = 24
EVENTS_SHOWN = 16
MOVES_MARKED = 80


class Motions:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._node, self._replays = screen, screen.study.node, screen.replays
        self._latest: dict[str, Any] | None = None
        self._count = 0
        self._events = lru_cache(maxsize=2 * MOVES_MARKED)(self._events_of)

    def _events_of(self, node: Node, sight: Sight, language: str) -> tuple[Report, ...]:
        return sight.events(self._screen.study.state_at(node)) if not node.error else ()

    def _line_back(self, most: int) -> list[Node]:
        nodes, node = list[Node](), self._screen.study.node
        while node.parent and node.edit is None and len(nodes) < most:
            nodes.append(node)
            node = node.parent
        return nodes

    def since_last_drawn(self, scene: Scene) -> dict[str, Any] | None:
        """The pieces of each event, with their paths. Only a step forward moves anything."""
        screen, node = self._screen, self._screen.study.node
        if screen.replays != self._replays:
            moves = next(turns_back(node), [])[-MOVES_SHOWN:]
        elif node is self._node:
            return self._latest
        else:
            moves = list(takewhile(lambda each: each is not self._node, self._line_back(MOVES_SHOWN)))[::-1]
            moves = moves if moves and moves[0].parent is self._node else []
        self._node, self._replays, self._count = node, screen.replays, self._count + 1
        events = (event for move in moves for event in self._events(move, screen.match.sight, spoken()))
        flights = [stage for event in events for stage in self._stages(scene, event) if stage]
        self._latest = {"number": self._count, "events": flights[-EVENTS_SHOWN:]} if flights else None
        return self._latest

    def _stages(self, scene: Scene, event: Report) -> tuple[list[dict[str, Any]], ...]:
        """A piece that leaves the place where another arrives waits for it, as a tile does for its meteor."""

        def point(place: str) -> Point | None:
            return centre(scene.spots[place]) if place in scene.spots else scene.points.get(place)

        stages: tuple[list[dict[str, Any]], ...] = ([], [])
        reached = set()
        for motion in event.motions:
            path = list(filter(None, map(point, motion.path)))
            if len(set(path)) > 1:
                scale = min(scene.scales.get(place, 1) for place in motion.path)
                stages[path[0] in reached].append({"path": path, "art": self._art(motion), "scale": scale})
                reached.add(path[-1])
        return stages

    def _art(self, motion: Motion) -> str:
        board = self._screen.board
        colour = INK if motion.seat is None else board.seat_colours[motion.seat % len(board.seat_colours)]
        return drawing_svg(
            board.piece(self._screen.state, motion) or Drawing().circle(0, 0, 10, colour, DARK, 2)
        )

    def changed(self) -> list[str]:
        """The places of all that happened between the viewer's last turn and this one."""
        study, match = self._screen.study, self._screen.match
        if self._screen.lesson and not match.bots:
            return []
        viewer = match.people[0] if len(match.people) == 1 else match.awaited
        viewer = study.state.actor if viewer is None else viewer
        places: dict[str, None] = {}
        own_turn = study.game.turn(study.state).seat == viewer and not study.node.ends_turn
        for node in self._line_back(MOVES_MARKED) if viewer in match.people and not match.editing else ():
            if own_turn and node.turn == study.node.turn:
                continue
            if node.actor == viewer and not node.automatic:
                break
            turn = turn_of(study, node)
            if turn.seat == viewer or (turn.brisk and not node.turn):
                break
            events = self._events(node, match.sight, spoken())
            places |= {place: None for event in events for place in event.places}
        return list(places)
