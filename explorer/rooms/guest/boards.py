"""Boards for guests. Those who see the same share one drawing, and one stream of its changes."""

from math import inf

from msgspec import Raw

from explorer.boards.browser.wire import Wire
from explorer.boards.scene import Room
from explorer.panels.shared.board import Frame, Frames
from explorer.panels.shared.stage import Stage

SIZES: tuple[Room, ...] = ((360, 300), (370, 420), (376, 540), (520, 340), (740, 700), (960, 600))
"""Followers get the board in one of these, which their browsers scale to fit."""
Scenes = dict[str, Raw | None]


def standard_size(room: Room) -> Room:
    """The largest that need not be made much smaller."""
    width, height = room

    def worth(size: Room) -> float:
        return size[0] * size[1] * min(1, width / size[0], height / size[1] if height < inf else 1) ** 6

    return max(SIZES, key=worth)


class SharedBoard:
    def __init__(self, size: Room) -> None:
        self._size, self._frames, self._wire = size, Frames(), Wire()
        self._has_other = False

    @property
    def frame(self) -> Frame | None:
        return self._frames.latest

    def changes(self, stage: Stage) -> Scenes:
        """For those who have the last scene."""
        return self._encode(stage, frame) if (frame := self._frames.next(stage, self._size)) else {}

    def whole(self, stage: Stage) -> Scenes:
        """The same scene for those who have not. Call it after `changes`."""
        self._wire.start_over()
        return {"other": None} | (self._encode(stage, self.frame) if self.frame else {})

    def _encode(self, stage: Stage, frame: Frame) -> Scenes:
        scenes: Scenes = {
            "board": Raw(self._wire.encode(frame.scene, frame.marks, shared=True, **frame.extras(stage)))
        }
        if frame.other or self._has_other:
            scenes["other"] = (
                Raw(Wire().encode(frame.other, frame.marks, shared=True)) if frame.other else None
            )
        self._has_other = bool(frame.other)
        return scenes
