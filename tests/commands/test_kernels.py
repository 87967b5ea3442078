"""The server's own connection to a visitor's kernel."""

import asyncio
import time

import zmq.asyncio
from jupyter_client.session import Session
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from explorer.server.app import Server
from explorer.server.settings import Settings
from tests.loops import run_beside


def test_a_reply_that_comes_just_before_a_send_is_still_received():
    manager = ServerKernelManager(config=Server(Settings(), browser=False).config)
    session = Session()

    async def exchange():
        with (
            zmq.asyncio.Context() as context,
            context.socket(zmq.PAIR) as ours,
            context.socket(zmq.PAIR) as kernel,
        ):
            ours.bind("inproc://shell")
            kernel.connect("inproc://shell")
            channel = manager.client().shell_channel_class(ours, session)
            waiting = asyncio.create_task(channel.get_msg())
            await asyncio.sleep(0.05)
            session.send(kernel, "execute_reply", {})
            time.sleep(0.05)  # The loop is busy meanwhile, as it is with a cell's output.
            channel.send(session.msg("comm_msg", {}))
            return await asyncio.wait_for(waiting, 10)

    assert run_beside(exchange())["msg_type"] == "execute_reply"
