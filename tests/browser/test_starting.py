"""A page starts, or says why not: after a stall, a reload, a dead kernel or a file that does not arrive."""

import re
import shutil
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import pytest

from explorer.bench.visitor import SETTLED, fetch, free_port, running, serving
from explorer.study import Study, to_link
from tests.browser.hosts import thorough
from tests.browser.kernels import kernels
from tests.browser.test_pixels import assert_same, board
from tests.examples import kepler
from tests.waiting import until

WIDGET = b"application/vnd.jupyter.widget-view+json"
# anywidget starts its clock, and then makes a blob of the widget's module. The browser stalls at the nth.
STALL = """{
  const create = URL.createObjectURL;
  let left = NTH;
  URL.createObjectURL = (blob) => {
    if (blob.type === "text/javascript" && --left === 0) {
      for (const end = performance.now() + 3000; performance.now() < end; );
    }
    return create(blob);
  };
}"""


def frames(visitor, event):
    """A list that fills with what the page's websockets carry."""
    found = []

    def note(frame):
        found.append(frame.encode() if isinstance(frame, str) else frame)

    visitor.page.on("websocket", lambda socket: socket.on(event, note))
    return found


def launch(visitor):
    visitor.click("cargo:0:0", "city:tharsis")
    assert "delivers it for 4" in visitor.story()
    return board(visitor)


@pytest.mark.parametrize("nth", [1, thorough(7)])
def test_after_a_stall_of_the_browser_the_board_is_painted_and_follows_the_game(visitors, nth):
    stalled, smooth = visitors(), visitors()
    stalled.page.add_init_script(STALL.replace("NTH", str(nth)))
    for visitor in (stalled, smooth):
        visitor.open(kepler())
    assert_same(board(stalled), board(smooth))
    assert_same(launch(stalled), launch(smooth))
    assert any("Failed to initialize model" in error for error in stalled.errors), "the stall missed"
    stalled.errors.clear()


@pytest.mark.thorough
def test_a_page_in_jupyterlab_survives_a_stall_too(visitors, lab):
    visitor = visitors()
    page, sent = visitor.page, frames(visitor, "framesent")
    page.goto(f"{lab[0]}lab/workspaces/stall/tree/junk-orbit.ipynb?token=test")
    page.get_by_text("| Idle").wait_for(timeout=90_000)
    page.evaluate(f"() => {STALL.replace('NTH', '1')}")
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    page.wait_for_function(SETTLED, timeout=90_000)
    before = board(visitor)
    visitor.click(visitor.lit()[0])
    visitor.click(next(name for name in visitor.lit() if name.startswith("city:")))
    after = board(visitor)
    assert "launches" in visitor.story() and after != before and len(after.getcolors(1 << 24)) > 500
    assert any(b'"request_state"' in frame for frame in sent), "the stall missed"
    visitor.errors.clear()


def test_a_window_is_sent_the_bundle_once(visitor):
    received = frames(visitor, "framereceived")
    visitor.open("junk-orbit")
    assert b"".join(received).count(b"var rulesExplorerWidgets=") == 1


def begin(server, path):
    """A request that has got its kernel, and whose page is still being made."""
    earlier, connection = set(kernels(server)), HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request("GET", path)
    assert until(lambda: set(kernels(server)) - earlier)
    return connection


def test_reloads_while_a_page_is_loading_hold_nobody_up():
    with serving() as server:
        for _reload in range(6):
            begin(server, "/cryo?tab=impatient").close()
        assert WIDGET in fetch(server.url + "cryo?tab=other")
        assert until(lambda: server.health()["visitors"] == 1 == len(kernels(server)))


@pytest.fixture(scope="module")
def lectures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lectures")
    cells = {
        "dice": "import random, sides\nprint('Rolled', random.randint(sides.MOST, sides.MOST))",
        "crash": "import os\nos._exit(1)",
        "endless": "import time\ntime.sleep(9999)",
    }
    for name, source in cells.items():
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
        nbformat.write(notebook, folder / f"{name}.ipynb")
    (folder / "random.py").write_text("print('A pupil’s first program')", encoding="utf-8")
    (folder / "sides.py").write_text("MOST = 6")
    with serving(*(str(folder / f"{name}.ipynb") for name in cells)) as server:
        yield server


