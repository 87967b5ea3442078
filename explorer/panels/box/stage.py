"""The board while My box is open: what it shows, what a click on it does, and how a correction reaches it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from engines import BadInput
from engines.core.editions import Corrections
from engines.core.game import Game, read_state
from engines.core.language import N_, _, spoken
from engines.core.state import State
from explorer.boards.board import Look
from explorer.boards.corrector import TARGETS, Corrector, Gesture, Parts
from explorer.boards.scene import Room, Scene, Select, Spot
from explorer.boards.svg import scene_svg
from explorer.panels.shared.shell import Notice, Shell
from explorer.panels.shared.stage import Stage
from explorer.panels.storage.library import Library
from explorer.play.match import Attention
from explorer.play.viewer import Viewer
from explorer.study import Study
from explorer.study.boxes import corrected, replayed, reverted

HERE = "here"
"""The view of the study's position with the owner's box, when its moves would not replay with that."""
CHOSEN = "#4de1ff"
UNDOS = 20
_KEEPS = N_("The board now shows your box. The study keeps the values that it was played with: {0}")


@lru_cache(maxsize=4)
def _carried_over(state: State[Any], mine: Game[Any]) -> State[Any] | None:
    with suppress(BadInput):
        return read_state(mine, mine.my_box.carried_over(state))
    return None


@lru_cache(maxsize=4)
def _layouts(corrector: Corrector, mine: Game[Any], language: str) -> dict[str, Callable[[], State[Any]]]:
    return {title: cache(lay_out) for title, lay_out in corrector.layouts(mine).items()}


class BoxStage(Stage):
    def __init__(self, shell: Shell, viewer: Viewer, library: Library) -> None:
        super().__init__(shell, viewer)
        self._library = library
        self.reset()

    def reset(self) -> None:
        self.spot = ""
        self.gesture_label = ""
        """Of a correction that waits for a click on the board."""
        self.chosen_view = ""
        """What the board shows in place of the study."""
        self.undos: list[Callable[[], None]] = []

    def attention(self, watched: bool) -> Attention:
        return Attention()

    def views(self) -> dict[str, tuple[str, Callable[[], State[Any]]]]:
        """What the board can show besides the study, with the titles."""
        mine = self._library.my_box()
        layouts = _layouts(self.board.corrector, mine, spoken())
        found = {str(number): each for number, each in enumerate(layouts.items())}
        if mine.edition != self.viewer.game.edition and (here := _carried_over(self.viewer.position, mine)):
            return {HERE: (_("This position, with my box"), lambda: here), **found}
        return found

    @property
    def view(self) -> str:
        """The chosen view, or the nearest that there is. "" is the study."""
        view = self.chosen_view
        if not view or (view == HERE and self._library.my_box().edition == self.viewer.game.edition):
            return ""
        return view if view in (offered := self.views()) else next(iter(offered), "")

    def _viewed(self, room: Room | None = None) -> Look[Any]:
        look = super().look(room)
        if not (view := self.view):
            return look
        state = self.views()[view][1]()
        return (
            replace(look, state=state)
            if view == HERE
            else Look(state, room=room, picked=self.picked, alone=True)
        )

    def parts_at(self, spot: str) -> Parts | None:
        return self.board.corrector.parts_at(self._viewed().state, spot, self._library.my_box())

    @property
    def gesture(self) -> Gesture | None:
        parts = self.parts_at(self.spot) if self.gesture_label else None
        return parts.gestures.get(self.gesture_label) if parts else None

    def look(self, room: Room | None) -> Look[Any]:
        look, targets = self._viewed(room), tuple(self.gesture.targets) if self.gesture else ()
        picked = {**look.picked, TARGETS: targets, "correcting": self.spot}
        return replace(look, picked=picked, points_at=targets or ((self.spot,) if self.spot else ()))

    def scene(self, look: Look[Any]) -> Scene:
        """No move is played from here, so only a gesture's targets are lit."""
        scene, gesture = self.board.draw(look), self.gesture
        for name, spot in scene.spots.items():
            action = spot.action if isinstance(spot.action, Select) else Select()
            scene.spots[name] = replace(spot, action=action, lit=False, preview=None)
            if gesture and (target := gesture.targets.get(name)):
                scene.spots[name] = replace(
                    spot, action=Select(), lit=target.lit, preview=None, label=target.label
                )
        if (chosen := scene.spots.get(self.spot)) and not (gesture and gesture.repeats):
            x, y, w, tall = chosen.box
            scene.top.rect(
                x - 3, y - 3, w + 6, tall + 6, CHOSEN + "20", CHOSEN, 3.5, w if chosen.round else 9
            )
        return scene

    def changed_places(self) -> list[str]:
        return []

    def click(self, look: Look[Any], spot: Spot) -> None:
        gesture, say = self.gesture, self.shell.messages.say
        picks = isinstance(spot.action, Select) and spot.action.picked and spot.action
        if gesture and (target := gesture.targets.get(spot.name)):
            self.correct(target.changes, quietly=True)
            if not gesture.repeats:
                self.spot, self.gesture_label = target.opens or self.spot, ""
        elif not gesture and self.parts_at(spot.name):
            self.spot, self.gesture_label = spot.name, ""
        elif picks and (not gesture or spot.name.startswith("button:")):
            self.pick(picks)
        elif gesture:
            say(Notice(_("It cannot go there. Choose a place that is lit.")))
        else:
            say(Notice(_("Nothing here can be corrected."), good=True))

    def _put_in_place(self, study: Study) -> None:
        """It takes the open study's place on the shelf."""
        self._library.shelf.pass_on(self._library.study, study)
        self._library.open(study)

    def follow(self, game: Callable[[], Game[Any]]) -> str:
        """Give the study these components. If they do not fit it, the board turns to the box, and this says why."""
        try:
            self._put_in_place(replayed(self._library.study, game()))
        except BadInput as error:
            self.chosen_view = self.chosen_view or HERE
            return _(_KEEPS).format(error.plain)
        return ""

    def _picture(self) -> str:
        return scene_svg(self.board.draw(self._viewed()))

    def correct(self, changes: Corrections, *, quietly: bool = False) -> None:
        """Only these changes reach the owner's box, whatever other values the open study has."""
        library, view = self._library, self.chosen_view
        picture, box, before = self._picture(), library.my_box(), library.study
        library.keep_box(corrected(box, changes))
        kept = self.follow(partial(corrected, self.viewer.game, changes))
        after, size = library.study, len(library.study.nodes)

        def undo() -> None:
            """A study that has been played on since stays as it is, and so does what another tab has put in the box."""
            library.keep_box(reverted(library.my_box(), changes, box))
            if library.study is after and after is not before and len(after.nodes) == size:
                self._put_in_place(before)
            self.chosen_view = view

        self.undos = [*self.undos[1 - UNDOS :], undo]
        shows = self._picture() != picture
        text = _("Saved in your box.") if shows else _("Saved in your box. Nothing on this board changes.")
        if not (quietly and shows) or (kept and not view):
            self.shell.say_once_stored(Notice(f"{text} {kept}".strip(), good=True))
