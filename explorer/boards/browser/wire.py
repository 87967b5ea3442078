"""Scenes as JSON for `wire.js`. A message holds only what the browser cannot take from the earlier ones.

Each drawing is named by its content and sent once. A list of shapes or of spots is sent as its new items, between
runs `[start, count]` of a list that the browser has. A spot is sent as the fields in which it has changed.
"""

from base64 import urlsafe_b64encode
from collections import deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from msgspec import Raw, json

from engines.core.questions import Mark
from explorer.boards.drawing import Drawing
from explorer.boards.scene import Action, Edit, Scene, Select

T = TypeVar("T", bound=Hashable)
RECENT = 40
"""How many of the latest large drawings are searched for the one most like a new one."""
LARGE = 6
PLAIN_SPOT: dict[str, object] = {
    **dict.fromkeys(("lit", "round", "acts", "repeats"), False),
    **dict.fromkeys(("mark", "preview", "holds")),
}


class _Sprite(NamedTuple):
    name: str
    shapes: list[bytes]
    parts: tuple["_Sprite", ...]


_sprites: WeakKeyDictionary[Drawing, _Sprite] = WeakKeyDictionary()


def _short(value: Any) -> Any:
    return round(value, 3 if -5 < value < 5 else 1) if type(value) is float else value


def _sprite(drawing: Drawing) -> _Sprite:
    if (sprite := _sprites.get(drawing)) is None:
        parts = []

        def named(part: Drawing) -> str:
            parts.append(_sprite(part))
            return parts[-1].name

        encode = json.Encoder(enc_hook=named).encode
        shapes = [encode(list(map(_short, shape))) for shape in drawing.shapes]
        name = urlsafe_b64encode(blake2b(b"".join(shapes), digest_size=6).digest()).decode()
        sprite = _sprites[drawing] = _Sprite(name, shapes, tuple(parts))
    return sprite


def _in_runs(items: Sequence[T | None], known: Sequence[T]) -> Iterator[int | tuple[int, int]]:
    """The start and the length of each run of known items, and the index of each other item."""
    where, at = {item: n for n, item in reversed(list(enumerate(known)))}, 0
    while at < len(items):
        start, count = where.get(item) if (item := items[at]) is not None else None, 1
        if start is None:
            yield at
        else:
            most = min(len(items) - at, len(known) - start)
            while count < most and items[at + count] == known[start + count]:
                count += 1
            yield start, count
        at += count


def _repeats(action: Action | None) -> bool:
    """Whether quick clicks all count, as those that turn a tile must. Otherwise a double-click is one click."""
    lasting = isinstance(action, Select) and all(key.startswith("keep_") for key in action.picked)
    return lasting or isinstance(action, Edit)


class Wire:
    """One browser's line. After `limit` drawings both ends forget everything, so that neither grows.

    Messages are numbered. A browser that has missed one asks for the scene again, and gets it whole after `forget`.
    """

    def __init__(self, limit: float = 4000) -> None:
        self._limit, self._number = limit, 0
        self.forget()

    def forget(self) -> None:
        self._sent: set[str] = set()
        self._recent: deque[tuple[_Sprite, set[bytes]]] = deque(maxlen=RECENT)
        self._spots: dict[str, dict[str, object]] = {}
        self._order: list[str] = []

    def start_over(self) -> None:
        """Encode the last scene again, whole, for a browser that joins the line. Those that have it need not hear."""
        unknown: dict[str, dict[str, object]] = {name: dict.fromkeys(PLAIN_SPOT, ...) for name in self._spots}
        self.forget()
        self._spots, self._number = unknown, self._number - 1

    def encode(self, scene: Scene, marks: Mapping[str, Mark], **more: object) -> bytes:
        """`more` travels with it."""
        if len(self._sent) + len(self._spots) > self._limit:
            self.forget()
        self._number += 1
        new: list[object] = []
        head = {"number": self._number, "fresh": not self._sent, "width": scene.width, "height": scene.height}
        layers = {
            name: self._send(_sprite(getattr(scene, name)), new) for name in ("ground", "pieces", "top")
        }
        spots = self._spot_changes(scene, marks, new)
        return json.encode(head | {"sprites": new, "layers": layers, "spots": spots} | more)

    def _send(self, sprite: _Sprite, new: list[object]) -> str:
        """Into `new` go its name, that of the drawing that its runs are from, and its shapes."""
        if sprite.name in self._sent:
            return sprite.name
        self._sent.add(sprite.name)
        for part in sprite.parts:
            self._send(part, new)
        base = _Sprite("", [], ())
        if len(sprite.shapes) >= LARGE:
            shapes = set(sprite.shapes)
            base = max(self._recent, key=lambda each: len(each[1] & shapes), default=(base,))[0]
            self._recent.appendleft((sprite, shapes))
        runs = _in_runs(sprite.shapes, base.shapes)
        new.append(
            [sprite.name, base.name, *(Raw(sprite.shapes[n]) if isinstance(n, int) else n for n in runs)]
        )
        return sprite.name

    def _spot_changes(self, scene: Scene, marks: Mapping[str, Mark], new: list[object]) -> list[object]:
        holds: dict[str, list[str]] = {}
        for name, button in scene.elsewhere.items():
            holds.setdefault(button, []).append(name)
        marks = {scene.elsewhere[name]: Mark("") for name in marks if name in scene.elsewhere} | dict(marks)
        changes = []
        for name, spot in scene.spots.items():
            fields: dict[str, object] = {
                "box": [round(each, 1) for each in spot.box],
                "label": spot.label,
                "lit": spot.lit,
                "round": spot.round,
                "acts": spot.action is not None,
                "repeats": _repeats(spot.action),
                "mark": marks.get(name),
                "preview": spot.preview and self._send(_sprite(spot.preview), new),
                "holds": holds.get(name),
            }
            before, self._spots[name] = self._spots.get(name, PLAIN_SPOT), fields
            changes.append({key: value for key, value in fields.items() if before.get(key) != value})
        before_order, self._order = self._order, list(scene.spots)
        unchanged = [None if change else name for name, change in zip(self._order, changes, strict=True)]
        runs = _in_runs(unchanged, before_order)
        return [{"name": self._order[n], **changes[n]} if isinstance(n, int) else n for n in runs]
