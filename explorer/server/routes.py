"""What the server answers, besides Voilà's own scripts and styles."""

import asyncio
import json
import re
from collections.abc import Callable
from functools import cache
from html import escape
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import htpy
from jupyter_server.services.kernels.connection.base import deserialize_binary_message
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError, RequestHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import read_header_from_binary_message

import engines
from explorer.boards.browser.scripts import bokeh_script
from explorer.boards.gallery import gallery_html, opening_picture
from explorer.server.settings import Settings
from explorer.server.visits import TrackingManager

PAGE = """<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Rules Explorer</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">{head}</head>
<body style="margin:0;background:#090e1b">{body}</body></html>"""
MAIN = """<main style="max-width:32em;margin:25vh auto;padding:16px;color:#eef2fb;font:18px/1.5 system-ui,sans-serif">
{}</main>"""
MESSAGE = MAIN.format(
    '<h1>{title}</h1><p>{text}</p><a style="color:#8fc7ff" href="{home}">Back to the start</a>'
)
STOPPED = """<h1>The page could not start</h1><p>Python stopped on the server, whose log says why.</p>
<button style="font:inherit" onclick="location.reload()">Try again</button>"""
FAILED = f"""<div role="alert" style="position:fixed;z-index:6000;inset:0;background:#090e1b">{MAIN.format(STOPPED)}</div>
<script>document.documentElement.append(document.currentScript.previousElementSibling)</script>"""
"""It follows what has been sent of a page, and moves itself out of the cells, which are hidden."""
JOIN = '<p style="font-size:17px">Has somebody given you a code? <a href="room/">Join a room</a></p>'
WATCH_EVERY = 0.2
"""Seconds between looks at the kernel and the visitor of a page that is being rendered."""
TAB_ID = Path(__file__).with_name("tab_id.js").read_text(encoding="utf-8")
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


class BaseHandler(RequestHandler):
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


class Missing(BaseHandler):
    def prepare(self) -> None:
        """A near miss, such as /Junk_Orbit/, leads to its page."""
        settings, base = self.settings["rules_explorer"], self.settings["base_url"]
        name = unquote(self.request.path).removeprefix(base).strip("/.").removesuffix(".html")
        pages = {_letters(page): quote(page) for page in (*settings.pages, *settings.user_notebooks)} | {
            "index": "",
            "room": "room/",
            "join": "room/",
        }
        if _letters(name) not in pages:
            raise HTTPError(404)
        self.redirect(base + pages[_letters(name)])


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


