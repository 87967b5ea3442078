"""The board while My box is open: what it shows, what a click on it does, and how a correction reaches it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

import htpy as h
from htpy import Node

from engines import BadInput
from engines.core.editions import Corrections
from engines.core.game import Game
from engines.core.language import N_, _
from engines.core.state import State
from explorer.boards.board import Look
from explorer.boards.corrector import TARGETS, Corrector, Gesture, Parts
from explorer.boards.scene import Scene, Select, Spot
from explorer.boards.svg import scene_svg
from explorer.panels.browser.markup import button
from explorer.panels.keeping.boxes import change_study, corrected, keep_box, my_box, put_in_place, reverted
from explorer.panels.panel import Panel
from explorer.panels.playing.scenes import look_of
from explorer.panels.screen import Correcting, Notice, Screen

HERE = "here"
"""The view of the study's position with the owner's box, when its moves would not replay with that."""
CHOSEN = "#4de1ff"
_KEEPS = N_("The board now shows your box. The study keeps the values that it was played with: {0}")


def is_open(screen: Screen) -> bool:
    return screen.whole and screen.shows("my-box")


@lru_cache(maxsize=4)
def _carried_over(state: State[Any], mine: Game[Any]) -> State[Any] | None:
    with suppress(BadInput):
        return mine.own_position(mine.carried_over(state))
    return None


@lru_cache(maxsize=4)
def _layouts(corrector: Corrector, mine: Game[Any], language: str) -> dict[str, Callable[[], State[Any]]]:
    return {title: cache(lay_out) for title, lay_out in corrector.layouts(mine).items()}


def views(screen: Screen) -> dict[str, tuple[str, Callable[[], State[Any]]]]:
    """What the board can show besides the study, with the titles."""
    mine = my_box(screen)
    layouts = _layouts(screen.board.corrector, mine, screen.language)
    found = {str(number): each for number, each in enumerate(layouts.items())}
    if mine.edition != screen.game.edition and (here := _carried_over(screen.state, mine)):
        return {HERE: (_("This position, with my box"), lambda: here), **found}
    return found


def view_of(screen: Screen) -> str:
    """The chosen view, or the nearest that there is. "" is the study."""
    view = screen.correcting.view
    if not view or (view == HERE and my_box(screen).edition == screen.game.edition):
        return ""
    return view if view in (offered := views(screen)) else next(iter(offered), "")


def _viewed(screen: Screen, look: Look[Any]) -> Look[Any]:
    if not (view := view_of(screen)):
        return look
    state = views(screen)[view][1]()
    if view == HERE:
        return replace(look, state=screen.match.sight.shown(state))
    return Look(state, room=look.room, alone=True)


def parts_at(screen: Screen, spot: str) -> Parts | None:
    return screen.board.corrector.parts_at(_viewed(screen, look_of(screen)).state, spot, my_box(screen))


def gesture_of(screen: Screen) -> Gesture | None:
    correcting = screen.correcting
    parts = parts_at(screen, correcting.spot) if correcting.gesture else None
    return parts.gestures.get(correcting.gesture) if parts else None


def box_look(screen: Screen, look: Look[Any]) -> Look[Any]:
    look, gesture = _viewed(screen, look), gesture_of(screen)
    targets = tuple(gesture.targets) if gesture else ()
    return replace(look, picked={**look.picked, TARGETS: targets, "correcting": screen.correcting.spot})


def box_scene(screen: Screen, look: Look[Any]) -> Scene:
    """No move is played from here, so only a gesture's targets are lit."""
    scene, gesture = screen.board.draw(look), gesture_of(screen)
    for name, spot in scene.spots.items():
        action = spot.action if isinstance(spot.action, Select) else Select()
        scene.spots[name] = replace(spot, action=action, lit=False, preview=None)
        if gesture and name in gesture.targets:
            scene.spots[name] = replace(
                spot,
                action=Select(),
                lit=gesture.targets[name].lit,
                preview=None,
                label=gesture.targets[name].label,
            )
    if (chosen := scene.spots.get(screen.correcting.spot)) and not (gesture and gesture.repeats):
        x, y, w, tall = chosen.box
        scene.top.rect(x - 3, y - 3, w + 6, tall + 6, CHOSEN + "20", CHOSEN, 3.5, w if chosen.round else 9)
    return scene


