"""The visitors' kernels: how they start and end."""

import sys
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Type

LAUNCH = "import sys; sys.path[:] = filter(None, sys.path); from explorer.server.kernel import main; main()"
"""A `random.py` beside a notebook must not hide Python's own. IPython puts the folder back, after the standard library."""


class OwnPython(KernelSpecManager):
    """The Python that runs the server, whatever kernels the host has installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        argv = [sys.executable, "-c", LAUNCH, "-f", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}


class PollingChannel(AsyncZMQSocketChannel):
    def send(self, msg: dict[str, Any]) -> None:
        """Sending uses up ZeroMQ's signal that a reply has come, so its events must be read afterwards.

        An `Output` widget is sent its state while its cell's reply is awaited, and the page would wait for ever.
        """
        super().send(msg)
        self.socket.get(zmq.EVENTS)


class Client(AsyncKernelClient):
    """What runs a page's cells."""

    shell_channel_class = Type(PollingChannel)


class Kernels(AsyncMappingKernelManager):
    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        """Kill it at once: a kernel has nothing to save."""
        await super().shutdown_kernel(kernel_id, now=True, restart=restart)  # type: ignore[no-untyped-call]
