"""The visitors' kernels: how they start, how many there may be, and when they are let go."""

import sys
from datetime import UTC, datetime
from time import monotonic
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

ABANDONED = 45
"""Seconds that a kernel waits for its page to connect, or to connect again."""


class OwnPython(KernelSpecManager):
    """The Python that runs the server, whatever kernels the host has installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        argv = [sys.executable, "-m", "explorer.server.kernel", "-f", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}


class Kernels(AsyncMappingKernelManager):
    """Culls kernels whose page has gone, as well as idle ones. Voilà's pool keeps its own out of this."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)  # type: ignore[no-untyped-call]
        self._alone_since: dict[str, float] = {}

    def visitors(self) -> int:
        """Kernels that have been handed out."""
        pools = getattr(self, "_pools", {}).values()
        warm = sum(task.done() for pool in pools for task in pool)
        return max(len(self) - warm, 0)

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        """A kernel has nothing to save, so it is never asked politely."""
        await super().shutdown_kernel(kernel_id, now=True, restart=restart)  # type: ignore[no-untyped-call]

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        now, known = monotonic(), self._alone_since
        self._alone_since = {each: since for each, since in known.items() if each in self}
        if kernel_id not in known:  # A preheated kernel's idle time starts when it is handed out.
            self._kernels[kernel_id].last_activity = datetime.now(UTC)
        if self._kernel_connections.get(kernel_id) or kernel_id not in known:
            self._alone_since[kernel_id] = now
        if now - self._alone_since[kernel_id] > ABANDONED:
            await self.shutdown_kernel(kernel_id)
        else:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