def click(screen: Screen, spot: Spot) -> None:
    gesture = gesture_of(screen)
    if gesture and (target := gesture.targets.get(spot.name)):
        correct(screen, target.changes, quietly=True)
        if not gesture.repeats:
            screen.correcting = screen.correcting._replace(
                spot=target.opens or screen.correcting.spot, gesture=""
            )
    elif gesture:
        screen.notice = Notice(_("It cannot go there. Click a place that is lit."))
    elif parts_at(screen, spot.name):
        screen.correcting = screen.correcting._replace(spot=spot.name, gesture="")
    elif isinstance(spot.action, Select) and spot.action.picked:
        picked = screen.picked | spot.action.picked
        screen.picked = {key: value for key, value in picked.items() if value is not None}
    else:
        screen.notice = Notice(_("Nothing here can be corrected. To play, choose another tab."), good=True)


def _picture(screen: Screen) -> str:
    return scene_svg(screen.board.draw(_viewed(screen, look_of(screen))))


def follow(screen: Screen, game: Callable[[], Game[Any]]) -> str:
    """Give the study these components. If they do not fit it, the board turns to the box, and this says why."""
    try:
        change_study(screen, game())
    except BadInput as error:
        screen.correcting = screen.correcting._replace(view=screen.correcting.view or HERE)
        return _(_KEEPS).format(error.plain)
    return ""


def correct(screen: Screen, changes: Corrections, *, quietly: bool = False) -> None:
    """Only these changes reach the owner's box, whatever other values the open study has."""
    before, box, study, view = _picture(screen), my_box(screen), screen.study, screen.correcting.view
    keep_box(screen, corrected(box, changes))
    kept = follow(screen, partial(corrected, screen.game, changes))
    undo = partial(_undo, screen, changes, box, study, screen.study, len(screen.study.nodes), view)
    screen.correcting = screen.correcting._replace(undos=(*screen.correcting.undos[-19:], undo))
    shows = _picture(screen) != before
    text = _("Saved in your box.") if shows else _("Saved in your box. Nothing on this board changes.")
    if not (quietly and shows) or (kept and not view):
        screen.say_once_stored(Notice(f"{text} {kept}".strip(), good=True))


def _undo(
    screen: Screen, changes: Corrections, box: Game[Any], before: Any, after: Any, size: int, view: str
) -> None:
    """A study that has been played on since stays as it is, and so does what another tab has put in the box."""
    keep_box(screen, reverted(my_box(screen), changes, box))
    if screen.study is after and after is not before and len(after.nodes) == size:
        put_in_place(screen, before)
    screen.correcting = screen.correcting._replace(view=view)


class BoxPrompt(Panel):
    """It stands where the game's prompt would."""

    def shown(self) -> bool:
        return is_open(self.screen)

    def render(self) -> Node:
        screen, gesture, view = self.screen, gesture_of(self.screen), view_of(self.screen)
        text = _("Click a part to correct it.")
        if view:
            text = f"{views(screen)[view][0]}. {text}"
        ending = gesture and button(
            _("Done") if gesture.repeats else _("Cancel"), self.end_gesture, kind="main"
        )
        in_sight = ".lit" if gesture else f'[data-spot="{screen.correcting.spot}"]'
        return h.div(".rx-prompt", data_in_sight=in_sight)[
            h.span(aria_live="polite")[gesture.prompt if gesture else text],
            ending,
            bool(screen.correcting.undos)
            and button(_("Take back"), self.undo, kind="rx-end", data_repeats=True),
        ]

    def end_gesture(self) -> None:
        self.screen.correcting = self.screen.correcting._replace(gesture="")

    def undo(self) -> None:
        correcting: Correcting = self.screen.correcting
        self.screen.correcting = correcting._replace(undos=correcting.undos[:-1])
        correcting.undos[-1]()
