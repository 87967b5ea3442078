"""Long work, in slices, with its progress and a visitor's share of the processor."""

import os
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from functools import cache
from threading import local
from typing import Any

from engines import BadInput
from engines.core.language import _
from explorer.analysis.asking import Progress

REFILL = 0.1
"""The share of a core that a visitor earns back."""
REPORT_EVERY = 0.25

Work = Callable[[Progress], Any]
"""It gives its result, or a generator that returns it. Without threads, clicks get through at each `yield`."""
Act = Callable[[Callable[[], None]], None]
"""Runs what it is given as one change, and deals with what that raises."""


class Cancelled(Exception):
    pass


class Budget:
    """CPU seconds that a visitor may spend in a burst. The server sets it; without one there is no limit."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._full = self._left = float(os.environ.get("RULES_EXPLORER_BUDGET") or "inf")
        self._clock, self._when, self._spent = clock, time.monotonic(), clock()

    def check(self) -> None:
        now, spent = time.monotonic(), self._clock()
        self._left = min(self._full, self._left + REFILL * (now - self._when) - (spent - self._spent))
        self._when, self._spent = now, spent
        if self._left <= 0:
            raise BadInput(
                _("This shared page has done its share of thinking for now. Try again in a minute.")
            )


class _Guests:
    """A visitor has a process to themselves, so all that it spends is theirs, but for what their guests spend."""

    spent = 0.0
    thread = local()


@cache
def _budget(of_guests: bool) -> Budget:
    return Budget(lambda: _Guests.spent if of_guests else time.process_time() - _Guests.spent)


def budget() -> Budget:
    return _budget(getattr(_Guests.thread, "working", False))


@contextmanager
def for_guests() -> Iterator[None]:
    """This thread's work within the block is charged to a budget of the guests' own."""
    _Guests.thread.working, began = True, time.thread_time()
    try:
        yield
    finally:
        _Guests.thread.working = False
        _Guests.spent += time.thread_time() - began


class Job:
    """`then` is given the result of `work`, through `act`, unless the job is cancelled first."""

    def __init__(self, title: str, work: Work, then: Callable[[Any], None], act: Act) -> None:
        self.title, self.share, self.running = title, 0.0, True
        self._work, self._then, self._act = work, then, act
        self._reported, self._context = time.monotonic(), copy_context()

    def cancel(self) -> None:
        self.running = False

    def slices(self) -> Iterator[None]:
        """Each step does some of the work. A scheduler decides where and when."""
        steps = self._steps()
        try:
            while self.running:
                self._context.run(next, steps)
                yield
        except StopIteration as end:
            self._finish(end.value, None)
        except Cancelled:
            pass
        except Exception as failure:  # It is raised again inside `act`, which shows it.
            self._finish(None, failure)

    def _steps(self) -> Generator[Any, None, Any]:
        self._progress(0, 1)
        result = self._work(self._progress)
        return (yield from result) if isinstance(result, Generator) else result

    def _progress(self, done: int, total: int) -> None:
        if not self.running:
            raise Cancelled
        budget().check()
        if self.title and time.monotonic() - self._reported > REPORT_EVERY:
            self.share, self._reported = done / max(total, 1), time.monotonic()
            self._act(lambda: None)

    def _finish(self, result: Any, failure: Exception | None) -> None:
        def finish() -> None:
            if self.running:
                self.running = False
                if failure:
                    raise failure
                self._then(result)

        self._act(finish)
