"""What a guest's browser asks for. The page is the same for every code, so it tells nothing."""

from functools import cache
from pathlib import Path
from typing import Any

from tornado.web import RequestHandler

from explorer.boards.browser.scripts import bokeh_script, bundled
from explorer.rooms.relay.codes import read_code
from explorer.rooms.relay.sockets import GuestSocket, Relay

HERE = Path(__file__).parent
STYLES = [HERE.parents[1] / "panels" / "browser" / name for name in ("page.css", "layout.css", "board.css")]
TYPES = {"js": "text/javascript", "css": "text/css", "html": "text/html"}


@cache
def _file(name: str) -> bytes:
    if name.endswith(".js"):
        return (bokeh_script() if name == "bokeh.js" else bundled("guest")).encode()
    return b"".join(path.read_bytes() for path in [*(STYLES if name == "guest.css" else ()), HERE / name])


class File(RequestHandler):
    def get(self, name: str = "guest.html") -> None:
        """Browsers keep these, and ask by ETag whether they have changed."""
        headers = {"Cache-Control": "no-cache", "Referrer-Policy": "no-referrer"} | self.settings["headers"]
        for header, value in headers.items():
            self.set_header(header, value)
        self.set_header("Content-Type", f"{TYPES[name.rpartition('.')[2]]}; charset=UTF-8")
        self.finish(_file(name))


class Join(File):
    def get(self, name: str = "join.html") -> None:
        if code := read_code(self.get_query_argument("code", "")):
            self.redirect(code)
        else:
            super().get(name)


def guest_routes(base: str, relay: Relay) -> list[tuple[Any, ...]]:
    return [
        (base + "room/", Join),
        (base + r"room/assets/(bokeh\.js|guest\.js|guest\.css)", File),
        (base + "room/([^/]+)/socket", GuestSocket, {"relay": relay}),
        (base + "room/[^/]+", File),
    ]
