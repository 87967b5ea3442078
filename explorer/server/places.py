"""Who has a kernel. A place is taken from the moment a page is asked for, until its kernel is gone."""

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
LONGEST_TURN = 10
"""Seconds for which a page that is starting keeps the next one waiting."""
LONGEST_QUEUE = 120
"""Seconds of waiting for a turn, after which the server is not healthy."""


@dataclass(eq=False)
class Place:
    tab: str
    """Chosen by the browser's tab, and the same after a reload."""
    kernel_id: str = ""
    deadline: float = float("inf")
    """When it is given up, unless its page is connected."""
    loading_until: float = 0
    """The latest deadline that its page can get before it has first connected."""
    overdue: float = float("inf")
    """When it has waited too long for its turn to start."""


async def _is_alive(manager: Any, kernel_id: str) -> bool:
    return kernel_id in manager and await ensure_async(manager.get_kernel(kernel_id).is_alive())


class Places:
    def __init__(self, manager: Any) -> None:
        self._manager, self._taken = manager, list[Place]()
        self._turns = asyncio.Semaphore(os.cpu_count() or 1)

    def __len__(self) -> int:
        self._taken = [
            place for place in self._taken if not place.kernel_id or place.kernel_id in self._manager
        ]
        return len(self._taken)

    def take(self, tab: str) -> Place:
        self._taken.append(place := Place(tab))
        return place

    @asynccontextmanager
    async def turn(self, place: Place) -> AsyncIterator[None]:
        """Kernels that start all at once would all be late. A slow one goes on, but lets the next one begin."""
        place.overdue = monotonic() + LONGEST_QUEUE
        await self._turns.acquire()
        place.overdue = float("inf")
        timer = asyncio.create_task(asyncio.sleep(LONGEST_TURN))
        timer.add_done_callback(lambda _timer: self._turns.release())
        try:
            yield
        finally:
            timer.cancel()

    def stalled(self) -> bool:
        return any(monotonic() > place.overdue for place in self._taken)

    async def has_died(self, place: Place) -> bool:
        """False until it has been given a kernel."""
        return bool(place.kernel_id) and not await _is_alive(self._manager, place.kernel_id)

    def served(self, place: Place) -> None:
        """A warm kernel's idle time starts now."""
        place.deadline, place.loading_until = monotonic() + FIRST_CONNECTION, monotonic() + LONGEST_LOAD
        if place.kernel_id in self._manager:
            self._manager.get_kernel(place.kernel_id).last_activity = datetime.now(UTC)

    def asked_after(self, kernel_id: str) -> None:
        """A page asks after its kernel long before it has loaded enough to connect."""
        for place in self._taken:
            if place.kernel_id == kernel_id and place.loading_until:
                place.deadline = min(monotonic() + FIRST_CONNECTION, place.loading_until)

    async def give_up(self, place: Place) -> None:
        if place not in self._taken:
            return
        self._taken.remove(place)
        with suppress(HTTPError, KeyError):  # Its page may have ended it first.
            await self._manager.shutdown_kernel(place.kernel_id)

    def _connected(self, place: Place) -> bool:
        return (
            place.kernel_id in self._manager
            and self._manager.kernel_model(place.kernel_id)["connections"] > 0
        )

    async def replace(self, tab: str) -> None:
        """A reload ends the kernel before it. A tab that was duplicated is still connected, and keeps its own."""
        for place in [each for each in self._taken if each.tab == tab and each.kernel_id]:
            if not self._connected(place):
                await self.give_up(place)

    async def sweep(self) -> None:
        for place in list(self._taken):
            if self._connected(place):
                place.deadline, place.loading_until = monotonic() + NEXT_CONNECTION, 0
            elif monotonic() > place.deadline:
                await self.give_up(place)


class Claiming:
    """The kernel manager as Voilà's handler of one request sees it: the kernel that it gets is noted on its place."""

    def __init__(self, manager: Any, place: Place) -> None:
        self._manager, self._place = manager, place

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, **options: Any) -> str:
        self._place.kernel_id = str(await self._manager.start_kernel(**options))
        return self._place.kernel_id

    async def get_rendered_notebook(self, notebook_name: str, **options: Any) -> tuple[Any, Any, str]:
        """Voilà would hand out a warm kernel that has died."""
        manager = self._manager
        task, cells, kernel_id = await manager.get_rendered_notebook(notebook_name, **options)
        if not await _is_alive(manager, kernel_id):
            manager.fill_if_needed(delay=0, notebook_name=notebook_name)
            task, cells, kernel_id = await manager.get_rendered_notebook(notebook_name, **options)
        self._place.kernel_id = kernel_id
        return task, cells, kernel_id
