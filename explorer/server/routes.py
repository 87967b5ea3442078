"""What the server answers, besides Voilà's own scripts and styles."""

import json
from collections.abc import Callable
from functools import cache
from html import escape
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import quote

import htpy
from jupyter_server.services.kernels.connection.base import deserialize_binary_message
from tornado.web import HTTPError, RequestHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import (
    VoilaKernelWebsocketHandler,
    read_header_from_binary_message,
)

import engines
from explorer.boards.browser.scripts import bokeh_script
from explorer.boards.gallery import gallery_html, opening_picture
from explorer.server.settings import Settings

PAGE = """<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Rules Explorer</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">{head}</head>
<body style="margin:0;background:#090e1b">{body}</body></html>"""
MAIN = """<main style="max-width:32em;margin:25vh auto;padding:16px;color:#eef2fb;font:18px/1.5 system-ui,sans-serif">
{}</main>"""
MESSAGE = MAIN.format(
    '<h1>{title}</h1><p>{text}</p><a style="color:#8fc7ff" href="{home}">Back to the start</a>'
)
SHOWN = frozenset(
    {
        "status",
        "comm_open",
        "comm_msg",
        "comm_close",
        "comm_info_reply",
        "kernel_info_reply",
        "shutdown_reply",
        "iopub_welcome",
    }
)
OUTPUT = frozenset({"stream", "display_data", "update_display_data", "execute_result", "clear_output"})


def security_headers(settings: Settings) -> dict[str, str]:
    ancestors = settings.embed_in.replace(",", " ") or "'self'"
    return {"Content-Security-Policy": f"frame-ancestors {ancestors}", "X-Content-Type-Options": "nosniff"}


class Plain(RequestHandler):
    """A route whose errors are a plain page, never a traceback."""

    def set_default_headers(self) -> None:
        for name, value in self.settings["headers"].items():
            self.set_header(name, value)

    def write_message_page(self, title: str, text: str, head: str = "") -> None:
        self.set_header("Content-Type", "text/html; charset=UTF-8")
        body = MESSAGE.format(title=title, text=text, home=escape(self.settings["base_url"]))
        self.finish(PAGE.format(head=head, body=body))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.write_message_page(
            HTTPStatus(status_code).phrase,
            "There is no such page here." if status_code == 404 else "That did not work.",
        )


class Missing(Plain):
    def prepare(self) -> None:
        raise HTTPError(404)


class Gallery(Plain):
    def get(self) -> None:
        self.finish(PAGE.format(head="", body=gallery_html(served=True)))

    head = get


class Lectures(Plain):
    def get(self) -> None:
        names = list(self.settings["rules_explorer"].lectures)
        links = {name: self.settings["base_url"] + quote(name) for name in names}
        if len(names) == 1:
            self.redirect(links[names[0]])
            return
        items = (htpy.li[htpy.a(href=link, style="color:#8fc7ff")[name]] for name, link in links.items())
        self.finish(
            PAGE.format(head="", body=MAIN.format(htpy.fragment[htpy.h1["Notebooks"], htpy.ul[items]]))
        )

    head = get


class Health(Plain):
    def get(self) -> None:
        visitors, limit = (
            self.settings["kernel_manager"].visitors(),
            self.settings["rules_explorer"].max_kernels,
        )
        self.set_header("Cache-Control", "no-store")
        self.finish({"status": "ok", "visitors": visitors, "limit": limit or None})

    head = get


class Alive(Plain):
    def get(self, kernel_id: str) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish({"alive": kernel_id in self.settings["kernel_manager"]})


@cache
def _asset(name: str) -> bytes:
    makers: dict[str, Callable[[], str]] = {
        "bokeh.js": bokeh_script,
        "connection.js": lambda: Path(__file__).with_name("connection.js").read_text(encoding="utf-8"),
    }
    if name.removesuffix(".svg") in engines.games():
        return opening_picture(name.removesuffix(".svg")).encode()
    if name not in makers:
        raise HTTPError(404)
    return makers[name]().encode()


class Asset(Plain):
    def get(self, name: str) -> None:
        """Browsers keep these, and ask by ETag whether they have changed."""
        content = _asset(name)
        self.set_header(
            "Content-Type", "image/svg+xml" if name.endswith(".svg") else "text/javascript; charset=UTF-8"
        )
        self.set_header("Cache-Control", "no-cache")
        self.finish(content)


class GamePage(Plain, TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self) -> None:
        """Nothing in the query reaches Voilà, so a visitor chooses no template or theme."""
        self.request.arguments.clear()
        self.request.query = ""
        limit, starting = self.settings["rules_explorer"].max_kernels, self.settings["starting"]
        if limit and self.settings["kernel_manager"].visitors() + len(starting) >= limit:
            self.set_status(503)
            self.set_header("Retry-After", "20")
            text = "Every table is taken just now. This page tries again by itself, and your study is safe in this browser."
            self.write_message_page(
                "We are busy", text, "<script>setTimeout(() => location.reload(), 20000)</script>"
            )
            return
        _cookie = self.xsrf_token  # With it, a page that is closed can end its own kernel at once.
        starting.add(self)
        try:
            async for html in self.get_generator():
                starting.discard(self)
                self.write(html)
                self.flush()
        finally:
            starting.discard(self)


class LecturePage(GamePage):
    async def get(self, name: str = "") -> None:
        settings = self.settings["rules_explorer"]
        if name not in settings.lectures:
            raise HTTPError(404)
        self.notebook_path = settings.lectures[name].relative_to(settings.folder).as_posix()
        await super().get()


class Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Only widgets' messages reach the browser: no output, and so no traceback."""

    shown = SHOWN

    def get_websocket_protocol(self) -> Any:
        """Jupyter does the pinging. Tornado would do it too, and take Jupyter's milliseconds for seconds."""
        if protocol := super().get_websocket_protocol():
            protocol.params.ping_interval = protocol.params.ping_timeout = None
        return protocol

    def write_message(self, message: bytes | str | dict[str, Any], binary: bool = False) -> Any:
        if message_type(message) in self.shown:
            return super().write_message(message, binary)
        return None


class LectureChannels(Channels):
    """`Output` and `interact` show what is printed and displayed. The kernel keeps tracebacks out of that."""

    shown = SHOWN | OUTPUT


def message_type(message: bytes | str | dict[str, Any]) -> str:
    """In any of the forms that Jupyter's two websocket protocols use."""
    if isinstance(message, bytes):
        header = (
            read_header_from_binary_message(message)
            if message[4:8] == bytes(4)
            else deserialize_binary_message(message)["header"]
        )
    else:
        header = (json.loads(message) if isinstance(message, str) else message)["header"]
    return str(header["msg_type"])
