"""Servers that fill up, cull, stop and stand behind nginx; and the study that outlives all that."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit

import psutil
import pytest

from explorer.bench.visitor import fetch, free_port, running, serving
from tests.browser.kernels import kernel_id, kernels
from tests.examples import kepler
from tests.waiting import until


def resume(visitor):
    """A lost connection is the one case in which the browser rightly logs errors."""
    visitor.page.get_by_text("The connection is lost").wait_for(timeout=60_000)
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("button", name="Resume").click()
    visitor.settle()
    visitor.errors.clear()


@pytest.mark.thorough
def test_the_study_survives_a_reload_a_killed_kernel_a_restart_and_culling(visitors):
    port = free_port()
    with serving(port=port) as server:
        visitor = visitors(url=server.url)
        visitor.open(kepler())
        visitor.click("cargo:0:0", "city:tharsis")
        visitor.page.reload()
        visitor.settle()
        assert "Stop it at Tharsis" in visitor.story()
        assert until(lambda: server.health()["visitors"] == 1), "the first page's kernel was not let go"
        visitor.click("city:nyc")
        next(each for each in kernels(server) if kernel_id(visitor) in " ".join(each.cmdline())).kill()
        resume(visitor)
        tree = visitor.story()
        assert "Move to NYC" in tree
    with serving("--idle=8", port=port):
        resume(visitor)
        assert visitor.story() == tree
        resume(visitor)
        assert visitor.story() == tree
        visitor.page.goto("about:blank")


@pytest.mark.thorough
def test_a_full_server_says_that_it_is_busy_and_leaves_no_kernel_when_it_stops(visitors):
    with serving("--public", "--max-kernels=1") as server:
        first, second = visitors(url=server.url), visitors(url=server.url)
        first.open("junk-orbit")
        second.page.goto(server.url + "cryo")
        second.page.get_by_text("We are busy").wait_for()
        second.errors.clear()
        first.page.goto("about:blank")
        assert until(lambda: server.health() == {"status": "ok", "visitors": 0, "limit": 1})
        second.open("cryo")
        second.page.goto("about:blank")
        started = kernels(server)
        assert {each.laddr.ip for each in psutil.Process(server.process.pid).net_connections()} == {
            "127.0.0.1"
        }
    assert started and psutil.wait_procs(started, timeout=10)[1] == []


def test_a_crowd_fills_every_place_though_the_warm_kernels_have_died_and_the_temporary_folder_is_long(
    monkeypatch, tmp_path
):
    def gets_in(tab):
        try:
            return b"application/vnd.jupyter.widget-view+json" in fetch(f"{server.url}junk-orbit?tab={tab}")
        except HTTPError as error:
            assert error.code == 503
            return False

    (long := tmp_path / ("t" * 48)).mkdir()
    monkeypatch.setenv("TMPDIR", str(long))
    with serving("--public", "--max-kernels=4") as server, ThreadPoolExecutor(6) as crowd:
        assert until(lambda: len(kernels(server)) == 3)
        for warm in kernels(server):
            warm.kill()
        assert sum(crowd.map(gets_in, "abcdef")) == 4 == server.health()["visitors"]


def test_a_server_on_localhost_answers_to_no_other_name(server):
    connection = HTTPConnection(urlsplit(server.url).netloc)
    for host, status in (("localhost:1", 200), ("club.example", 403), ("localhost.club.example", 403)):
        connection.request("GET", "/health", headers={"Host": host})
        with connection.getresponse() as reply:
            assert (reply.status, bool(reply.read())) == (status, True)


@contextmanager
def behind_nginx(tmp_path):
    """The proxy, and its two servers."""
    front, *ports = (free_port() for _ in range(3))
    shipped = Path(__file__).parents[2].joinpath("hosting", "nginx.conf").read_text()
    for old, new in zip(("8080", "8871", "8872"), (f"127.0.0.1:{front}", *ports), strict=True):
        shipped = shipped.replace(old, str(new))
    temporary = "".join(
        f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ access_log off; {temporary} {shipped} }}"
    )
    nginx = ["nginx", "-c", str(tmp_path / "nginx.conf"), "-e", "stderr"]
    with (
        serving("--public", "--max-kernels=1", port=ports[0], base_url="/rules/") as one,
        serving("--public", "--max-kernels=1", port=ports[1], base_url="/rules/") as two,
        running(nginx, f"http://127.0.0.1:{front}/rules/") as proxy,
    ):
        yield proxy, one, two


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
@pytest.mark.thorough
def test_two_servers_behind_the_shipped_nginx_configuration(visitors, tmp_path):
    with behind_nginx(tmp_path) as (proxy, one, two):
        assert b"Galaxy Trucker" in fetch(proxy.url.rstrip("/"))
        visitor = visitors(url=proxy.url)
        visitor.open(kepler())
        visitor.click("cargo:0:0", "city:tharsis")
        (mine,) = [server for server in (one, two) if server.health()["visitors"]]
        classmate = visitors(url=proxy.url)
        classmate.open("cryo")
        assert [server.health()["visitors"] for server in (one, two)] == [1, 1]
        classmate.page.goto("about:blank")
        assert until(lambda: one.health()["visitors"] + two.health()["visitors"] == 1)
        mine.process.terminate()
        mine.process.wait()
        resume(visitor)
        visitor.click("city:nyc")
        assert "Stop it at Tharsis" in visitor.story() and "Move to NYC" in visitor.story()
        visitor.page.goto("about:blank")
