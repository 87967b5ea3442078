"""`run.py` and the package's build, on a checkout of the test's own."""

import os
import runpy
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    """`install` of a copy of run.py, and the times that it has called pip."""
    for name in ("run.py", "pyproject.toml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "explorer/boards/browser/bundled").mkdir(parents=True)
    install, calls = runpy.run_path(str(tmp_path / "run.py"))["install"], []
    install.__globals__["works"] = lambda *command: calls.append(command) or True
    return install, calls


def test_a_half_made_venv_is_made_again_with_a_link_to_python(checkout, tmp_path):
    install, _calls = checkout
    subprocess.run(
        [sys.executable, "-m", "venv", "--without-pip", "--copies", tmp_path / ".venv"], check=True
    )
    install("")
    python = tmp_path / ".venv/bin/python"
    assert python.is_symlink() and subprocess.call([python, "-m", "pip", "--version"]) == 0


def test_it_installs_again_when_a_script_has_changed_or_changed_back(checkout, tmp_path):
    install, calls = checkout
    counts = []
    for text, extras in (("a", ""), ("a", ""), ("a", "[test]"), ("a", ""), ("b", ""), ("a", "[test]")):
        (tmp_path / "explorer/view.js").write_text(text)
        install(extras)
        counts.append(len(calls))
    assert counts == [1, 1, 2, 2, 3, 4]


def test_a_build_without_the_npm_registry_says_so_plainly(tmp_path):
    class Empty(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Empty) as registry:
        Thread(target=registry.serve_forever, daemon=True).start()
        env = {name: value for name, value in os.environ.items() if not name.lower().startswith("npm_config")}
        env |= {
            "NPM_CONFIG_REGISTRY": f"http://127.0.0.1:{registry.server_port}/",
            "NPM_CONFIG_NOPROXY": "127.0.0.1",
            "NPM_CONFIG_CACHE": str(tmp_path / "cache"),
        }
        command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
        registry.shutdown()
    assert done.returncode and "Traceback" not in done.stderr
    assert "needs the npm registry" in done.stderr.splitlines()[-1]
