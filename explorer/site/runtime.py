"""Pyodide from npm and the libraries from pip, compiled to bytecode once and then kept in a cache."""

import json
import os
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable
from hashlib import sha256
from importlib.metadata import distributions
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from platformdirs import user_cache_path

from engines import BadInput
from explorer.node import NoNode, program

HERE = Path(__file__).parent
PYODIDE, PYTHON = "314.0.8", "3.14"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64", "manylinux2014_x86_64")
"""Of a wheel that is not for Pyodide, only the plain Python is used."""
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
UNUSED = {
    "python_stdlib": """_pyrepl _pydatetime.py _pydecimal.py _pyio.py bdb.py cProfile.py cmd.py compileall.py configparser.py curses dbm
        doctest.py ftplib.py imaplib.py mailbox.py modulefinder.py optparse.py pdb.py pickletools.py plistlib.py poplib.py profile.py
        pstats.py pyclbr.py pydoc.py pydoc_data smtplib.py socketserver.py sqlite3 symtable.py tabnanny.py trace.py unittest venv wave.py
        wsgiref dom sax xmlrpc zipapp.py cookiejar.py cookies.py server.py cp[0-35-9]*.py iso*.py mac_*.py euc_*.py koi8_*.py shift_jis*.py
        managers.py pool.py forkserver.py heap.py sharedctypes.py shared_memory.py popen_*.py dummy windows_*.py robotparser.py""",
    "libraries": """tests bin share etc nbextension labextension __pyinstaller __pycache__ locale-data
        global.dat frontend.py py.typed *.pyi *x86_64*.so *.gz *.bz2 *.c RECORD""",
}
"""What no page imports, and every visitor would download."""
LOCALES = ("root", "en", "en_US", "ko")


def _program(name: str) -> str:
    try:
        return program(name)
    except NoNode as error:
        raise BadInput(str(error)) from None


def _run(failure: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BadInput(f"{failure}:\n{(done.stderr or done.stdout).strip()[-1500:]}")


def compiled(source: Path, runtime: Path) -> bytes:
    """A folder as a zip file with no compression. Pyodide itself makes the bytecode, since no other Python's will do."""
    with TemporaryDirectory() as draft:
        pyodide, archive = runtime / "node_modules" / "pyodide", Path(draft, "archive.zip")
        _run(
            "Node.js could not run Pyodide", _program("node"), HERE / "compile.mjs", pyodide, source, archive
        )
        return archive.read_bytes()


def packed(archive: bytes) -> bytes:
    """A line of JSON with each file's size, then the files, deflated as one. A browser unpacks it faster than Pyodide."""
    with ZipFile(BytesIO(archive)) as stored:
        files = {name: stored.read(name) for name in stored.namelist()}
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return zlib.compress(b"".join((sizes.encode(), b"\n", *files.values())), 9)


def _credits(wheels: Path, pyodide: Path) -> list[dict[str, str]]:
    package = json.loads((pyodide / "package.json").read_text(encoding="utf-8"))
    found = [
        {
            "name": "Pyodide, with CPython",
            "version": PYODIDE,
            "licence": f"{package['license']}; PSF-2.0",
            "text": "",
        }
    ]
    for wheel in sorted(distributions(path=[str(wheels)]), key=lambda each: each.name.casefold()):
        files = (
            file for file in wheel.files or () if "dist-info" in str(file) and "LICEN" in file.name.upper()
        )
        facts = wheel.metadata.json
        licence = str(facts.get("license_expression") or facts.get("license", "")).partition("\n")[0]
        text = "\n".join(file.read_text(encoding="utf-8") for file in files)
        found.append({"name": wheel.name, "version": wheel.version, "licence": licence, "text": text})
    return found


def _fetch(into: Path, tell: Callable[[str], None]) -> None:
    npm, pyodide, wheels = _program("npm"), into / "node_modules" / "pyodide", into / "wheels"
    if not find_spec("pip"):
        raise BadInput(f"The site's libraries come through pip, which {sys.executable} does not have.")
    tell(f"Fetching Pyodide {PYODIDE} and the libraries, once.")
    flags = ("--prefix", str(into), "--ignore-scripts", "--no-audit", "--no-fund")
    _run(f"npm could not fetch pyodide {PYODIDE}", npm, "install", *flags, f"pyodide@{PYODIDE}")
    _run(
        f"pip could not fetch the libraries for Python {PYTHON}",
        *(sys.executable, "-P", "-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"),
        *(f"--target={wheels}", f"--python-version={PYTHON}", *(f"--platform={each}" for each in PLATFORMS)),
        *("-r", HERE / "libraries.txt"),
    )
    tell("Compiling them.")
    (into / "credits.json").write_text(json.dumps(_credits(wheels, pyodide)), encoding="utf-8")
    with ZipFile(pyodide / "python_stdlib.zip") as library:
        library.extractall(into / "whole")
    for name, source in (("python_stdlib", into / "whole"), ("libraries", wheels)):
        shutil.copytree(source, into / name, ignore=shutil.ignore_patterns(*UNUSED[name].split()))
    (locales := into / "libraries" / "babel" / "locale-data").mkdir()
    for record in (into / "libraries").glob("*.dist-info"):
        if not record.name.startswith("anywidget"):  # It reads its own version.
            shutil.rmtree(record)
    for locale in LOCALES:
        shutil.copy(wheels / "babel" / "locale-data" / f"{locale}.dat", locales)
    (into / "stdlib.pack").write_bytes(zlib.compress(compiled(into / "python_stdlib", into), 9))
    (into / "libraries.pack").write_bytes(packed(compiled(into / "libraries", into)))
    for used in ("whole", "wheels", "python_stdlib", "libraries"):
        shutil.rmtree(into / used)


def runtime(tell: Callable[[str], None]) -> Path:
    """The folder in the cache that holds them. A fetch that fails leaves nothing behind."""
    recipe = b"".join((HERE / name).read_bytes() for name in ("runtime.py", "libraries.txt", "compile.mjs"))
    cache = Path(os.environ.get("RULES_EXPLORER_CACHE") or user_cache_path("rules-explorer"))
    folder = cache / f"site-{sha256(recipe).hexdigest()[:16]}"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as draft:
            Path(draft, "runtime").mkdir()
            _fetch(Path(draft, "runtime"), tell)
            if not folder.exists():  # Another build may have been quicker.
                Path(draft, "runtime").rename(folder)
    return folder
