"""Long work, done beside the page so that it never blocks clicks."""

import os
from collections.abc import Callable
from contextvars import copy_context
from threading import Thread
from time import monotonic, thread_time
from typing import Any

from engines import BadInput
from engines.core.language import _
from explorer.analysis.asking import Progress

REFILL = 0.1
"""The share of a core that a visitor earns back."""
REPORT_EVERY = 0.25


class Cancelled(Exception):
    pass


class Budget:
    """CPU seconds that a visitor may spend in a burst. The server sets it; without one there is no limit."""

    def __init__(self) -> None:
        self._full = self._left = float(os.environ.get("RULES_EXPLORER_BUDGET") or "inf")
        self._when = monotonic()

    def spend(self, seconds: float) -> None:
        now = monotonic()
        self._left, self._when = min(self._full, self._left + REFILL * (now - self._when)) - seconds, now

    def check(self) -> None:
        self.spend(0)
        if self._left <= 0:
            raise BadInput(
                _("This shared page has done its share of thinking for now. Try again in a minute.")
            )


class Job:
    """`work` runs in a thread. `act` must run what it is given as a change to the page."""

    def __init__(
        self,
        title: str,
        work: Callable[[Progress], Any],
        then: Callable[[Any], None],
        act: Callable[[Callable[[], None]], None],
        budget: Budget,
    ) -> None:
        self.title, self.share, self.running = title, 0.0, True
        self._work, self._then, self._act, self._budget = work, then, act, budget
        self._spent, self._reported = 0.0, monotonic()
        self.thread = Thread(target=copy_context().run, args=(self._run,), daemon=True)
        self.thread.start()

    def _progress(self, done: int, total: int) -> None:
        if not self.running:
            raise Cancelled
        self._budget.spend(thread_time() - self._spent)
        self._spent = thread_time()
        self._budget.check()
        if monotonic() - self._reported > REPORT_EVERY:
            self.share, self._reported = done / max(total, 1), monotonic()
            self._act(lambda: None)

    def _run(self) -> None:
        result = failure = None
        try:
            self._progress(0, 1)
            result = self._work(self._progress)
            self._budget.spend(thread_time() - self._spent)
        except Cancelled:
            return
        except Exception as error:  # It is raised again below, where the page shows it.
            failure = error

        def finish() -> None:
            if self.running:
                self.running = False
                if failure:
                    raise failure
                self._then(result)

        self._act(finish)

    def cancel(self) -> None:
        self.running = False
