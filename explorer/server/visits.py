"""Which visitor has which kernel. A visit lasts from the moment a page is asked for, until its kernel is gone."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from time import monotonic
from typing import Any

from jupyter_core.utils import ensure_async
from tornado.web import HTTPError

FIRST_CONNECTION = 120
"""Seconds that a kernel waits for a sign of life from its page."""
LONGEST_LOAD = 600
"""Seconds that it waits in all for a page that is still loading, as a class does on one slow line."""
NEXT_CONNECTION = 45
LONGEST_START = 10
"""Seconds for which a page that is starting keeps the next one waiting."""
LONGEST_QUEUE = 120
"""Seconds of waiting for a turn, after which the server is not healthy."""


@dataclass(eq=False)
class Visit:
    tab: str
    """Chosen by the browser's tab, and the same after a reload."""
    kernel_id: str = ""
    deadline: float = float("inf")
    """When it ends, unless its page is connected."""
    loading_until: float = 0
    """The latest deadline that its page can get before it has first connected."""
    overdue: float = float("inf")
    """When it has waited too long for its turn to start."""


async def _is_alive(manager: Any, kernel_id: str) -> bool:
    return kernel_id in manager and await ensure_async(manager.get_kernel(kernel_id).is_alive())


class Visits:
    def __init__(self, manager: Any) -> None:
        self._manager, self._open = manager, list[Visit]()
        self._starting = asyncio.Semaphore(os.cpu_count() or 1)

    def __len__(self) -> int:
        self._open = [
            visit for visit in self._open if not visit.kernel_id or visit.kernel_id in self._manager
        ]
        return len(self._open)

    def begin(self, tab: str) -> Visit:
        self._open.append(visit := Visit(tab))
        return visit

    @asynccontextmanager
    async def starting(self, visit: Visit) -> AsyncIterator[None]:
        """Limit how many kernels start at once. After LONGEST_START a slow one stops counting."""
        visit.overdue = monotonic() + LONGEST_QUEUE
        await self._starting.acquire()
        visit.overdue = float("inf")
        timer = asyncio.create_task(asyncio.sleep(LONGEST_START))
        timer.add_done_callback(lambda _timer: self._starting.release())
        try:
            yield
        finally:
            timer.cancel()

    def stalled(self) -> bool:
        return any(monotonic() > visit.overdue for visit in self._open)

    async def has_died(self, visit: Visit) -> bool:
        """False until it has been given a kernel."""
        return bool(visit.kernel_id) and not await _is_alive(self._manager, visit.kernel_id)

    def served(self, visit: Visit) -> None:
        """Start the deadlines, and the idle time of a kernel that was started in advance."""
        visit.deadline, visit.loading_until = monotonic() + FIRST_CONNECTION, monotonic() + LONGEST_LOAD
        if visit.kernel_id in self._manager:
            self._manager.get_kernel(visit.kernel_id).last_activity = datetime.now(UTC)

    def polled(self, kernel_id: str) -> None:
        """Extend the deadline: a page polls its kernel long before it has loaded enough to connect."""
        for visit in self._open:
            if visit.kernel_id == kernel_id and visit.loading_until:
                visit.deadline = min(monotonic() + FIRST_CONNECTION, visit.loading_until)

    async def end(self, visit: Visit) -> None:
        if visit not in self._open:
            return
        self._open.remove(visit)
        with suppress(HTTPError, KeyError):  # Its page may have ended it first.
            await self._manager.shutdown_kernel(visit.kernel_id)

    def _connected(self, visit: Visit) -> bool:
        return (
            visit.kernel_id in self._manager
            and self._manager.kernel_model(visit.kernel_id)["connections"] > 0
        )

    async def end_earlier(self, tab: str) -> None:
        """A reload ends the kernel before it. A tab that was duplicated is still connected, and keeps its own."""
        for visit in [each for each in self._open if each.tab == tab and each.kernel_id]:
            if not self._connected(visit):
                await self.end(visit)

    async def sweep(self) -> None:
        for visit in list(self._open):
            if self._connected(visit):
                visit.deadline, visit.loading_until = monotonic() + NEXT_CONNECTION, 0
            elif monotonic() > visit.deadline:
                await self.end(visit)


class TrackingManager:
    """Wraps the kernel manager for one request, and records on the visit which kernel it got."""

    def __init__(self, manager: Any, visit: Visit) -> None:
        self._manager, self._visit = manager, visit

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, **options: Any) -> str:
        self._visit.kernel_id = str(await self._manager.start_kernel(**options))
        return self._visit.kernel_id

    async def get_rendered_notebook(self, notebook_name: str, **options: Any) -> tuple[Any, Any, str]:
        """Voilà would hand out a warm kernel that has died."""
        manager = self._manager
        task, cells, kernel_id = await manager.get_rendered_notebook(notebook_name, **options)
        if not await _is_alive(manager, kernel_id):
            manager.fill_if_needed(delay=0, notebook_name=notebook_name)
            task, cells, kernel_id = await manager.get_rendered_notebook(notebook_name, **options)
        self._visit.kernel_id = kernel_id
        return task, cells, kernel_id
