"""What a visitor of `serve --public` cannot do, tried against a server of the test's own."""

import json
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener
from uuid import uuid4

import pytest
from websocket import create_connection

from explorer.bench.visitor import SETTLED, serving
from tests.browser.kernels import kernel_id
from tests.examples import branched


@pytest.fixture(scope="module")
def server():
    with serving("--public", "--embed-in=http://127.0.0.1:*") as running:
        yield running


def ask(server, path, method="GET"):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request(method, path, headers={"Cookie": "_xsrf=ab", "X-XSRFToken": "ab"})
    reply = connection.getresponse()
    return reply.status, reply.read().decode(errors="replace")


class Channel:
    """A second websocket to the visitor's own kernel, as their browser could open."""

    def __init__(self, server, visitor):
        url = f"{server.url.replace('http', 'ws')}api/kernels/{kernel_id(visitor)}/channels?session_id={uuid4()}"
        self.socket = create_connection(url, timeout=30, http_no_proxy=["127.0.0.1"])
        self.heard = ""

    def send(self, kind, **content):
        header = {
            "msg_id": str(uuid4()),
            "msg_type": kind,
            "session": "test",
            "username": "",
            "version": "5.3",
        }
        self.socket.send(
            json.dumps(
                {
                    "header": header,
                    "parent_header": {},
                    "metadata": {},
                    "channel": "shell",
                    "content": content,
                }
            )
        )

    def comms(self):
        """The kernel answers in order, so by then it has dealt with everything sent before."""
        self.send("comm_info_request")
        while True:
            frame = self.socket.recv()
            self.heard += frame if isinstance(frame, str) else frame.decode(errors="replace")
            if isinstance(frame, str) and json.loads(frame)["msg_type"] == "comm_info_reply":
                return json.loads(frame)["content"]["comms"]


def test_a_visitor_runs_no_code_makes_no_widget_reads_no_file_and_sees_no_traceback(
    server, visitor, tmp_path
):
    (tmp_path / "secret.js").write_text("the host's secret")
    visitor.open("junk-orbit")
    channel, mark = Channel(server, visitor), tmp_path / "ran"
    widgets = channel.comms()
    channel.send("execute_request", code=f"open({str(mark)!r}, 'w')", silent=False)
    channel.send("inspect_request", code="page", cursor_pos=4, detail_level=1)
    model = {
        f"_{part}_{key}": value
        for part in ("model", "view")
        for key, value in (("module", "@jupyter-widgets/controls"), ("module_version", "2.0.0"))
    }
    state = model | {"_model_name": "ButtonModel", "_view_name": "ButtonView"}
    channel.send("comm_open", comm_id="mine", target_name="jupyter.widget", data={"state": state})
    for comm in widgets:
        channel.send("comm_msg", comm_id=comm, data={"method": "custom", "content": 7})
        channel.send(
            "comm_msg",
            comm_id=comm,
            data={"method": "custom", "content": {"do": "file", "arg": str(tmp_path / "secret.js")}},
        )
        channel.send("comm_msg", comm_id=comm, data={"method": "request_state"})
    assert channel.comms() == widgets and not mark.exists()
    assert "rx-prompt" in channel.heard
    assert [
        word for word in ("Traceback", "traceback", "host's secret", "def page") if word in channel.heard
    ] == []


@pytest.mark.parametrize(
    "path",
    [
        "/junk-orbit.ipynb",
        "/files/junk-orbit.ipynb",
        "/voila/files/junk-orbit.ipynb",
        "/voila/render/junk-orbit-tutorial.ipynb",
        "/voila/tree",
        "/api/contents",
        "/api/kernels",
        "/assets/..%2Froutes.py",
        "/voila/static/../../../../../../../../../..{secret}",
        "/voila/templates/lab/static/../../../../../../../../../..{secret}",
        "/voila/templates/lab/static/{secret}",
        "/voila/labextensions/../../../../../../../../../..{secret}",
        "/voila/api/themes/../../../../../../../../../..{secret}",
        "/voila/api/themes/{secret}",
        "/api/kernels/0-0-0-0-0",
    ],
)
def test_no_route_gives_a_file_a_list_of_kernels_or_a_traceback(server, path, tmp_path):
    (tmp_path / "secret.css").write_text("the host's secret")
    status, body = ask(server, path.format(secret=tmp_path / "secret.css"))
    assert status in (403, 404)
    assert [word for word in ("Traceback", "host's secret", "site-packages") if word in body] == []


def test_a_visitor_starts_no_bare_kernel_and_chooses_no_template(server):
    assert ask(server, "/api/kernels", "POST")[0] == 404
    status, body = ask(server, "/junk-orbit?tab=a&template=classic&voila-template=reveal&theme=light")
    assert status == 200 and "rulesExplorerServed" in body and "from explorer.panels" not in body


def test_a_request_with_no_browser_gets_no_kernel_and_a_reload_replaces_its_own(server):
    before = server.health()["visitors"]
    assert {ask(server, "/cryo")[0] for _visit in range(5)} == {200}
    assert server.health()["visitors"] <= before
    assert all("rulesExplorerServed" in ask(server, "/cryo?tab=mine")[1] for _reload in range(3))
    assert server.health()["visitors"] <= before + 1


@pytest.mark.parametrize("path", ["/junk-orbit/", "/Junk_Orbit", "/junk%20orbit", "/junk-orbit.html"])
def test_a_near_miss_leads_to_its_page(server, path):
    assert build_opener(ProxyHandler({})).open(server.url + path[1:]).url == server.url + "junk-orbit"


def test_a_visitor_sees_nothing_of_another(server, visitors):
    first, second = visitors(), visitors()
    first.open(branched())
    second.open("junk-orbit")
    assert kernel_id(first) not in second.page.content() + json.dumps(server.health())
    assert "Stop it at Tharsis" in first.story() and "Stop it at Tharsis" not in second.story()
    second.press("Open")
    assert "From Kepler" not in second.text("drawer")


def test_a_page_plays_inside_another_sites_iframe(server, visitor):
    class Club(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                f'<!DOCTYPE html><iframe width=1200 height=700 src="{server.url}junk-orbit"></iframe>'.encode()
            )

    with ThreadingHTTPServer(("127.0.0.1", 0), Club) as club:
        Thread(target=club.serve_forever, daemon=True).start()
        visitor.page.goto(f"http://127.0.0.1:{club.server_port}/")
        frame = visitor.page.frames[1]
        frame.wait_for_function(SETTLED, timeout=60_000)
        for label in ("What can I do?", "Launch 1 starter", "What happened?"):
            frame.get_by_role("button", name=label).first.click()
        frame.locator(".rx-log").get_by_text("Launch 1 starter").wait_for()
        for label in ("Menu", "Save & share", "Copy a link"):  # This iframe does not allow clipboard-write.
            frame.get_by_role("button", name=label).click()
        frame.get_by_text("does not let the page copy").wait_for()
        visitor.errors[:] = [error for error in visitor.errors if "Clipboard API" not in error]
        club.shutdown()
