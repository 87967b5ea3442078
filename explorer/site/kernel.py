"""What stands in for a Jupyter kernel in the browser's worker: widgets' messages go to the page as they are."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import comm
from comm.base_comm import BaseComm

from explorer.boards.browser.scripts import lend_bokeh
from explorer.panels import page

Post = Callable[[str, list[bytes]], None]


def start(game: str, post: Post, read: Callable[[str], str]) -> str:
    """Make a game's page, and give the id of its widget. `read` gives the text of a file of the site."""

    class Posted(BaseComm):
        def publish_msg(
            self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **keys: Any
        ) -> None:
            post(
                json.dumps({"type": msg_type, "id": self.comm_id, "data": data}),
                list(map(bytes, buffers or ())),
            )

    comm.create_comm = Posted
    lend_bokeh(lambda: read("bokeh.js"))
    widget_id: str = page(game).model_id
    return widget_id


def receive(widget_id: str, content: str, buffers: Sequence[memoryview]) -> None:
    data = {"method": "custom", "content": json.loads(content)}
    message = {"content": {"comm_id": widget_id, "data": data}, "buffers": list(buffers)}
    comm.get_comm_manager().comms[widget_id].handle_msg(message)
