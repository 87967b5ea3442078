"""Servers that fill up, cull, stop and stand behind nginx; and the study that outlives all that."""

import shutil
from pathlib import Path
from time import sleep

import psutil
import pytest

from explorer.bench.visitor import fetch, free_port, running, serving
from tests.browser.kernels import kernel_id, kernels
from tests.examples import kepler


def resume(visitor):
    """A lost connection is the one case in which the browser rightly logs errors."""
    visitor.page.get_by_text("The connection is lost").wait_for(timeout=60_000)
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("button", name="Resume").click()
    visitor.settle()
    visitor.errors.clear()


def until(condition):
    for _ in range(300):
        if condition():
            return True
        sleep(0.1)
    return False


def test_the_study_survives_a_reload_a_killed_kernel_a_restart_and_culling(visitors):
    port = free_port()
    with serving(port=port) as server:
        visitor = visitors(url=server.url)
        visitor.open(kepler())
        visitor.click("cargo:0:0", "city:tharsis")
        visitor.page.reload()
        visitor.settle()
        assert "Stop it at Tharsis" in visitor.text("tree")
        assert until(lambda: server.health()["visitors"] == 1), "the first page's kernel was not let go"
        visitor.click("city:nyc")
        next(each for each in kernels(server) if kernel_id(visitor) in " ".join(each.cmdline())).kill()
        resume(visitor)
        tree = visitor.text("tree")
        assert "Move to NYC" in tree
    with serving("--idle=8", port=port):
        resume(visitor)
        assert visitor.text("tree") == tree
        resume(visitor)
        assert visitor.text("tree") == tree
        visitor.page.goto("about:blank")


def test_a_full_server_says_that_it_is_busy_and_leaves_no_kernel_when_it_stops(visitors):
    with serving("--public", "--max-kernels=1") as server:
        first, second = visitors(url=server.url), visitors(url=server.url)
        first.open("junk-orbit")
        assert second.page.goto(server.url + "cryo").status == 503
        assert "We are busy" in second.page.inner_text("h1")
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


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_two_servers_behind_the_shipped_nginx_configuration(visitors, tmp_path):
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
        serving("--public", port=ports[0], base_url="/rules/") as one,
        serving("--public", port=ports[1], base_url="/rules/") as two,
        running(nginx, f"http://127.0.0.1:{front}/rules/") as proxy,
    ):
        assert b"Galaxy Trucker" in fetch(proxy.url.rstrip("/"))
        visitor = visitors(url=proxy.url)
        visitor.open(kepler())
        visitor.click("cargo:0:0", "city:tharsis")
        path = f"alive/{kernel_id(visitor)}"
        (mine,) = [server for server in (one, two) if b"true" in fetch(server.url + path)]
        mine.process.terminate()
        mine.process.wait()
        resume(visitor)
        visitor.click("city:nyc")
        assert "Stop it at Tharsis" in visitor.text("tree") and "Move to NYC" in visitor.text("tree")
        visitor.page.goto("about:blank")
