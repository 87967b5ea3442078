"""Set up and run Rules Explorer from a checkout. It needs Python 3.11, and for the tests also Node.js.

    python run.py serve    serve the pages; any other command of rules-explorer works too
    python run.py test     run the checks and all but the slow tests; with arguments, only pytest with those

Everything is installed into .venv beside this file.
"""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
BUNDLED = ROOT / "explorer" / "boards" / "browser" / "bundled"
HAS_BROWSER = """
from playwright.sync_api import sync_playwright
from explorer.bench.visitor import launch
with sync_playwright() as playwright:
    launch(playwright)
"""
CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("lint-imports",),
    ("mypy",),
    ("pytest", "-n", "2", "--durations", "12"),
)


def works(*command: str) -> bool:
    return subprocess.call(command, cwd=ROOT) == 0


def make_venv() -> None:
    """Afresh, unless the one that is there has a Python and a pip that work."""
    probe = [PYTHON, "-P", "-m", "pip", "--version"]
    if shutil.which(PYTHON) and subprocess.run(probe, capture_output=True).returncode == 0:
        return
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"{VENV} could not be made: {error}\nOn Debian and Ubuntu, that needs the package python3-venv."
        )


def install(extras: str) -> None:
    """Again whenever the requirements or the scripts have changed: installing bundles the scripts."""
    scripts = sorted(path for path in (ROOT / "explorer").rglob("*.js") if path.parent != BUNDLED)
    sources = [ROOT / name for name in ("pyproject.toml", "package.json", "package-lock.json")] + scripts
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources)) + bytes(ROOT)).hexdigest()[:16]
    stamp = VENV / f"installed-{digest}{extras}"
    if stamp.exists() and BUNDLED.exists() and shutil.which(PYTHON):
        return
    print("Installing into .venv. The first time, this takes a minute or two.", flush=True)
    make_venv()
    for earlier in VENV.glob("installed-*"):
        if digest not in earlier.name:
            earlier.unlink()
    if not works(
        PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"
    ):
        sys.exit("The installation failed: see the message above. It needs PyPI and the npm registry.")
    stamp.touch()


def find_browser() -> None:
    """An installed Chromium or Chrome, else Playwright's own, else the system's package."""
    if subprocess.run([PYTHON, "-c", HAS_BROWSER], capture_output=True).returncode == 0:
        return
    packaged = shutil.which("apt-get") and os.geteuid() == 0
    if packaged and works("apt-get", "update", "-qq") and works("apt-get", "install", "-yqq", "chromium"):
        return
    if not works(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit(
            "No browser could be installed. Install Chromium, or set RULES_EXPLORER_BROWSER to its path."
        )


def scripts_are_clean() -> bool:
    """Biome lints our JavaScript and checks its format. It comes from npm."""
    node = runpy.run_path(
        str(ROOT / "explorer" / "node.py")
    )  # The package needs its libraries to be imported.
    try:
        npm = node["program"]("npm")
    except node["NoNode"] as error:
        print(error)
        return False
    return works(npm, "ci", "--silent", "--no-audit") and works(npm, "exec", "biome", "ci")


def test(arguments: list[str]) -> int:
    install("[test]")
    find_browser()
    checks = [("pytest", *arguments)] if arguments else CHECKS
    failed = [tool for tool, *flags in checks if not works(str(BIN / tool), *flags)]
    if not arguments and not scripts_are_clean():
        failed.append("biome")
    print(f"Failed: {', '.join(failed)}." if failed else "Everything passed.")
    return int(bool(failed))


def main(command: str = "serve", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  Any Python may be the one that starts this file.
        sys.exit("Rules Explorer needs Python 3.11 or later.")
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", "")])
    if command == "test":
        return test(list(arguments))
    install("[bench]" if command == "bench" else "")
    if command == "bench":
        find_browser()
    line = [PYTHON, "-P", "-m", "explorer.cli", command, *arguments]
    if os.name == "posix":
        os.execv(PYTHON, line)
    return subprocess.call(line)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
