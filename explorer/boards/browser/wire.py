"""Scenes as JSON for `painter.js`. Each drawing is named by its content and sent once."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Raw, json

from engines.core.questions import Mark
from explorer.boards.drawing import Drawing
from explorer.boards.scene import Action, Edit, Scene, Select


class _Sprite(NamedTuple):
    name: str
    shapes: Raw
    parts: tuple["_Sprite", ...]


_sprites: WeakKeyDictionary[Drawing, _Sprite] = WeakKeyDictionary()


def _sprite(drawing: Drawing) -> _Sprite:
    if (sprite := _sprites.get(drawing)) is None:
        parts = []

        def named(part: Drawing) -> str:
            parts.append(_sprite(part))
            return parts[-1].name

        shapes = json.encode(drawing.shapes, enc_hook=named)
        sprite = _sprites[drawing] = _Sprite(
            blake2b(shapes, digest_size=7).hexdigest(), Raw(shapes), tuple(parts)
        )
    return sprite


def _repeats(action: Action | None) -> bool:
    """Whether quick clicks all count, as those that turn a tile must. Otherwise a double-click is one click."""
    lasting = isinstance(action, Select) and all(key.startswith("keep_") for key in action.picked)
    return lasting or isinstance(action, Edit)


class Wire:
    """One browser's line. After `limit` drawings both ends forget them all, so that neither grows.

    A browser that lacks a drawing asks for the scene again, and gets it whole from a new `Wire`.
    """

    def __init__(self, limit: float = 4000) -> None:
        self._limit = limit
        self._sent: set[str] = set()

    def encode(self, scene: Scene, marks: Mapping[str, Mark], **more: object) -> bytes:
        """`more` travels with it."""
        if len(self._sent) > self._limit:
            self._sent.clear()
        fresh, new = not self._sent, dict[str, Raw]()

        def send(sprite: _Sprite) -> str:
            if sprite.name not in self._sent:
                self._sent.add(sprite.name)
                new[sprite.name] = sprite.shapes
                for part in sprite.parts:
                    send(part)
            return sprite.name

        layers = {name: send(_sprite(getattr(scene, name))) for name in ("ground", "pieces", "top")}
        holds: dict[str, list[str]] = {}
        for name, button in scene.elsewhere.items():
            holds.setdefault(button, []).append(name)
        marks = {scene.elsewhere[name]: Mark("") for name in marks if name in scene.elsewhere} | dict(marks)
        spots = [
            {"name": name, "box": spot.box, "label": spot.label, "lit": spot.lit, "round": spot.round}
            | {"acts": spot.action is not None, "mark": marks.get(name)}
            | {"repeats": _repeats(spot.action), "holds": holds.get(name, ())}
            | {"preview": spot.preview and send(_sprite(spot.preview))}
            for name, spot in scene.spots.items()
        ]
        size = {"width": scene.width, "height": scene.height}
        return json.encode(size | {"fresh": fresh, "sprites": new, "layers": layers, "spots": spots} | more)
