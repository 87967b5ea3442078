"""How long a visitor's place is kept, by a clock of the test's own."""

from types import SimpleNamespace

import pytest
from jupyter_core.utils import run_sync

from explorer.server import places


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
    monkeypatch.setattr(places, "monotonic", lambda: now)
    taken = places.Places(Manager(kernel=kernel))
    place = taken.take("tab")
    place.kernel_id = "kernel"
    taken.served(place)
    while len(taken) and now < 1000:
        now += 5
        kernel.connections = int(now <= connected_until)
        if now <= asks_until:
            taken.asked_after("kernel")
        run_sync(taken.sweep)()
    assert now == ends + 5
