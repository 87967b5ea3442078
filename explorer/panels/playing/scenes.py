"""A screen's board, with what is drawn over it."""

from dataclasses import replace
from typing import Any

from engines import CHANCE
from explorer.boards.annotation import draw_pointers
from explorer.boards.board import Look
from explorer.boards.scene import Play, Room, Scene
from explorer.lessons.lesson import Step
from explorer.panels.screen import Screen
from explorer.study.tree import Arrows


def look_of(screen: Screen, room: Room | None = None) -> Look[Any]:
    """A board is never given what its viewer may not see."""
    match, sight = screen.match, screen.match.sight
    look = Look(match.on_the_table, sight.seat, room, screen.picked, match.editing, frozenset(match.bots))
    pointed = (*focus_of(screen), *(name for arrow in pointers(screen) for name in arrow))
    look = replace(look, points_at=pointed)
    if not (lesson := screen.lesson):
        return look
    resting = lesson.asking or lesson.verdict != "open"
    return replace(look, focus=lesson.seat, unaided=lesson.unaided, resting=resting)


def _step_at_its_start(screen: Screen) -> Step | None:
    lesson = screen.lesson
    untouched = lesson and all(node.actor in (None, CHANCE) for node in lesson.study.node.line()[-50:])
    return lesson.step if lesson and untouched else None


def pointers(screen: Screen) -> Arrows:
    """The arrows and rings of the study's node, of a lesson's step, and of a hint or a review."""
    step, hint = _step_at_its_start(screen), screen.arrows
    explained = screen.lesson or screen.shows("what-if") or screen.shows("review")
    hinted = hint[1] if hint and explained and hint[0] == screen.place else ()
    return (*screen.study.node.arrows, *(step.arrows if step else ()), *hinted)


def focus_of(screen: Screen) -> tuple[str, ...]:
    """The spots that matter, if a lesson dims the others."""
    step = _step_at_its_start(screen)
    return step.focus if step and not screen.picked.keys() - screen.kept_picks.keys() else ()


def scene_of(screen: Screen, look: Look[Any]) -> Scene:
    scene = screen.board.draw(look)
    if look.resting:
        for name, spot in scene.spots.items():
            # Under a question, even to pick a piece up would show where it can go.
            action = Play() if spot.lit and look.unaided else spot.action
            scene.spots[name] = replace(spot, action=action, lit=False, preview=None)
    elif not screen.match.sight.sees_choices(screen.state):
        for name, spot in scene.spots.items():
            if spot.lit or isinstance(spot.action, Play):
                scene.spots[name] = replace(spot, lit=False, preview=None)
    if arrows := pointers(screen):
        scene.top.put(draw_pointers(scene, arrows))
    return scene