class OtherHost(BaseHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.write_message_page(
            "Not this host",
            "This server answers only to the names that --allow-host gives it, or to localhost.",
        )


class Gallery(BaseHandler):
    def get(self) -> None:
        self.finish(PAGE.format(head="", body=gallery_html(served=True, more=JOIN)))

    head = get


class NotebookList(BaseHandler):
    def get(self) -> None:
        names = list(self.settings["rules_explorer"].user_notebooks)
        links = {name: self.settings["base_url"] + quote(name) for name in names}
        if len(names) == 1:
            self.redirect(links[names[0]])
            return
        items = (htpy.li[htpy.a(href=link, style="color:#8fc7ff")[name]] for name, link in links.items())
        self.finish(
            PAGE.format(head="", body=MAIN.format(htpy.fragment[htpy.h1["Notebooks"], htpy.ul[items]]))
        )

    head = get


class Health(BaseHandler):
    def get(self) -> None:
        visits, limit = self.settings["visits"], self.settings["rules_explorer"].max_kernels
        status = "stalled" if visits.stalled() else "ok"
        self.set_status(200 if status == "ok" else 503)
        self.set_header("Cache-Control", "no-store")
        self.finish({"status": status, "visitors": len(visits), "limit": limit or None})

    head = get


class Alive(BaseHandler):
    def get(self, kernel_id: str) -> None:
        self.set_header("Cache-Control", "no-store")
        self.settings["visits"].polled(kernel_id)
        alive = kernel_id in self.settings["kernel_manager"]
        self.set_status(200 if alive else 404)  # A proxy then asks its next server.
        self.finish({"alive": alive})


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


class Asset(BaseHandler):
    def get(self, name: str) -> None:
        """Browsers keep these, and ask by ETag whether they have changed."""
        content = _asset(name)
        self.set_header(
            "Content-Type", "image/svg+xml" if name.endswith(".svg") else "text/javascript; charset=UTF-8"
        )
        self.set_header("Cache-Control", "no-cache")
        self.finish(content)


class GamePage(BaseHandler, TornadoVoilaHandler):  # type: ignore[misc]
    _visitor_left = _abandoned = False

    @property
    def kernel_manager(self) -> TrackingManager:
        return TrackingManager(self.settings["kernel_manager"], self._visit)

    def on_connection_close(self) -> None:
        self._visitor_left = True

    def _ask_for_tab_id(self) -> None:
        self.set_header("Cache-Control", "no-store")
        waiting = MAIN.format("Setting the table…<noscript> This page needs JavaScript.</noscript>")
        self.finish(PAGE.format(head=f"<script>{TAB_ID}</script>", body=waiting))

    def _write_busy(self) -> None:
        self.set_status(503)
        self.set_header("Retry-After", "20")
        text = "Every table is taken just now. This page tries again by itself, and this browser has kept your study."
        self.write_message_page(
            "We are busy", text, "<script>setTimeout(() => location.reload(), 20000)</script>"
        )

    async def get(self) -> None:
        """Nothing in the query reaches Voilà, so a visitor chooses no template or theme."""
        tab, visits = self.get_query_argument("tab", ""), self.settings["visits"]
        self.request.arguments.clear()
        self.request.query = ""
        if not tab:
            self._ask_for_tab_id()
            return
        await visits.end_earlier(tab)
        if 0 < self.settings["rules_explorer"].max_kernels <= len(visits):
            self._write_busy()
            return
        _cookie = self.xsrf_token  # With it, a page that is closed can end its own kernel at once.
        self._visit, served = visits.begin(tab), False
        try:
            async with visits.starting(self._visit):
                served = not self._visitor_left and await self._render()
        finally:
            visits.served(self._visit)
            if not served:
                await visits.end(self._visit)

    async def _stream(self) -> None:
        async for html in self.get_generator():
            if self._abandoned:  # Voilà's `wait_for` can swallow a cancellation.
                return
            self.write(html)
            self.flush()

    async def _render(self) -> bool:
        """Voilà would wait for ever for a kernel that has died, and go on for a visitor who has left."""
        visits, visit = self.settings["visits"], self._visit
        streaming, died = asyncio.create_task(self._stream()), False
        # A kernel that is being launched has no id yet, and could not be ended.
        while not (streaming.done() or died or (self._visitor_left and visit.kernel_id)):
            await asyncio.wait([streaming], timeout=WATCH_EVERY)
            died = await visits.has_died(visit)
        error = streaming.exception() if streaming.done() else None
        self._abandoned = True
        streaming.cancel()
        if self._visitor_left:
            return False
        if died or error:
            self.log.error(
                "The kernel of %s stopped before its page was made.", self.notebook_path, exc_info=error
            )
            self.set_status(500)
            self.write(FAILED)
        return not (died or error)


class NotebookPage(GamePage):
    async def get(self, name: str = "") -> None:
        settings = self.settings["rules_explorer"]
        if name not in settings.user_notebooks:
            raise HTTPError(404)
        self.notebook_path = settings.user_notebooks[name].relative_to(settings.folder).as_posix()
        await super().get()


class Channels(KernelWebsocketHandler):
    """Only widgets' messages reach the browser: no output, and so no traceback.

    Voilà's own filter is left out: on a binary message of the older protocol, it hangs the server.
    """

    shown = SHOWN

    def get_websocket_protocol(self) -> Any:
        """Jupyter does the pinging. Tornado would do it too, and take Jupyter's milliseconds for seconds."""
        protocol: Any = super().get_websocket_protocol()
        if protocol:
            protocol.params.ping_interval = protocol.params.ping_timeout = None
        return protocol

    def write_message(self, message: bytes | str | dict[str, Any], binary: bool = False) -> Any:
        if message_type(message) in self.shown:
            return super().write_message(message, binary)
        return None


class NotebookChannels(Channels):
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
