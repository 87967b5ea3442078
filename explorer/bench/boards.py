"""The boards alone: how large their text and their targets are drawn in each room, and what a move sends."""

from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import Any

import engines
from engines.core.state import State
from explorer.analysis import choose
from explorer.bench.figures import Figure
from explorer.boards.board import Look, board_for
from explorer.boards.browser.wire import Wire
from explorer.boards.drawing import Drawing
from explorer.boards.scene import Room

ROOMS: tuple[Room, ...] = (
    (390, 580),
    (390, 500),
    (390, 330),
    (560, 385),
    (690, 630),
    (980, 630),
    (1500, 940),
)
TEXT, TARGET = 12, 36
SEED = 11
SAMPLES = 60


def _game(name: str, players: int) -> list[State[Any]]:
    states, luck = [engines.load(name).new(players=players)], Random(SEED)
    while (state := states[-1]).actor is not None:
        states.append(state.play(choose(state, "greedy", luck)))
    return states


def _text_sizes(drawing: Drawing, scale: float) -> Iterator[float]:
    for kind, *rest in drawing.shapes:
        if kind == "put":
            yield from _text_sizes(rest[0], scale * rest[3])
        elif kind == "text" and rest[5]:
            yield scale * rest[2]


def _sizes(states: list[State[Any]], room: Room) -> tuple[list[float], list[float]]:
    """In CSS pixels: of each text, and the shorter side of each lit spot and button."""
    texts, targets = list[float](), list[float]()
    for state in states:
        scene = board_for(state.game.id).draw(Look(state, state.actor, room, choosing_draws=False))
        zoom = min(room[0] / scene.width, room[1] / scene.height)
        for layer in (scene.ground, scene.pieces, scene.top):
            texts += _text_sizes(layer, zoom)
        offered = (spot for name, spot in scene.spots.items() if spot.lit or name.startswith("button:"))
        targets += (zoom * min(spot.box[2:]) for spot in offered)
    return texts, targets


def _share(name: str, sizes: list[float], aim: int) -> Figure:
    share = round(100 * mean(round(size) >= aim for size in sizes))
    return Figure(f"{name} of {aim} px or more", share, "%", note=f"least {min(sizes):.0f} px")


def measure(games: list[str], seconds: float) -> Iterator[Figure]:
    for name in games:
        played = [_game(name, players) for players in (2, 4)]
        decisions = [
            state for states in played for state in states if state.actor not in (None, engines.CHANCE)
        ]
        for room in ROOMS:
            texts, targets = _sizes(decisions[:: max(len(decisions) // SAMPLES, 1)], room)
            title = f"boards: {name}, {room[0]}×{room[1]},"
            yield _share(f"{title} texts", texts, TEXT)
            yield _share(f"{title} targets", targets, TARGET)
        wire, board = Wire(), board_for(name)
        sent = [len(wire.encode(board.draw(Look(state, room=(980, 630))), {})) for state in played[0]]
        yield Figure(
            f"boards: {name}, the picture's change for one move", round(mean(sent[1:]) / 1000, 1), "kB"
        )
