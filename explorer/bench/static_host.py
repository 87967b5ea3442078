"""A static host as GitHub Pages is one: files under a sub-path, with text and WebAssembly compressed."""

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

SUB_PATH = "/club/rules/"
PACKED = (".pack", ".png")
_squeezed = cache(lambda content: gzip.compress(content, 6))


class StaticHost(NamedTuple):
    url: str
    sent: list[tuple[str, int]]
    """Each file that was asked for, with its bytes on the wire."""


@contextmanager
def hosting(folder: Path, port: int = 0) -> Iterator[StaticHost]:
    sent: list[tuple[str, int]] = []

    class Files(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
            path = (folder / name).resolve()
            if not (path.is_relative_to(folder.resolve()) and path.is_file()):
                self.send_error(404)
                return
            content = path.read_bytes() if path.suffix in PACKED else _squeezed(path.read_bytes())
            sent.append((name, len(content)))
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            self.send_header("Cache-Control", "max-age=600")
            if path.suffix not in PACKED:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Files) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield StaticHost(f"http://127.0.0.1:{server.server_port}{SUB_PATH}", sent)
        finally:
            server.shutdown()