def test_a_notebook_imports_its_neighbours_and_they_hide_no_module_of_python(lectures):
    assert b"Rolled 6" in fetch(lectures.url + "dice?tab=dice")


def test_a_page_whose_kernel_dies_says_so(lectures, visitors):
    earlier = set(kernels(lectures))
    connection = begin(lectures, "/endless?tab=killed")
    for kernel in set(kernels(lectures)) - earlier:
        kernel.kill()
    assert b"The page could not start" in connection.getresponse().read()
    visitor = visitors(url=lectures.url)
    visitor.page.goto(lectures.url + "crash")
    visitor.page.get_by_text("Python stopped on the server").wait_for()
    visitor.page.get_by_role("button", name="Try again").click(trial=True)
    visitor.page.goto("about:blank")
    visitor.errors.clear()


@pytest.mark.thorough
def test_notebooks_that_never_finish_hold_nobody_up_and_end_with_their_visitors(lectures):
    earlier = set(kernels(lectures))
    waiting = [begin(lectures, f"/endless?tab={tab}") for tab in "ab"]
    endless = set(kernels(lectures)) - earlier
    assert b"Rolled 6" in fetch(lectures.url + "dice?tab=patient")
    for connection in waiting:
        connection.close()
    assert until(lambda: not endless & set(kernels(lectures)))


def test_a_served_page_gets_a_dropped_bokeh_from_its_kernel(visitors):
    dropped, smooth = visitors(), visitors()
    dropped.page.route("**/bokeh.js", lambda route: route.abort())
    for visitor in (dropped, smooth):
        visitor.open(kepler())
    assert_same(board(dropped), board(smooth))
    dropped.errors.remove("Failed to load resource: net::ERR_FAILED")


@pytest.mark.parametrize(
    ("host", "name"),
    [("voila", "voila.js"), ("voila", "remoteEntry"), ("site", "pyodide.asm.wasm"), ("site", "bokeh.js")]
    + [
        pytest.param("site", name, marks=pytest.mark.thorough)
        for name in ("host.js", "worker.js", "pyodide.asm.js", "pyodide-lock.json", "explorer.pack")
    ],
    indirect=["host"],
)
def test_a_file_that_does_not_arrive_is_named_and_can_be_tried_again(phone, name):
    page = phone.page
    page.context.route(re.compile(f"/{re.escape(name)}[^/]*$"), lambda route: route.abort())
    page.goto(phone.url + "junk-orbit.html")
    page.get_by_text(re.compile(f"could not start.*{re.escape(name)}")).wait_for(timeout=60_000)
    page.context.unroute_all()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    phone.settle()
    assert phone.lit()
    phone.errors.clear()


def test_the_site_opened_as_a_file_says_that_it_must_be_served(visitors, site_folder):
    visitor = visitors()
    visitor.page.goto((site_folder / "cryo.html").as_uri())
    visitor.page.get_by_text("cannot be opened as a file").wait_for()
    visitor.errors.clear()


@contextmanager
def nginx(folder, home, types):
    port = free_port()
    temporary = "".join(
        f"{kind}_temp_path {home};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (home / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {home}/pid; events {{}} http {{ access_log off; {temporary} {types}"
        f"default_type application/octet-stream; server {{ listen 127.0.0.1:{port}; root {folder}; }} }}"
    )
    command = ["nginx", "-c", str(home / "nginx.conf"), "-e", "stderr"]
    with running(command, f"http://127.0.0.1:{port}/", "index.html") as server:
        yield server


STOCK_TYPES = Path("/etc/nginx/mime.types")


@pytest.mark.skipif(not (shutil.which("nginx") and STOCK_TYPES.exists()), reason="nginx is not installed")
@pytest.mark.parametrize("unknown", ["mjs", thorough("wasm")])
def test_the_site_starts_on_stock_nginx_old_or_new(visitors, site_folder, tmp_path, unknown):
    types = re.sub(rf".* {unknown};", "", STOCK_TYPES.read_text())
    with nginx(site_folder, tmp_path, types) as server:
        visitor = visitors(url=server.url)
        visitor.visit(to_link(Study(kepler()), server.url + "junk-orbit.html"))
        assert len(launch(visitor).getcolors(1 << 24)) > 500
        visitor.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
