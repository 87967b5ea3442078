"""How long a visit lasts, by a clock of the test's own."""

import asyncio
from types import SimpleNamespace

import pytest
from jupyter_core.utils import run_sync

from explorer.server import visits
from tests.loops import run_beside


class Manager(dict):
    get_kernel = dict.get

    def kernel_model(self, kernel_id):
        return vars(self[kernel_id])

    async def shutdown_kernel(self, kernel_id):
        del self[kernel_id]


@pytest.mark.parametrize(
    ("asks_until", "connected_until", "ends"),
    [(0, 0, 120), (200, 0, 320), (9999, 0, 600), (9999, 200, 245)],
    ids=["silent", "closed while loading", "never connects", "lost its connection"],
)
def test_a_page_that_is_still_loading_keeps_its_kernel(monkeypatch, asks_until, connected_until, ends):
    now, kernel = 0, SimpleNamespace(connections=0)
    monkeypatch.setattr(visits, "monotonic", lambda: now)
    taken = visits.Visits(Manager(kernel=kernel))
    visit = taken.begin("tab")
    visit.kernel_id = "kernel"
    taken.served(visit)
    while len(taken) and now < 1000:
        now += 5
        kernel.connections = int(now <= connected_until)
        if now <= asks_until:
            taken.polled("kernel")
        run_sync(taken.sweep)()
    assert now == ends + 5


def test_a_start_that_never_ends_passes_its_turn_on_and_a_long_queue_is_unhealthy(monkeypatch):
    now = 0
    monkeypatch.setattr(visits, "monotonic", lambda: now)
    monkeypatch.setattr(visits, "LONGEST_START", 0.01)
    monkeypatch.setattr(visits.os, "cpu_count", lambda: 1)
    taken = visits.Visits(Manager())

    async def second():
        async with taken.starting(taken.begin("second")):
            return taken.stalled()

    async def both():
        nonlocal now
        async with taken.starting(taken.begin("first")):
            waiting = asyncio.create_task(second())
            await asyncio.sleep(0)
            at_first, now = taken.stalled(), 121
            return at_first, taken.stalled(), await asyncio.wait_for(waiting, 10)

    assert run_beside(both()) == (False, True, False)
