"""Rooms: the memory of a guest, the CPU of a move, and many rooms at once.

A relay and each host's page run in processes of their own, as under `serve`. The guests are bare websockets on loopback,
with the screens of `PHONES` in turn.
"""

import asyncio
import json
import multiprocessing
import os
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle
from multiprocessing.connection import Connection
from random import Random
from secrets import token_hex
from statistics import median, quantiles
from time import monotonic

import psutil
from tornado.websocket import WebSocketClientConnection, websocket_connect

from explorer.analysis import choose
from explorer.bench.figures import Figure
from explorer.panels import page
from explorer.panels.browser.canvas import Canvas
from explorer.panels.browser.line import Message
from explorer.play import Match
from explorer.rooms import Room
from explorer.rooms.uplink import VARIABLE, start_relay

PHONES = ("386x560", "356x452", "408x631", "371x383", "389x568", "426x648", "356x516", "980x600")
"""The room for the board on common phones, and on a laptop."""
FOLLOWERS, ROOMS, CLASS = 40, 10, 30
WARM_UP, MOVES, ROUNDS = 5, 40, 15
BETWEEN_MOVES = 2.0
"""Seconds, in each of many rooms."""


def _relay(pipe: Connection) -> None:
    async def serve() -> None:
        with ExitStack() as closing:
            pipe.send(start_relay("127.0.0.1", 0, closing).uplink)
            await asyncio.Event().wait()

    asyncio.run(serve())


def _host(pipe: Connection, game: str, relay: str) -> None:
    """Plays the next move of a game that was played beforehand, each time that it is asked."""
    os.environ[VARIABLE] = relay
    played, luck = Match(game, players=3, seed=0), Random(0)
    for _move in range(WARM_UP + MOVES):
        played.play(choose(played.state, "greedy", luck))
    played.first()
    shown = page(played)
    shell = shown.places.shell
    canvas = next(each for each in shell.widgets if isinstance(each, Canvas))
    shell.act(lambda: canvas.on_message(Message("bench", 1, 1, do="room", arg="980x620"), b""))
    pipe.send(Room(played).url)
    while pipe.recv():
        shell.act(played.redo)


class _Guest:
    def __init__(self, socket: WebSocketClientConnection) -> None:
        self._socket, self._sent = socket, 0

    def tell(self, part: str, do: str, arg: str = "") -> None:
        self._sent += 1
        content = {"view": "bench", "number": self._sent, "first": self._sent, "do": do, "arg": arg}
        self._socket.write_message(json.dumps({"part": part, "content": content}))

    async def board(self) -> None:
        while '"board":{"number"' not in (message := str(await self._socket.read_message())):
            if message == "None":
                raise ConnectionError("A guest was cut off.")

    @classmethod
    async def at(cls, url: str, size: str) -> "_Guest":
        guest = cls(socket := await websocket_connect(url.replace("http", "ws", 1) + "/socket"))
        await socket.write_message(json.dumps({"key": token_hex(16)}))
        guest.tell("board", "room", size)
        await guest.board()
        return guest


class _Process:
    def __init__(self, closing: ExitStack, work: object, *args: str) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        process = context.Process(target=work, args=(theirs, *args))  # type: ignore[arg-type]
        process.start()
        closing.callback(process.kill)
        self._process, self.address = psutil.Process(process.pid), str(self.pipe.recv())

    @property
    def cpu(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))

    @property
    def megabytes(self) -> float:
        return float(self._process.memory_info().rss / 1e6)


async def _fill(host: _Process, count: int) -> list[_Guest]:
    return [await _Guest.at(host.address, size) for size, _n in zip(cycle(PHONES), range(count))]


async def _move(host: _Process, guests: list[_Guest]) -> float:
    """The seconds until the last guest has the new board."""
    began = monotonic()
    host.pipe.send(True)
    await asyncio.gather(*(guest.board() for guest in guests))
    return monotonic() - began


async def _one_room(game: str, count: int) -> tuple[float, float]:
    """The milliseconds of CPU for a move, and the megabytes once every guest has then opened a copy of their own."""
    with ExitStack() as closing:
        relay = _Process(closing, _relay)
        host = _Process(closing, _host, game, relay.address)
        guests = await _fill(host, count)
        for _warming in range(WARM_UP):
            await _move(host, guests)
        before = host.cpu + relay.cpu
        for _timed in range(MOVES):
            await _move(host, guests)
        spent = host.cpu + relay.cpu - before
        for guest in guests:
            guest.tell("actions", "try_moves")
            await guest.board()
        return 1000 * spent / MOVES, host.megabytes


async def _many_rooms(games: list[str]) -> Iterator[Figure]:
    async def follow(host: _Process, guests: list[_Guest], after: float) -> list[float]:
        await asyncio.sleep(after)
        waits = []
        for _round in range(ROUNDS):
            waits.append(await _move(host, guests))
            await asyncio.sleep(BETWEEN_MOVES - waits[-1])
        return waits

    with ExitStack() as closing:
        relay = _Process(closing, _relay)
        hosts = [
            _Process(closing, _host, game, relay.address) for game, _n in zip(cycle(games), range(ROOMS))
        ]
        classes = [await _fill(host, CLASS) for host in hosts]
        alone = median([await _move(host, guests) for host, guests in zip(hosts, classes, strict=True)])
        spent, began, luck = sum(each.cpu for each in (relay, *hosts)), monotonic(), Random(0)
        following = (
            follow(*each, luck.random() * BETWEEN_MOVES) for each in zip(hosts, classes, strict=True)
        )
        waits = [wait for room in await asyncio.gather(*following) for wait in room]
        cores = (sum(each.cpu for each in (relay, *hosts)) - spent) / (monotonic() - began)
        name, note = f"{ROOMS} rooms of {CLASS}", f"each moves every {BETWEEN_MOVES:.0f} s"
        slowest = 1000 * quantiles(waits, n=20)[-1]
        return iter(
            [
                Figure(
                    f"{name}: p95 until all see a move",
                    slowest,
                    "ms",
                    1000 * alone,
                    "one room's median",
                    note,
                ),
                Figure(f"{name}: CPU", cores, "cores", os.cpu_count(), "the machine"),
                Figure(f"{name}: memory", sum(each.megabytes for each in (relay, *hosts)), "MB"),
            ]
        )


def measure(games: list[str], _seconds: float) -> Iterator[Figure]:
    for game in games:
        (one, small), (many, large) = (asyncio.run(_one_room(game, count)) for count in (1, FOLLOWERS))
        yield Figure(f"{game}: CPU for a move, {FOLLOWERS} followers", many, "ms", one, "one follower")
        yield Figure(
            f"{game}: memory for each further guest",
            (large - small) / (FOLLOWERS - 1),
            "MB",
            note=f"beside the host's {small:.0f} MB",
        )
    yield from asyncio.run(_many_rooms(games))
