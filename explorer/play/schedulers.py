"""Where and when long work runs: a bot's thinking, an answer, a simulation."""

import asyncio
import sys
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from concurrent import futures
from contextlib import suppress
from threading import Timer
from time import monotonic, sleep

from explorer.play.jobs import for_guests

SLICE = 0.03
"""The seconds of work between two turns of an event loop."""


class Scheduler(ABC):
    @abstractmethod
    def run(self, slices: Iterator[None], after: float = 0) -> None:
        """Step through the slices, starting `after` some seconds so that people can follow."""


class AtOnce(Scheduler):
    """All work is done, with no pause, before the call that asked for it returns. For scripts."""

    def __init__(self) -> None:
        self._waiting: deque[Iterator[None]] = deque()

    def run(self, slices: Iterator[None], after: float = 0) -> None:
        self._waiting.append(slices)
        if len(self._waiting) > 1:  # One bot's move starts the next one's, and the stack must not grow.
            return
        try:
            while self._waiting:
                deque(self._waiting[0], maxlen=0)
                self._waiting.popleft()
        finally:
            self._waiting.clear()


class Threads(Scheduler):
    """Each job has a thread, so clicks get through at any time."""

    def run(self, slices: Iterator[None], after: float = 0) -> None:
        thread = Timer(after, deque, (slices, 0))
        thread.daemon = True
        thread.start()


class EventLoop(Scheduler):
    """Work takes turns with clicks on the running asyncio loop. It needs no threads."""

    def run(self, slices: Iterator[None], after: float = 0) -> None:
        asyncio.get_running_loop().call_later(after, self._step, slices)

    def _step(self, slices: Iterator[None]) -> None:
        until = monotonic() + SLICE
        for _slice in slices:
            if monotonic() > until:
                self.run(slices)
                return


class Background(Scheduler):
    """For a room's guests. Their jobs take turns on one thread, which rests for as long as it has worked."""

    def __init__(self) -> None:
        self._worker = futures.ThreadPoolExecutor(1, "guests")

    def run(self, slices: Iterator[None], after: float = 0) -> None:
        if after:
            timer = Timer(after, self.run, (slices,))
            timer.daemon = True
            timer.start()
            return
        with suppress(RuntimeError):  # The room has closed.
            self._worker.submit(self._step, slices)

    def _step(self, slices: Iterator[None]) -> None:
        began = monotonic()
        with for_guests():
            unfinished = any(monotonic() > began + SLICE for _slice in slices)
        sleep(monotonic() - began)
        if unfinished:
            self.run(slices)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)


def default_scheduler() -> Scheduler:
    """The scheduler that keeps a page usable on this Python. In a browser there are no threads."""
    return EventLoop() if sys.platform == "emscripten" else Threads()
